"""One clear reading is accepted. Anything less becomes a question, with the legal readings to choose from."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from combat.engine.refusals import Ambiguous, Illegal, Malformed, Refused
from combat.engine.words.refusals import Unread, Unsure

MOST_GUESSES = 6
_MOST_TRIES = 40
_MOST_CHARACTERS = 8000  # in all the tries together

T = TypeVar("T")


def understand(text: str, parse: Callable[[str], T]) -> T:
    """`parse` gives what a text means if that is legal, and raises `Unsure` where it has a doubt."""
    try:
        return parse(text)
    except Unsure as unsure:
        doubt = unsure
    guesses: list[T] = []
    illegal = None
    tries = min(_MOST_TRIES, _MOST_CHARACTERS // (len(text) + 1))
    for reading in islice(_readings(doubt.rewrites, parse, {text}), tries):
        if isinstance(reading, Illegal):
            illegal = illegal or reading
        elif not isinstance(reading, Refused) and reading not in guesses:
            guesses.append(reading)
            if len(guesses) == MOST_GUESSES:
                break
    if guesses:
        raise Ambiguous(doubt.cause, tuple(guesses), **doubt.facts)
    # No detail would have made it legal, so asking for one would only waste the player's time.
    if illegal and not isinstance(doubt.cause, Unread):
        raise illegal
    raise Malformed(doubt.cause, **doubt.facts)


def _readings(texts: Iterable[str], parse: Callable[[str], T], seen: set[str]) -> Iterator[T | Refused]:
    for text in texts:
        if text in seen:
            continue
        seen.add(text)
        try:
            yield parse(text)
        except Unsure as doubt:
            yield doubt
            yield from _readings(doubt.rewrites, parse, seen)
        except Refused as refusal:
            yield refusal
