"""The brawl as a `combat.engine.library.Library`."""

from collections.abc import Mapping
from enum import auto
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json, structs

from combat.engine.brawl.board import Board, cell_name
from combat.engine.brawl.content import MOST_FIGHTERS, Content
from combat.engine.brawl.setup.catalogue import SHIPPED, behaviour_id, load_content
from combat.engine.brawl.setup.forms import Fault, Form, Label, Labels, Words, names_of, status_id
from combat.engine.brawl.setup.roster import Entrant, fighter_of_sheet
from combat.engine.brawl.setup.rulings import InteractionForm
from combat.engine.brawl.setup.scenes import seating
from combat.engine.brawl.setup.start import options_of
from combat.engine.brawl.setup.terrain import ObjectForm, board_of, cell_of
from combat.engine.game import Data
from combat.engine.names import checked_name, folded
from combat.engine.refusals import Cause, Illegal, Malformed, at, each
from combat.engine.shapes import convert, plain_key

MOST_INTERACTIONS = 50
MOST_SIDES = MOST_FIGHTERS

KINDS: tuple[str, ...] = ("weapons", "items", "npcs", "loot_tables")
LINKS: Mapping[str, tuple[str, ...]] = {
    "weapon": ("weapons",),
    "items": ("items",),
    "item": ("weapons", "items"),
    "things": ("weapons", "items"),
    "npc": ("npcs",),
    "loot": ("weapons", "items", "loot_tables"),
}
LONE_LINKS: Mapping[str, tuple[str, ...]] = {}
NEAR_CELLS: tuple[str, ...] = ("weapons", "items")
NAME_TAKEN: Cause = Fault.NAME_TAKEN

_EFFECT_KEYS = ("who", "cells", "damage", "heal", "status", "turns", "cure", "move", "item", "side")


class SceneFault(Cause):
    NO_STARTS = auto()
    NO_OPPONENT = auto()
    TOO_FEW_STARTS = auto()


class Npc(Entrant, frozen=True, kw_only=True):
    side: Label
    at: Label
    npc: bool | Label = True
    from_players: int | None = None
    up_to_players: int | None = None


class Drawing(Form, frozen=True, kw_only=True):
    """The part of a scene that is painted on its map."""

    map: str | list[str]
    starts: Annotated[dict[Label, list[Label]], Meta(max_length=MOST_SIDES)] = {}
    free_for_all: bool = False
    side_names: Annotated[dict[Label, Words], Meta(max_length=MOST_SIDES)] = {}
    objects: dict[str, ObjectForm] = {}
    loot: dict[str, Label | Labels] = {}
    fighters: Annotated[list[Npc], Meta(max_length=10 * MOST_FIGHTERS)] = []


class _Scene(Drawing, frozen=True, kw_only=True):
    system: Literal["brawl"] = "brawl"
    title: Words | None = None
    players: dict[str, int] = {}
    interactions: Annotated[tuple[InteractionForm, ...], Meta(max_length=MOST_INTERACTIONS)] = ()
    options: Data = {}


def load(content: Data) -> Content:
    return load_content(content)


def written(entry: Any) -> Data:
    data = _given(entry)
    return {"id": data.pop("id"), "name": data.pop("names"), **data}


def check_sheet(sheet: Data, known: Content) -> None:
    fighter_of_sheet(sheet, known)


def keepsakes(content: Data) -> list[Data]:
    anyone = {"hot": 1, "cool": 1}
    return [
        *(
            anyone | {"weapon": one["id"], "durability": one["durability"]}
            for one in content.get("weapons", ())
        ),
        *(anyone | {"items": [one["id"]]} for one in content.get("items", ())),
    ]


def unattended(scene: Data) -> Data:
    return scene


