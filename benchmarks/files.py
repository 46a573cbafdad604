"""`punchcity resolve` as a whole process."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import LANGUAGE, NAMES, scenes
from benchmarks.figures import Figure, at_most, growth
from combat.engine.dice import SpareDice
from combat.engine.games import GAMES
from combat.fightfile.record import Record
from combat.fightfile.writing import write
from drill.stack import ROOT

USUAL_ROUNDS = 10


def _seconds(*arguments: str | Path) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        command = [Path(sys.executable).with_name("punchcity"), "resolve", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, timeout=60)
        times.append(time.perf_counter() - began)
    return median(times)


def _duel(length: int, random: Random) -> str:
    game, fighters = GAMES["duel"], [{"name": name, **scenes.duellist(random)} for name in NAMES[:2]]
    setup = game.set_up(scenes.ENDLESS_FIELD, fighters, LANGUAGE)
    preparation, *rounds = islice(
        scenes.play("duel", game.start(setup, SpareDice(random)), random), length + 1
    )
    head = game.export_setup(setup, preparation.played.after, LANGUAGE, secrets=True)
    texts = [{NAMES[seat]: round.text(seat) for seat in round.orders} for round in rounds]
    assert len(texts) == length
    return write(Record(system="duel", head=head, rounds=texts))


def resolve(random: Random) -> Iterator[Figure]:
    yield at_most(
        "`punchcity resolve` on the book's duel", _seconds(ROOT / "tests/cases/book-duel.yaml"), 0.5, "s"
    )
    with tempfile.TemporaryDirectory() as folder:
        usual, tenfold = Path(folder, "usual.yaml"), Path(folder, "tenfold.yaml")
        usual.write_text(_duel(USUAL_ROUNDS, random), "utf-8")
        tenfold.write_text(_duel(10 * USUAL_ROUNDS, random), "utf-8")
        yield growth(f"`punchcity resolve` on {USUAL_ROUNDS} rounds", _seconds(usual), _seconds(tenfold))
