"""The duel as a `combat.engine.game.Game`."""

from combat.engine.duel.checking import check as check
from combat.engine.duel.computer import best_reply as best_reply
from combat.engine.duel.computer import computer_order as computer_order
from combat.engine.duel.events import Event
from combat.engine.duel.orders import Order
from combat.engine.duel.rounds import confidants as confidants
from combat.engine.duel.rounds import may_order as may_order
from combat.engine.duel.rounds import resolve as resolve
from combat.engine.duel.rounds import waits_for as waits_for
from combat.engine.duel.state import State
from combat.engine.duel.state import view as view

STATE = State
ORDER = Order
EVENT = Event
