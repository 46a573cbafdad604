"""Orders, loadouts and sheets built by buttons."""
