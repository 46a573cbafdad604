"""What a plan would do to an opponent who does nothing, and the plan that does the most."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from combat.engine.duel.checking import arrange, runs, stance_after
from combat.engine.duel.content import STANCES
from combat.engine.duel.events import Blow
from combat.engine.duel.orders import Block, ChangeStance, Close, General, Plan, Retreat, Step
from combat.engine.duel.resolver import arena
from combat.engine.duel.resolver.timeline import Timeline
from combat.engine.duel.state import State
from combat.engine.refusals import Illegal

TIRELESS = 10**6  # HP that no order can use up, so that a knockout hides no blow
PATIENCE = 0.9  # what a blow keeps of its worth for each tick that it takes to land
LONGEST_GUESS = 3  # moves, where the loadout is unknown and the runs are too many to try


def foresee(view: State, seat: int, plan: Plan) -> Timeline:
    first, second = (replace(fighter, hp=TIRELESS) for fighter in view.fighters)
    plans = (Plan(), plan) if seat else (plan, Plan())
    return Timeline(replace(view, fighters=(first, second)), *plans)


def legal(view: State, seat: int, steps: Sequence[Step]) -> Plan | None:
    try:
        return arrange(view, seat, steps)
    except Illegal:
        return None


def advice(view: State, seat: int) -> Plan | None:
    """A plain, sound order for a newcomer: get to the right distance, strike, cover up."""
    plan = _best(view, seat, _attacks(view, seat))
    return legal(view, seat, (*(plan.steps if plan else ()), Block())) or plan


def advice_after(view: State, seat: int, opening: General) -> Plan | None:
    """The run that best follows an opening action, if any of them does harm."""
    found = _runs(view, seat, stance_after(view, seat, opening))
    plan = _best(view, seat, ((opening, *run) for run in found))
    return plan if plan and _worth(view, seat, plan) else None


def footwork(view: State, seat: int, move: str) -> Close | Retreat | None:
    """What brings this move to its full strength."""
    here = arena.move_for(view, seat, move)
    if view.distance > here.reach:
        return Close(view.distance - here.reach)
    return Retreat(here.full_from - view.distance) if view.distance < here.full_from else None


def _attacks(view: State, seat: int) -> Iterator[tuple[Step, ...]]:
    stance = view.fighters[seat].stance
    for other in STANCES:
        if other != stance and (found := _runs(view, seat, other)):
            # The change alone comes first, so it is chosen when nothing can land yet.
            for run in ((), *found):
                yield (ChangeStance(other), *run)
    for run in _runs(view, seat, stance):
        yield run
        if steps := footwork(view, seat, run[0]):
            yield (steps, *run)


def _runs(view: State, seat: int, stance: int) -> list[tuple[str, ...]]:
    known = view.fighters[seat].loadout is not None
    return [run for run in runs(view, seat, stance) if known or len(run) <= LONGEST_GUESS]


def _best(view: State, seat: int, candidates: Iterable[Sequence[Step]]) -> Plan | None:
    plans = (plan for steps in candidates if (plan := legal(view, seat, steps)))
    return max(plans, key=lambda plan: _worth(view, seat, plan), default=None)


def _worth(view: State, seat: int, plan: Plan) -> float:
    blows = [event for event in foresee(view, seat, plan).events if isinstance(event, Blow)]
    if any(blow.outcome == "out_of_reach" for blow in blows):
        return 0  # a swing at the air can be the quickest way in, but it is no lesson for a newcomer
    return sum(blow.damage * PATIENCE**blow.tick for blow in blows)
