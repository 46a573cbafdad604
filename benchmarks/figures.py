"""What a benchmark finds, and the table that shows it."""

import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    shortfall: float = 0  # how many times worse than its target it is; up to 1 meets it

    @property
    def verdict(self) -> str:
        if not self.target:
            return ""
        if self.shortfall <= 1:
            return "met"
        return f"**missed** {self.shortfall:.2f}×" if math.isfinite(self.shortfall) else "**missed**"


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def at_most(what: str, value: float, most: float, unit: str = "") -> Figure:
    shortfall = value / most if most else math.inf if value else 0
    return Figure(what, f"{number(value)} {unit}".strip(), f"≤ {number(most)} {unit}".strip(), shortfall)


def at_least(what: str, value: float, least: float, unit: str = "") -> Figure:
    shortfall = least / value if value else math.inf
    return Figure(what, f"{number(value)} {unit}".strip(), f"≥ {number(least)} {unit}".strip(), shortfall)


def worst(seconds: Sequence[float]) -> float:
    """The time within which 99% lie, in milliseconds."""
    return 1000 * sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]


def delays(what: str, seconds: Sequence[float], usual: int | None = None, most: int | None = None) -> Figure:
    """The targets are for the median and for 99%, in milliseconds."""
    found = {"median": (1000 * median(seconds), usual), "99%": (worst(seconds), most)}
    return Figure(
        f"{what} (n = {len(seconds):,})",
        ", ".join(f"{name} {number(value)} ms" for name, (value, _) in found.items()),
        ", ".join(f"{name} ≤ {limit:,} ms" for name, (_, limit) in found.items() if limit),
        max((value / limit for value, limit in found.values() if limit), default=0),
    )


def growth(what: str, usual: float, tenfold: float) -> Figure:
    """Seconds at the usual size and at ten times it."""
    measured = f"{number(1000 * usual)} ms → {number(1000 * tenfold)} ms"
    return Figure(f"{what}: usual → tenfold", measured, "≤ 10× as long", tenfold / usual / 10)


def survey(kind: str, usual: Mapping[str, float], tenfold: Mapping[str, float]) -> list[Figure]:
    """Many things of one kind in two lines. All of them go to the progress."""
    names = sorted(usual.keys() & tenfold.keys(), key=tenfold.__getitem__)
    for name in names:
        progress(f"    {name}: {growth(name, usual[name], tenfold[name]).measured}")
    steepest = max(names, key=lambda name: tenfold[name] / usual[name])
    return [
        growth(f"{title} of {len(names)} {kind} (`{name}`)", usual[name], tenfold[name])
        for title, name in (("slowest", names[-1]), ("fastest-growing", steepest))
    ]


def table(figures: Iterable[Figure]) -> str:
    rows = [f"| {each.what} | {each.measured} | {each.target} | {each.verdict} |" for each in figures]
    return "\n".join(["| what | measured | target | |", "|---|---|---|---|", *rows])


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
