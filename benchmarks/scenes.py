"""Fights drawn from a seed and played by the gentle computer: the inputs of every benchmark."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple, TypeAlias

from benchmarks import LANGUAGE, NAMES
from combat.engine.brawl.board import LONGEST_SIDE, cell_at, cell_name, cells_of
from combat.engine.brawl.content import MOST_FIGHTERS
from combat.engine.brawl.menus.sheets import READY_BUILDS
from combat.engine.brawl.shipped.encounters import ENCOUNTERS
from combat.engine.dice import SpareDice
from combat.engine.duel.content import BOOK
from combat.engine.game import AnyGame, Data
from combat.engine.games import GAMES
from combat.reports.reporter import Played

GANG = ("thug", "thug", "biker", "magpie")
GEAR = {"weapon": "bat", "items": ["apple", "bepsi", "tape"]}
OPEN_FIELD = GAMES["duel"].OFFERS[0].scene
ENDLESS_FIELD = OPEN_FIELD | {"hp": 999, "options": {"round_limit": 1000}}

Start: TypeAlias = tuple[str, Any]  # a game, and a fight's first state


class Round(NamedTuple):
    system: str
    orders: dict[int, Any]
    played: Played

    @property
    def game(self) -> AnyGame:
        return GAMES[self.system]

    def view(self, seat: int) -> Any:
        return self.game.view(self.played.before, seat)

    def text(self, seat: int) -> str:
        return self.game.write(self.view(seat), seat, self.orders[seat], LANGUAGE)


def duellist(random: Random) -> Data:
    sheet = GAMES["duel"].read_sheet(random.choice(list(BOOK.styles)), {})
    assert sheet
    return sheet


def brawler(random: Random) -> Data:
    _, build = random.choice(list(READY_BUILDS.values()))
    return dict(zip(("hot", "cool", "style"), build, strict=True))


def gang_scene() -> Data:
    """Four NPCs in the first encounter's yard."""
    gang = [{"npc": kind, "side": "gang", "at": f"G{row}"} for row, kind in enumerate(GANG, 2)]
    return ENCOUNTERS[0].scene | {"fighters": gang}


def largest_scene(random: Random) -> Data:
    """The largest map, strewn with objects. With four players it has the most fighters, in a knot among loot."""
    rows = ["".join(random.choices(".oc", (12, 1, 1), k=LONGEST_SIDE)) for _ in range(LONGEST_SIDE)]
    knot = [cell_name(cell_at(x, y)) for y in range(8, 18) for x in range(8, 18) if rows[y][x] == "."]
    cells = random.sample(knot, 2 * MOST_FIGHTERS)
    npcs = [
        {"npc": random.choice(GANG), "side": f"gang {number % 3}", "at": cell}
        for number, cell in enumerate(cells[len(NAMES) : MOST_FIGHTERS])
    ]
    return {
        "system": "brawl",
        "map": "\n".join(rows),
        "starts": {"heroes": cells[: len(NAMES)]},
        "fighters": npcs,
        "loot": dict.fromkeys(cells[MOST_FIGHTERS:], "knife"),
    }


def free_cell(brawl: Any) -> str:
    taken = {fighter.at for fighter in brawl.fighters}
    return cell_name(next(cell for cell in cells_of(brawl.board.floor) if cell not in taken))


def _start(system: str, scene: Data, sheets: Iterable[Data], random: Random) -> Start:
    players = [{"name": name, **sheet} for name, sheet in zip(NAMES, sheets, strict=False)]
    game = GAMES[system]
    return system, game.start(game.set_up(scene, players, LANGUAGE), SpareDice(random))


def duel(random: Random) -> Start:
    return _start("duel", OPEN_FIELD, [duellist(random), duellist(random)], random)


def brawl(random: Random) -> Start:
    return _start("brawl", gang_scene(), [brawler(random) for _ in NAMES], random)


def largest_brawl(random: Random) -> Start:
    return _start("brawl", largest_scene(random), [brawler(random) | GEAR for _ in NAMES], random)


def orders(game: AnyGame, state: Any, random: Random) -> dict[int, Any]:
    return {
        seat: game.computer_order(game.view(state, seat), seat, "gentle", random)
        for seat in game.waits_for(state, {})
    }


def play(system: str, state: Any, random: Random) -> Iterator[Round]:
    """To its end."""
    while state.ending is None:
        given = orders(GAMES[system], state, random)
        after, events = GAMES[system].resolve(state, given, SpareDice(random))
        yield Round(system, given, Played(state, events, after))
        state = after


def rounds(start: Callable[[Random], Start], random: Random) -> Iterator[Round]:
    """Of one fight after another, without end and without preparation."""
    while True:
        yield from (round for round in play(*start(random), random) if round.played.before.round)
