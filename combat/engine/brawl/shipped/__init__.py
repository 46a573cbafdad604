"""The NPCs, maps and encounters that come with the game. The book's own tables are in `content`."""
