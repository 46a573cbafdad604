"""The computer player, and the loadouts that are suggested to a person."""
