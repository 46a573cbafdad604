"""What the opponent may order, judged only from his public moves and what he has been seen to do."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from random import Random

from msgspec.structs import replace

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS, stance_after
from combat.engine.duel.computer.habits import due_orders, is_eager
from combat.engine.duel.computer.loadouts import likely_combos, usable_moves
from combat.engine.duel.computer.repertoire import DODGES, SAFE_CLOSINGS, Repertoire, timings
from combat.engine.duel.computer.trials import IDLE, Trials
from combat.engine.duel.content import STANCES
from combat.engine.duel.orders import GUARD, Block, ChangeStance, Close, General, Plan, Retreat, Run
from combat.engine.duel.state import State

# The chance that an order which follows no habit is a plain one, made with no thought of the computer's mix.
PLAIN_AT_FIRST, PLAIN_LATER, PLAIN_IF_EAGER = 0.15, 0.1, 0.4
DIRECT = 3  # guesses of the attacks that do best against standing still, and as many against a block
HABITUAL = 8  # guesses at a habit that he is sure to follow
PASSES = 3  # over every timing, in the search for threats


class Guesser:
    def __init__(self, view: State, seat: int, random: Random) -> None:
        """`seat` is the opponent's."""
        self.view = view
        self.seat = seat
        self.random = random
        self.fighter = view.fighters[seat]
        self.moves = usable_moves(view, seat)
        self.repertoire = Repertoire(view, seat)
        self._combos = {stance: self._combos_in(stance) for stance in STANCES}

    def likely_orders(self) -> dict[Plan, float]:
        """His habits and the plain orders, each with its chance. The rest of the time he may do anything."""
        habits = self.fighter.habits
        chances: dict[Plan, float] = defaultdict(float)
        for habit, chance in due_orders(habits):
            count = ceil(HABITUAL * chance)
            for _ in range(count):
                chances[self._again(habit)] += chance / count
        share = PLAIN_AT_FIRST if not habits else PLAIN_IF_EAGER if is_eager(habits) else PLAIN_LATER
        share *= 1 - sum(chances.values())
        attacks = [self.direct_order() for _ in range(8 * DIRECT)]
        best = Trials(self.view, self.seat).best
        plain = [*best(attacks, [IDLE], DIRECT), *best(attacks, [GUARD], DIRECT)]
        plain += [self.patient_order(), self.any_order()]
        for plan in plain:
            chances[plan] += share / len(plain)
        return dict(chances)

    def any_order(self) -> Plan:
        """One that a sensible player might send."""
        random = self.random
        opening = self.repertoire.allowed([self._opening(), None])[0]
        run = self._run(stance_after(self.view, self.seat, opening))
        if random.random() < 0.2:
            run = run[: random.randint(1, 3)]
        closing = random.choices([Block(), None, Retreat(random.randint(2, MOST_STEPS))], (6, 2, 2))[0]
        return Plan(opening, run, closing)

    def direct_order(self) -> Plan:
        """An attack with no more ado than a change of stance, or steps towards its first move's reach."""
        stance = self.random.choice([self.fighter.stance, *STANCES])
        run = self._run(stance)
        if stance != self.fighter.stance:
            return Plan(ChangeStance(stance), run, Block())
        gap = self.view.distance - next((move.reach for move in self.moves if (move.id,) == run[:1]), 1)
        if not gap or self.random.random() < 0.3:
            return Plan(None, run, Block())
        steps = self.random.choice([abs(gap), self.random.randint(1, abs(gap))])
        return Plan(Close(steps) if gap > 0 else Retreat(steps), run, Block())

    def patient_order(self) -> Plan:
        """An attack put off until the other has nothing left, which is the duel's oldest trick."""
        steps = self.random.choice([MOST_STEPS, self.random.randint(10, MOST_STEPS)])
        waits: list[General] = [
            Retreat(steps),
            Retreat(steps),
            Close(steps),
            Block(steps),
            Block(LONGEST_BLOCK),
        ]
        return Plan(self.random.choice(waits), self._run(self.fighter.stance), Block())

    def conceivable_orders(self) -> list[Plan]:
        """Where to look for threats: every sort of timing, each with several of his possible combos."""
        changes = [ChangeStance(stance) for stance in STANCES if stance != self.fighter.stance]
        return [
            Plan(
                opening,
                self._run(stance_after(self.view, self.seat, opening)),
                self.random.choice(SAFE_CLOSINGS),
            )
            for _ in range(PASSES)
            for opening in self.repertoire.allowed([None, *DODGES, *changes, *changes, *timings(self.random)])
        ]

    def orders_like(self, plan: Plan, count: int) -> list[Plan]:
        """The same order with other combos that he may have."""
        stance = stance_after(self.view, self.seat, plan.opening)
        combos, _ = self._combos[stance]
        runs = self.random.sample(combos, min(count, len(combos)))
        runs += [self._run(stance) for _ in range(count - len(runs))]
        return [replace(plan, moves=run) for run in runs]

    def _again(self, seen: Plan) -> Plan:
        """An earlier order as he could send it now."""
        if seen.moves:
            stance = self.view.rules.moves[seen.moves[0]].start
        elif seen.opening is None:
            return seen  # no fall comes before a first move: he meant none
        elif isinstance(seen.opening, ChangeStance):
            stance = stance_after(self.view, self.seat, seen.opening)
        else:
            stance = self.random.choice([self.fighter.stance, *STANCES])
        opening = seen.opening
        if stance != self.fighter.stance:
            opening = ChangeStance(stance)
        elif isinstance(opening, ChangeStance):
            # He will open as he did when he last had no need to change.
            earlier = [habit.opening for habit in self.fighter.habits if habit.moves[:1] == seen.moves[:1]]
            opening = next((o for o in (*earlier, self._opening()) if not isinstance(o, ChangeStance)), None)
        return Plan(opening, self._uncut(seen.moves, stance), seen.closing)

    def _uncut(self, run: Run, stance: int) -> Run:
        """A fall may have cut it short, so it is mostly carried on with a combo that he may have."""
        if self.random.random() < 0.3:
            longer = [shown for shown in self.fighter.shown if run and shown[: len(run)] == run]
            return max(longer, key=len, default=run)
        guesses = (self._run(stance) for _ in range(8))
        return next((guess for guess in guesses if guess[: len(run)] == run), run)

    def _opening(self) -> General | None:
        random = self.random
        length = random.randint(1, 8) if random.random() < 0.65 else random.randint(9, MOST_STEPS)
        others = [stance for stance in STANCES if stance != self.fighter.stance]
        options = [
            None,
            Close(random.randint(1, random.choice([self.view.distance, MOST_STEPS]))),
            Retreat(length),
            Block(length * random.randint(1, 2)),
            random.choice(DODGES),
            ChangeStance(random.choice(others)),
        ]
        return random.choices(options, (3, 3, 2, 2, 2, 3))[0]

    def _run(self, stance: int) -> Run:
        combos, cumulative = self._combos[stance]
        if not combos:
            return ()
        (combo,) = self.random.choices(combos, cum_weights=cumulative)
        if self.random.random() < 0.7:
            return combo
        first = self.random.choice([move.id for move in self.moves if move.start == stance])
        return combo[combo.index(first) :] if first in combo else (first,)

    def _combos_in(self, stance: int) -> tuple[Sequence[Run], list[float]]:
        combos, weights = likely_combos(self.moves, stance)
        shown = [run for run in self.fighter.shown if self.view.rules.moves[run[0]].start == stance]
        # People choose less narrowly than the suggestions do.
        weighed = {combo: weight**0.5 for combo, weight in zip(combos, weights, strict=True)}
        fitting = {combo: weight for combo, weight in weighed.items() if _explains(combo, shown)} or weighed
        return list(fitting), list(accumulate(fitting.values()))


def _explains(combo: Run, shown: Sequence[Run]) -> bool:
    """Every run that he has shown is a part of this combo, but for one move, which is his alternative."""
    outside = [run for run in shown if run[0] not in combo or combo[combo.index(run[0]) :][: len(run)] != run]
    return sum(map(len, outside)) <= 1
