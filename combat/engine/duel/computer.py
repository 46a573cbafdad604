"""The computer player. It tries orders on the real timeline, and is bounded by work, never by a clock."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from combat.engine.duel import state as states
from combat.engine.duel.checking import MOST_STEPS, Fault
from combat.engine.duel.guessing import Guesser
from combat.engine.duel.loadouts import completed
from combat.engine.duel.orders import (
    GUARD,
    RETREAT_TIME,
    Block,
    Close,
    General,
    Loadout,
    Order,
    Plan,
    Retreat,
)
from combat.engine.duel.repertoire import DODGES, EVERY_LENGTH, Repertoire
from combat.engine.duel.state import State
from combat.engine.duel.timeline import Timeline
from combat.engine.game import Level
from combat.engine.refusals import Illegal

IDLE = Plan()
DRAW = 0.4  # a little under an even chance, so that trading knockouts is no goal
CONFIDENCE = 4.0  # its odds, as it reckons, once it has seen round 1 and is level on HP

# How much work it does.
LOADOUTS = 8  # suggestions compared in round 0
GUESSES = 20  # likely orders of the opponent's
CONCEIVABLE, PATIENT = 40, 24  # more of his orders, of two kinds, among which it looks for threats
RETHINKS = 5

# What it expects.
HABIT = 0.45  # the least share of guesses that repeat what he has done
EAGER = 0.3  # of the other guesses, the share of direct attacks, and as many again of patient ones
WARINESS = 0.7  # the chance that a stranger sees through its mix
WARINESS_LATER = 0.35


def computer_order(view: State, seat: int, level: Level, random: Random, *, thrifty: bool = False) -> Order:
    view = states.view(view, seat)
    fighter = view.fighters[seat]
    loadout = completed(view, seat, fighter.loadout or Loadout(), random)
    if view.round == 0:
        others = (completed(view, seat, fighter.loadout or Loadout(), random) for _ in range(LOADOUTS))
        return max(others, key=lambda other: _punch(view, seat, other)) if level == "strong" else loadout
    # A fighter who is not bound to a loadout still thinks in one.
    view = view.with_fighter(seat, replace(fighter, loadout=loadout))
    return _strong(view, seat, random) if level == "strong" else _gentle(view, seat, random)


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


class Trials:
    """How pairs of orders turn out for one seat, from 0 (he loses) to 1 (he wins)."""

    def __init__(self, view: State, seat: int, confidence: float = 1.0) -> None:
        self.view = view
        self.seat = seat
        self.confidence = confidence  # his odds in a fight that goes on with level HP
        self.last_round = view.round >= view.rules.options.round_limit
        self._known: dict[tuple[Plan, Plan], float] = {}

    def worth(self, mine: Plan, theirs: Plan) -> float:
        worth = self._known.get((mine, theirs))
        if worth is None:
            played = Timeline(self.view, theirs, mine) if self.seat else Timeline(self.view, mine, theirs)
            worth = self._known[mine, theirs] = self._judge(played)
        return worth

    def best(self, plans: Iterable[Plan], against: Sequence[Plan], count: int) -> list[Plan]:
        return sorted(plans, key=lambda mine: -sum([self.worth(mine, theirs) for theirs in against]))[:count]

    def _judge(self, played: Timeline) -> float:
        own, other = played.lanes[self.seat].hp, played.lanes[1 - self.seat].hp
        # Other things being equal, the healthier and the quicker.
        nicety = own / self.view.fighters[self.seat].max_hp * 1e-2 - played.tick * 1e-5
        if played.fled and own and other:
            own, other = self.seat not in played.fled, 1 - self.seat not in played.fled
        if self.last_round or not (own and other):
            return nicety + (DRAW if own == other else own > other)
        odds = self.confidence * (own + 2) / (other + 2)
        return nicety + odds / (1 + odds)


def _punch(view: State, seat: int, loadout: Loadout) -> float:
    """How well the loadout opens the fight against a block, behind which the other could wait it out."""
    view = view.with_fighter(seat, replace(view.fighters[seat], loadout=loadout, stance=loadout.stance))
    trials, repertoire = Trials(view, seat), Repertoire(view, seat)
    openings = repertoire.allowed([None, *map(Close, range(1, view.distance)), Retreat(2)])
    plans = [plan for o in openings for plan in repertoire.plans(o, repertoire.whole_runs(o), [None])]
    return sum(trials.worth(plan, GUARD) for plan in trials.best(plans, [GUARD], 4))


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


def _strong(view: State, seat: int, random: Random) -> Plan:
    """Sift orders against the opponent's likely ones, find what would punish the best, and think again."""
    trials = Trials(view, seat, 1 + (CONFIDENCE - 1) / view.round)
    repertoire, guesser = Repertoire(view, seat), Guesser(view, 1 - seat, random)
    conceivable = [guesser.any_order() for _ in range(CONCEIVABLE)]
    conceivable += [guesser.patient_order() for _ in range(PATIENT)]
    likely = _likely(guesser, conceivable, random)

    thoughts = trials.best(_first_thoughts(repertoire, random), likely[:3], 30)
    plans = trials.best(trials.best(thoughts, likely[:9], 6), likely, 3)
    if not plans:
        return GUARD
    thoughts += [variation for plan in plans[:2] for variation in _variations(repertoire, plan)]
    plans += _evasions(repertoire)
    wariness = WARINESS_LATER if guesser.fighter.habits else WARINESS
    threats: list[Plan] = []
    mix = Counter(plans[:1])
    for _ in range(RETHINKS):
        punished = mix.most_common(3)
        threats += sorted(
            (guess for guess in conceivable if guess not in threats),
            key=lambda guess: sum([share * trials.worth(plan, guess) for plan, share in punished]),
        )[:2]
        fresh = [plan for plan in dict.fromkeys(thoughts) if plan not in plans]
        fresh = trials.best(fresh, [*threats[::2], *likely[:2]], 8)
        plans += trials.best(fresh, [*threats, *likely[:6]], 2)
        mix = _mixed(trials, plans, likely, threats, wariness)
    return random.choice(list(mix.elements()))


