"""Hearing Telegram: each update is stored, then handed to its handler."""
