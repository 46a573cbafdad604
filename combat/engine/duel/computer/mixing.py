"""Mixes of orders: the best answer to one, and a pair of them in balance."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heapify, heapreplace
from typing import TypeAlias

from combat.engine.duel.orders import Plan

Mix: TypeAlias = Mapping[Plan, float]  # each order's chance

HOPE = 0.3  # an untried pair is taken to go this much better than par
RARE = 0.015  # a smaller chance is only a trace of the first steps of fictitious play


class Answers:
    """Finds one side's best answer to a mix, and plays no more trials than it takes to tell."""

    def __init__(self, worth: Callable[[Plan, Plan], float]) -> None:
        self.worth = worth
        self._numbers: dict[Plan, int] = {}  # for the other's orders, which are slow to hash
        self._known: dict[Plan, dict[int, float]] = {}

    def best(self, plans: Iterable[Plan], mix: Mix, par: float) -> Plan:
        """The most promising order meets the likeliest that it has not met, until one has met them all.

        `par` is what a fair answer is worth.
        """
        hope = min(1, par + HOPE)
        others = sorted(mix, key=mix.__getitem__, reverse=True)
        chances = [(self._numbers.setdefault(other, len(self._numbers)), mix[other]) for other in others]
        queue = []
        for place, plan in enumerate(plans):
            known = self._known.setdefault(plan, {})
            promise = 0.0
            for number, chance in chances:
                promise += chance * known.get(number, hope)
            queue.append((-promise, place, plan, known))
        heapify(queue)
        while True:
            rank, place, plan, known = queue[0]
            for other, (number, chance) in zip(others, chances, strict=True):
                if number not in known:
                    known[number] = worth = self.worth(plan, other)
                    heapreplace(queue, (rank + chance * (hope - worth), place, plan, known))
                    break
            else:
                return plan


def balanced(
    table: Sequence[Sequence[float]], steps: int
) -> tuple[dict[int, float], dict[int, float], float]:
    """Fictitious play: the chances of the rows, which seek most, those of the columns, and the game's worth."""
    columns = list(zip(*table, strict=True))
    gains, losses = [0.0] * len(table), [0.0] * len(columns)
    mine, his = [0.0] * len(table), [0.0] * len(columns)
    total = steps * (steps + 1) / 2
    for step in range(1, steps + 1):
        weight = step / total  # later steps know more
        row = gains.index(max(gains))
        losses = [loss + weight * worth for loss, worth in zip(losses, table[row], strict=True)]
        column = losses.index(min(losses))
        gains = [gain + weight * worth for gain, worth in zip(gains, columns[column], strict=True)]
        mine[row] += weight
        his[column] += weight
    return _common(mine), _common(his), min(losses)


def _common(chances: Sequence[float]) -> dict[int, float]:
    return {place: chance for place, chance in enumerate(chances) if chance > RARE}
