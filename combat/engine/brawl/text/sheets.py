"""A typed sheet: `HOT 3 COOL 3 STYLE 1`, in any order and spelling."""

from functools import cache

from combat.engine.brawl.content import BUILDS
from combat.engine.brawl.text.vocabulary import Misread
from combat.engine.game import Data
from combat.engine.refusals import Illegal, Malformed
from combat.engine.words.common import common_words
from combat.engine.words.guessing import understand
from combat.engine.words.refusals import Unsure
from combat.engine.words.terms import Lexicon, Term

_STATS = {
    "hot": "hot, hot blood, хот, h, х, горячая кровь",
    "cool": "cool, cool head, кул, кулл, холодная голова",
    "style": "style, sense of style, стайл, стиль, чувство стиля, s",
}
_POINTS = sum(BUILDS[0])


@cache
def _lexicon() -> Lexicon:
    words = common_words()
    for stat, entries in _STATS.items():
        words.teach("stat", stat, entries)
    words.teach("stat", "cool", "c")
    words.teach("filler", None, "характеристики, статы, билд, stats, build")
    return Lexicon(words)


def read_sheet(text: str, content: Data) -> Data | None:
    try:
        return understand(text, _sheet)
    except Malformed:
        if _lexicon().mentions(text, "stat") and any(sign.isdigit() for sign in text):
            raise
        return None


def _sheet(text: str) -> Data:
    terms = [term for term in _lexicon().terms(text) if "aside" not in term or "number" in term["aside"][0]]
    terms = [term["aside"][0] if "aside" in term else term for term in terms]
    stats = [term["stat"] for term in terms if "stat" in term]
    numbered = sum("number" in term for term in terms) >= len(stats) > 0
    terms = [term for term in terms if "numbering" not in term or not numbered]
    for term in terms:
        if _number(term) is None and "stat" not in term:
            raise term.stray()
    numbers = [number for term in terms if (number := _number(term)) is not None]
    stats = stats or list(_STATS)  # «3 3 1» is in the book's order
    if len(set(stats)) != len(stats) or len(stats) != len(numbers):
        raise Malformed(Misread.THREE_STATS)
    given = dict(zip(stats, numbers, strict=True))
    if len(given) < len(_STATS):
        missing = [stat for stat in _STATS if stat not in given]
        rest = [f"{text}; {missing[0]} {_POINTS - sum(numbers)}"] if len(missing) == 1 else []
        raise Unsure(Misread.THREE_STATS, rest)
    sheet = {stat: given[stat] for stat in _STATS}
    if tuple(sheet.values()) not in BUILDS:
        raise Illegal(Misread.NO_SUCH_BUILD, points=_POINTS, total=sum(numbers), **sheet)
    return sheet


def _number(term: Term) -> int | None:
    number: int | None = term.get("number", term.get("numbering"))
    return number
