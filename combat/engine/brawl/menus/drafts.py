"""An order that is being built by buttons, and the pages and choices of its menu."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import (
    Area,
    Cell,
    area_of,
    around,
    distance,
    paces,
)
from combat.engine.brawl.content import FREE_WORDS, WALK
from combat.engine.brawl.orders import (
    Approach,
    Order,
    Preferences,
    Seat,
    Step,
)
from combat.engine.brawl.preview import Foreseen, preview
from combat.engine.brawl.resolver.turns import first_deed
from combat.engine.brawl.resolver.walking import walkable
from combat.engine.brawl.state import State
from combat.engine.refusals import Cause

PageId: TypeAlias = Literal[
    "turn",
    "targets",
    "weapon",
    "move",
    "towards",
    "column",
    "style",
    "mode",
    "use",
    "take",
    "smash",
    "help",
    "interact",
    "text",
    "prefer",
    "overkill",
    "block",
    "step",
    "step_column",
    "throw",
    "status",
]

MOST_THINGS = 9  # of objects or loot, the nearest; he can walk up to the others first


class Tap(Cause):
    NO_SUCH_BUTTON = "no_such_button"
    NO_TEXT = "no_text"
    TEXT_TOO_LONG = "text_too_long"
    TOO_MANY_WORDS = "too_many_words"
    NOT_NOW = "not_now"


class Page(Struct, frozen=True):
    id: PageId
    step: Step | None = None  # what a target, or typed text, completes
    column: int = 0


class Choice(Struct, frozen=True):
    """A button. It opens a page, adds steps to the order, or sets a preference."""

    key: str
    opens: Page | None = None
    steps: tuple[Step, ...] = ()
    prefers: Preferences | None = None  # only the field that it sets
    seen: tuple[Foreseen, ...] = ()  # how its steps would go


class Draft:
    """An order being built, and the turn as it stands after it."""

    def __init__(self, view: State, seat: Seat, order: Order) -> None:
        self.view, self.seat, self.order = view, seat, order
        self.preview = preview(view, seat, order)
        self.turn = self.preview.turn
        self.play, self.fighter = self.turn.play, self.turn.fighter

    @property
    def lies_down(self) -> bool:
        """He has yet to say whether he rises."""
        fighter = self.view.fighters[self.seat]
        return not fighter.up and fighter.raised is None and first_deed(self.order) is None

    @property
    def most_words(self) -> int:
        """Buttons allow one speech a turn. While he may yet choose to wait, he has no AP to pay for it."""
        return FREE_WORDS * (1 if self.lies_down else 1 + self.turn.ap)

    def cells(self, walks: int) -> dict[Cell, int]:
        """Where he can go with at most so much AP, which must also pay for standing up."""
        walks = min(self.turn.walks, walks - self.play.grounded(self.seat))
        return walkable(self.play, self.seat, max(0, walks) * WALK)

    @cached_property
    def destinations(self) -> dict[Cell, int]:
        return self.cells(self.turn.ap)

    @cached_property
    def footing(self) -> Area:
        """Where he can get to with 1 AP to spare. It saves rehearsing what is plainly too far."""
        return area_of((self.fighter.at, *self.cells(self.turn.ap - 1)))

    def near(self, cell: Cell, reach: int) -> bool:
        return bool(around(cell, reach) & self.footing)

    def by_distance(self, seats: Iterable[Seat]) -> list[Seat]:
        return sorted(seats, key=lambda seat: paces(self.fighter.at, self.play.fighters[seat].at))

    def nearest_cells(self, cells: Iterable[Cell], reach: int = 1) -> list[Cell]:
        near = (cell for cell in dict.fromkeys(cells) if self.near(cell, reach))
        at = self.fighter.at
        return sorted(near, key=lambda cell: (distance(at, cell), paces(at, cell)))[:MOST_THINGS]

    def beside(self, other: Seat, step: Step) -> tuple[Step, ...]:
        """The step, after a walk up to him if one is needed."""
        return (step,) if self.play.gap(self.seat, other) <= 1 else (Approach(other), step)
