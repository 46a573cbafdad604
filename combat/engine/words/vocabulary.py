"""Words and phrases with their meanings, found again in whatever form they are typed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

from combat.engine.game import Names
from combat.engine.words.spelling import cuts, look_alikes, stems
from combat.engine.words.tokens import Gap, Token, tokens, words_of

Meanings: TypeAlias = dict[str, tuple[Any, ...]]  # by kind, such as "move": ("jab",)

_REMEMBERED = 2048  # typed words whose forms are kept


class _Node(Struct):
    meanings: Meanings = {}
    next: dict[str, "_Node"] = {}


class Match(Struct):
    length: int  # in tokens
    meanings: Meanings
    exact: bool  # typed as it was taught


def phrases(text: str) -> list[str]:
    """The entries of a list written with commas. In an entry, `a/b c` stands for `a c` and `b c`."""
    found = []
    for entry in text.split(","):
        grown = [""]
        for word in entry.split():
            grown = [f"{head} {choice}".strip() for head in grown for choice in word.split("/")]
        found += [phrase for phrase in grown if phrase]
    return found


def spellings(id: str, names: Names) -> list[str]:
    return [id, names.en, names.ru, *names.also]


def merged(first: Meanings, second: Meanings) -> Meanings:
    if not first:
        return second
    return first | {kind: tuple(dict.fromkeys(first.get(kind, ()) + second[kind])) for kind in second}


class Vocabulary:
    """The longest phrase wins, and then the one spelt most exactly.

    In a vocabulary of people's names short words are inflected too, and an exact spelling hides no other:
    «Александра» is her name, and his in the accusative.
    """

    def __init__(
        self, base: "Vocabulary | None" = None, *, people: bool = False, hides: bool = False
    ) -> None:
        self._hides = hides  # a word of its own does not also keep the meanings that it has in the base
        self._base = base  # a game's own words, which all its fights share
        self._people = people
        self._root = _Node()
        self._words: dict[str, None] = {}
        self._stems: dict[str, list[tuple[str, frozenset[str]]]] = {}
        self._by_head: dict[str, list[str]] = {}  # words, by their first three letters
        self._stems_about: dict[int, list[str]] = {}  # stems of this length, give or take a letter
        self._forms: dict[str, dict[str, int]] = {}

    def teach(self, kind: str, value: Any, entries: str) -> None:
        """`entries` is a list as `phrases` takes it."""
        for entry in phrases(entries):
            self._add(words_of(entry), {kind: (value,)})

    def teach_names(self, kind: str, value: Any, names: Iterable[str]) -> None:
        """A name may hold any signs. One of two words is also known as one word: «фронткик»."""
        for name in names:
            words = words_of(name)
            if words:
                self._add(words, {kind: (value,)})
            if len(words) == 2 and "".join(words).isalpha():
                self._add(["".join(words)], {kind: (value,)})

    def match(self, found: Sequence[Token], place: int) -> Match | None:
        best = None
        paths = [(self._root, 0)]
        for end in range(place, len(found)):
            token = found[end]
            if token.kind not in ("word", "number") or (end > place and token.gap > Gap.DASH):
                break
            forms = self._forms_of(token.text)
            paths = [
                (node.next[word], cost + more)
                for node, cost in paths
                for word, more in forms.items()
                if word in node.next
            ]
            if not paths:
                break
            if whole := [(node, cost) for node, cost in paths if node.meanings]:
                least = min(cost for _, cost in whole)
                meanings: Meanings = {}
                for node, cost in whole:
                    if cost == least or self._people:
                        meanings = merged(meanings, node.meanings)
                best = Match(end - place + 1, meanings, least == 0)
        return self._better(best, self._base.match(found, place)) if self._base else best

    def meanings(self, text: str) -> Meanings:
        """What the whole text means as one phrase."""
        found = tokens(text)
        match = self.match(found, 0)
        return match.meanings if match and match.length == len(found) else {}

    def near(self, word: str) -> Iterator[tuple[float, str]]:
        """What a word that is not known may be a slip for, each with how far off it is."""
        if self._base:
            yield from self._base.near(word)
        slips = 0 if len(word) < 3 else 1 if len(word) < 7 else 2 if len(word) < 11 else 3
        for known, distance, _ in process.extract(
            word, list(self._words), scorer=OSA.distance, score_cutoff=slips, limit=6
        ):
            yield distance, known
        for stem, ending in cuts(word):
            if len(stem) >= 4 and len(ending) <= 4:
                for known, distance, _ in process.extract(
                    stem, self._stems_about.get(len(stem), ()), scorer=OSA.distance, score_cutoff=1, limit=4
                ):
                    fitting = (whole for whole, endings in self._stems[known] if ending in endings)
                    yield from ((distance + 0.25, whole) for whole in fitting)
        if len(word) >= 3:
            yield from ((1.5, known) for known in self._by_head.get(word[:3], ()) if known.startswith(word))
        for place in range(3, len(word) - 2):
            if word[:place] in self._words and self._forms_of(word[place:]):
                yield 1.5, f"{word[:place]} {word[place:]}"

    def _better(self, own: Match | None, base: Match | None) -> Match | None:
        if not own or not base:
            return own or base
        if (own.length, own.exact) == (base.length, base.exact) and not self._hides:
            return Match(own.length, merged(base.meanings, own.meanings), own.exact)
        return max(own, base, key=lambda match: (match.length, match.exact))

    def _add(self, words: list[str], meanings: Meanings) -> None:
        node = self._root
        for word in words:
            if word not in node.next:
                node.next[word] = _Node()
            node = node.next[word]
            if word not in self._words:
                self._learn(word)
        node.meanings = merged(node.meanings, meanings)
        self._forms.clear()

    def _learn(self, word: str) -> None:
        self._words[word] = None
        self._by_head.setdefault(word[:3], []).append(word)
        for stem, endings in stems(word, 2 if self._people else 3):
            if stem not in self._stems:
                for length in range(len(stem) - 1, len(stem) + 2):
                    self._stems_about.setdefault(length, []).append(stem)
            self._stems.setdefault(stem, []).append((word, endings))

    def _forms_of(self, typed: str) -> dict[str, int]:
        """The known words of which this is a form: at a cost of 0 as it stands, and 1 with an ending."""
        forms = self._forms.get(typed)
        if forms is None:
            forms = {}
            for spelling in (typed, *look_alikes(typed)):
                for stem, ending in cuts(spelling):
                    forms |= {word: 1 for word, endings in self._stems.get(stem, ()) if ending in endings}
                if spelling in self._words:
                    forms[spelling] = 0
                if forms or len(typed) < 2:
                    break
            if len(self._forms) >= _REMEMBERED:
                self._forms.clear()
            self._forms[typed] = forms
        return forms
