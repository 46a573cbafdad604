"""What a GM writes, as plain data, into the game's types: a set-up, his own content, a ruling, an edit."""
