"""Orders and sheets built by buttons."""
