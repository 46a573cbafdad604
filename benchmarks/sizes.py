"""Every page, form, command and button, and the tools that move data, at a usual size and at ten times it."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks import backstage, desk
from benchmarks.backstage import Club
from benchmarks.browsing import Browser, logged_in
from benchmarks.figures import Figure, at_most, growth, progress, survey
from benchmarks.service import Service, Table, service
from benchmarks.tour import Tour
from drill.stack import Form, Part


class Times(NamedTuple):
    pages: dict[str, float]
    forms: dict[str, float]
    commands: dict[str, float]
    buttons: dict[str, float]
    tools: dict[str, float]
    missed: set[str]  # kinds of form and button


async def _command(server: Service, *arguments: str, **settings: str) -> tuple[float, str]:
    """Its time, and what it printed."""
    stack, began = server.stack, time.perf_counter()
    part = stack.parts[arguments[0]] = Part(
        arguments[0], ["punchcity", *arguments], stack.folder, stack.environment | settings
    )
    part.start()
    part.wanted = False  # it is meant to end
    try:
        if await asyncio.to_thread(part.process.wait):
            raise RuntimeError(part.log.read_text("utf-8"))
    finally:
        part.process.kill()
    return time.perf_counter() - began, part.log.read_text("utf-8")


async def _back_up_and_restore(server: Service) -> dict[str, float]:
    """Into an empty database, beside the server's own."""
    stack = server.stack
    elsewhere = {"PUNCHCITY_DATA": str(stack.folder / "restored")}
    if stack.form == "production":
        elsewhere["DATABASE_URL"] = stack.postgres.new_database("restored")
    saving, _ = await _command(server, "backup", "saved")
    restoring, said = await _command(server, "restore", "saved", **elsewhere)
    if f"fights: {await server.stock(backstage.fights_stored)}," not in said:
        raise RuntimeError(f"The restored database lacks fights: {said}")
    return {"`punchcity backup`": saving, "`punchcity restore`": restoring}


async def _stocked(server: Service, size: int, seed: float) -> tuple[Table, Club]:
    (table,) = await server.tables(1, size=backstage.PEOPLE)
    return table, await server.stock(backstage.found, table, size, seed)


async def _pages(server: Service, club: Club, gm: Browser, owner: Browser) -> dict[str, float]:
    await desk.as_gm(server, gm, club)  # first, so that each table has a row to visit
    await server.stock(backstage.come_to_rest)
    times: dict[str, float] = {}
    for visitor, browser in (("GM", gm), ("owner", owner)):
        browser.named = {f"/fight/{club.duel}/": "/duel/", f"/fight/{club.brawl}/": "/brawl/"}
        times |= {f"{visitor}: {page}": seconds for page, seconds in (await browser.crawl()).items()}
    return times


async def slowest_page(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form, flood_limits=False, migrated=False) as server:
        table, club = await _stocked(server, 10, random.random())
        await server.start()
        async with logged_in(server, table.players[0]) as gm, logged_in(server, None) as owner:
            pages = await _pages(server, club, gm, owner)
    slowest = max(pages, key=pages.__getitem__)
    what = f"slowest of {len(pages)} admin pages (`{slowest}`), {club.rounds:,} rounds stored, {form}"
    yield at_most(what, 1000 * pages[slowest], 200, "ms")


async def _timed(server: Service, table: Table, club: Club) -> Times:
    progress(f"    {club.rounds:,} rounds are stored")
    await server.start()
    async with logged_in(server, table.players[0]) as gm, logged_in(server, None) as owner:
        pages = await _pages(server, club, gm, owner)
        await desk.as_owner(owner, club)

        tour = Tour(server, table, club)
        await tour.run()
        erasing, meanwhile = await tour.erase()
        tools = {"erasing a player, to his last fight": erasing, "the slowest answer meanwhile": meanwhile}
        tools |= await _back_up_and_restore(server)
        await desk.dissolve(server, owner, club)
    server.stack.stop()
    missed = tour.missed() | ((gm.forms_seen | owner.forms_seen) - gm.forms_sent - owner.forms_sent)
    return Times(pages, gm.sent | owner.sent, tour.commands, tour.buttons, tools, missed)


async def everything(form: Form, random: Random) -> AsyncIterator[Figure]:
    seed, empty = random.random(), partial(service, form, flood_limits=False, migrated=False)
    async with empty() as small, empty() as large:
        # Side by side, since nothing is being timed yet.
        clubs = await asyncio.gather(_stocked(small, 1, seed), _stocked(large, 10, seed))
        usual, tenfold = await _timed(small, *clubs[0]), await _timed(large, *clubs[1])
    missed = sorted(usual.missed | tenfold.missed)
    figures = [
        *survey("pages", usual.pages, tenfold.pages),
        *survey("forms", usual.forms, tenfold.forms),
        *survey("commands", usual.commands, tenfold.commands),
        *survey("kinds of button", usual.buttons, tenfold.buttons),
        at_most(", ".join(["kinds of form and button that were not timed", *missed]), len(missed), 0),
        *(growth(tool, usual.tools[tool], tenfold.tools[tool]) for tool in usual.tools),
    ]
    for figure in figures:
        yield figure
