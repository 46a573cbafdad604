"""A text as a row of terms: its phrases with their meanings, and without the words that mean nothing."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from combat.engine.game import LONGEST_ORDER, Language
from combat.engine.refusals import Cause, Malformed
from combat.engine.shapes import shortened
from combat.engine.words import tokens
from combat.engine.words.refusals import Unread, Unsure
from combat.engine.words.spelling import fold, in_other_alphabet, on_russian_keys
from combat.engine.words.tokens import Gap, Token
from combat.engine.words.vocabulary import Match, Meanings, Vocabulary, merged

_MOST_MENDED = 4  # more unknown words than this are prose, not slips
_DIALOGUE = re.compile(r"^ *[-–—] *(.+[!?…]) *$", re.MULTILINE)
# Brackets with one of these hold a guess at what others will do, and no part of the order.
_THOUGHTS = frozenset({"будет", "наверное", "пожалуй", "типа"})


class Term(Struct):
    """Besides a game's own kinds of meaning there are "number", "numbering", "quote", "free" and "aside"."""

    meanings: Meanings
    source: str  # the whole text
    start: int
    end: int
    gap: Gap  # the widest since the term before; a word such as «потом» counts as a pause
    exact: bool = True
    lead: tuple[str, ...] = ()  # the fillers that stand right before it
    said: str = ""  # the free text that follows it
    loose_from: int | None = None  # where that text begins, if it has no quotes to show where it ends
    optional: bool = False  # it stood in brackets, so it is an aside unless an action needs it

    def __contains__(self, kind: str) -> bool:
        return kind in self.meanings

    def __getitem__(self, kind: str) -> Any:
        return self.meanings[kind][0]

    def get(self, kind: str, default: Any = None) -> Any:
        return self.meanings[kind][0] if kind in self.meanings else default

    def means(self, kind: str, *values: object) -> bool:
        return any(value in values for value in self.meanings.get(kind, ()))

    @property
    def is_condition(self) -> bool:
        return self.meanings.keys() == {"condition"}

    @property
    def typed(self) -> str:
        return self.source[self.start : self.end]

    def replaced(self, text: str) -> str:
        """The whole text with something else in this term's place."""
        return f"{self.source[: self.start]} {text} {self.source[self.end :]}"

    def unsure(self, cause: Cause, instead: Iterable[str], /, **facts: Any) -> Unsure:
        return Unsure(cause, map(self.replaced, instead), word=shortened(self.typed), **facts)

    def lacks(self, cause: Cause, details: Iterable[object], /, **facts: Any) -> Unsure:
        return self.unsure(cause, (f"{self.typed} {detail}" for detail in details), **facts)

    def stray(self) -> Unsure:
        if "minus" in self:
            return Unsure(Unread.ODD_NUMBER, [])
        return self.unsure(Unread.STRAY, [""])