def tidy(scene: Data) -> Data:
    form = convert(scene, _Scene)
    with at("map"):
        board = board_of(form.map, 1)
    with at("options"):
        options = _plain(structs.asdict(options_of(form.options)))
    sides = _sides(form)
    tidied: Data = {
        "title": _plain(form.title),
        "map": "\n".join(board.rows),
        "starts": {side: _starts(side, cells, board) for side, cells in form.starts.items() if cells},
        "free_for_all": form.free_for_all,
        "players": form.players,
        "side_names": _plain(form.side_names),
        "objects": _by_cell("objects", {cell: _given(one) for cell, one in form.objects.items()}, board),
        "loot": _by_cell(
            "loot", {k: [v] if isinstance(v, str) else list(v) for k, v in form.loot.items()}, board
        ),
        "fighters": list(each("fighters", form.fighters, lambda npc: _npc(npc, board, sides))),
        "interactions": list(each("interactions", form.interactions, lambda one: _interaction(one, sides))),
        "options": {key: options[key] for key in map(plain_key, form.options) if options[key] is not None},
    }
    _check_room(tidied)
    return {key: value for key, value in tidied.items() if value}


def _check_room(scene: Data) -> None:
    if not scene["starts"]:
        raise Illegal(SceneFault.NO_STARTS).at("starts")
    room = seating(scene)
    if room.fewest > room.most and scene["players"]:
        raise Illegal(SceneFault.TOO_FEW_STARTS, fewest=room.fewest, most=room.most).at("players")
    if room.fewest > room.most:
        raise Illegal(SceneFault.NO_OPPONENT).at("starts")


def _plain(value: object) -> Any:
    return json.decode(json.encode(value))


def _given(form: Struct) -> Data:
    """Without the keys that only repeat a default."""
    usual = {field.name: field.default for field in structs.fields(form)}
    return {key: value for key, value in _plain(form).items() if getattr(form, key) != usual[key]}


def _sides(form: _Scene) -> dict[str, str]:
    """Each side's id, by every spelling."""
    sides: dict[str, str] = {}
    for side in dict.fromkeys([*form.side_names, *form.starts]):
        names = names_of(form.side_names.get(side, side))
        with at("side_names", side):
            for name in map(checked_name, (side, names.en, names.ru)):
                if sides.setdefault(folded(name), side) != side:
                    raise Illegal(Fault.NAME_TAKEN, name=name)
    return sides


def _starts(side: str, cells: list[str], board: Board) -> list[str]:
    with at("starts"):
        return list(each(side, cells, lambda text: cell_name(cell_of(text, board))))


def _by_cell(key: str, entries: Data, board: Board) -> Data:
    found: Data = {}
    for text, entry in entries.items():
        with at(key, text):
            cell = cell_name(cell_of(text, board))
            if cell in found:
                raise Malformed(Fault.CELL_REPEATED, cell=cell)
        found[cell] = entry
    return {cell: entry for cell, entry in found.items() if entry}


def _npc(npc: Npc, board: Board, sides: dict[str, str]) -> Data:
    with at("at"):
        cell = cell_name(cell_of(npc.at, board))
    side = sides.setdefault(folded(npc.side), npc.side)
    behaviour = {"behaviour": behaviour_id(npc.behaviour)} if npc.behaviour else {}
    return _given(npc) | {"npc": npc.npc or True, "side": side, "at": cell} | behaviour


def _interaction(form: InteractionForm, sides: dict[str, str]) -> Data:
    interaction = _given(form)
    own = {key: interaction.pop(key) for key in _EFFECT_KEYS if key in interaction}
    lists = {"effects": [own, *map(_given, form.effects)], "failure": [*map(_given, form.failure)]}
    for key, effects in lists.items():
        if tidied := each(key, filter(None, effects), lambda effect: _effect(effect, sides)):
            interaction[key] = list(tidied)
    return interaction


def _effect(effect: Data, sides: dict[str, str]) -> Data:
    statuses = {key: status_id(effect[key], SHIPPED) for key in ("status", "cure") if key in effect}
    side = {"side": sides.get(folded(effect["side"]), effect["side"])} if "side" in effect else {}
    return effect | statuses | side
