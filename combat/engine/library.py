"""A campaign's own tables and scenes: how they name each other, and whether they still fit together.

They are stored with ids wherever they name an entry, so a new name breaks nothing.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, Protocol, TypeAlias

from combat.engine.brawl import library as brawl
from combat.engine.dice import SpareDice
from combat.engine.duel import library as duel
from combat.engine.game import AnyGame, Data
from combat.engine.games import GAMES
from combat.engine.names import find_id
from combat.engine.refusals import Cause, Refused
from combat.engine.shapes import plain_key

Key: TypeAlias = tuple[str, str]  # an entry's table and id


class Library(Protocol):
    """Each game's `library` module is one of these."""

    KINDS: tuple[str, ...]  # its tables; an entry names only those of earlier ones
    LINKS: Mapping[str, tuple[str, ...]]  # the keys that name entries, and the tables that those are in
    LONE_LINKS: Mapping[str, tuple[str, ...]]  # where a key means another table if it holds no list
    NEAR_CELLS: tuple[str, ...]  # the tables whose names stand in an order where a cell could
    NAME_TAKEN: Cause

    def load(self, content: Data) -> Any:
        """The shipped tables with the campaign's own, as one attribute for each of `KINDS`."""

    def written(self, entry: Any) -> Data:
        """One of these entries as a campaign stores it."""

    def tidy(self, scene: Data) -> Data:
        """A scene in the one spelling that the forms know."""

    def check_sheet(self, sheet: Data, known: Any) -> None: ...

    def keepsakes(self, content: Data) -> list[Data]:
        """A sheet for each own entry that a character could carry out of a fight with this content."""

    def unattended(self, scene: Data) -> Data:
        """The scene with the computer in place of the GM."""


LIBRARIES: dict[str, Library] = {"duel": duel, "brawl": brawl}


class Shelf:
    """One game's content, loaded. It is refused if the engine does not accept it."""

    def __init__(self, system: str, content: Data) -> None:
        self.game: AnyGame = GAMES[system]
        self.library = LIBRARIES[system]
        self.content = content
        self.known = self.library.load(content)

    def table(self, kind: str) -> dict[str, Any]:
        table: dict[str, Any] = getattr(self.known, kind)
        return table

    def own(self) -> Iterator[tuple[Key, Data]]:
        for kind in self.library.KINDS:
            for entry in self.content.get(kind, ()):
                yield (kind, entry["id"]), entry

    def ships(self, key: Key) -> bool:
        return key[1] in getattr(self.library.load({}), key[0])

    def relinked(self, data: Any, new_id: Callable[[Key], str], kinds: tuple[str, ...] = ()) -> Any:
        """A copy of an entry, a scene or a sheet, with `new_id` wherever it names an entry."""
        if isinstance(data, dict):
            return {
                name: self.relinked(value, new_id, kinds or self._kinds(plain_key(name), value))
                for name, value in data.items()
            }
        if isinstance(data, list | tuple):
            return [self.relinked(value, new_id, kinds) for value in data]
        key = self._key(data, kinds) if kinds and isinstance(data, str) else None
        return new_id(key) if key else data

    def _kinds(self, name: str, value: object) -> tuple[str, ...]:
        lone = self.library.LONE_LINKS.get(name) if isinstance(value, str) else None
        return lone or self.library.LINKS.get(name, ())

    def _key(self, text: str, kinds: tuple[str, ...]) -> Key | None:
        for kind in kinds:
            if text in self.table(kind):
                return kind, text
        for kind in kinds:
            with suppress(Refused):
                return kind, find_id(text, {id: entry.names for id, entry in self.table(kind).items()})
        return None

    def named_in(self, data: Data) -> set[Key]:
        found: set[Key] = set()

        def note(key: Key) -> str:
            found.add(key)
            return key[1]

        self.relinked(data, note)
        return found

    def needed_by(self, scene: Data) -> Data:
        """The part of the content that a scene rests on: all of it is slow to load again and again."""
        wanted = self.named_in(scene)
        needed: Data = {}
        for key, entry in reversed(list(self.own())):
            if key in wanted or self.ships(key):
                wanted |= self.named_in(entry)
                needed.setdefault(key[0], []).insert(0, entry)
        return needed

    def check_scene(self, scene: Data) -> None:
        """It must start with every number of players that it has room for."""
        scene = {**scene, "content": self.needed_by(scene), "gm": True}
        seating = self.game.seating(scene)
        tried = None
        for size in range(seating.most, min(seating.fewest, seating.most) - 1, -1):
            party = [{"name": f"#{number}", **self.game.ready_sheet()} for number in range(size)]
            setup = self.game.set_up(scene, party, "en")
            if (cast := setup["fighters"][size:]) != tried:
                tried = cast
                try:
                    self.game.start(setup, SpareDice(Random(0)))
                except Refused as error:
                    raise _in_scene(error, scene, setup, size) from None


def _in_scene(error: Refused, scene: Data, setup: Data, players: int) -> Refused:
    """A set-up counts its fighters from the players, whom a scene does not have."""
    match error.place:
        case ("fighters", int(seat), *_) if seat < players:
            error.place = ("starts",)
        case ("fighters", int(seat), *rest):
            seated = setup["fighters"][seat]
            for index, entry in enumerate(scene["fighters"]):
                if all(seated.get(key, value) == value for key, value in entry.items() if key != "name"):
                    error.place = ("fighters", index, *rest)
    return error
