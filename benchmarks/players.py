"""What the benchmarks' people do. Every time runs from just before an act to the playground's own stamp."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from itertools import count
from random import Random

from django.utils.translation import gettext as _

from benchmarks import BASELINES_REPLY
from benchmarks.stock import Duel
from drill import reading
from drill.telegram import Message, Telegram

LEAD_IN = 2  # seconds of load that are not measured
PATIENCE = 60  # seconds
ASKS_FOR_TEXT = (":say", ":own")


async def arrival(
    telegram: Telegram, chat: int, since: float, wanted: Callable[[Message], object] = lambda message: True
) -> float:
    try:
        async with asyncio.timeout(PATIENCE):
            return (
                await telegram.expect(chat, lambda message: message.time >= since and wanted(message))
            ).time
    except TimeoutError:
        raise RuntimeError(f"What was awaited never came after {telegram.chats[chat][-1:]}") from None


async def report(telegram: Telegram, duel: Duel, round: int, since: float) -> float:
    """When the last of the three chats has it, and the players their next buttons."""
    title = _("Round {round}: what happened").format(round=round)
    times = [await arrival(telegram, duel.table.group, since, lambda message: title in message.text)]
    for chat in duel.table.players:
        times.append(
            await arrival(telegram, chat, since, lambda it: reading.is_prompt(it) or reading.is_ending(it))
        )
    return max(times)


async def order(telegram: Telegram, duel: Duel, seat: int, round: int = 1) -> float:
    """When it was confirmed."""
    chat, since = duel.table.players[seat], time.time()
    await telegram.say(chat, duel.script[round - 1][seat])
    return await arrival(
        telegram, chat, since, lambda it: reading.confirms_order(it) or it.text == BASELINES_REPLY
    )


async def last_order(telegram: Telegram, duel: Duel, round: int = 1) -> float:
    """When its report had arrived."""
    since = time.time()
    await telegram.say(duel.table.players[1], duel.script[round - 1][1])
    return await report(telegram, duel, round, since)


async def play(telegram: Telegram, duel: Duel) -> AsyncIterator[float]:
    """To the end, with no pause for thought. Gives the time of each report."""
    for round in range(1, len(duel.script) + 1):
        if round > 1:
            await order(telegram, duel, 0, round)
        yield await last_order(telegram, duel, round)


def moments(per_second: float, random: Random) -> Iterator[float]:
    """From now on, one at a random place in each equal share of a second."""
    start = time.time()
    return (start + (number + random.random()) / per_second for number in count())


async def until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())


async def chatter(
    telegram: Telegram, duels: Sequence[Duel], per_second: float, random: Random, over: Callable[[], bool]
) -> dict[str, list[float]]:
    """The first players change their orders and tap through their keyboards. Gives the waits for each kind."""
    waits: dict[str, list[float]] = defaultdict(list)
    idle: asyncio.Queue[Duel] = asyncio.Queue()
    for duel in duels:
        idle.put_nowait(duel)
    measured_from = time.time() + LEAD_IN

    async def act(moment: float, chance: Random) -> None:
        duel = await idle.get()
        chat = duel.table.players[0]
        latest = telegram.chats[chat][-1]
        keys = [key for key in latest.buttons if key.startswith("key:") and not key.endswith(ASKS_FOR_TEXT)]
        if keys and chance.random() < 0.7:
            await telegram.control("tap", user=chat, message_id=latest.id, data=chance.choice(keys))
            kind, answered = "a tap", await arrival(telegram, chat, max(moment, latest.time + 1e-6))
        else:
            kind, answered = "an order", await order(telegram, duel, 0)
        if moment > measured_from:
            waits[kind].append(answered - moment)
        idle.put_nowait(duel)

    async with asyncio.TaskGroup() as acts:
        for moment in moments(per_second, random):
            await until(moment)
            if over():
                break
            acts.create_task(act(moment, Random(random.random())))
    return dict(sorted(waits.items()))


def after(seconds: float) -> Callable[[], bool]:
    end = time.time() + LEAD_IN + seconds
    return lambda: time.time() > end
