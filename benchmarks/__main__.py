"""Measure Punch City, and print one Markdown table. docs/performance.md has the method."""

import argparse
import asyncio
import os
import platform
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from random import Random
from typing import TypeAlias

import django
from django.utils import translation

from benchmarks import LANGUAGE
from benchmarks.figures import Figure, progress, table
from drill.stack import FORMS, Form

Local: TypeAlias = Callable[[Random], Iterator[Figure]]
Live: TypeAlias = Callable[[Form, Random], AsyncIterator[Figure]]

ONE: tuple[Form, ...] = ("one-process",)
PRODUCTION: tuple[Form, ...] = ("production",)
SLOW = ("sizes", "soak")  # run only when asked for
LONGEST_ROW = 600  # seconds; six times that for a slow one


def _rows() -> dict[str, tuple[Live, tuple[Form, ...]] | Local]:
    """Each with the forms of the service that it measures, if it needs the service."""
    from benchmarks import engine, files, sizes, throughput, waiting  # they need Django to be set up

    return {
        "orders": (throughput.orders, PRODUCTION),
        "answers": (waiting.answers, FORMS),
        "reports": (waiting.reports, FORMS),
        "deadlines": (waiting.deadlines, PRODUCTION),
        "storm": (waiting.storm, PRODUCTION),
        "rounds": (throughput.rounds, PRODUCTION),
        "engine": engine.rounds,
        "reading": engine.reading,
        "keyboards": engine.keyboards,
        "pictures": engine.pictures,
        "simulation": (waiting.simulation, ONE),
        "pages": (sizes.slowest_page, ONE),
        "resolve": files.resolve,
        "start": (throughput.start, ONE),
        "memory": (throughput.memory, ONE),
        "sizes": (sizes.everything, ONE),
        "soak": (partial(throughput.memory, total=10_000), ONE),
    }


async def _collect(row: Live, form: Form, random: Random, patience: float) -> list[Figure]:
    async with asyncio.timeout(patience):
        return [figure async for figure in row(form, random)]


def _measure(title: str, row: Callable[[], list[Figure]]) -> list[Figure]:
    """Nothing, if it fails."""
    progress(f"{title}…")
    began = time.monotonic()
    try:
        figures = row()
    except Exception:
        progress(traceback.format_exc())
        return []
    for figure in figures:
        progress(f"  {figure.what}: {figure.measured} {figure.verdict}")
    progress(f"  ({time.monotonic() - began:.0f} s)")
    return figures


def main() -> int:
    rows = _rows()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--seed", default="published", help="from which all inputs are drawn")
    parser.add_argument("--only", nargs="+", choices=rows, metavar="ROW", help=f"of: {', '.join(rows)}")
    parser.add_argument("--form", choices=FORMS, help="run the service this way in every row")
    options = parser.parse_args()

    began, load = time.monotonic(), os.getloadavg()[0]
    found: dict[str, list[Figure]] = {}
    for name in options.only or [name for name in rows if name not in SLOW]:
        row, seed = rows[name], f"{options.seed} {name}"
        patience = LONGEST_ROW * (6 if name in SLOW else 1)
        if callable(row):
            found[name] = _measure(name, lambda: list(row(Random(seed))))  # noqa: B023  # called at once
            continue
        for form in [options.form] if options.form else row[1]:
            run = partial(asyncio.run, _collect(row[0], form, Random(seed), patience))
            found[f"{name}, {form}"] = _measure(f"{name}, {form}", run)
    print(
        table(
            figure for title, figures in found.items() for figure in figures or [Figure(title, "**failed**")]
        )
    )
    print(
        f"\nSeed `{options.seed}`; {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}; "
        f"load average {load:.1f} before the run, which took {time.monotonic() - began:.0f} s."
    )
    return 0 if all(found.values()) else 1


if __name__ == "__main__":
    # The servers are stopped on the way out, so a SIGTERM must unwind as Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with tempfile.TemporaryDirectory(prefix="punchcity-bench-") as data:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "punchcity.settings", "PUNCHCITY_DATA": data}
        django.setup()
        translation.activate(LANGUAGE)
        try:
            sys.exit(main())
        except KeyboardInterrupt:
            sys.exit(130)
