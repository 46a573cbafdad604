"""A set-up's `map`, `objects` and `loot` into a board."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeVar

from msgspec.structs import replace

from combat.engine.brawl.board import (
    FLOOR,
    KINDS,
    LONGEST_SIDE,
    WALL,
    Board,
    Cell,
    Prop,
    cell_at,
    cell_name,
    parse_cell,
)
from combat.engine.brawl.content import Content
from combat.engine.brawl.setup.forms import Fault, Form, Labels, Positive, Words, names_of, thing_id
from combat.engine.game import Language
from combat.engine.names import clean_name
from combat.engine.refusals import Illegal, Malformed, at
from combat.engine.shapes import shortened

T = TypeVar("T")

_MARKS = str.maketrans({"о": "o", "с": "c", "…": "..."})  # Cyrillic twins, and a phone's autocorrection


class ObjectForm(Form, frozen=True):
    toughness: Positive | Literal["unbreakable"] | None = None
    liftable: bool | None = None
    name: Words = ""


def board_of(map: str | list[str], toughness: int) -> Board:
    lines = map.splitlines() if isinstance(map, str) else map
    rows = tuple(row for line in lines if (row := "".join(line.split()).lower().translate(_MARKS)))
    if not rows:
        raise Malformed(Fault.EMPTY_MAP)
    width = max(len(row) for row in rows)
    if max(width, len(rows)) > LONGEST_SIDE:
        raise Illegal(Fault.MAP_TOO_LARGE, width=width, height=len(rows), most=LONGEST_SIDE)
    props = {}
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise Malformed(Fault.RAGGED_MAP, row=y + 1, length=len(row), width=len(rows[0]))
        for x, mark in enumerate(row):
            if mark != FLOOR and mark not in KINDS:
                raise Malformed(Fault.UNKNOWN_MARK, mark=mark, cell=cell_name(cell_at(x, y)))
            if mark != FLOOR and KINDS[mark] != "wall":
                props[cell_at(x, y)] = Prop(KINDS[mark], toughness, liftable=KINDS[mark] == "obstacle")
    return Board(rows, props)


def cell_of(text: str, board: Board) -> Cell:
    cell = parse_cell(text)
    if cell is None:
        raise Malformed(Fault.NOT_A_CELL, text=shortened(text))
    if not board.contains(cell):
        raise Illegal(
            Fault.OFF_THE_MAP,
            cell=cell_name(cell),
            last=cell_name(cell_at(board.width - 1, board.height - 1)),
        )
    return cell


def floor_cell_of(text: str, board: Board) -> Cell:
    cell = cell_of(text, board)
    if board.prop(cell):
        raise Illegal(Fault.CELL_BLOCKED, cell=cell_name(cell))
    return cell


def _by_cell(entries: Mapping[str, T], board: Board) -> Iterator[tuple[str, Cell, T]]:
    seen = set()
    for text, entry in entries.items():
        with at(text):
            cell = cell_of(text, board)
            if cell in seen:
                raise Malformed(Fault.CELL_REPEATED, cell=cell_name(cell))
        seen.add(cell)
        yield text, cell, entry


def with_objects(board: Board, objects: Mapping[str, ObjectForm], language: Language) -> Board:
    props = dict(board.props)
    for text, cell, form in _by_cell(objects, board):
        prop = board.prop(cell)
        if prop is None:
            raise Illegal(Fault.NO_OBJECT, cell=cell_name(cell)).at(text)
        props[cell] = replace(
            prop,
            toughness=None if form.toughness == "unbreakable" else form.toughness or prop.toughness,
            liftable=prop.liftable if form.liftable is None else form.liftable,
            name=clean_name(names_of(form.name).of(language), fallback=prop.name),
        )
    return replace(board, props=props)


def with_loot(board: Board, loot: Mapping[str, str | Labels], content: Content) -> Board:
    """It fills an object, or lies on the floor."""
    props, lying = dict(board.props), list(board.loot)
    tables = {id: table.names for id, table in content.loot_tables.items()}
    for text, cell, entry in _by_cell(loot, board):
        with at(text):
            ids = tuple(
                thing_id(name, content, tables) for name in ([entry] if isinstance(entry, str) else entry)
            )
            if board.prop(cell) is None:
                if any(id in tables for id in ids):
                    raise Illegal(Fault.TABLE_ON_FLOOR, cell=cell_name(cell))
                lying += [content.new(id, cell) for id in ids]
            elif (prop := props.get(cell, WALL)).toughness or prop.liftable:
                props[cell] = replace(prop, loot=prop.loot + ids)
            else:
                raise Illegal(Fault.LOOT_LOCKED_IN, cell=cell_name(cell))
    return replace(board, props=props, loot=tuple(lying))
