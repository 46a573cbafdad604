"""Suggested loadouts: drawn at random among good ones, so that knowing the method does not tell the draw."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from combat.engine.duel.checking import chains
from combat.engine.duel.content import STANCES, Move
from combat.engine.duel.orders import Combo, Combos, Loadout, Run
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import State

FADING = 0.75  # each later move of a combo is that much less likely to matter
CHOOSINESS = 4  # the power of its worth with which a combo's chance grows


def completed(view: State, seat: int, loadout: Loadout, random: Random) -> Loadout:
    """The loadout with whatever it lacks suggested."""
    moves = usable_moves(view, seat)
    combos = loadout.combos or suggested_combos(moves, random)
    return Loadout(combos, loadout.stance or _stance(moves, combos, random))


def usable_moves(view: State, seat: int) -> tuple[Move, ...]:
    fighter = view.fighters[seat]
    allowed = [move for move in fighter.moves if not arena.forbidden(move, view.arena_rules, fighter.name)]
    return tuple(arena.move_for(view, seat, move) for move in allowed or fighter.moves)


def suggested_combos(moves: tuple[Move, ...], random: Random) -> Combos:
    first, second, third = (_combo(moves, stance, random) for stance in STANCES)
    return first, second, third


@lru_cache(maxsize=256)
def likely_combos(moves: tuple[Move, ...], stance: int) -> tuple[tuple[Run, ...], tuple[float, ...]]:
    """The combos that cannot be made longer, and how much each deserves to be chosen."""
    every = list(chains(moves, stance))
    unfinished = {run[:-1] for run in every}
    whole = tuple(run for run in every if run not in unfinished)
    table = {move.id: move for move in moves}
    return whole, tuple(_worth([table[move] for move in run]) ** CHOOSINESS for run in whole)


def stance_worths(moves: tuple[Move, ...]) -> dict[int, float]:
    """Each stance's best combo against the best of all. Even an empty stance is only a change away from that."""
    best = {stance: max(likely_combos(moves, stance)[1], default=0) for stance in STANCES}
    return {
        stance: max(0.3, (weight / max(best.values())) ** (1 / CHOOSINESS)) for stance, weight in best.items()
    }


def _combo(moves: tuple[Move, ...], stance: int, random: Random) -> Combo:
    runs, weights = likely_combos(moves, stance)
    if not runs:
        return Combo()
    return with_alternative(moves, stance, random.choices(runs, weights)[0], random)


def with_alternative(moves: tuple[Move, ...], stance: int, run: Run, random: Random) -> Combo:
    # A move that the combo holds can open an order anyway, so the alternative is best spent on another.
    spare = [move for move in moves if move.start == stance and move.id not in run]
    if not spare:
        return Combo(run)
    return Combo(run, random.choices(spare, [_worth([move]) for move in spare])[0].id)


def _stance(moves: tuple[Move, ...], combos: Combos, random: Random) -> int:
    table = {move.id: move for move in moves}
    weights = [
        _worth([table[move] for move in combo.moves or (combo.alternative,) if move in table]) ** CHOOSINESS
        for combo in combos
    ]
    return random.choices(list(STANCES), weights)[0]


def _worth(run: Sequence[Move]) -> float:
    """Roughly, the harm done for the time taken, with early moves counting most."""
    worth = 0.01
    for place, move in enumerate(run):
        extras = 2 * move.piercing + 3 * move.sweep + move.block_break + len(move.evades) / 2
        worth += FADING**place * (move.damage + move.shock / 2 + extras) / (move.time + 4)
    return worth
