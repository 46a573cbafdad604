"""The duel as a `combat.engine.library.Library`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, json

from combat.engine.duel.content import Content, Distance, Hp, Record
from combat.engine.duel.setup.tables import TableFault, content_of, moves_of
from combat.engine.duel.state import Options
from combat.engine.game import Data, Level
from combat.engine.names import checked_name
from combat.engine.refusals import Cause, at
from combat.engine.shapes import convert, plain_key

KINDS: tuple[str, ...] = ("moves", "styles", "arenas")
LINKS: Mapping[str, tuple[str, ...]] = {
    "moves": ("moves",),
    "move": ("moves",),
    "forbids": ("moves",),
    "arena": ("arenas",),
}
LONE_LINKS: Mapping[str, tuple[str, ...]] = {"moves": ("styles",)}
NEAR_CELLS: tuple[str, ...] = ()
NAME_TAKEN: Cause = TableFault.NAME_TAKEN


class _Npc(Record, frozen=True):
    """He has no loadout here: a GM who plays in the fight could read it."""

    name: str
    moves: str | list[str]
    npc: bool = True
    computer: Level | None = None
    hp: Hp | None = None


class _Scene(Record, frozen=True):
    system: Literal["duel"] = "duel"
    arena: str = "field"
    hp: Hp | None = None
    distance: Distance | None = None
    fighters: Annotated[tuple[_Npc, ...], Meta(max_length=1)] = ()
    options: Data = {}


def load(content: Data) -> Content:
    return content_of(content)


def written(entry: Any) -> Data:
    data: Data = json.decode(json.encode(entry))
    return data


def check_sheet(sheet: Data, known: Content) -> None:
    moves_of(sheet["moves"], known)


def keepsakes(content: Data) -> list[Data]:
    return []


def unattended(scene: Data) -> Data:
    return scene | {"fighters": [{"computer": "gentle"} | npc for npc in scene.get("fighters", ())]}


def tidy(scene: Data) -> Data:
    form = convert(scene, _Scene)
    with at("options"):
        options = convert(form.options, Options)
    tidied = written(form) | {
        "arena": form.arena,
        "fighters": [_npc(npc) for npc in form.fighters],
        "options": {key: getattr(options, key) for key in map(plain_key, form.options)},
    }
    return {key: value for key, value in tidied.items() if value}


def _npc(npc: _Npc) -> Data:
    with at("fighters", 0, "name"):
        name = checked_name(npc.name)
    moves = npc.moves.split(",") if isinstance(npc.moves, str) and "," in npc.moves else npc.moves
    return written(npc) | {"name": name, "moves": moves, "npc": True}
