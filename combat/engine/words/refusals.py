"""Why a text could not be read, in either game."""

from collections.abc import Iterable
from enum import auto
from typing import Any

from combat.engine.refusals import Cause, Malformed


class Unread(Cause):
    TOO_LONG = auto()
    TOO_MUCH_TEXT = auto()
    HUGE_NUMBER = auto()
    ODD_NUMBER = auto()
    OPEN_QUOTE = auto()
    CONDITION = auto()
    OUT_OF_ORDER = auto()
    UNKNOWN_WORDS = auto()
    STRAY = auto()
    TWO_MEANINGS = auto()
    BRACKETS = auto()
    QUOTED_ACTION = auto()
    TEXT_RUNS_ON = auto()


class Unsure(Malformed):
    """A doubt, with texts that the player may have meant. `guessing.understand` makes guesses of them."""

    def __init__(self, cause: Cause, rewrites: Iterable[str], /, **facts: Any) -> None:
        super().__init__(cause, **facts)
        self.rewrites = rewrites
