"""What a GM does: rule on interactions, and change the fight between rounds."""

from enum import auto
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from combat.engine.duel.checking import Fault
from combat.engine.duel.content import MOST_HP, Distance, Record, Ruling
from combat.engine.duel.events import Edited, Event, Removed, RuleChanged
from combat.engine.duel.orders import Interact, Order, Plan
from combat.engine.duel.resolver import arena
from combat.engine.duel.resolver.rounds import knockout, winner_over
from combat.engine.duel.setup import tables
from combat.engine.duel.setup.start import bound
from combat.engine.duel.state import State
from combat.engine.game import Data, Ending
from combat.engine.names import seat_of
from combat.engine.refusals import Cause, Illegal, Malformed, at
from combat.engine.shapes import convert, plain_key


class GmFault(Cause):
    NOTHING_TO_RULE_ON = auto()
    EMPTY_EDIT = auto()
    FIGHTER_NOT_NAMED = auto()
    STANCE_STILL_SECRET = auto()


class Edit(Record, frozen=True):
    fighter: str | None = None
    hp: Annotated[int, Meta(ge=0, le=MOST_HP)] | None = None
    stance: Any = None
    distance: Distance | None = None
    put_on: Any = None
    lift: tuple[str, ...] = ()
    remove: str | None = None
    end: str | None = None


def requests(view: State, seat: int, order: Order) -> tuple[str, ...]:
    steps = order.steps if isinstance(order, Plan) else ()
    return tuple(step.text for step in steps if isinstance(step, Interact) and _waits(step))


def rule(state: State, order: Order, ruling: Data) -> Order:
    if isinstance(order, Plan):
        for place, action in (("opening", order.opening), ("closing", order.closing)):
            if isinstance(action, Interact) and _waits(action):
                return replace(order, **{place: replace(action, ruling=_ruling(state, order, ruling))})
    raise Illegal(GmFault.NOTHING_TO_RULE_ON)


def edit(state: State, change: Data) -> tuple[State, tuple[Event, ...]]:
    if state.ending:
        raise Illegal(Fault.FIGHT_OVER)
    asked = convert(change, Edit)
    ends = any(plain_key(key) == "end" for key in change)  # `end: null` ends it with no winner
    if not ends and asked == Edit(fighter=asked.fighter):
        raise Malformed(GmFault.EMPTY_EDIT)
    events: list[Event] = []
    if asked.hp is not None or asked.stance is not None:
        state = _edit_fighter(state, asked, events)
    if asked.distance is not None:
        events.append(Edited("distance", None, state.distance, asked.distance))
        state = replace(state, distance=tables.check_distance(asked.distance, state.rules.arena))
    if asked.put_on or asked.lift:
        state = _edit_arena(state, asked, events)
    ending = knockout(state)
    if asked.remove is not None:
        with at("remove"):
            seat = seat_of(asked.remove, state.fighters)
        events.append(Removed(seat))
        ending = Ending(winner_over(state, [seat]), "gm")
    if ends:
        with at("end"):
            ending = Ending(
                state.fighters[seat_of(asked.end, state.fighters)].name if asked.end else None, "gm"
            )
    return replace(state, ending=ending), tuple(events)


def _waits(action: Interact) -> bool:
    return action.id is None and action.ruling is None


def _ruling(state: State, plan: Plan, data: Data) -> Ruling:
    ruling = tables.ruling_of(data, state.rules.moves)
    earlier = arena.ruling_on(state.rules.arena, plan.opening) if isinstance(plan.opening, Interact) else None
    with at("lift"):
        lift = tables.rule_ids(ruling.lift, (*state.arena_rules, *(earlier.put_on if earlier else ())))
    with at("put_on"):
        return replace(ruling, lift=lift, put_on=bound(ruling.put_on, state.fighters))


def _edit_fighter(state: State, asked: Edit, events: list[Event]) -> State:
    if asked.fighter is None:
        raise Malformed(GmFault.FIGHTER_NOT_NAMED)
    with at("fighter"):
        seat = seat_of(asked.fighter, state.fighters)
    fighter = state.fighters[seat]
    if asked.hp is not None:
        events.append(Edited("hp", seat, fighter.hp, asked.hp))
        fighter = replace(fighter, hp=asked.hp, max_hp=max(fighter.max_hp, asked.hp))
    if asked.stance is not None:
        with at("stance"):
            if state.round == 0:
                raise Illegal(GmFault.STANCE_STILL_SECRET)
            stance = tables.stance_of(asked.stance)
        events.append(Edited("stance", seat, fighter.stance, stance))
        fighter = replace(fighter, stance=stance)
    return state.with_fighter(seat, fighter)


def _edit_arena(state: State, asked: Edit, events: list[Event]) -> State:
    with at("put_on"):
        put_on = bound(tables.arena_rules_of(asked.put_on or [], state.rules.moves), state.fighters)
    with at("lift"):
        lift = tables.rule_ids(asked.lift, state.arena_rules)
    events += [RuleChanged(rule, False) for rule in state.arena_rules if rule.id in lift]
    events += [RuleChanged(rule, True) for rule in put_on]
    return replace(
        state, arena_rules=arena.rules_after(Ruling(put_on=put_on, lift=lift), state.arena_rules, "")
    )
