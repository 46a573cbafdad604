"""Plain data into the duel's tables: a campaign's own content, sheets, arena rules and rulings.

Wherever an id belongs, a name will do. `name: X` is short for the same `names` in both languages, and is
the entry's id unless it has another.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import auto
from typing import Annotated, Any, TypeVar

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from combat.engine.duel.content import (
    BOOK,
    GENERAL_ACTIONS,
    LINES,
    MOVES_KNOWN,
    STANCES,
    Arena,
    ArenaRule,
    Content,
    Interaction,
    Move,
    Record,
    Ruling,
    Style,
)
from combat.engine.duel.resolver.arena import within_limits
from combat.engine.game import Data, Names
from combat.engine.names import checked_name, find, find_id, folded
from combat.engine.refusals import Cause, Illegal, Malformed, at
from combat.engine.shapes import convert, plain_key, shortened

MOST_ENTRIES = 200

T = TypeVar("T")
Entry = TypeVar("Entry", Move, Style, Arena, Interaction)
Moves = Mapping[str, Move]
Entries = Annotated[list[Any], Meta(max_length=MOST_ENTRIES)]


class TableFault(Cause):
    NOT_SEVEN_MOVES = auto()
    MOVE_LISTED_TWICE = auto()
    NO_SUCH_STANCE = auto()
    NAME_TAKEN = auto()
    RANGE_REVERSED = auto()
    DISTANCE_OUTSIDE_ARENA = auto()
    NO_SUCH_RULE = auto()


class _Own(Record, frozen=True):
    moves: Entries = []
    styles: Entries = []
    arenas: Entries = []


def content_of(data: Data) -> Content:
    """The book's tables with a campaign's own added. An entry with a book's id takes its place."""
    if not data:
        return BOOK
    own = convert(data, _Own)
    with at("moves"):
        moves = _merged(BOOK.moves, _each(own.moves, _move))
    with at("styles"):
        styles = _merged(BOOK.styles, _each(own.styles, lambda entry: _style(entry, moves)))
    with at("arenas"):
        arenas = _merged(BOOK.arenas, _each(own.arenas, lambda entry: arena_of(entry, moves)))
    return Content(moves, styles, arenas)


def moves_of(data: object, content: Content) -> tuple[Style | None, tuple[str, ...]]:
    """A sheet's `moves`: a style, or seven moves."""
    if isinstance(data, str) and "," not in data:
        style = find(data, content.styles)
        return style, style.moves
    return None, _seven_moves(data, content.moves)


def stance_of(data: object) -> int:
    text = folded(convert(data, str))
    for number, names in STANCES.items():
        if text in (str(number), names.en, names.ru):
            return number
    if text == "4":  # the book's other number for the back stance
        return 3
    raise Malformed(TableFault.NO_SUCH_STANCE, stance=shortened(data))


def arena_of(data: object, moves: Moves) -> Arena:
    arena = _record(
        data,
        Arena,
        description=lambda text: {"en": text, "ru": text} if isinstance(text, str) else text,
        rules=lambda rules: arena_rules_of(rules, moves),
        interactions=lambda entries: _interactions(entries, moves),
    )
    if arena.nearest > arena.farthest:
        raise Illegal(TableFault.RANGE_REVERSED, nearest=arena.nearest, farthest=arena.farthest).at("nearest")
    rulings = [interaction.ruling for interaction in arena.interactions]
    liftable = [*arena.rules, *(rule for ruling in rulings for rule in ruling.put_on)]
    interactions = []
    for index, interaction in enumerate(arena.interactions):
        with at("interactions", index, "ruling", "lift"):
            lift = rule_ids(interaction.ruling.lift, liftable)
        interactions.append(replace(interaction, ruling=replace(interaction.ruling, lift=lift)))
    # An arena narrower than the usual 10 starts as near to that as it can.
    return replace(arena, interactions=tuple(interactions), distance=within_limits(arena, arena.distance))


def arena_rules_of(data: object, moves: Moves) -> list[ArenaRule]:
    actions = GENERAL_ACTIONS | {id: move.names for id, move in moves.items()}
    return _each(
        data,
        lambda entry: _record(
            entry,
            ArenaRule,
            line=_line,
            move=lambda move: find(convert(move, str), moves).id,
            forbids=lambda names: _each(names, lambda name: find_id(convert(name, str), actions)),
            no_dodge=lambda lines: _each(lines, _line),
        ),
    )


