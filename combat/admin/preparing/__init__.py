"""What a GM prepares before a fight, whatever the game."""
