"""A local Bot API server and its chat page. It knows nothing of the game."""

from bot.playground.server import Address, serve

__all__ = ["Address", "serve"]
