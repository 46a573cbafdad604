"""What turns a game's data into words and pictures. Each game's `reporter` module is one of these.

Everything is in the active language. Text is built with `format_html`, so that users' words stay text,
and uses only the tags `b`, `i`, `code` and `blockquote`, with plain line breaks.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from django.utils.safestring import SafeString

from combat.engine.game import Data, Menu, Names, Offer

LONGEST_PARAGRAPH = 3000
LONGEST_SCREEN = 600  # so that it fits under a picture


class Choice(NamedTuple):
    label: str
    key: str


class Screen(NamedTuple):
    """A menu in words. Whoever shows it adds Send and Back."""

    text: SafeString  # at most `LONGEST_SCREEN`
    rows: list[list[Choice]]  # at most 8 in a row and 90 in all


class Played(NamedTuple):
    """A round as one viewer may see it. Before the first round there are no events."""

    before: Any
    events: Sequence[Any]
    after: Any


class Point(NamedTuple):
    """One thing to decide in a simple ruling. The answers that are chosen, put together, are the ruling."""

    question: str
    answers: list[tuple[str, Data]]


class Article(NamedTuple):
    id: str
    names: Names
    shelf: str  # its part of the index
    text: SafeString  # it opens with the name


class Reporter(Protocol):
    CALLS: tuple[str, str]  # untranslated: the menu lines of the game's command, in a group and in private
    PRIVATE_PICTURES: bool  # whether a picture differs by seat; if not, one serves every chat

    def title(self) -> str: ...

    def offer(self, offer: Offer) -> str:
        """A button's label: the scene's name, and its difficulty if it has one."""

    def side(self, view: Any | None, side: str) -> str:
        """A side's name as players read it; with no view, one of a scene's `Seating.sides`."""

    def sheet(self, sheet: Data, content: Data) -> SafeString: ...

    def sheet_screen(self, menu: Menu[Data, Any], content: Data) -> Screen: ...

    def opening(self, view: Any) -> list[SafeString]:
        """Paragraphs on who fights, where, and under what special rules."""

    def screen(self, view: Any, seat: int, menu: Menu[Any, Any]) -> Screen:
        """The fighter's position, his draft so far, and what he can choose next."""

    def order(self, view: Any, seat: int, order: Any) -> SafeString:
        """An order as it was understood, with what can be foreseen of it and what it still lacks."""

    def allowed(self, view: Any, seat: int) -> SafeString:
        """What he may order now, with an example to type. It follows a refusal."""

    def story(self, played: Played) -> list[SafeString]:
        """A round, or a GM's edit, in paragraphs that are each whole markup of at most `LONGEST_PARAGRAPH`.

        It closes with how the fighters stand. Whoever shows it adds the round's number and the ending.
        """

    def picture(self, played: Played, seat: int | None) -> bytes | None:
        """A PNG. None where there is nothing to draw yet."""

    def hints(self, played: Played, seat: int) -> dict[str, SafeString]:
        """One line for each rule that has just mattered to him or is about to, by id, most useful first."""

    def seen(self, played: Played) -> dict[int, Any]:
        """The orders as far as the round showed them, by seat. Only a game with a `best_reply` is asked."""

    def summary(self, rounds: Sequence[Played]) -> SafeString:
        """A finished fight in a few lines."""

    def articles(self, content: Data) -> list[Article]:
        """Every move, thing and term, explained."""

    def quick_rulings(self, view: Any, seat: int) -> list[Point]:
        """The common rulings on this fighter's request, for a GM who has only buttons."""

    def as_json(self, played: Played) -> Data:
        """`{"events": ..., "state": ...}` for `punchcity resolve --json`."""


Rows: TypeAlias = list[list[Choice]]
