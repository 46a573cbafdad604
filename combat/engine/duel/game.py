"""The duel as a `combat.engine.game.Game`."""

from combat.engine.duel.checking import check
from combat.engine.duel.computer import best_reply, computer_order
from combat.engine.duel.events import Event
from combat.engine.duel.gm import edit, requests, rule
from combat.engine.duel.menus import menu, sheet_menu
from combat.engine.duel.orders import Order
from combat.engine.duel.reading import read, read_sheet
from combat.engine.duel.rounds import confidants, may_order, resolve, rolls_dice, waits_for
from combat.engine.duel.setup import (
    OFFERS,
    export_setup,
    ready_sheet,
    seating,
    set_up,
    sheet_after,
    sparring,
    start,
)
from combat.engine.duel.state import State, view
from combat.engine.duel.writing import write

STATE = State
ORDER = Order
EVENT = Event

__all__ = [
    "EVENT",
    "OFFERS",
    "ORDER",
    "STATE",
    "best_reply",
    "check",
    "computer_order",
    "confidants",
    "edit",
    "export_setup",
    "may_order",
    "menu",
    "on_last_life",
    "read",
    "read_sheet",
    "ready_sheet",
    "requests",
    "resolve",
    "rolls_dice",
    "rule",
    "seating",
    "set_up",
    "sheet_after",
    "sheet_menu",
    "sparring",
    "start",
    "view",
    "waits_for",
    "write",
]


def on_last_life(state: State, seat: int) -> bool:
    return False
