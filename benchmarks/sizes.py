"""Every page, command and button, and the tools that move data, at a usual size and at ten times it."""

import asyncio
import time
from collections.abc import AsyncIterator
from random import Random
from typing import NamedTuple

from benchmarks import stock
from benchmarks.browsing import logged_in
from benchmarks.figures import Figure, at_most, growth, progress, survey
from benchmarks.service import Service, service
from benchmarks.tour import Tour
from bot import routes
from drill.stack import Form, Part


class Times(NamedTuple):
    rounds: int
    pages: dict[str, float]
    commands: dict[str, float]
    buttons: dict[str, float]
    tools: dict[str, float]


async def _command(server: Service, *arguments: str) -> float:
    stack, began = server.stack, time.perf_counter()
    part = stack.parts[arguments[0]] = Part(
        arguments[0], ["punchcity", *arguments], stack.folder, stack.environment
    )
    part.start()
    part.wanted = False  # it is meant to end
    try:
        if await asyncio.to_thread(part.process.wait):
            raise RuntimeError(part.log.read_text("utf-8"))
    finally:
        part.process.kill()
    return time.perf_counter() - began


async def _at_size(size: int, form: Form, random: Random) -> Times:
    async with service(form, flood_limits=False) as server:
        (table,) = await server.tables(1, size=5)
        club = await server.stock(stock.club, table, size, random)
        progress(f"    {club.rounds:,} rounds are stored")
        await server.start()
        named = {f"/fight/{club.duel}/": "/duel/", f"/fight/{club.brawl}/": "/brawl/"}
        pages: dict[str, float] = {}
        tools = {}
        for visitor, chat in (("GM", table.players[0]), ("owner", None)):
            async with logged_in(server, chat) as browser:
                pages |= {
                    f"{visitor}: {page}": seconds for page, seconds in (await browser.crawl(named)).items()
                }
        async with logged_in(server, None) as browser:
            began = time.perf_counter()
            file = await browser.get(f"/admin/combat/contentfile/{club.campaign}/export/")
            tools["export of content"] = time.perf_counter() - began
            await browser.submit(
                f"/admin/combat/contentfile/{club.empty_campaign}/change/", file=file, clashes="keep"
            )
            tools["import of content"] = time.perf_counter() - began - tools["export of content"]
        tour = Tour(server, table)
        await tour.run()
        server.stack.stop()
        tools["`punchcity backup`"] = await _command(server, "backup", "saved")
        backup = (server.stack.folder / "saved").read_bytes()
    async with service(form) as server:
        (server.stack.folder / "saved").write_bytes(backup)
        tools["`punchcity restore`"] = await _command(server, "restore", "saved")
        if await server.stock(stock.rounds_stored) < club.rounds:
            raise RuntimeError("The restored database lacks rounds.")
    return Times(club.rounds, pages, tour.commands, tour.buttons, tools)


async def everything(form: Form, random: Random) -> AsyncIterator[Figure]:
    seed = random.random()
    usual, tenfold = [await _at_size(size, form, Random(seed)) for size in (1, 10)]
    slowest = max(tenfold.pages, key=tenfold.pages.__getitem__)
    what = f"slowest admin page (`{slowest}`), {tenfold.rounds:,} rounds stored, {form}"
    yield at_most(what, 1000 * tenfold.pages[slowest], 200, "ms")
    figures = [
        *survey("pages", usual.pages, tenfold.pages),
        *survey("commands", usual.commands, tenfold.commands),
        *survey("kinds of button", usual.buttons, tenfold.buttons),
        *(growth(tool, usual.tools[tool], tenfold.tools[tool]) for tool in usual.tools),
    ]
    for figure in figures:
        yield figure
    missed = routes.taps.keys() - {kind.split()[0] for kind in tenfold.buttons}
    progress(f"    buttons that never turned up: {', '.join(sorted(missed))}")
