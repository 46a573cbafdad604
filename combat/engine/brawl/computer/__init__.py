"""The computer player, and the turn that is suggested to a person."""
