"""Pads: the game's menus as messages with buttons, on which a player builds an order or a character."""