class Lexicon:
    """All the words of one fight. The people's names are apart, since the rest is shared between fights."""

    def __init__(
        self, words: Vocabulary, people: Vocabulary | None = None, whole: Mapping[str, Meanings] | None = None
    ) -> None:
        """`whole` has the names that hold signs, which are matched as they are written."""
        self.words = words
        self.people = people or Vocabulary(people=True)
        self._pieces = tokens.pattern(tuple(whole or ()))
        self._whole = {fold(name): meanings for name, meanings in (whole or {}).items()}

    def terms(self, text: str) -> list[Term]:
        """Every word is understood, or the text is refused."""
        found = self.scan(text)
        if len(found) == 1 and "aside" in found[0]:
            return list(found[0]["aside"])
        for term in found:
            if term.is_condition:
                raise Malformed(Unread.CONDITION, word=term.typed)
            if term is not found[0] and _looks_back(term):
                raise Malformed(Unread.OUT_OF_ORDER)
        if unknown := [term for term in found if "unknown" in term]:
            words = tuple(dict.fromkeys(shortened(term.typed) for term in unknown))[:_MOST_MENDED]
            raise Unsure(
                Unread.UNKNOWN_WORDS,
                self._mended(text, unknown, alone=len(unknown) == len(found)),
                words=words,
            )
        return found

    def scan(self, text: str) -> list[Term]:
        """The terms, among them "unknown" and "condition" ones."""
        if len(text) > LONGEST_ORDER:
            raise Malformed(Unread.TOO_LONG, most=LONGEST_ORDER)
        return self._scan(text, 0, len(text))

    def mentions(self, text: str, *kinds: str) -> bool:
        """Whether a word of one of these kinds comes early in the text, whatever is wrong with the rest."""
        row = tokens.tokens(text[:LONGEST_ORDER])
        matches = (self.words.match(row, place) for place in range(len(row)))
        return any(match and not match.meanings.keys().isdisjoint(kinds) for match in matches)

    def check_end(self, term: Term, kinds: Iterable[str]) -> None:
        """Free text with no quotes may have swallowed the actions, of these kinds, that were to follow it."""
        if term.loose_from is None:
            return
        text, start, end = term.source, term.loose_from, term.loose_from + len(term.said)
        try:
            inside = self._scan(text, start, end)
        except Malformed:
            return
        for later in inside[1:]:
            if later.gap >= Gap.DASH and any(kind in later for kind in kinds):
                own = re.sub(r"(?i)(\W|\b(и|а|потом|затем|and|then)\b)+$", "", text[start : later.start])
                apart = f"{text[:start]}{tokens.quoted(own, 'en')};{text[later.start :]}"
                whole = f"{text[:start]}{tokens.quoted(term.said, 'en')}{text[end:]}"
                raise Unsure(Unread.TEXT_RUNS_ON, [apart, whole], word=shortened(later.typed))

    def known(self, text: str, row: list[Token], place: int) -> Match | None:
        return self.words.match(row, place)

    def _scan(self, text: str, start: int, end: int) -> list[Term]:
        row = tokens.tokens(text, self._pieces, start, end)
        found: list[Term] = []
        gap, place = Gap.NONE, 0
        lead: tuple[str, ...] = ()
        while place < len(row):
            token = row[place]
            match = self._match(text, row, place)
            place += match.length
            gap = max(gap, token.gap)
            meanings = match.meanings
            if not meanings or meanings.keys() <= {"filler", "link"}:
                gap = max(gap, Gap.PAUSE if "link" in meanings else Gap.SPACE)
                lead = (*lead, " ".join(word.text for word in row[place - match.length : place]))
                continue
            term = Term(meanings, text, token.start, row[place - 1].end, gap, match.exact, lead)
            gap, lead = Gap.NONE, ()
            if "free" in meanings and not ("kin" in meanings and term.gap < Gap.PAUSE):
                place = self._take_text(term, row, place, end)
            if found and _continues_number(found[-1], term):
                found[-1].meanings, found[-1].end = (
                    {"number": (found[-1]["number"] + term["number"],)},
                    term.end,
                )
            else:
                found.append(term)
        return found

    def _match(self, text: str, row: list[Token], place: int) -> Match:
        token = row[place]
        match token.kind:
            case "quote":
                return Match(1, {"quote": (token.text,)}, True)
            case "open_quote":
                raise Malformed(Unread.OPEN_QUOTE)
            case "numbering":
                return Match(1, {"numbering": (int(token.text),)}, True)
            case "aside":
                inside = self._inside(text, token)
                return Match(1, {"aside": (inside,)} if inside else {}, True)
            case "name":
                return Match(1, self._whole.get(token.text, {"unknown": ()}), True)
        known, person = self.known(text, row, place), self.people.match(row, place)
        if known is None and token.kind == "number" and not (person and len(token.text) > tokens.MOST_DIGITS):
            number = tokens.value(text, token)
            known = Match(1, {"minus" if number < 0 else "number": (abs(number),)}, True)
        if known and person:
            return _either(known, person, token)
        return (
            known
            or person
            or Match(1, {"condition" if token.text in tokens.NO_SIGNS else "unknown": ()}, True)
        )

    def _inside(self, text: str, aside: Token) -> list[Term]:
        """What brackets hold, if all of it could be part of an order."""
        try:
            inside = self._scan(text, aside.start + 1, aside.end - 1)
        except Malformed:
            return []
        return (
            []
            if any(
                "unknown" in term or term.is_condition or _THOUGHTS.intersection(term.lead) for term in inside
            )
            else inside
        )

    def _take_text(self, term: Term, row: list[Token], place: int, end: int) -> int:
        """Gives the term the text up to the next semicolon or line. Returns the place after that."""
        text, stop = term.source, place
        while stop < len(row) and (
            row[stop].gap != Gap.STOP or _opens_line(text, term, row[stop], stop == place)
        ):
            stop += 1
        quotes = [token for token in row[place:stop] if token.kind == "quote"]
        if term["free"] == "say" and quotes:
            return place
        if stop == place + 1 and row[place].kind in ("quote", "aside"):
            term.said = row[place].text
        elif stop > place:
            tail = re.split(
                r"[;\n\r\u2028]", text[row[stop - 1].end : row[stop].start if row[stop:] else end]
            )[0]
            rest = (text[term.end : row[stop - 1].end] + tail).lstrip(" \t\r\n:-–—,.")
            term.said, term.loose_from = rest.rstrip(), row[stop - 1].end + len(tail) - len(rest)
        return stop

    def _mended(self, text: str, unknown: list[Term], *, alone: bool) -> Iterator[str]:
        """The text with slips put right, or else without the words; a guess, like any other."""
        if text.isascii():
            yield on_russian_keys(text)
        yield _DIALOGUE.sub(lambda line: tokens.quoted(line[1].strip(), "en"), text)
        if len(unknown) <= _MOST_MENDED:
            # Among words that are all unknown only the closest slips count, or chat would look like orders.
            choices = [self._near(fold(term.typed), 1.3 if alone else 3) for term in unknown]
            if alone and not (all(choices) and any(self._is_telling(near[0]) for near in choices)):
                return
            best = [near[0] if near else "" for near in choices]
            yield _with(text, unknown, best)
            for place, near in enumerate(choices):
                for other in (*near[1:], ""):
                    yield _with(text, unknown, [*best[:place], other, *best[place + 1 :]])
        yield _with(text, unknown, [""] * len(unknown))

    def _is_telling(self, word: str) -> bool:
        """A near miss of a number or a filler is no sign of an order: "there" is not "three"."""
        return self.words.meanings(word).keys().isdisjoint({"filler", "link", "number"})

    def _near(self, word: str, farthest: float) -> list[str]:
        def weight(found: tuple[float, str]) -> float:
            return found[0] + (0.6 if self.words.meanings(found[1]).keys() & {"filler", "link"} else 0)

        other = in_other_alphabet(word)
        near = [found for known in (self.people, self.words) for found in known.near(word)]
        near += [
            (slips + 0.5, found)
            for known in (self.people, self.words)
            for slips, found in known.near(other)
            if slips <= 1
        ]
        near.sort(key=weight)
        farthest = min(farthest, weight(near[0]) + 0.5) if near else 0
        return list(dict.fromkeys(found[1] for found in near if weight(found) <= farthest))[:3]


