"""Text cut into words, numbers, quotes and asides, each with the kind of gap that stands before it."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from combat.engine.refusals import Malformed
from combat.engine.words.refusals import Unread
from combat.engine.words.spelling import INVISIBLE, fold

MOST_DIGITS = 6
NO_SIGNS = "❌🚫⛔≠"  # the emoji that cannot be passed over, since they say "not"


class Gap(IntEnum):
    NONE = 0
    SPACE = 1
    DASH = 2  # or a colon: a name may still run across it
    PAUSE = 3  # a comma, an arrow, an emoji or any other sign
    STOP = 4  # a semicolon or a new line: free text ends here


class Token(Struct):
    kind: Literal["word", "number", "numbering", "quote", "open_quote", "aside", "name"]
    text: str  # a word is folded; a quote or an aside is what it holds
    start: int
    end: int
    gap: Gap


_LETTER = r"[^\W\d_ℹ]"
_LETTERS = rf"{_LETTER}(?:{_LETTER}|[\u0300-\u036f]|[{INVISIBLE}'’]+(?={_LETTER}))*"
_WORD = re.compile(rf"{_LETTERS}|\d+")
_QUOTES = '"«»“”„‟'
_PIECES = rf"""
    (?P<word>{_LETTERS}|[{NO_SIGNS}])
  | (?P<numbering>\d(?=\ufe0f?\u20e3))
  | (?P<number>\d+)(?:-?(?:ый|ой|ий|ую|ью|ая|ого|го|ому|му|ом|ей|ю|й|я|st|nd|rd|th)(?!{_LETTER})|-[емух]\b)?
  | (?P<aside>(?<![:=])\((?!\n)(?:[^()]|\([^()]*\))*(?<!\n\d)\)|\[[^\[\]]*\]|\{{[^{{}}]*\}}|（[^（）]*）)
  | (?P<doubling>"(?:[^"]|"")*")
  | (?P<quote>«(?:[^«»]|«[^«»]*»)*»|“[^“”]*”|„[^„“”]*[“”]|「[^「」]*」|‹[^‹›]*›
      |[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]|(?<!\w)['‘‚](?!')[^\n]+?['’‘](?!\w))
  | (?P<wide><<[^<>]*>>|''[^\n]+?'')
  | (?P<open_quote>["«“„])
  | (?P<smiley>[:;=]-?[DPРДpрз]+(?!\w|\W?\d)|(?<=:)3(?=\s*$)(?<=\s:3)|<3(?!\d))
"""
_BULLET = re.compile(r"\s?[.)]+(?!\d)|\s?\)")
_BLANK_ITEM = re.compile(r"[.):]? *[-–—] *$", re.MULTILINE)
_NOT_WHOLE = re.compile(r"\d+\.\d+(?![.)\d])")
_NEGATIVE = re.compile(r"(?<=[^\W\d] [-−])\d")


@lru_cache(64)
def pattern(names: tuple[str, ...] = ()) -> re.Pattern[str]:
    """`names` are kept whole, whatever signs they hold."""
    whole = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    head = rf"(?P<name>(?<!\w)(?i:{whole})(?!\w))|" if names else ""
    return re.compile(head + _PIECES, re.VERBOSE)


def tokens(text: str, pieces: re.Pattern[str] | None = None, start: int = 0, end: int = -1) -> list[Token]:
    found = list(_cut(text, pieces or pattern(), start, len(text) if end < 0 else end))
    _mark_numbering(text, found)
    return found


def words_of(name: str) -> list[str]:
    """The folded words and numbers of a name, without its signs."""
    return [fold(word) for word in _WORD.findall(name)]


def quoted(text: str, language: str) -> str:
    """The text in quotes from which `tokens` takes it unchanged."""
    if language == "ru" and "«" not in text and "»" not in text:
        return f"«{text}»"
    if '"' in text and "“" not in text and "”" not in text:
        return f"“{text}”"
    return '"' + text.replace('"', '""') + '"'


def _cut(text: str, pieces: re.Pattern[str], start: int, end: int) -> Iterator[Token]:
    last = None
    for piece in pieces.finditer(text, start, end):
        gap = Gap.STOP if last is None else _gap(text[last : piece.start()])
        span = piece.span()
        match piece.lastgroup:
            case "word":
                yield Token("word", fold(piece[0]), *span, gap)
            case "number":
                yield Token("number", piece["number"], *span, gap)
            case "numbering":
                yield Token("numbering", piece[0], *span, gap)
            case "name":
                yield Token("name", fold(piece[0]), *span, gap)
            case "aside":
                yield Token("aside", piece[0][1:-1], *span, gap)
            case "doubling":
                yield Token("quote", piece[0][1:-1].replace('""', '"'), *span, gap)
            case "quote":
                yield Token("quote", piece[0][1:-1], *span, gap)
            case "wide":
                yield Token("quote", piece[0][2:-2], *span, gap)
            case "open_quote":
                yield Token("open_quote", piece[0], *span, gap)
            case _:
                continue
        last = piece.end()


@lru_cache(512)
def _gap(between: str) -> Gap:
    if any(sign in between for sign in ";\n\r\u2028"):
        return Gap.STOP
    signs = "".join(between.split()).strip(INVISIBLE + "_*`№#")
    if not signs:
        return Gap.SPACE if between else Gap.NONE
    return Gap.DASH if signs in ("-", "‐", "‑", "–", "—", "−", ":", "=") else Gap.PAUSE


def _mark_numbering(text: str, found: list[Token]) -> None:
    """A number that opens a line is a list's, and so is one that carries such a list on within a line."""
    expected = None
    for token, following in pairwise(found):
        if token.kind != "number" or len(token.text) > 2:
            continue
        bullet = _BULLET.match(text, token.end)
        if token.gap == Gap.STOP:
            listed = bool(bullet) or following.gap == Gap.DASH or bool(_BLANK_ITEM.match(text, token.end))
        else:
            listed = (
                int(token.text) == expected
                and bool(bullet)
                and token.gap != Gap.NONE
                and following.kind != "number"
                and following.gap != Gap.STOP
                and not text[: token.start].rstrip().lower().endswith(" на")
            )
        if listed:
            token.kind, expected = "numbering", int(token.text) + 1
    if (
        expected
        and found[-1].kind == "number"
        and len(found[-1].text) == 1
        and found[-1].gap == Gap.STOP
        and _BLANK_ITEM.match(text, found[-1].end)
    ):
        found[-1].kind = "numbering"


def value(text: str, token: Token) -> int:
    """The whole number that a token gives."""
    if len(token.text) > MOST_DIGITS:
        raise Malformed(Unread.HUGE_NUMBER)
    if _NOT_WHOLE.match(text, token.start):
        raise Malformed(Unread.ODD_NUMBER)
    return -int(token.text) if _NEGATIVE.match(text, token.start) else int(token.text)
