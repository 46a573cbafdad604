"""Why a fight file cannot be played."""

from enum import auto
from typing import Any, NamedTuple

from combat.engine.refusals import Cause, Refused


class FileCause(Cause):
    TOO_BIG = auto()
    NOT_UTF8 = auto()
    CONTROL_CHARACTER = auto()
    EMPTY = auto()
    TOO_MANY_DOCUMENTS = auto()
    TOO_MANY_VALUES = auto()
    TOO_DEEP = auto()
    NOT_YAML = auto()
    TAB = auto()
    STRAY_COLON = auto()
    NEEDS_QUOTES = auto()
    CUT_BY_COMMENT = auto()
    REPEATED_KEY = auto()
    NOT_A_FIGHT = auto()
    WRONG_SEED = auto()
    OUT_OF_DICE = auto()
    FIGHT_IS_OVER = auto()
    TWO_ORDERS = auto()
    CANNOT_ORDER = auto()
    NO_SUCH_ROUND = auto()
    EMPTY_EDIT = auto()
    NOTHING_TO_RULE = auto()


class Reading(NamedTuple):
    """Whose order was being read, and in what position."""

    system: str
    view: Any
    seat: int


class Unplayable(Exception):
    """A refusal, with as much of where it happened as is known."""

    def __init__(
        self,
        refused: Refused,
        *,
        line: int | None = None,
        round: int | None = None,
        fighter: str | None = None,
        reading: Reading | None = None,
    ) -> None:
        super().__init__(refused.cause)
        self.refused = refused
        self.line = line
        self.round = round
        self.fighter = fighter
        self.reading = reading
