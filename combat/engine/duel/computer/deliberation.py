"""The strong computer's order: drawn from a mix that beats what is likely, and has no easy answer."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS
from combat.engine.duel.computer.guessing import Guesser
from combat.engine.duel.computer.loadouts import stance_worths, usable_moves
from combat.engine.duel.computer.repertoire import Repertoire
from combat.engine.duel.computer.trials import EVEN, Odds, Trials
from combat.engine.duel.orders import GUARD, RETREAT_TIME, Block, Close, General, Plan, Retreat
from combat.engine.duel.state import State

CONFIDENCE = 3.0  # its odds, as it reckons, once it has seen round 1 unhurt
WARINESS = 0.9  # the chance that a stranger sees through its mix
WARINESS_LATER = 0.6  # and that someone does who has not yet repeated himself
RETHINKS = 7
DRAWS = 48  # the steps of fictitious play


class Deliberation:
    def __init__(self, view: State, seat: int, random: Random) -> None:
        self.random = random
        self.trials = Trials(view, seat, _odds(view, seat))
        self.repertoire = Repertoire(view, seat)
        self.guesser = guesser = Guesser(view, 1 - seat, random)
        self.wariness = WARINESS_LATER / guesser.regularity if guesser.fighter.habits else WARINESS
        self.likely = guesser.likely_orders()
        self.conceivable = guesser.conceivable_orders()
        self.thoughts = _first_thoughts(self.repertoire, random)
        # The two sides of a small game, which grows as it thinks.
        self.plans: list[Plan] = []
        self.threats: list[Plan] = []

    def order(self) -> Plan:
        """Sift orders against his likely ones; then, in turn, find what punishes them and what answers that."""
        best, likely = self.trials.best, self.likely
        self.plans = best(best(best(self.thoughts, likely[:3], 24), likely[:9], 6), likely, 2)
        if not self.plans:
            return GUARD
        mix = Counter(self.plans[:1])
        self.plans += _evasions(self.repertoire)
        for _ in range(RETHINKS):
            self.threats += self._threats_to(dict(mix.most_common(3)))
            self.plans += self._answers_to(self._mixes()[1])
            mix, _ = self._mixes()
        return self.random.choice(list(mix.elements()))

    def _threats_to(self, mix: Mapping[Plan, int]) -> list[Plan]:
        def safety(guess: Plan) -> float:
            return sum([share * self.trials.worth(plan, guess) for plan, share in mix.items()])

        # The worst that it has thought of may be worse still with another combo, and then with other timing.
        others = self.guesser.orders_like(min(self.conceivable, key=safety), 8)
        worst = min([*self.conceivable, *others], key=safety)
        self.conceivable = list(dict.fromkeys([*self.conceivable, worst, *_retimed(worst, 4)]))
        guesses = dict.fromkeys([*self.conceivable, *others])
        return sorted((guess for guess in guesses if guess not in self.threats), key=safety)[:2]

    def _answers_to(self, threats: Counter[Plan]) -> list[Plan]:
        best, worth, likely = self.trials.best, self.trials.worth, self.likely[:6]

        def promise(plan: Plan) -> float:
            wary = sum([share * worth(plan, threat) for threat, share in threats.items()]) / DRAWS
            usual = sum([worth(plan, guess) for guess in likely]) / len(likely)
            return self.wariness * wary + (1 - self.wariness) * usual

        feared = [threat for threat, _ in threats.most_common(3)]
        sieve = [*feared, *likely[:2]]
        fresh = [plan for plan in self.thoughts if plan not in self.plans]
        fresh = best(best(fresh, [feared[0], likely[0]], 24), sieve, 8)
        if fresh:
            variations = _variations(self.repertoire, max(fresh, key=promise))
            fresh += best((plan for plan in variations if plan not in (*self.plans, *fresh)), sieve, 2)
        return sorted(fresh, key=promise, reverse=True)[:2]

    def _mixes(self) -> tuple[Counter[Plan], Counter[Plan]]:
        """Fictitious play against someone who either follows the guesses or sees through the mix.

        The second mix is what he sends when he sees through it.
        """
        guesses, count, wariness = [*self.likely, *self.threats], len(self.likely), self.wariness
        table = [[self.trials.worth(plan, guess) for guess in guesses] for plan in self.plans]
        usual = [(1 - wariness) * sum(row[:count]) / count for row in table]
        scores, exposure = usual, [0.0] * len(guesses)
        picks, answers = [], []
        for _ in range(DRAWS):
            picks.append(pick := scores.index(max(scores)))
            exposure = [total + worth for total, worth in zip(exposure, table[pick], strict=True)]
            answers.append(answer := exposure.index(min(exposure)))
            scores = [s + u + wariness * row[answer] for s, u, row in zip(scores, usual, table, strict=True)]
        return Counter(self.plans[pick] for pick in picks), Counter(guesses[answer] for answer in answers)


def _odds(view: State, seat: int) -> Odds:
    """It gains most from the first rounds that it sees; and a stance is as good as its combos."""
    confidence = 1 + (CONFIDENCE - 1) / view.round
    own, other = (stance_worths(usable_moves(view, each)) for each in (seat, 1 - seat))
    return {(mine, his): confidence * own[mine] / other[his] for mine, his in EVEN}


def _evasions(repertoire: Repertoire) -> list[Plan]:
    """Ways to sit a round out, and see what he does."""
    away = Retreat(MOST_STEPS)
    return [plan for plan in (Plan(away, (), away), Plan(away, (), Block())) if repertoire.legal(plan)]


def _first_thoughts(repertoire: Repertoire, random: Random) -> list[Plan]:
    distance = repertoire.view.distance
    lengths: list[General] = [Close(steps) for steps in range(random.randint(1, 2), distance, 2)]
    for shortest, longest in ((1, 2), (3, 4), (5, 7), (8, 12), (13, MOST_STEPS)):
        lengths += [
            Retreat(random.randint(shortest, longest)),
            Block(random.randint(2 * shortest, 2 * longest)),
        ]
    lengths.append(Close(random.randint(distance, MOST_STEPS)))
    for habit in repertoire.view.fighters[1 - repertoire.seat].habits[-1:]:
        match habit.opening:  # two can wait
            case Retreat(steps) if steps > 5:
                lengths += [Block(steps * RETREAT_TIME + later) for later in (-9, -4, 0, 5, 12)]
                lengths += [Retreat(steps - sooner) for sooner in (0, 2, 4)]
            case Block(int(ticks)) if ticks > 8:
                lengths += [Block(ticks - sooner) for sooner in (0, 4, 8)]
    closings = repertoire.allowed([repertoire.guard(), Retreat(MOST_STEPS)])
    return [
        plan
        for opening in repertoire.openings([*lengths, Retreat(MOST_STEPS), Block(LONGEST_BLOCK)])
        for plan in repertoire.plans(
            opening, repertoire.whole_runs(opening) or [()], [random.choice(closings)]
        )
    ]


def _variations(repertoire: Repertoire, plan: Plan) -> list[Plan]:
    """The same idea with its combo cut short, another closing, or slightly different timing."""
    closings = repertoire.allowed([repertoire.guard(), Retreat(MOST_STEPS)])
    found = repertoire.plans(plan.opening, [plan.moves[:n] for n in range(len(plan.moves) + 1)], closings)
    found += repertoire.plans(plan.opening, [plan.moves], repertoire.allowed([Retreat(4), Retreat(10)]))
    return found + _retimed(plan, 2)


def _retimed(plan: Plan, most: int) -> list[Plan]:
    """With its opening a little shorter or longer."""
    match plan.opening:
        case Close(length) | Retreat(length) | Block(int(length)):
            lengths = range(max(1, length - most), min(MOST_STEPS, length + most) + 1)
            return [replace(plan, opening=type(plan.opening)(n)) for n in lengths if n != length]
    return []
