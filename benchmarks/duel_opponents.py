"""Plain ways to play a duel, against which the computer player is measured."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS, chains
from combat.engine.duel.computer.player import computer_order
from combat.engine.duel.computer.repertoire import DODGES, EVERY_LENGTH, SAFE_CLOSINGS, Repertoire
from combat.engine.duel.content import BOOK, STANCES
from combat.engine.duel.events import Blow
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Combo,
    General,
    Loadout,
    Order,
    Plan,
    Retreat,
)
from combat.engine.duel.resolver.timeline import Timeline
from combat.engine.duel.state import State
from combat.engine.game import Level

Player: TypeAlias = Callable[[State, int, Random], Order]


def computer(level: Level) -> Player:
    return lambda view, seat, random: computer_order(view, seat, level, random)


def at_random(view: State, seat: int, random: Random) -> Order:
    """A random loadout; then each kind of general action, and each run of moves, is equally likely."""
    if view.round == 0:
        return random_loadout(view.fighters[seat].moves, random)
    repertoire = Repertoire(view, seat)
    while True:
        opening = random.choice([*_actions(random, 10), ChangeStance(random.choice(list(STANCES)))])
        moves = random.choice([(), *repertoire.runs(opening)])
        plan = Plan(opening, moves, random.choice([*_actions(random, 10), Block()]))
        if repertoire.legal(plan):
            return plan


def greedy(passive: Plan) -> Player:
    """Takes the order that does most damage to a passive opponent, and does it soonest; then blocks."""

    def play(view: State, seat: int, random: Random) -> Order:
        if view.round == 0:
            return computer_order(view, seat, "gentle", random)

        def harm(plan: Plan) -> tuple[int, int, float]:
            played = Timeline(view, passive, plan) if seat else Timeline(view, plan, passive)
            ticks = [event.tick for event in played.events if isinstance(event, Blow) and event.damage]
            return -played.lanes[1 - seat].hp, -max(ticks, default=0), random.random()

        repertoire = Repertoire(view, seat)
        # Against someone who does nothing, a block before the moves only loses time.
        openings = repertoire.openings(action for action in EVERY_LENGTH if not isinstance(action, Block))
        plans = (p for o in openings for p in repertoire.plans(o, repertoire.runs(o), [Block()]))
        return max(plans, key=harm)

    return play


class Trick(Struct, frozen=True):
    """Orders sent in turn, for ever. In the wrong stance, a change of stance takes the opening's place."""

    loadout: Loadout
    plans: tuple[Plan, ...]

    def __call__(self, view: State, seat: int, random: Random) -> Order:
        return self.plan(view, seat) if view.round else self.loadout

    def plan(self, view: State, seat: int) -> Plan:
        plan = self.plans[(view.round - 1) % len(self.plans)]
        needed = BOOK.moves[plan.moves[0]].start if plan.moves else view.fighters[seat].stance
        return plan if needed == view.fighters[seat].stance else replace(plan, opening=ChangeStance(needed))


def random_trick(view: State, seat: int, length: int, random: Random) -> Trick:
    loadout = random_loadout(view.fighters[seat].moves, random, whole=True)
    plans = []
    stance = loadout.stance or 1
    for _ in range(length):
        fighter = replace(view.fighters[seat], loadout=loadout, stance=stance)
        repertoire = Repertoire(view.with_fighter(seat, fighter), seat)
        change = ChangeStance(random.choice([other for other in STANCES if other != stance]))
        extremes = (Retreat(MOST_STEPS), Block(LONGEST_BLOCK))
        opening = random.choice([*_actions(random, MOST_STEPS), change, random.choice(extremes)])
        moves = random.choice([*repertoire.runs(opening), *repertoire.whole_runs(opening) * 3])
        closing = random.choice([*_actions(random, MOST_STEPS), Block(), Block(), Retreat(MOST_STEPS)])
        plans.append(Plan(opening, moves, closing))
        stance = BOOK.moves[moves[-1]].end
    return Trick(loadout, tuple(plans))


def sequels(view: State, seat: int, trick: Trick) -> Iterator[Trick]:
    """The trick with one more order: each whole run of its loadout, after openings of many lengths."""
    openings: list[General | None] = [None, *DODGES, Block(LONGEST_BLOCK)]
    openings += [kind(length) for kind in (Close, Retreat, Block) for length in (2, 4, 7, 11, 15, MOST_STEPS)]
    for stance in STANCES:
        fighter = replace(view.fighters[seat], loadout=trick.loadout, stance=stance)
        repertoire = Repertoire(view.with_fighter(seat, fighter), seat)
        for opening in openings:
            for plan in repertoire.plans(opening, repertoire.whole_runs(None), SAFE_CLOSINGS):
                yield replace(trick, plans=(*trick.plans, plan))


def random_loadout(known: Sequence[str], random: Random, *, whole: bool = False) -> Loadout:
    moves = [BOOK.moves[move] for move in known]
    combos = []
    for stance in STANCES:
        runs = list(chains(moves, stance))
        unfinished = {run[:-1] for run in runs} if whole else set()
        run = random.choice([run for run in runs if run not in unfinished] or [()])
        combos.append(Combo(run, random.choice([None, *(move.id for move in moves if move.start == stance)])))
    return Loadout((combos[0], combos[1], combos[2]), random.choice(list(STANCES)))


def _actions(random: Random, longest: int) -> list[General | None]:
    length = random.randint(1, longest)
    return [None, Close(length), Retreat(length), Block(length), random.choice(DODGES)]
