"""What the parts of a set-up share: the shapes of values that a GM writes by hand, and their faults."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from combat.engine.brawl.content import SKILLS, Content
from combat.engine.game import Names
from combat.engine.names import find, find_id
from combat.engine.refusals import Cause, each

StatValue: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=999)]
Label: TypeAlias = Annotated[str, Meta(min_length=1, max_length=100)]
Prose: TypeAlias = Annotated[str, Meta(max_length=1000)]
Labels: TypeAlias = Annotated[tuple[Label, ...], Meta(max_length=36)]


class Fault(Cause):
    EMPTY_MAP = auto()
    RAGGED_MAP = auto()
    MAP_TOO_LARGE = auto()
    UNKNOWN_MARK = auto()
    NOT_A_CELL = auto()
    OFF_THE_MAP = auto()
    CELL_BLOCKED = auto()
    CELL_TAKEN = auto()
    CELL_REPEATED = auto()
    NO_OBJECT = auto()
    LOOT_LOCKED_IN = auto()
    TABLE_ON_FLOOR = auto()
    TOO_MANY_FIGHTERS = auto()
    ONE_SIDE = auto()
    ABOVE_MAXIMUM = auto()
    NO_WEAPON = auto()
    TOO_MANY_ITEMS = auto()
    NAME_TAKEN = auto()
    PLAYER_COUNT = auto()
    SIDE_FULL = auto()
    UNCLEAR_EDIT = auto()
    FIGHT_OVER = auto()
    ALREADY_GONE = auto()
    NO_ROOM = auto()
    NOTHING_TO_RULE = auto()


class Form(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A misspelt key is an error."""


class Translated(Form, frozen=True):
    en: Prose
    ru: Prose
    also: Labels = ()


Words: TypeAlias = Prose | Translated  # the same in both languages, or one for each


def names_of(words: Words) -> Names:
    return Names(words, words) if isinstance(words, str) else Names(words.en, words.ru, words.also)


def status_id(text: str, content: Content) -> str:
    return find(text, content.statuses).id


def thing_id(text: str, content: Content, more: Mapping[str, Names] | None = None) -> str:
    names = {id: thing.names for table in (content.weapons, content.items) for id, thing in table.items()}
    return find_id(text, names | dict(more or {}))


def skill_ids(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each("knows", texts, lambda text: find_id(text, SKILLS))))
