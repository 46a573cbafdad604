"""A scene is a set-up without its players. It adds the cells on which they start, and may scale to them."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from combat.engine.brawl.content import MOST_FIGHTERS
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.brawl.setup.forms import Fault, Form, Label, Words, names_of
from combat.engine.brawl.setup.roster import Entrant, name_of
from combat.engine.game import Data, Language, Seating
from combat.engine.names import distinct, find_id, folded
from combat.engine.refusals import Illegal, at, each
from combat.engine.shapes import convert

_Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_FIGHTERS)]
_SCENE_KEYS = ("starts", "free_for_all", "players")
_SCALING_KEYS = ("from_players", "up_to_players")


class _Players(Form, frozen=True):
    fewest: _Count = 0
    most: _Count = MOST_FIGHTERS


class _Scaled(Struct, frozen=True):
    from_players: _Count = 0
    up_to_players: _Count = MOST_FIGHTERS
    side: Label | None = None


class _Scene(Struct, frozen=True):
    """Its other keys are the set-up's, and `start` checks them."""

    starts: dict[Label, list[Label]] = {}
    free_for_all: bool = False
    players: _Players = _Players()
    fighters: Annotated[list[dict[str, Any]], Meta(max_length=10 * MOST_FIGHTERS)] = []
    side_names: dict[Label, Words] = {}
    content: Data = {}

    def cast(self, players: int) -> list[int]:
        """The indexes of its own fighters who take part with so many players."""
        scaled = each("fighters", self.fighters, lambda entry: convert(entry, _Scaled))
        return [index for index, one in enumerate(scaled) if one.from_players <= players <= one.up_to_players]


def seating(scene: Data) -> Seating:
    return _seating(convert(scene, _Scene))


def _seating(scene: _Scene) -> Seating:
    cells = sum(len(cells) for cells in scene.starts.values())
    if not cells:
        return Seating(0, 0)
    fewest = max(scene.players.fewest, 1 if scene.cast(1) else 2)
    most = min(cells, scene.players.most)
    while most > fewest and most + len(scene.cast(most)) > MOST_FIGHTERS:
        most -= 1
    teams = len(scene.starts) > 1 and not scene.free_for_all
    return Seating(fewest, most, tuple(scene.starts) if teams else ())


def set_up(scene: Data, players: Sequence[Data], language: Language) -> Data:
    """A scene that has a campaign's own NPCs must come with its `content`."""
    plan = convert(scene, _Scene)
    seats = _seating(plan)
    if not seats.fewest <= len(players) <= seats.most:
        raise Illegal(Fault.PLAYER_COUNT, count=len(players), fewest=seats.fewest, most=seats.most)
    with at("content"):
        content = load_content(plan.content)
    cast = []
    for index in plan.cast(len(players)):
        entry = {key: value for key, value in plan.fighters[index].items() if key not in _SCALING_KEYS}
        with at("fighters", index):
            cast.append(entry | {"name": name_of(convert(entry, Entrant), content, language)})

    names = distinct(entry["name"] for entry in (*players, *cast))
    places = _alone(plan, names[: len(players)], cast) if plan.free_for_all else _in_teams(plan, players)
    seated = [
        {**player, "side": side, "at": cell} for player, (side, cell) in zip(players, places, strict=True)
    ]
    fighters = [entry | {"name": name} for entry, name in zip(seated + cast, names, strict=True)]
    kept = {key: value for key, value in scene.items() if key not in _SCENE_KEYS}
    return {**kept, "language": language, "fighters": fighters}


def _alone(scene: _Scene, names: Sequence[str], cast: Sequence[Data]) -> list[tuple[str, str]]:
    """Each player's side has his name, unless the scene already has a side of that name."""
    spellings = [
        name for words in scene.side_names.values() for name in (names_of(words).en, names_of(words).ru)
    ]
    spellings += [*scene.side_names, *(str(entry.get("side")) for entry in cast)]
    taken = list({folded(name): name for name in spellings}.values())
    sides = distinct([*taken, *names])[len(taken) :]
    return list(zip(sides, (cell for cells in scene.starts.values() for cell in cells), strict=False))


def _in_teams(scene: _Scene, players: Sequence[Data]) -> list[tuple[str, str]]:
    """Those who chose a side are seated first, and each of the others joins the smallest that has room."""
    known = {side: names_of(scene.side_names.get(side, side)) for side in scene.starts}
    chosen = [
        find_id(player["side"], known) if player.get("side") and len(known) > 1 else None
        for player in players
    ]
    sizes = dict.fromkeys(known, 0)
    places = {}
    for seat in sorted(range(len(players)), key=lambda seat: chosen[seat] is None):
        with_room = [side for side in known if sizes[side] < len(scene.starts[side])]
        side = chosen[seat] or min(with_room, key=sizes.__getitem__)
        if side not in with_room:
            raise Illegal(Fault.SIDE_FULL, side=known[side], most=sizes[side])
        places[seat] = side, scene.starts[side][sizes[side]]
        sizes[side] += 1
    return [places[seat] for seat in range(len(players))]
