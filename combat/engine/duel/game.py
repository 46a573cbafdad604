"""The duel as a `combat.engine.game.Game`."""

from combat.engine.duel.checking import check as check
from combat.engine.duel.computer.player import best_reply as best_reply
from combat.engine.duel.computer.player import computer_order as computer_order
from combat.engine.duel.events import Event
from combat.engine.duel.menus.ordering import menu as menu
from combat.engine.duel.menus.preparation import sheet_menu as sheet_menu
from combat.engine.duel.orders import Order
from combat.engine.duel.resolver.rounds import confidants as confidants
from combat.engine.duel.resolver.rounds import may_order as may_order
from combat.engine.duel.resolver.rounds import resolve as resolve
from combat.engine.duel.resolver.rounds import rolls_dice as rolls_dice
from combat.engine.duel.resolver.rounds import waits_for as waits_for
from combat.engine.duel.setup.gm import edit as edit
from combat.engine.duel.setup.gm import requests as requests
from combat.engine.duel.setup.gm import rule as rule
from combat.engine.duel.setup.start import OFFERS as OFFERS
from combat.engine.duel.setup.start import export_setup as export_setup
from combat.engine.duel.setup.start import ready_sheet as ready_sheet
from combat.engine.duel.setup.start import seating as seating
from combat.engine.duel.setup.start import set_up as set_up
from combat.engine.duel.setup.start import sheet_after as sheet_after
from combat.engine.duel.setup.start import sparring as sparring
from combat.engine.duel.setup.start import start as start
from combat.engine.duel.state import State
from combat.engine.duel.state import view as view
from combat.engine.duel.text.reading import read as read
from combat.engine.duel.text.sheets import read_sheet as read_sheet
from combat.engine.duel.text.writing import write as write
from combat.engine.game import Names

NAMES = Names("duel", "дуэль", ("поединок",))
STATE = State
ORDER = Order
EVENT = Event


def on_last_life(state: State, seat: int) -> bool:
    return False
