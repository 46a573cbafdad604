"""Taking one person's names and words out of stored data, so that the data still plays as it did."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from combat.engine.names import folded
from combat.engine.words.spelling import cuts, fold, stems

MASK = "xxx"  # a word for a word, since a brawler pays for speech by the word
SHORTEST_MENTION = 3  # letters; a shorter word of a name is not looked for in what others wrote

# Where set-ups, states, events, edits and rulings name a fighter or his side, and where they hold free text.
NAMING = {"name", "side", "winner", "only", "who", "against", "fighter", "remove", "end", "taker_name"}
FREE_TEXT = {"text", "say", "narration"}
SPEAKER = ("seat", "who")

_WORD = re.compile(r"[^\W\d_]+")


class Redaction:
    def __init__(
        self, aliases: Mapping[str, str], mentions: Collection[str], seats: Collection[int], scene: Any
    ) -> None:
        """`seats` spoke for him. Text that the `scene` itself gives, such as a lever's name, is nobody's."""
        self._folded = cache(folded)  # every state repeats the same few names
        self.aliases = {folded(name): alias for name, alias in aliases.items()}
        self.seats = seats
        words = {fold(word) for name in mentions for word in _WORD.findall(name)}
        self.words = {word for word in words if len(word) >= SHORTEST_MENTION}
        self.stems = [pair for word in self.words for pair in stems(word, SHORTEST_MENTION)]
        self._scene = scene

    @cached_property
    def scenery(self) -> set[str]:
        """A scene holds all of a campaign's content, so it is read only for a fight in which someone spoke."""
        texts = set(_strings(self._scene))
        return {folded(text) for text in texts if self.name(text) == text == self.text(text)}

    def data(self, value: Any, key: str = "", *, his: bool = False) -> Any:
        if isinstance(value, dict):
            his = his or any(isinstance(seat := value.get(at), int) and seat in self.seats for at in SPEAKER)
            his = his or self._folded(str(value.get("name", ""))) in self.aliases
            return {
                self.name(inner) if key == "side_names" else inner: self.data(each, inner, his=his)
                for inner, each in value.items()
            }
        if isinstance(value, list):
            return [self.data(each, key, his=his) for each in value]
        if isinstance(value, str) and key in NAMING:
            return self.name(value)
        if isinstance(value, str) and key in FREE_TEXT and folded(value) not in self.scenery:
            return re.sub(r"\S*[^\W_]\S*", MASK, value) if his and key != "narration" else self.text(value)
        return value

    def name(self, name: str) -> str:
        return self.aliases.get(self._folded(name), name)

    def text(self, text: str, mask: str = MASK) -> str:
        """Someone else's words, without his names in any case form."""
        return _WORD.sub(lambda word: mask if self._is_his(fold(word[0])) else word[0], text)

    def _is_his(self, word: str) -> bool:
        return word in self.words or any(
            stem == known and ending in endings
            for stem, ending in cuts(word)
            for known, endings in self.stems
        )


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
    elif isinstance(value, str):
        yield value
