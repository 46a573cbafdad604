"""What the opponent's earlier orders say of his next one."""

from collections.abc import Sequence
from math import prod

from combat.engine.duel.orders import ChangeStance, Close, Plan

CYCLES = (0.07, 0.8, 0.8)  # the odds that he has a cycle of one, two or three orders, before any evidence
SUREST = 0.9  # even a long habit may be a bait
FAINT = 0.03  # a smaller chance is not worth the trials
# What a pair of orders, a cycle apart, does to the odds of that cycle.
ALIKE, UNSURE, UNLIKE = 8.0, 3.0, 0.1
SHORT_WAY = 8  # closing for longer is a way to wait


def due_orders(habits: Sequence[Plan]) -> list[tuple[Plan, float]]:
    """For each length of cycle, the order that would come next and the chance that it does."""
    odds = [
        (habits[-length], prior * prod(map(_evidence, habits[length:][-3:], habits[:-length][-3:])))
        for length, prior in enumerate(CYCLES[: len(habits)], 1)
    ]
    total = 1 + sum(each for _, each in odds)
    return [(plan, SUREST * each / total) for plan, each in odds if each / total > FAINT]


def is_eager(habits: Sequence[Plan]) -> bool:
    """He has lately gone straight for the other, with no waiting and no guard."""
    return all(map(_direct, habits[-2:]))


def _direct(plan: Plan) -> bool:
    if isinstance(plan.opening, Close):
        return plan.opening.steps <= SHORT_WAY
    return isinstance(plan.opening, ChangeStance) or (plan.opening is None and bool(plan.moves))


def _evidence(one: Plan, other: Plan) -> float:
    if any(a != b for a, b in zip(one.moves, other.moves, strict=False)):  # a fall may cut either short
        return UNLIKE
    if one.opening == other.opening:
        return ALIKE
    # In the wrong stance, a change of stance takes the place of his usual opening.
    forced = isinstance(one.opening, ChangeStance) or isinstance(other.opening, ChangeStance)
    return UNSURE if forced and one.closing == other.closing else UNLIKE
