"""Cells, objects, reach and walking.

A cell is a number that sorts by row, then column. An *area* is a set of cells held as the bits of one
integer, so that a walk spreads over the whole map in a few shifts.

A diagonal costs 2 and may not squeeze between two blocked cells, so it is always worth exactly two
straight steps, and walks are made of straight steps alone.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.words.spelling import TO_LATIN

Cell: TypeAlias = int
Area: TypeAlias = int
Kind: TypeAlias = Literal["wall", "obstacle", "container"]

LONGEST_SIDE = 26
_STRIDE = 32  # wider than any map, so that a step off one row never lands on the next

FLOOR = "."
KINDS: dict[str, Kind] = {"#": "wall", "o": "obstacle", "c": "container"}


def cell_at(column: int, row: int) -> Cell:
    """Both count from 0."""
    return row * _STRIDE + column


def column_row(cell: Cell) -> tuple[int, int]:
    return cell % _STRIDE, cell // _STRIDE


def cell_name(cell: Cell) -> str:
    column, row = column_row(cell)
    return f"{chr(ord('A') + column)}{row + 1}"


def parse_cell(text: str) -> Cell | None:
    """`C4` in either case, also with a Cyrillic letter that looks the same. It may be off the map."""
    match = re.fullmatch(r"([a-z])([1-9][0-9]?)", text.strip().lower().translate(TO_LATIN))
    return cell_at(ord(match[1]) - ord("a"), int(match[2]) - 1) if match else None


def distance(a: Cell, b: Cell) -> int:
    """For reach, radii and throws: a diagonal is 1."""
    return max(abs(a % _STRIDE - b % _STRIDE), abs(a // _STRIDE - b // _STRIDE))


def paces(a: Cell, b: Cell) -> int:
    """A walk over open ground: a diagonal is 2."""
    return abs(a % _STRIDE - b % _STRIDE) + abs(a // _STRIDE - b // _STRIDE)


def heading(a: Cell, b: Cell) -> tuple[int, int]:
    """What to add to a cell to go one column, and one row, further from `a` through `b`."""
    (ax, ay), (bx, by) = column_row(a), column_row(b)
    return (bx > ax) - (bx < ax), ((by > ay) - (by < ay)) * _STRIDE


def area_of(cells: Iterable[Cell]) -> Area:
    area = 0
    for cell in cells:
        area |= 1 << cell
    return area


def cells_of(area: Area) -> Iterator[Cell]:
    while area:
        cell = first_cell(area)
        yield cell
        area ^= 1 << cell


def first_cell(area: Area) -> Cell:
    """The lowest row, then the lowest column."""
    return (area & -area).bit_length() - 1


def holds(area: Area, cell: Cell) -> bool:
    return cell >= 0 and bool(area >> cell & 1)


@lru_cache(maxsize=4096)
def around(cell: Cell, radius: int = 1) -> Area:
    """Every cell within the radius, this one included. Some may be off the map."""
    column, row = column_row(cell)
    line = area_of(range(max(0, column - radius), min(LONGEST_SIDE, column + radius + 1)))
    return sum(line << y * _STRIDE for y in range(max(0, row - radius), min(LONGEST_SIDE, row + radius + 1)))


def rings(start: Area, through: Area) -> Iterator[Area]:
    """The start, then the cells 1 pace away, then 2, for as long as there are any."""
    left = through & ~start
    while start:
        yield start
        start = (start << 1 | start >> 1 | start << _STRIDE | start >> _STRIDE) & left
        left ^= start


def path_to(cell: Cell, spread: list[Area]) -> tuple[Cell, ...]:
    """The way from the start of these `rings` to a cell in one of them, both ends included."""
    cost = next(cost for cost, ring in enumerate(spread) if ring >> cell & 1)
    path = [cell]
    for ring in reversed(spread[:cost]):
        cell = next(
            near for near in (cell - _STRIDE, cell - 1, cell + 1, cell + _STRIDE) if holds(ring, near)
        )
        path.append(cell)
    return tuple(reversed(path))


@lru_cache(maxsize=8192)
def crossed(a: Cell, b: Cell) -> Area:
    """The cells between these two whose inside the line from centre to centre passes through."""
    (ax, ay), (bx, by) = column_row(a), column_row(b)
    dx, dy = bx - ax, by - ay
    return area_of(
        cell_at(x, y)
        for y in range(min(ay, by), max(ay, by) + 1)
        for x in range(min(ax, bx), max(ax, bx) + 1)
        # At equality the line only touches a corner.
        if 2 * abs(dx * (y - ay) - dy * (x - ax)) < abs(dx) + abs(dy)
    ) & ~(1 << a | 1 << b)


class Prop(Struct, frozen=True, omit_defaults=True):
    """An object on the map."""

    kind: Kind
    toughness: int | None = None  # None: unbreakable
    liftable: bool = False
    loot: tuple[str, ...] = ()  # weapons, items and loot tables; a secret until it breaks
    name: str = ""


WALL = Prop("wall")


class Loot(Struct, frozen=True, omit_defaults=True):
    """A weapon or an item on the floor."""

    at: Cell
    id: str
    durability: int | None = None  # None for an item


class Board(Struct, frozen=True, omit_defaults=True):
    rows: tuple[str, ...]  # as in a fight file's `map`, and kept up to date
    props: dict[Cell, Prop] = {}  # every object but plain walls
    loot: tuple[Loot, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def floor(self) -> Area:
        return _area(self.rows, FLOOR)

    @property
    def whole(self) -> Area:
        return _area(self.rows, FLOOR + "".join(KINDS))

    def contains(self, cell: Cell) -> bool:
        return holds(self.whole, cell)

    def prop(self, cell: Cell) -> Prop | None:
        if holds(self.floor, cell) or not self.contains(cell):
            return None
        return self.props.get(cell, WALL)

    def loot_at(self, cell: Cell) -> tuple[Loot, ...]:
        return tuple(loot for loot in self.loot if loot.at == cell)

    def reaches(self, a: Cell, b: Cell, reach: int) -> bool:
        """Whether a blow or a throw of this reach gets from one cell to the other."""
        gap = distance(a, b)
        return gap <= reach and (gap <= 1 or not crossed(a, b) & ~self.floor)

    def within_reach(self, cell: Cell, reach: int) -> Area:
        """The floor from which this cell can be hit."""
        near = around(cell, reach) & self.floor & ~(1 << cell)
        return near if reach <= 1 else area_of(at for at in cells_of(near) if self.reaches(at, cell, reach))

    def cleared(self, cell: Cell) -> "Board":
        """Without the object on this cell."""
        x, y = column_row(cell)
        rows = (*self.rows[:y], self.rows[y][:x] + FLOOR + self.rows[y][x + 1 :], *self.rows[y + 1 :])
        return replace(self, rows=rows, props={at: prop for at, prop in self.props.items() if at != cell})


@lru_cache(maxsize=512)
def _area(rows: tuple[str, ...], marks: str) -> Area:
    return area_of(cell_at(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks)
