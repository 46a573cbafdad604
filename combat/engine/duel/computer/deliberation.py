"""The strong computer's order: drawn from a mix that beats what is likely, and has no easy answer."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from combat.engine.duel.checking import MOST_STEPS
from combat.engine.duel.computer.guessing import Guesser
from combat.engine.duel.computer.loadouts import stance_worths, usable_moves
from combat.engine.duel.computer.mixing import Answers, Mix, balanced
from combat.engine.duel.computer.repertoire import SAFE_CLOSINGS, Repertoire, timings
from combat.engine.duel.computer.trials import EVEN, Odds, Trials
from combat.engine.duel.orders import GUARD, Block, Close, Plan, Retreat
from combat.engine.duel.state import State

# Its odds, as it reckons, if both come unhurt out of round 1, 2, 3 or a later one. Two rounds show a man's
# combos and the start of a habit, so the second is the one to live through.
CONFIDENCE = (4, 20, 5, 2)
TRIALS = 2600  # against someone who is sure to see through its mix; half will do if he is easy to foresee
RETHINKS = 24
STEPS, LAST_STEPS = 50, 300  # of fictitious play
OTHER_COMBOS = 10  # with which a threat is tried


class Deliberation:
    """A small game of its plans against his threats, to which each side in turn adds its best answer."""

    def __init__(self, view: State, seat: int, random: Random) -> None:
        self.random = random
        self.trials = trials = Trials(view, seat, _odds(view, seat))
        self.repertoire = Repertoire(view, seat)
        self.guesser = Guesser(view, 1 - seat, random)
        self.likely = self.guesser.likely_orders()
        self.wariness = 1 - sum(self.likely.values())  # the chance that he sees through its mix
        self.thoughts = dict.fromkeys(_first_thoughts(self.repertoire, random))
        self.conceivable = dict.fromkeys([*self.likely, *self.guesser.conceivable_orders()])
        self.answers = Answers(trials.worth)
        self.punishments = Answers(lambda his, mine: 1 - trials.worth(mine, his))
        self.plans: list[Plan] = []
        self.threats: list[Plan] = []
        self.table: list[list[float]] = []  # each plan's worth against each threat
        self.usual: dict[Plan, float] = {}  # the part of that worth which comes from his likely orders

    def order(self) -> Plan:
        mix = self.mix()
        return self.random.choices(list(mix), list(mix.values()))[0]

    def mix(self) -> Mix:
        if not self.thoughts:
            return {GUARD: 1}
        par = 0.5
        self._add_plan({guess: chance / (1 - self.wariness) for guess, chance in self.likely.items()}, par)
        mine: Mix = {self.plans[0]: 1}
        for _ in range(RETHINKS):
            self._add_threat(mine, par)
            _, his, par = self._mixes(STEPS)
            if self.thoughts:
                self._add_plan(his, par)
            if self.trials.played > TRIALS * max(self.wariness, 0.5) or not self.conceivable:
                break
            mine, _, par = self._mixes(STEPS)
        return self._mixes(LAST_STEPS)[0]

    def _add_plan(self, his: Mix, par: float) -> None:
        def best(plans: Iterable[Plan]) -> Plan:
            return self.answers.best((plan for plan in plans if plan not in self.plans), his, par)

        plan = self.answers.best(self.thoughts, his, par)
        plan = best([plan, *_variations(self.repertoire, plan)])
        self.thoughts.pop(plan, None)
        self.plans.append(plan)
        self.usual[plan] = sum(
            chance * self.trials.worth(plan, guess) for guess, chance in self.likely.items()
        )
        self.table.append([self._worth(plan, threat) for threat in self.threats])

    def _add_threat(self, mine: Mix, par: float) -> None:
        def worst(guesses: Iterable[Plan]) -> Plan:
            return self.punishments.best(
                (each for each in guesses if each not in self.threats), mine, 1 - par
            )

        # The worst that it has thought of may be worse still with another combo, and then with other timing.
        threat = self.punishments.best(self.conceivable, mine, 1 - par)
        threat = worst([threat, *self.guesser.orders_like(threat, OTHER_COMBOS)])
        threat = worst([threat, *_retimed(threat), *(replace(threat, closing=end) for end in SAFE_CLOSINGS)])
        self.conceivable.pop(threat, None)
        self.threats.append(threat)
        for plan, row in zip(self.plans, self.table, strict=True):
            row.append(self._worth(plan, threat))

    def _mixes(self, steps: int) -> tuple[Mix, Mix, float]:
        """Its own mix, his with the likely orders in it, and what the round is then worth."""
        rows, columns, par = balanced(self.table, steps)
        his = dict(self.likely)
        for column, chance in columns.items():
            threat = self.threats[column]
            his[threat] = his.get(threat, 0) + self.wariness * chance
        return {self.plans[row]: chance for row, chance in rows.items()}, his, par

    def _worth(self, plan: Plan, threat: Plan) -> float:
        """Against someone who sends this if he sees through the mix, and otherwise a likely order."""
        return self.usual[plan] + self.wariness * self.trials.worth(plan, threat)


def _odds(view: State, seat: int) -> Odds:
    """A stance is as good as its combos."""
    confidence = CONFIDENCE[min(view.round, len(CONFIDENCE)) - 1]
    own, other = (stance_worths(usable_moves(view, each)) for each in (seat, 1 - seat))
    return {(mine, his): confidence * own[mine] / other[his] for mine, his in EVEN}


def _first_thoughts(repertoire: Repertoire, random: Random) -> list[Plan]:
    closings = repertoire.allowed([repertoire.guard(), Retreat(MOST_STEPS)])
    attacks = [
        plan
        for opening in repertoire.openings(timings(random))
        for plan in repertoire.plans(
            opening, repertoire.whole_runs(opening) or [()], [random.choice(closings)]
        )
    ]
    # Ways to sit a round out, and see what he does.
    evasions = [Plan(Retreat(MOST_STEPS), (), closing) for closing in SAFE_CLOSINGS]
    return attacks + [plan for plan in evasions if repertoire.legal(plan)]


def _variations(repertoire: Repertoire, plan: Plan) -> list[Plan]:
    """The same idea with its combo cut short, another closing, or slightly different timing."""
    closings = repertoire.allowed([repertoire.guard(), Retreat(MOST_STEPS)])
    found = repertoire.plans(plan.opening, [plan.moves[:n] for n in range(len(plan.moves) + 1)], closings)
    return found + _retimed(plan)


def _retimed(plan: Plan) -> list[Plan]:
    """With its opening a little shorter or longer."""
    match plan.opening:
        case Close(length) | Retreat(length) | Block(int(length)):
            lengths = (n for n in (length - 1, length + 1) if 1 <= n <= MOST_STEPS)
            return [replace(plan, opening=type(plan.opening)(n)) for n in lengths]
    return []
