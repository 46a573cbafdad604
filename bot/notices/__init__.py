"""Putting notices into words. Each module here registers the kinds that it knows."""

import pkgutil
from importlib import import_module

from bot.notices.reader import Reader, compose

__all__ = ["Reader", "compose"]

for module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