def check_room(text: str, written: Callable[[Language], str]) -> None:
    """An order is exported as `write` gives it, and that text has to be short enough to read again."""
    if len(text) > LONGEST_ORDER // 4 and max(len(written("en")), len(written("ru"))) > LONGEST_ORDER:
        raise Malformed(Unread.TOO_MUCH_TEXT)


def _either(known: Match, person: Match, token: Token) -> Match:
    """Which wins when a word of the game is also someone's name. The game's reader settles a tie."""
    idle = known.meanings.keys() <= {"filler", "link", "condition"}
    if known.length != person.length:
        opens_step = token.gap == Gap.STOP and known.exact and not idle and token.kind == "word"
        return known if known.length > person.length or opens_step else person
    if idle and known.exact and not (person.exact and "fighter" in person.meanings):
        return known
    if not known.exact and (idle or (person.exact and "fighter" in person.meanings)):
        return person
    return Match(known.length, merged(known.meanings, person.meanings), known.exact)


def _looks_back(term: Term) -> bool:
    """«Джеб после блока» names its actions last first, unlike «джеб, после блок»."""
    if term.meanings.keys() == {"before"}:
        return True
    if "после" in term.lead[-1:]:
        return not term.exact and term.typed[-1].lower() in "аяиы" and term.source[term.start - 2].isalpha()
    return "after" in term.lead and term.source[term.start - 2].isalpha()


def _continues_number(tens: Term, units: Term) -> bool:
    if "number" not in tens or "number" not in units or units.gap > Gap.DASH or tens.typed[0].isdigit():
        return False
    return bool(tens["number"] in range(20, 100, 10) and 0 < units["number"] < 10)


def _opens_line(text: str, term: Term, token: Token, first: bool) -> bool:
    """Free text may begin on the line after its colon."""
    return first and text[term.end : token.start].strip() == ":"


def _with(text: str, terms: Sequence[Term], words: Sequence[str]) -> str:
    for term, word in reversed(list(zip(terms, words, strict=True))):
        text = f"{text[: term.start]}{word}{text[term.end :]}"
    return text
