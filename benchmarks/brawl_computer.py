"""How well and how fast the brawl's computer plays, and how hard each shipped encounter is.

python -m benchmarks.brawl_computer [--seed TEXT] [--fights N] [--only PART]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from combat.engine.brawl import game
from combat.engine.brawl.content import BUILDS, MOST_FIGHTERS, SKILLS
from combat.engine.brawl.menus.sheets import READY_BUILDS
from combat.engine.brawl.shipped import maps
from combat.engine.brawl.shipped.encounters import DIFFICULTY, ENCOUNTERS, LARGEST_PARTY, difficulty
from combat.engine.brawl.state import State
from combat.engine.dice import SpareDice
from combat.engine.game import Data, Level, Offer
from combat.engine.simulation import Outcome, play_out, simulate

_WEST, _EAST = ("B5", "B3", "B7"), ("J5", "J3", "J7")
# The first is a control: it should come out even.
_MATCHES: tuple[tuple[Level | None, Level | None], ...] = (
    (None, None),
    ("gentle", None),
    ("strong", None),
    ("strong", "gentle"),
)
_GANG = ("thug", "thug", "biker", "magpie")


def _sheet(name: str, build: Sequence[int]) -> Data:
    return {"name": name, **dict(zip(("hot", "cool", "style"), build, strict=True))}


def mirror_match(level: Level | None, size: int, random: Random, rival: Level | None = None) -> Data:
    """Both sides are NPCs of the same builds, with no Continues, so only the lot decides who goes first.

    A side with no level has the plain behaviour.
    """
    builds = [random.choice(BUILDS) for _ in range(size)]
    ends = random.sample((_WEST, _EAST), 2)
    common = {"npc": True, "knows": list(SKILLS), "rewards": True}
    fighters = [
        _sheet(f"{side} {number}", build) | common | {"side": side, "at": cell, "computer": mind}
        for side, cells, mind in (("computer", ends[0], level), ("rival", ends[1], rival))
        for number, (build, cell) in enumerate(zip(builds, cells, strict=False))
    ]
    return {"system": "brawl", "map": maps.BRIDGE["map"], "fighters": fighters}


def party(size: int, random: Random) -> list[Data]:
    builds = [build for _, build in READY_BUILDS.values()]
    return [_sheet(f"Player {number}", random.choice(builds)) for number in range(size)]


def encounter_outcomes(offer: Offer, size: int, fights: int, seed: str) -> Iterator[Outcome]:
    for number in range(fights):
        random = Random(f"{seed}:{offer.id}:{size}:{number}")
        yield play_out(game, game.set_up(offer.scene, party(size, random), "en"), random)


def crowded_board(random: Random) -> State:
    """The largest map with the most fighters, armed, in a knot among objects and loot."""
    rows = ["".join(random.choices(".oc", (12, 1, 1), k=26)) for _ in range(26)]
    knot = [f"{chr(65 + x)}{y + 1}" for y in range(8, 18) for x in range(8, 18) if rows[y][x] == "."]
    cells = random.sample(knot, 2 * MOST_FIGHTERS)
    gear = {"weapon": "bat", "items": ["apple", "bepsi", "tape"], "hp": 4}
    fighters = [
        _sheet(f"Fighter {seat}", (4, 5, 5)) | gear | {"side": f"side {seat % 4}", "at": cell}
        for seat, cell in enumerate(cells[:MOST_FIGHTERS])
    ]
    loot = dict.fromkeys(cells[MOST_FIGHTERS:], "knife")
    setup = {"system": "brawl", "map": "\n".join(rows), "fighters": fighters, "loot": loot}
    return game.start(setup, SpareDice(random))


def strength(fights: int, seed: str) -> None:
    titles = [f"{level or 'plain'} against {rival or 'plain'}" for level, rival in _MATCHES]
    print(f"| fighters a side | fights | {' | '.join(titles)} |\n" + "|---" * (len(titles) + 2) + "|")
    for size in (1, 2, 3):
        count = max(1, fights // size)
        rates = []
        for level, rival in _MATCHES:
            randoms = (Random(f"{seed}:{size}:{number}") for number in range(count))
            outcomes = (play_out(game, mirror_match(level, size, dice, rival), dice) for dice in randoms)
            rates.append(f"{mean(outcome.winner == 'computer' for outcome in outcomes):.0%}")
        print(f"| {size} | {count} | {' | '.join(rates)} |", flush=True)


def _timed(title: str, boards: Sequence[State], job: Callable[[State, int], object]) -> None:
    times = []
    for board in boards:
        for seat in range(min(6, len(board.fighters))):
            began = process_time()
            job(board, seat)
            times.append(1000 * (process_time() - began))
    print(f"| {title} | {median(times):.1f} ms | {max(times):.1f} ms |", flush=True)


def speed(fights: int, seed: str) -> None:
    random = Random(seed)
    boards = {
        "1 against 1": [game.start(mirror_match("strong", 1, random), SpareDice(random)) for _ in range(15)],
        "24 fighters on 26×26": [crowded_board(random) for _ in range(5)],
    }
    print("| CPU time | median | worst |\n|---|---|---|")
    for title, states in boards.items():
        _timed(
            f"gentle decides, {title}", states, partial(game.computer_order, level="gentle", random=random)
        )
        _timed(
            f"strong decides, {title}", states, partial(game.computer_order, level="strong", random=random)
        )
        _timed(f"first keyboard, {title}", states, partial(game.menu, path=()))
        _timed(f"keyboard of targets, {title}", states, partial(game.menu, path=("attack",)))
    gang = [{"npc": kind, "side": "gang", "at": f"G{row}"} for row, kind in enumerate(_GANG, 2)]
    setup = game.set_up(ENCOUNTERS[0].scene | {"fighters": gang}, party(3, random), "en")
    began = process_time()
    rounds = mean(outcome.rounds for outcome in simulate(game, setup, 1000, seed))
    print(f"\n1,000 fights of 3 against 4, of {rounds:.1f} rounds each: {process_time() - began:.1f} s")


def encounters(fights: int, seed: str) -> None:
    sizes = range(1, LARGEST_PARTY + 1)
    print(f"| encounter | {' | '.join(map(str, sizes))} | all | rounds | Continues a player | label |")
    print("|---" * (len(sizes) + 5) + "|")
    for offer in ENCOUNTERS:
        runs = {size: list(encounter_outcomes(offer, size, fights, seed)) for size in sizes}
        rates = [mean(outcome.winner == "heroes" for outcome in run) for run in runs.values()]
        rounds = mean(outcome.rounds for run in runs.values() for outcome in run)
        spent = mean(outcome.continues / size for size, run in runs.items() for outcome in run)
        label, shipped = difficulty(mean(rates)), DIFFICULTY[offer.id]
        cells = [
            offer.names.en,
            *(f"{rate:.0%}" for rate in (*rates, mean(rates))),
            f"{rounds:.1f}",
            f"{spent:.1f}",
        ]
        cells.append(label if label == shipped else f"{label}, but shipped as {shipped}")
        print(f"| {' | '.join(cells)} |", flush=True)


PARTS = {"strength": strength, "speed": speed, "encounters": encounters}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--fights", type=int, default=100, help="for each figure")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    if arguments.fights < 1:
        parser.error("--fights must be at least 1")
    for name, part in PARTS.items():
        if arguments.only in (None, name):
            part(arguments.fights, arguments.seed)
            print()


if __name__ == "__main__":
    main()
