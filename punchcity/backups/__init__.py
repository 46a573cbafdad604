"""Backups: gzipped lines of JSON, the same from SQLite and from PostgreSQL.

A `Header` comes first. Then each `Table` is followed by its rows, in lists of `BATCH` to a line.
The header names the migrations that shaped the rows, so a later release can load them and migrate.
"""
