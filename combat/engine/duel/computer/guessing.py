"""What the opponent may order, judged only from his public moves and what he has been seen to do."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from msgspec.structs import replace

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS, stance_after
from combat.engine.duel.computer.loadouts import likely_combos, usable_moves
from combat.engine.duel.computer.repertoire import DODGES, SAFE_CLOSINGS, Repertoire
from combat.engine.duel.computer.trials import IDLE, Trials
from combat.engine.duel.content import STANCES
from combat.engine.duel.orders import Block, ChangeStance, Close, General, Plan, Retreat, Run
from combat.engine.duel.state import State

GUESSES = 20
HABIT = 0.45  # the least share of guesses that repeat what he has done
EAGER, PATIENT = 0.6, 0.2  # of the other guesses, the shares of direct attacks and of patient ones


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
        self._habitual = self._habitual_orders()
        # 1 for someone who has never repeated himself, and up to about 3 for someone who always does.
        self.regularity: float = max((weight for _, weight in self._habitual), default=1) ** 0.5

    def likely_orders(self) -> list[Plan]:
        """His old habits, direct attacks, patient ones and anything sensible, dealt out in turn."""
        habitual: list[Plan] = []
        if self._habitual:
            plans, weights = zip(*self._habitual, strict=True)
            share = 1 - (1 - HABIT) / self.regularity
            habitual = self.random.choices(plans, weights, k=round(GUESSES * share))
        rest = GUESSES - len(habitual)
        count = round(rest * EAGER)
        attacks = [self.direct_order() for _ in range(4 * count)]
        direct = Trials(self.view, self.seat).best(attacks, [IDLE], count)
        self.random.shuffle(direct)
        patient = [self.patient_order() for _ in range(round(rest * PATIENT))]
        others = [self.any_order() for _ in range(rest - len(direct) - len(patient))]
        kinds = (habitual, direct, patient, others)
        dealt = [((place + 0.5) / len(kind), plan) for kind in kinds for place, plan in enumerate(kind)]
        return [plan for _, plan in sorted(dealt, key=lambda each: each[0])]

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
        """An attack with no more ado than a change of stance, or the steps that its first move needs."""
        stance = self.random.choice([self.fighter.stance, *STANCES])
        run = self._run(stance)
        if stance != self.fighter.stance:
            return Plan(ChangeStance(stance), run, Block())
        gap = self.view.distance - next((move.reach for move in self.moves if (move.id,) == run[:1]), 1)
        return Plan(Close(gap) if gap > 0 and self.random.random() < 0.7 else None, run, Block())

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
        """Where to look for threats: every sort of timing, and many combos after a long retreat."""
        late = Plan(Retreat(self.random.randint(16, MOST_STEPS)), (), Block())
        return [*self._every_timing(), *self._every_timing(), *self.orders_like(late, 24)]

    def orders_like(self, plan: Plan, count: int) -> list[Plan]:
        """The same order with other combos that he may have."""
        combos, _ = self._combos[stance_after(self.view, self.seat, plan.opening)]
        return [replace(plan, moves=combo) for combo in self.random.sample(combos, min(count, len(combos)))]

    def _every_timing(self) -> list[Plan]:
        random = self.random
        openings: list[General | None] = [None, Retreat(MOST_STEPS), Block(LONGEST_BLOCK)]
        openings += random.sample(DODGES, 2)
        openings += [ChangeStance(stance) for stance in STANCES if stance != self.fighter.stance]
        for span in ((1, 2), (3, 5), (6, 9), (10, 15), (16, 19)):
            close, retreat, block = (random.randint(*span) for _ in range(3))
            openings += [Close(close), Retreat(retreat), Block(block * random.randint(1, 2))]
        return [
            Plan(
                opening,
                self._run(stance_after(self.view, self.seat, opening)),
                random.choice(SAFE_CLOSINGS),
            )
            for opening in self.repertoire.allowed(openings)
        ]

    def _habitual_orders(self) -> list[tuple[Plan, float]]:
        """His earlier orders as he could send them now, each with how strongly he seems to repeat it."""
        habits = self.fighter.habits
        found = []
        for period in range(1, min(3, len(habits)) + 1):
            repeats = sum(
                _likeness(a, b) for a, b in zip(habits[-3:][::-1], habits[:-period][::-1], strict=False)
            )
            found.append((self._again(habits[-period]), 1.0 + 3 * repeats))
        return found

    def _again(self, seen: Plan) -> Plan:
        if not seen.moves:
            return seen
        stance = self.view.rules.moves[seen.moves[0]].start
        if stance != self.fighter.stance:
            seen = replace(seen, opening=ChangeStance(stance))
        elif isinstance(seen.opening, ChangeStance):
            # He will open as he did when he last had no need to change.
            earlier = [habit.opening for habit in self.fighter.habits if habit.moves[:1] == seen.moves[:1]]
            seen = replace(seen, opening=next((o for o in earlier if not isinstance(o, ChangeStance)), None))
        # A fall may have cut it short.
        longer = [run for run in self.fighter.shown if run[: len(seen.moves)] == seen.moves]
        return replace(seen, moves=max(longer, key=len, default=seen.moves))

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


def _likeness(one: Plan, other: Plan) -> float:
    """1 if they begin alike. The same first move alone says little, for a stance offers few."""
    if one.moves[:1] != other.moves[:1]:
        return 0
    forced = isinstance(one.opening, ChangeStance) or isinstance(other.opening, ChangeStance)
    return 1 if one.opening == other.opening else 0.5 if forced else 0.1