def ruling_of(data: object, moves: Moves) -> Ruling:
    return _record(data, Ruling, stance=stance_of, put_on=lambda rules: arena_rules_of(rules, moves))


def rule_ids(wanted: Sequence[str], rules: Sequence[ArenaRule]) -> tuple[str, ...]:
    names = {rule.id: rule.names or Names(rule.id, rule.id) for rule in rules}
    ids = []
    for name in wanted:
        try:
            ids.append(find_id(name, names))
        except Malformed:
            raise Illegal(
                TableFault.NO_SUCH_RULE, rule=shortened(name), known=tuple(names.values())
            ) from None
    return tuple(ids)


def check_distance(distance: int, arena: Arena) -> int:
    if not arena.nearest <= distance <= arena.farthest:
        facts = {"nearest": arena.nearest, "farthest": arena.farthest}
        raise Illegal(TableFault.DISTANCE_OUTSIDE_ARENA, **facts).at("distance")
    return distance


def _move(data: object) -> Move:
    move = _record(data, Move, start=stance_of, end=stance_of, line=_line, evades=lambda e: _each(e, _line))
    if move.full_from > move.reach:
        raise Illegal(TableFault.RANGE_REVERSED, nearest=move.full_from, farthest=move.reach).at("nearest")
    if move.id in GENERAL_ACTIONS:
        raise Illegal(TableFault.NAME_TAKEN, name=move.id).at("id")
    actions = {folded(name) for names in GENERAL_ACTIONS.values() for name in (names.en, names.ru)}
    for name in (move.names.en, move.names.ru, *move.names.also):
        if folded(name) in actions:
            raise Illegal(TableFault.NAME_TAKEN, name=name)
    return move


def _style(data: object, moves: Moves) -> Style:
    return _record(data, Style, moves=lambda names: _seven_moves(names, moves))


def _interactions(data: object, moves: Moves) -> list[Interaction]:
    entries = _each(data, lambda entry: _record(entry, Interaction, ruling=lambda r: ruling_of(r, moves)))
    return list(_merged({}, entries).values())


def _line(data: object) -> str:
    return find_id(convert(data, str), {str(line): names for line, names in LINES.items()})


def _seven_moves(data: object, moves: Moves) -> tuple[str, ...]:
    known = _each(data.split(",") if isinstance(data, str) else data, lambda m: find(convert(m, str), moves))
    for index, move in enumerate(known):
        if move in known[:index]:
            raise Illegal(TableFault.MOVE_LISTED_TWICE, move=move.names).at(index)
    if len(known) != MOVES_KNOWN:
        raise Illegal(TableFault.NOT_SEVEN_MOVES, count=len(known), needed=MOVES_KNOWN)
    return tuple(move.id for move in known)


def _record(data: object, kind: type[T], **readers: Callable[[Any], object]) -> T:
    fields = {plain_key(key): value for key, value in convert(data, dict[str, Any]).items()}
    if "name" in fields and "names" not in fields and kind is not Ruling:
        with at("name"):
            name = convert(fields.pop("name"), str)
        fields["names"] = {"en": name, "ru": name}
    if fields.get("names") is not None:
        with at("names"):
            names = convert(fields["names"], Names)
            fields["names"] = Names(checked_name(names.en), checked_name(names.ru), names.also)
        fields.setdefault("id", fields["names"].en)
    for key, reader in readers.items():
        if fields.get(key) is not None:
            with at(key):
                fields[key] = reader(fields[key])
    return convert(to_builtins(fields), kind)


def _each(data: object, reader: Callable[[Any], T]) -> list[T]:
    entries = []
    for index, entry in enumerate([data] if isinstance(data, dict) else convert(data, Entries)):
        with at(index):
            entries.append(reader(entry))
    return entries


def _merged(book: Mapping[str, Entry], own: Sequence[Entry]) -> dict[str, Entry]:
    """No two entries may answer to one name, or a typed order could mean either."""
    ids = {entry.id for entry in own}
    taken = {word for entry in book.values() if entry.id not in ids for word in _spellings(entry)}
    for index, entry in enumerate(own):
        for word, spelling in _spellings(entry).items():
            if word in taken:
                raise Illegal(TableFault.NAME_TAKEN, name=spelling).at(index)
        taken.update(_spellings(entry))
    return {**book, **{entry.id: entry for entry in own}}


def _spellings(entry: Entry) -> dict[str, str]:
    names = (entry.id, entry.names.en, entry.names.ru, *entry.names.also)
    return {"".join(filter(str.isalnum, folded(name))) or name: name for name in names}
