"""A simulation's outcomes as the figures that `admin/preparing/results.html` draws."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice
from combat.engine.game import Data
from combat.models import Simulation
from combat.reports.reporters import REPORTERS

WIDTH, HEIGHT = 300, 110  # of a plot's bars, in the units of its viewBox
ROW = 40  # of one side's bar and name
MOST_COLUMNS = 12


class Bar(NamedTuple):
    label: str
    fights: int
    percent: str
    offset: int  # across the bars
    thickness: int
    length: int
    players: bool = False

    @property
    def middle(self) -> int:
        return self.offset + self.thickness // 2

    @property
    def top(self) -> int:
        return HEIGHT - self.length


class Histogram(NamedTuple):
    title: str
    average: float
    bars: list[Bar]


def percent(count: int, total: int) -> str:
    """Never 0% for what did happen, nor 100% for what did not always."""
    rounded = round(100 * count / total)
    if rounded == 0 and count:
        return "<1%"
    return ">99%" if rounded == 100 and count < total else f"{rounded}%"


def results(simulation: Simulation) -> Data:
    encounter, outcomes = simulation.encounter, simulation.outcomes
    state = encounter.game.start(simulation.setup, SpareDice(Random(0)))
    players = [fighter for fighter in state.fighters if not fighter.npc]
    wins = Counter(outcome["winner"] for outcome in outcomes)
    sides = {one.side: REPORTERS[encounter.system].side(state, one.side) for one in state.fighters}
    if wins[None]:
        sides[None] = _("No winner")
    bars = [
        Bar(
            name,
            wins[side],
            percent(wins[side], len(outcomes)),
            index * ROW,
            ROW,
            ceil(WIDTH * wins[side] / len(outcomes)),
            any(player.side == side for player in players),
        )
        for index, (side, name) in enumerate(sides.items())
    ]
    histograms = [histogram(_("Rounds in a fight"), [outcome["rounds"] for outcome in outcomes])]
    if hasattr(players[0], "continues"):  # not every game has them
        histograms.append(
            histogram(_("Continues that the party spends"), [one["continues"] for one in outcomes])
        )
    return {
        "party": ", ".join(player.name for player in players),
        "wins": bars,
        "wins_height": len(bars) * ROW,
        "histograms": histograms,
    }


def histogram(title: str, values: Sequence[int]) -> Histogram:
    least = min(values)
    step = ceil((max(values) - least + 1) / MOST_COLUMNS)
    counts = Counter((value - least) // step for value in values)
    columns = max(counts) + 1
    pitch = WIDTH // max(columns, 5)
    bars = []
    for column in range(columns):
        first, count = least + column * step, counts[column]
        label = str(first) if step == 1 else f"{first}–{first + step - 1}"
        length = ceil(HEIGHT * count / max(counts.values()))
        bars.append(Bar(label, count, percent(count, len(values)), column * pitch + 1, pitch - 2, length))
    return Histogram(title, mean(values), bars)
