"""The duel as a `combat.engine.game.Game`."""

from combat.engine.duel.checking import check as check
from combat.engine.duel.computer import best_reply as best_reply
from combat.engine.duel.computer import computer_order as computer_order
from combat.engine.duel.events import Event
from combat.engine.duel.gm import edit as edit
from combat.engine.duel.gm import requests as requests
from combat.engine.duel.gm import rule as rule
from combat.engine.duel.menus import menu as menu
from combat.engine.duel.orders import Order
from combat.engine.duel.preparation_menus import sheet_menu as sheet_menu
from combat.engine.duel.reading import read as read
from combat.engine.duel.reading_sheets import read_sheet as read_sheet
from combat.engine.duel.rounds import confidants as confidants
from combat.engine.duel.rounds import may_order as may_order
from combat.engine.duel.rounds import resolve as resolve
from combat.engine.duel.rounds import rolls_dice as rolls_dice
from combat.engine.duel.rounds import waits_for as waits_for
from combat.engine.duel.setup import OFFERS as OFFERS
from combat.engine.duel.setup import export_setup as export_setup
from combat.engine.duel.setup import ready_sheet as ready_sheet
from combat.engine.duel.setup import seating as seating
from combat.engine.duel.setup import set_up as set_up
from combat.engine.duel.setup import sheet_after as sheet_after
from combat.engine.duel.setup import sparring as sparring
from combat.engine.duel.setup import start as start
from combat.engine.duel.state import State
from combat.engine.duel.state import view as view
from combat.engine.duel.writing import write as write
from combat.engine.game import Names

NAMES = Names("duel", "дуэль", ("поединок",))
STATE = State
ORDER = Order
EVENT = Event


def on_last_life(state: State, seat: int) -> bool:
    return False
