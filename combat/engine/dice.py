"""Dice that anyone can check once the seed is published."""

import hashlib
import hmac
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Protocol


class Dice(Protocol):
    def roll(self, round: int) -> int: ...

    def draw_lots(self, round: int, names: Iterable[str]) -> list[str]:
        """The names, luckiest first."""


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class SeededDice:
    """A fight's own dice. Scripted dice and lots, from a fight file, come before the seed's."""

    def __init__(
        self, seed: str, script: Iterable[int] = (), lots: Mapping[int, Sequence[str]] | None = None
    ) -> None:
        self.seed = seed
        self.rolled: list[int] = []
        self._script = deque(script)
        self._lots = lots or {}
        self._count: Counter[int] = Counter()

    def roll(self, round: int) -> int:
        self._count[round] += 1
        die = self._script.popleft() if self._script else 1 + self._hmac(f"{round}:{self._count[round]}") % 6
        self.rolled.append(die)
        return die

    def draw_lots(self, round: int, names: Iterable[str]) -> list[str]:
        fixed = {name: place for place, name in enumerate(self._lots.get(round, ()))}
        return sorted(
            names, key=lambda name: (fixed.get(name, len(fixed)), self._hmac(f"lot:{round}:{name}"))
        )

    def _hmac(self, message: str) -> int:
        return int.from_bytes(hmac.digest(self.seed.encode(), message.encode(), "sha256"))


class SpareDice:
    """For previews, simulations and the computer player, which must not learn the fight's dice."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def roll(self, round: int) -> int:
        return 1 + int(self._random.random() * 6)

    def draw_lots(self, round: int, names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda _: self._random.random())
