"""Which combos really win: those that a set of moves can make fight each other, until a few are left."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle, islice, product
from math import exp
from random import Random
from typing import NamedTuple

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS
from combat.engine.duel.computer.loadouts import completed, likely_combos, usable_moves, with_alternative
from combat.engine.duel.computer.repertoire import SAFE_CLOSINGS
from combat.engine.duel.computer.trials import EVEN, Trials
from combat.engine.duel.content import STANCES, Arena, Move
from combat.engine.duel.orders import Block, Close, Combo, Loadout, Plan, Retreat, Run
from combat.engine.duel.state import Fighter, Rules, State
from combat.engine.game import Names

OPENINGS = (
    *(None, Close(4), Close(8), Close(16)),
    *(Retreat(2), Retreat(5), Retreat(12), Retreat(MOST_STEPS)),
    *(Block(6), Block(20), Block(LONGEST_BLOCK)),
)
ENTRANTS = 24  # for each stance
HEATS = ((22, 7), (44, 3), (176, 3))  # the bouts that each combo fights, and how many of a stance's go on
TOLERANCE = 0.01  # a combo that scores this much less is chosen e times less often
RING = Arena("ring", Names("", ""))


class Finalists(NamedTuple):
    """The best combos of one stance."""

    chances: Mapping[Run, float]  # with which to choose each
    score: float  # the best one's, as a chance to win


def proven_loadout(view: State, seat: int, loadout: Loadout, random: Random) -> Loadout:
    """The loadout, with combos drawn from the finalists if it has none."""
    if loadout.combos:
        return completed(view, seat, loadout, random)
    moves = usable_moves(view, seat)
    proven = proven_combos(moves)
    first, second, third = (_combo(moves, stance, proven[stance].chances, random) for stance in STANCES)
    # The stance is public, so a weaker one would hide nothing.
    best = max(STANCES, key=lambda stance: (bool(proven[stance].chances), proven[stance].score))
    return Loadout((first, second, third), loadout.stance or best)


@lru_cache(maxsize=256)
def proven_combos(moves: tuple[Move, ...]) -> Mapping[int, Finalists]:
    """It draws lots of its own, so that no choice depends on whether the answer was in the cache."""
    random = Random(0)
    rules = Rules({move.id: move for move in moves}, RING)
    fighters = {stance: Fighter("", tuple(rules.moves), RING.hp, RING.hp, stance) for stance in STANCES}
    rings = {
        (mine, his): Trials(State(rules, 1, (fighters[mine], fighters[his]), RING.distance), 0)
        for mine, his in EVEN
    }
    totals = {
        stance: _best(dict(zip(*likely_combos(moves, stance), strict=True)), ENTRANTS) for stance in STANCES
    }
    totals = {stance: dict.fromkeys(entrants, 0.0) for stance, entrants in totals.items()}
    pairs = list(product(OPENINGS, OPENINGS))
    timings = cycle(random.sample(pairs, len(pairs)))
    for bouts, kept in HEATS:
        field = [(stance, combo) for stance, combos in totals.items() for combo in combos]
        rivals = cycle(random.sample(field, len(field)))
        for (opening, his_opening), (his, rival) in zip(islice(timings, bouts), rivals, strict=False):
            # All meet the same attack, so that the difference between them shows sooner.
            attack = Plan(his_opening, rival, random.choice(SAFE_CLOSINGS))
            for stance, combo in field:
                totals[stance][combo] += rings[stance, his].worth(Plan(opening, combo, Block()), attack)
        totals = {stance: _best(combos, kept) for stance, combos in totals.items()}
    return {stance: _finalists(combos) for stance, combos in totals.items()}


def _best(combos: Mapping[Run, float], count: int) -> dict[Run, float]:
    return dict(Counter(combos).most_common(count))


def _finalists(totals: Mapping[Run, float]) -> Finalists:
    fought = sum(bouts for bouts, _ in HEATS)
    weights = {combo: exp(total / fought / TOLERANCE) for combo, total in totals.items()}
    chances = {combo: weight / sum(weights.values()) for combo, weight in weights.items()}
    return Finalists(chances, max(totals.values(), default=0) / fought)


def _combo(moves: tuple[Move, ...], stance: int, chances: Mapping[Run, float], random: Random) -> Combo:
    if not chances:
        return Combo()
    (run,) = random.choices(list(chances), list(chances.values()))
    return with_alternative(moves, stance, run, random)
