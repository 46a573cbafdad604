"""The brawl as a `combat.engine.game.Game`."""

from combat.engine.brawl.checking import check as check
from combat.engine.brawl.computer.player import computer_order as computer_order
from combat.engine.brawl.events import Event
from combat.engine.brawl.menus.ordering import menu as menu
from combat.engine.brawl.menus.sheets import ready_sheet as ready_sheet
from combat.engine.brawl.menus.sheets import sheet_menu as sheet_menu
from combat.engine.brawl.orders import Order
from combat.engine.brawl.resolver.rounds import resolve as resolve
from combat.engine.brawl.seats import confidants as confidants
from combat.engine.brawl.seats import may_order as may_order
from combat.engine.brawl.seats import sheet_after as sheet_after
from combat.engine.brawl.seats import view as view
from combat.engine.brawl.seats import waits_for as waits_for
from combat.engine.brawl.setup.edits import edit as edit
from combat.engine.brawl.setup.rulings import requests as requests
from combat.engine.brawl.setup.rulings import rule as rule
from combat.engine.brawl.setup.scenes import seating as seating
from combat.engine.brawl.setup.scenes import set_up as set_up
from combat.engine.brawl.setup.start import export_setup as export_setup
from combat.engine.brawl.setup.start import start as start
from combat.engine.brawl.shipped.encounters import OFFERS as OFFERS
from combat.engine.brawl.shipped.encounters import sparring as sparring
from combat.engine.brawl.state import State
from combat.engine.brawl.text.reading import read as read
from combat.engine.brawl.text.sheets import read_sheet as read_sheet
from combat.engine.brawl.text.writing import write as write
from combat.engine.game import Names

NAMES = Names("brawl", "драка", ("стычка",))
STATE = State
ORDER = Order
EVENT = Event

best_reply = None


def rolls_dice(state: State) -> bool:
    return True


def on_last_life(state: State, seat: int) -> bool:
    return not state.fighters[seat].continues
