"""How long players wait, with the flood limits on in both the bot and the playground."""

import asyncio
import time
from collections.abc import AsyncIterator
from itertools import chain
from random import Random

from benchmarks import players, stock
from benchmarks.browsing import logged_in
from benchmarks.figures import Figure, at_least, at_most, delays
from benchmarks.service import Service, service
from benchmarks.stock import Duel
from bot.playground.faults import ALL_PER_SECOND
from drill.stack import Form

TALKERS = 64
ROUNDS = 100
LEAD_IN = 5  # rounds


async def _duels(server: Service, count: int, random: Random) -> list[Duel]:
    return await server.stock(stock.duels, await server.tables(count), random)


async def answers(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form) as server:
        duels = await _duels(server, TALKERS, random)
        await server.start()
        waits = await players.chatter(server.telegram, duels, 20, random, players.after(10))
    for kind, seconds in waits.items():
        yield delays(f"{kind} to its answer, at 20 a second, {form}", seconds, 25, 150)


async def reports(form: Form, random: Random) -> AsyncIterator[Figure]:
    async def wait(duel: Duel, moment: float) -> float:
        await players.until(moment)
        return await players.last_order(server.telegram, duel) - moment

    async with service(form) as server:
        duels = await _duels(server, LEAD_IN + ROUNDS, random)
        await server.start()
        # Four rounds a second are as many as the flood limit carries for long.
        start = time.time()
        waits = await asyncio.gather(*(wait(duel, start + number / 4) for number, duel in enumerate(duels)))
    yield delays(f"last order to the report in all three chats, {form}", waits[LEAD_IN:], 100, 300)


async def deadlines(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form) as server:
        duels = await _duels(server, ROUNDS, random)
        await server.stock(stock.open_fights, 10_000, random)
        await server.start()
        start = time.time() + players.LEAD_IN
        moments = {duel.fight: start + (number + random.random()) / 5 for number, duel in enumerate(duels)}
        await server.stock(stock.set_deadlines, moments)
        waits = [
            await players.report(server.telegram, duel, 1, start) - moments[duel.fight] for duel in duels
        ]
    yield delays(f"deadline to the report in all three chats, 10,000 fights open, {form}", waits, most=1500)


async def stored(server: Service, duels: list[Duel], deadline: float) -> float:
    """Give them all this deadline. The seconds from it until every round is stored."""
    ids = [duel.fight for duel in duels]
    await server.stock(stock.set_deadlines, dict.fromkeys(ids, deadline))
    while True:
        await asyncio.sleep(1)
        count, last = await server.stock(stock.first_rounds, ids)
        if count == len(ids):
            return last - deadline


async def storm(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form) as server:
        duels, talkers = await _duels(server, 1000, random), await _duels(server, 8, random)
        await server.start()
        deadline, long_enough = time.time() + players.LEAD_IN, players.after(15)
        storing = asyncio.create_task(stored(server, duels, deadline))
        waits = await players.chatter(
            server.telegram, talkers, 4, random, lambda: long_enough() and storing.done()
        )
        posts = server.posts(deadline)
    sent = [post["time"] for post in posts if post["outcome"] == "ok"]
    what = f"1,000 deadlines at once, {form}"
    yield at_most(f"{what}: all stored", await storing, 15, "s")
    yield at_least(f"{what}: messages a second", (len(sent) - 1) / (sent[-1] - sent[0]), 0.9 * ALL_PER_SECOND)
    yield at_most(f"{what}: 429s", sum(post["code"] == 429 for post in posts), 0)
    yield at_most(f"{what}: slowest answer meanwhile", 1000 * max(chain(*waits.values())), 1000, "ms")


async def simulation(form: Form, random: Random) -> AsyncIterator[Figure]:
    async def simulate(page: str) -> float:
        await asyncio.sleep(players.LEAD_IN)
        began = time.time()
        await browser.submit(f"{page}/simulate/", extras="3")
        while b'"over": true' not in await browser.get(f"{page}/progress/"):  # noqa: ASYNC110  # as the page does
            await asyncio.sleep(0.25)
        return time.time() - began

    async with service(form) as server:
        duels = await _duels(server, TALKERS, random)
        encounter = await server.stock(stock.encounter_of_four)
        await server.start()
        async with logged_in(server, None) as browser:
            simulating = asyncio.create_task(simulate(f"/admin/combat/encounter/{encounter}"))
            waits = await players.chatter(server.telegram, duels, 20, random, simulating.done)
        fights = await server.stock(stock.simulated, encounter)
        if fights != 1000:
            raise RuntimeError(f"The simulation played {fights} fights.")
    yield at_most(f"Simulate, 1,000 fights of 3 against 4, {form}", await simulating, 15, "s")
    yield delays("answers meanwhile, at 20 a second", [*chain(*waits.values())], 25, 150)
