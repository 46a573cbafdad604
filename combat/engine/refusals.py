"""Why something was not accepted, as data. `combat.reports` puts it into words."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")


class Cause(Enum):
    """Each part of the engine names its own causes in a subclass."""


class Refused(Exception):
    """Facts are numbers, text, `Names`, or tuples of these.

    They may quote a hidden order, so the exception's own text gives only the cause.
    """

    def __init__(self, cause: Cause, /, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts
        self.place: tuple[str | int, ...] = ()

    def at(self, *place: str | int) -> "Refused":
        """Say where in a set-up or file it happened: keys and list indexes, outermost first."""
        self.place = (*place, *self.place)
        return self


class Malformed(Refused):
    """It could not be understood."""


class Illegal(Refused):
    """It was understood, and the rules forbid it."""


class Ambiguous(Refused):
    """It has no single clear reading. The guesses are legal, likeliest first, and only ever proposed."""

    def __init__(self, cause: Cause, guesses: tuple[Any, ...], /, **facts: Any) -> None:
        super().__init__(cause, **facts)
        self.guesses = guesses


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Whatever is refused inside happened at this place."""
    try:
        yield
    except Refused as error:
        error.at(*place)
        raise


def each(key: str, values: Iterable[T], read: Callable[[T], U]) -> tuple[U, ...]:
    """A list under this key, read so that a fault has its place."""
    results = []
    for index, value in enumerate(values):
        with at(key, index):
            results.append(read(value))
    return tuple(results)
