"""How much the server can do with the flood limits off, and what one process needs for it."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from random import Random
from statistics import median

from benchmarks import players, stock, waiting
from benchmarks.figures import Figure, at_least, at_most, number, progress
from benchmarks.service import Service, service
from benchmarks.stock import Duel
from bot.playground.faults import ALL_PER_SECOND
from drill.stack import Form, Part
from drill.telegram import Telegram

PLAYERS = 64
DUELS = 8  # side by side: enough to keep the bot busy
LATENCY = 0.05
SECONDS = 6
PACES = {"minute": 60, "hour": 3600, "day": 86400}


async def _per_second(loops: Sequence[AsyncIterator[float]]) -> float:
    """Of the things that these do side by side, each as soon as its last is done."""
    start, times = time.time() + players.LEAD_IN, []

    async def run(loop: AsyncIterator[float]) -> None:
        async for moment in loop:
            if moment >= start + SECONDS:
                return
            times.append(moment)
        raise RuntimeError("The stock of fights ran out.")

    await asyncio.gather(*map(run, loops))
    return sum(moment >= start for moment in times) / SECONDS


async def _ordering(telegram: Telegram, duel: Duel) -> AsyncIterator[float]:
    while True:
        yield await players.order(telegram, duel, 0)


async def _playing(telegram: Telegram, duels: Iterator[Duel]) -> AsyncIterator[float]:
    for duel in duels:
        async for moment in players.play(telegram, duel):
            yield moment


async def _orders_a_second(server: Service, duels: Sequence[Duel]) -> float:
    await players.order(server.telegram, duels[0], 0)  # once the bot is up
    return await _per_second([_ordering(server.telegram, duel) for duel in duels])


async def orders(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form, flood_limits=False, latency=LATENCY) as server:
        stack, rates = server.stack, {}
        for name in ("default", "tuned"):
            duels = await server.stock(stock.duels, await server.tables(PLAYERS), random)
            baseline = Part(
                name, ["python", "-m", "benchmarks.baseline", name], stack.folder, stack.environment
            )
            stack.parts[name] = baseline
            baseline.start()
            rates[name] = await _orders_a_second(server, duels)
            baseline.kill()
        duels = await server.stock(stock.duels, await server.tables(PLAYERS), random)
        await server.start()
        rate = await _orders_a_second(server, duels)
    yield at_least(f"orders confirmed a second, 64 players, 50 ms a call, {form}", rate, 3 * ALL_PER_SECOND)
    yield at_least(f"against the baseline's {number(rates['default'])}", rate / rates["default"], 5, "×")
    yield Figure(
        f"against the tuned baseline's {number(rates['tuned'])}", f"{number(rate / rates['tuned'])} ×"
    )


async def _posts_a_round(server: Service, duel: Duel) -> int:
    """The most, but for the first round, which the stock began, and the last, which has an ending too."""
    since, counts = time.time(), []
    async for _ in players.play(server.telegram, duel):
        await asyncio.sleep(3 * LATENCY)  # for whatever trails the report
        counts.append(len(server.posts(since)))
        since = time.time()
    return max(counts[1:-1])


async def rounds(form: Form, random: Random) -> AsyncIterator[Figure]:
    for workers in (1, 2) if form == "production" else (1,):
        async with service(form, flood_limits=False, latency=LATENCY) as server:
            duels = await server.stock(stock.duels, await server.tables(100), random)
            due = await server.stock(stock.duels, await server.tables(300), random)
            await server.start(workers)
            duels.sort(key=lambda duel: len(duel.script) >= 3)
            posts = await _posts_a_round(server, duels.pop()) if workers == 1 else 0
            waiting_duels = iter(duels)
            rate = await _per_second([_playing(server.telegram, waiting_duels) for _ in range(DUELS)])
            storing = await waiting.stored(server, due, time.time() + 1)
        setup = f"{form}, {('one worker', 'two workers')[workers - 1]}"
        if posts:
            yield at_most("sends and edits in a typed duel round", posts, 7)
            carried = min(rate, 0.9 * ALL_PER_SECOND / posts)
            fights = " / ".join(number(carried * seconds) for seconds in PACES.values())
            limit = "the processor" if carried == rate else "90% of the flood limit"
            yield Figure(f"duels carried at a round a {' / '.join(PACES)}, worked out from {limit}", fights)
        yield Figure(f"whole typed duel rounds a second, {DUELS} duels, 50 ms a call, {setup}", number(rate))
        yield Figure(f"rounds stored a second when 300 fall due, {setup}", number(len(due) / storing))


async def _start_up(server: Service) -> float:
    """Seconds until a command that was waiting for the bot has its answer."""
    (table,) = await server.tables(1)
    await server.telegram.say(table.players[0], "/help")
    began = time.time()
    server.stack.start()
    answered = await players.arrival(server.telegram, table.players[0], began)
    server.stack.stop()
    return answered - began


async def start(form: Form, random: Random) -> AsyncIterator[Figure]:
    async with service(form, migrated=False) as server:
        first, *later = [await _start_up(server) for _ in range(4)]
    yield at_most(f"start to the first answer, with no database yet, {form}", first, 2, "s")
    yield at_most(f"start to the first answer, {form}", median(later), 2, "s")


async def memory(form: Form, random: Random, total: int = 500) -> AsyncIterator[Figure]:
    sizes: list[float] = []
    levels: list[float] = []
    played = 0

    async def run(loop: AsyncIterator[float]) -> None:
        nonlocal played
        async for _ in loop:
            played += 1
            if played % (total // 250) == 0:
                sizes.append(server.memory())
            if played % (total // 10) == 0:
                # A picture that is being drawn adds some 8 MiB, so the trend is that of the lowest readings.
                levels.append(min(sizes[-25:]))
                progress(f"    {played:,} rounds: {number(levels[-1])} MiB")
            if played >= total:
                return

    async with service(form, flood_limits=False) as server:
        stocked: list[Duel] = []
        while sum(len(duel.script) for duel in stocked) < total:
            stocked += await server.stock(stock.duels, await server.tables(total // 5), random)
        duels = iter(stocked)
        await server.start()
        await asyncio.gather(*(run(_playing(server.telegram, duels)) for _ in range(DUELS)))
    yield at_most(f"resident memory, the most in {total:,} rounds, {form}", max(sizes), 150, "MiB")
    yield at_most(f"its growth over the last {total // 2:,} of them", levels[9] - levels[4], 3, "MiB")
