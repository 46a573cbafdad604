"""What is stored about a player: handing it to him, and erasing it."""
