"""The computer player. It tries orders on the real timeline, and is bounded by work, never by a clock."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from combat.engine.duel import state as states
from combat.engine.duel.checking import Fault
from combat.engine.duel.computer.deliberation import Deliberation
from combat.engine.duel.computer.loadouts import completed
from combat.engine.duel.computer.proving import proven_loadout
from combat.engine.duel.computer.repertoire import DODGES, EVERY_LENGTH, Repertoire
from combat.engine.duel.computer.trials import IDLE, Trials
from combat.engine.duel.orders import GUARD, Block, Close, Loadout, Order, Plan
from combat.engine.duel.state import State
from combat.engine.game import Level
from combat.engine.refusals import Illegal


def computer_order(view: State, seat: int, level: Level, random: Random, *, thrifty: bool = False) -> Order:
    view = states.view(view, seat)
    fighter = view.fighters[seat]
    complete = proven_loadout if level == "strong" and view.round == 0 else completed
    loadout = complete(view, seat, fighter.loadout or Loadout(), random)
    if view.round == 0:
        return loadout
    # A fighter who is not bound to a loadout still thinks in one.
    view = view.with_fighter(seat, replace(fighter, loadout=loadout))
    return Deliberation(view, seat, random).order() if level == "strong" else _gentle(view, seat, random)


def best_reply(state: State, seat: int, orders: Mapping[int, Order]) -> Order:
    """Every opening with every run of moves; then every closing for the best of those."""
    if state.round == 0:
        raise Illegal(Fault.LOADOUT_FIRST)
    theirs = order if isinstance(order := orders.get(1 - seat), Plan) else GUARD
    trials, repertoire = Trials(state, seat), Repertoire(state, seat)
    plans = [
        plan
        for opening in repertoire.openings(EVERY_LENGTH)
        for plan in repertoire.plans(opening, [(), *repertoire.runs(opening)[:64]], [repertoire.guard()])
    ]
    closings = repertoire.allowed([None, Block(), *DODGES, *EVERY_LENGTH])
    best = trials.best(plans, [theirs], 12)
    plans = [plan for base in best for plan in repertoire.plans(base.opening, [base.moves], closings)]
    if isinstance(sent := orders.get(seat), Plan):
        plans.insert(0, sent)  # so that it is the answer unless another does better
    return trials.best(plans or [GUARD], [theirs], 1)[0]


def _gentle(view: State, seat: int, random: Random) -> Plan:
    """A short, honest attack, with no thought of what the opponent may do."""
    repertoire = Repertoire(view, seat)
    steps = [Close(steps) for steps in range(1, view.distance)]
    plans = [
        plan
        for opening in repertoire.openings(steps)
        for plan in repertoire.plans(
            opening, [run for run in repertoire.runs(opening) if len(run) <= 2], [None, repertoire.guard()]
        )
    ]
    if not plans:
        return next((Plan(opening) for opening in repertoire.openings(steps) if opening), GUARD)
    return Trials(view, seat).best(random.sample(plans, min(4, len(plans))), [IDLE], 1)[0]
