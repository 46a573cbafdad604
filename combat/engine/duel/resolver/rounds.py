"""A round from the orders to the next state: who is awaited, what is remembered, how a fight ends."""

from collections.abc import Collection, Mapping
from random import Random

from msgspec.structs import replace

from combat.engine.dice import Dice
from combat.engine.duel.computer.loadouts import completed
from combat.engine.duel.events import Event, Missed, Said, TookStance, Yielded
from combat.engine.duel.orders import GUARD, Loadout, Order, Plan, Yield
from combat.engine.duel.resolver.lane import Lane
from combat.engine.duel.resolver.timeline import Timeline
from combat.engine.duel.state import SEATS, Fighter, State, view
from combat.engine.game import Ending

HABITS_KEPT = 6


def may_order(state: State, seat: int) -> bool:
    return state.ending is None and seat in SEATS


def waits_for(state: State, orders: Mapping[int, Order]) -> tuple[int, ...]:
    if state.ending or any(isinstance(order, Yield) for order in orders.values()):
        return ()
    if state.round > 0:
        return tuple(seat for seat in SEATS if seat not in orders)
    return tuple(seat for seat in SEATS if not _prepared(state.fighters[seat], orders.get(seat)))


def confidants(state: State, seat: int) -> tuple[int, ...]:
    return ()


def rolls_dice(state: State) -> bool:
    return state.rules.options.disturbance > 0


def resolve(state: State, orders: Mapping[int, Order], dice: Dice) -> tuple[State, tuple[Event, ...]]:
    if yielding := {seat: order for seat in SEATS if isinstance(order := orders.get(seat), Yield)}:
        said = [Said(seat, order.say) for seat, order in yielding.items() if order.say]
        ending = Ending(winner_over(state, yielding), "yield")
        return replace(state, round=state.round + 1, ending=ending), (*said, *map(Yielded, yielding))
    return _fight(state, orders, dice) if state.round else _prepare(state, orders, dice)


def winner_over(state: State, losers: Collection[int]) -> str | None:
    """Nobody wins if both lose."""
    return next((state.fighters[seat].name for seat in SEATS if seat not in losers), None)


def knockout(state: State) -> Ending | None:
    down = [seat for seat in SEATS if not state.fighters[seat].hp]
    return Ending(winner_over(state, down), "knockout") if down else None


def _prepared(fighter: Fighter, order: Order | None) -> bool:
    if fighter.npc and fighter.loadout and fighter.loadout.complete:
        return True
    return isinstance(order, Loadout) and order.complete


def _prepare(state: State, orders: Mapping[int, Order], dice: Dice) -> tuple[State, tuple[Event, ...]]:
    events: list[Event] = []
    fighters = []
    for seat, fighter in enumerate(state.fighters):
        sent = order if isinstance(order := orders.get(seat), Loadout) else Loadout()
        last = fighter.loadout or Loadout()
        # His last starting stance was chosen for his last combos.
        stance = sent.stance or (None if sent.combos and not fighter.npc else last.stance)
        loadout = Loadout(sent.combos or last.combos, stance)
        if not loadout.complete:
            # Lots use up no dice, so the fight's export, which has no round 0, still replays.
            lots = dice.draw_lots(0, (f"{seat}{letter}" for letter in "abcdefghijkl"))
            loadout = completed(view(state, seat), seat, loadout, Random("".join(lots)))
        misses = 0 if seat in orders or _prepared(fighter, None) else fighter.misses + 1
        if misses:
            events.append(Missed(seat, misses))
        fighters.append(replace(fighter, loadout=loadout, stance=loadout.stance, misses=misses))
    events += [TookStance(seat, fighter.stance) for seat, fighter in enumerate(fighters)]
    after = replace(state, round=1, fighters=tuple(fighters))
    return replace(after, ending=_forfeit(after)), tuple(events)


def _fight(state: State, orders: Mapping[int, Order], dice: Dice) -> tuple[State, tuple[Event, ...]]:
    events: list[Event] = []
    plans = []
    for seat, fighter in enumerate(state.fighters):
        if isinstance(order := orders.get(seat), Plan):
            plans.append(order)
            if order.say:
                events.append(Said(seat, order.say))
        else:
            plans.append(GUARD)
            events.append(Missed(seat, fighter.misses + 1))
    timeline = Timeline(state, plans[0], plans[1], dice)
    first, second = (
        _after(state.fighters[seat], timeline.lanes[seat], missed=seat not in orders) for seat in SEATS
    )
    after = State(state.rules, state.round + 1, (first, second), timeline.distance, timeline.arena_rules)
    if ending := knockout(after) or _flight(after, timeline.fled) or _forfeit(after) or _round_limit(after):
        after = replace(after, ending=ending)
    return after, (*events, *timeline.events, timeline.track())


def _after(fighter: Fighter, lane: Lane, *, missed: bool) -> Fighter:
    seen = lane.seen()
    return replace(
        fighter,
        hp=lane.hp,
        stance=lane.stance,
        misses=fighter.misses + 1 if missed else 0,
        shown=(*fighter.shown, seen.moves)
        if seen.moves and seen.moves not in fighter.shown
        else fighter.shown,
        habits=(*fighter.habits, seen)[-HABITS_KEPT:],
    )


def _flight(state: State, fled: Collection[int]) -> Ending | None:
    return Ending(winner_over(state, fled), "yield") if fled else None


def _forfeit(state: State) -> Ending | None:
    absent = [seat for seat in SEATS if state.fighters[seat].misses >= state.rules.options.miss_limit]
    if not absent:
        return None
    winner = winner_over(state, absent)
    return Ending(winner, "abandoned" if winner is None else "forfeit")


def _round_limit(state: State) -> Ending | None:
    if state.round <= state.rules.options.round_limit:
        return None
    least = min(fighter.hp for fighter in state.fighters)
    return Ending(winner_over(state, [s for s in SEATS if state.fighters[s].hp == least]), "round_limit")
