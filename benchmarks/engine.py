"""The rules, the reader, keyboards and pictures, called directly on one core and timed by CPU time."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import mean
from time import process_time
from typing import Any

from benchmarks import scenes
from benchmarks.figures import Figure, at_least, at_most, delays
from benchmarks.scenes import Round
from combat.engine.dice import SeededDice
from combat.engine.refusals import Refused
from combat.reports.reporter import Played
from combat.reports.reporters import REPORTERS

SCENES = {"duel": scenes.duel, "brawl of 4 against 4": scenes.brawl, "largest board": scenes.largest_brawl}
SAMPLES = 200
DEEPEST_MENU = 6


def _time(work: Callable[..., object], *arguments: object) -> float:
    began = process_time()
    work(*arguments)
    return process_time() - began


def _turns(scene: str, random: Random) -> Iterator[tuple[Round, int]]:
    turns = ((round, seat) for round in scenes.rounds(SCENES[scene], random) for seat in round.orders)
    return islice(turns, SAMPLES)


def rounds(random: Random) -> Iterator[Figure]:
    for scene, count, target in (("duel", 1000, 8000), ("brawl of 4 against 4", 300, 1000)):
        dice = SeededDice(str(random.random()))
        times = [
            _time(round.game.resolve, round.played.before, round.orders, dice)
            for round in list(islice(scenes.rounds(SCENES[scene], random), count))
        ]
        yield at_least(f"engine: rounds a second, {scene}", 1 / mean(times), target)


def reading(random: Random) -> Iterator[Figure]:
    for scene in SCENES:
        typed = [
            (round.game.read, round.view(seat), seat, round.text(seat))
            for round, seat in _turns(scene, random)
        ]
        yield delays(f"reading a typed order, {scene}", [_time(*order) for order in typed], most=1)
        misspelt = [_time(_refusing, *order[:-1], _slip(order[-1], random)) for order in typed]
        yield delays(f"the same with a letter left out, {scene}", misspelt, 1)


def _slip(text: str, random: Random) -> str:
    place = random.choice([place for place, letter in enumerate(text) if letter.isalpha()])
    return text[:place] + text[place + 1 :]


def _refusing(read: Callable[..., object], *arguments: object) -> None:
    with suppress(Refused):
        read(*arguments)


def keyboards(random: Random) -> Iterator[Figure]:
    for scene in SCENES:
        times = []
        for round, seat in _turns(scene, random):
            view, path = round.view(seat), list[str]()
            while len(path) < DEEPEST_MENU:
                began = process_time()
                menu = round.game.menu(view, seat, path)
                REPORTERS[round.system].screen(view, seat, menu)
                times.append(process_time() - began)
                if not menu.choices or menu.wants_text:
                    break
                path.append(random.choice(menu.choices).key)
        yield delays(f"building a keyboard, {scene}", times, most=5)


def pictures(random: Random) -> Iterator[Figure]:
    for scene, target in zip(SCENES, (30, 30, 100), strict=True):
        times, sizes = [], []
        for round in islice(scenes.rounds(SCENES[scene], random), 20):
            before, events, after = round.played
            view: Any = round.game.view
            began = process_time()
            picture = REPORTERS[round.system].picture(Played(view(before, 0), events, view(after, 0)), 0)
            times.append(process_time() - began)
            sizes.append(len(picture or b"") / 1000)
        yield delays(f"a picture, {scene}", times, target)
        yield at_most(f"the heaviest picture, {scene}", max(sizes), 100, "KB")