def _likely(guesser: Guesser, conceivable: Sequence[Plan], random: Random) -> list[Plan]:
    """The opponent's old habits, direct attacks, patient ones and anything sensible, dealt out in turn."""
    habitual: list[Plan] = []
    if habits := guesser.habitual_orders():
        weights = [weight for _, weight in habits]
        share = 1 - (1 - HABIT) / max(weights) ** 0.5
        habitual = random.choices([plan for plan, _ in habits], weights, k=round(GUESSES * share))
    count = round((GUESSES - len(habitual)) * EAGER)
    trials = Trials(guesser.view, guesser.seat)
    direct = trials.best([guesser.direct_order() for _ in range(4 * count)], [IDLE], count)
    random.shuffle(direct)
    patient = [guesser.patient_order() for _ in range(count)]
    kinds = (habitual, direct, patient, conceivable[: GUESSES - len(habitual) - 2 * count])
    dealt = [((place + 0.5) / len(kind), plan) for kind in kinds for place, plan in enumerate(kind)]
    return [plan for _, plan in sorted(dealt, key=lambda each: each[0])]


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
        for opening in repertoire.openings([*lengths, Retreat(MOST_STEPS)])
        for plan in repertoire.plans(opening, repertoire.whole_runs(opening) or [()], closings)
    ]


def _variations(repertoire: Repertoire, plan: Plan) -> list[Plan]:
    """The same idea with its combo cut short, another closing, or slightly different timing."""
    closings = repertoire.allowed([repertoire.guard(), Retreat(MOST_STEPS)])
    found = repertoire.plans(plan.opening, [plan.moves[:n] for n in range(len(plan.moves) + 1)], closings)
    found += repertoire.plans(plan.opening, [plan.moves], repertoire.allowed([Retreat(4), Retreat(10)]))
    match plan.opening:
        case Close(length) | Retreat(length) | Block(int(length)):
            lengths = [n for n in (length - 2, length - 1, length + 1, length + 2) if 1 <= n <= MOST_STEPS]
            found += [replace(plan, opening=type(plan.opening)(n)) for n in lengths]
    return found


def _mixed(
    trials: Trials, plans: Sequence[Plan], likely: Sequence[Plan], threats: Sequence[Plan], wariness: float
) -> Counter[Plan]:
    """Fictitious play against someone who mostly follows the guesses, and otherwise sees through the mix."""
    guesses = [*likely, *threats]
    table = [[trials.worth(plan, guess) for guess in guesses] for plan in plans]
    usual = [(1 - wariness) * sum(row[: len(likely)]) / len(likely) for row in table]
    scores, exposure = list(usual), [0.0] * len(guesses)
    picks = []
    for _ in range(24):
        pick = scores.index(max(scores))
        picks.append(pick)
        exposure = [total + worth for total, worth in zip(exposure, table[pick], strict=True)]
        answer = exposure.index(min(exposure))
        scores = [s + u + wariness * row[answer] for s, u, row in zip(scores, usual, table, strict=True)]
    return Counter(plans[pick] for pick in picks)
