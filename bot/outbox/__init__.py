"""Writing to Telegram: each stored notice is put into words, sent, and marked as sent."""
