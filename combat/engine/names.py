"""Names: making a fighter's fit to show, and finding a fighter or an entry by one, however it is spelt."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import auto
from itertools import count
from typing import Protocol, TypeVar

from combat.engine.game import LONGEST_NAME, Names
from combat.engine.refusals import Cause, Illegal, Malformed
from combat.engine.shapes import shortened
from combat.engine.words.spelling import TO_LATIN, fold


class SetupCause(Cause):
    UNKNOWN_NAME = auto()
    UNKNOWN_FIGHTER = auto()
    EMPTY_NAME = auto()
    LONG_NAME = auto()
    SAME_NAME = auto()


class Named(Protocol):
    @property
    def names(self) -> Names: ...


class HasName(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)

_EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]"
# Joiners and tags are invisible too, but emoji are built from them.
_NAME_PIECE = re.compile(
    f"(?P<emoji>\U0001f3f4[\U000e0061-\U000e007a]{{2,6}}\U000e007f"
    f"|(?!\u2800){_EMOJI}\ufe0f?(?:\u200d(?!\u2800){_EMOJI}\ufe0f?)*|[0-9#*]\ufe0f\u20e3)|.",
    re.DOTALL,
)
# Letters, marks and symbols by category, which still draw nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def folded(text: str) -> str:
    """What two spellings of one name have in common."""
    return _visible(text).casefold().replace("ё", "е")


def find_id(text: str, names: Mapping[str, Names]) -> str:
    """The id that the text gives, as itself or by a name in either language."""
    if text in names:
        return text
    wanted = _bare(text)
    for spellings in (lambda id: (id, names[id].en, names[id].ru), lambda id: names[id].also):
        for id in names:
            if any(_bare(spelling) == wanted for spelling in spellings(id)):
                return id
    raise Malformed(SetupCause.UNKNOWN_NAME, name=shortened(text), known=tuple(names.values()))


def find(text: str, table: Mapping[str, N]) -> N:
    """The entry of a content table, by id or name."""
    if text in table:
        return table[text]
    return table[find_id(text, {id: entry.names for id, entry in table.items()})]


def clean_name(text: str, fallback: str = "?") -> str:
    """A name that can be shown and typed, from any text."""
    return _visible(_visible(text)[:LONGEST_NAME]) or fallback


def checked_name(text: str) -> str:
    """The same for a name that someone chose, and would rather choose again than see cut."""
    name = _visible(text)
    if not name:
        raise Malformed(SetupCause.EMPTY_NAME)
    if len(name) > LONGEST_NAME:
        raise Illegal(SetupCause.LONG_NAME, most=LONGEST_NAME)
    return name


def distinct(names: Iterable[str]) -> list[str]:
    """Clean names, with a number after each that looks like an earlier one."""
    cleaned = [clean_name(name) for name in names]
    reserved = {_look(name) for name in cleaned}
    given: dict[str, str] = {}
    for name in cleaned:
        if _look(name) in given:
            numbered = (f"{_visible(name[: LONGEST_NAME - 1 - len(str(n))])} {n}" for n in count(2))
            name = next(new for new in numbered if _look(new) not in reserved)
            reserved.add(_look(name))
        given[_look(name)] = name
    return list(given.values())


def check_distinct(names: Sequence[str]) -> None:
    """A repeated name is refused at its index."""
    seen = set()
    for index, name in enumerate(names):
        if folded(name) in seen:
            raise Illegal(SetupCause.SAME_NAME, name=name).at(index, "name")
        seen.add(folded(name))


def seat_of(name: str, fighters: Sequence[HasName]) -> int:
    names = tuple(fighter.name for fighter in fighters)
    if name in names:
        return names.index(name)
    wanted = folded(clean_name(name, fallback=""))
    for seat, known in enumerate(names):
        if folded(known) == wanted:
            return seat
    raise Malformed(SetupCause.UNKNOWN_FIGHTER, name=shortened(name), known=names)


def _look(name: str) -> str:
    """Alike for names that differ only by alphabet or typeface."""
    return fold(folded(name)).translate(TO_LATIN)


def _visible(text: str) -> str:
    if not text.isprintable() or _BLANK.search(text):
        text = "".join(piece["emoji"] or _drawn(piece[0]) for piece in _NAME_PIECE.finditer(text))
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return name if any(unicodedata.category(char)[0] not in "MZ" for char in name) else ""


def _drawn(char: str) -> str:
    if char.isspace():
        return " "
    return "" if unicodedata.category(char).startswith("C") or _BLANK.match(char) else char


def _bare(text: str) -> str:
    return re.sub(r"[\s_\-‐–—'’.]", "", folded(unicodedata.normalize("NFKC", text)))
