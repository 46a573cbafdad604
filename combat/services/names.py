"""A campaign's own names must be ones that players can type in an order."""

import re

from django.utils.translation import gettext as _

from combat.engine.game import Data
from combat.services import Denied

CELL = re.compile(r"[^\W\d]\d\d?")


def check(name: str, *, near_cells: bool = False) -> None:
    if not any(char.isalnum() for char in name) or "," in name or ";" in name:
        fault = _("Players type this name in orders, so it needs a letter, and no comma or semicolon.")
    elif near_cells and CELL.fullmatch(name):
        fault = _("In an order this name would be taken for a cell. Add a word to it.")
    else:
        return
    raise Denied(f"{name}: {fault}")


def check_entry(entry: Data, *, near_cells: bool = False) -> None:
    """As its game stores it."""
    names = entry.get("names") or entry["name"]
    for name in (names["en"], names["ru"]) if isinstance(names, dict) else (names,):
        check(name, near_cells=near_cells)
    check_interactions(entry)


def check_interactions(data: Data) -> None:
    for interaction in data.get("interactions", ()):
        check_entry(interaction)
