"""The faults, and their order. They are paced by the fights' progress, so a slow machine meets as many."""

import asyncio
import re
import signal
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import NamedTuple

import redis

from drill.database import Database
from drill.players import ROUND_TIME
from drill.stack import Form, Part, Stack
from drill.telegram import Telegram

# Telegram's faults throughout. Those marked "after" strike a call that has taken effect.
WEATHER = {
    "rate_429": 0.02,
    "rate_5xx": 0.02,
    "rate_5xx_after": 0.01,
    "rate_timeout": 0.005,
    "rate_timeout_after": 0.005,
    "rate_repeat": 0.05,
    "retry_after": 2,
    "hang": 1,
}
OF_THE_BOT = (
    "kill_bot",
    "kill_bot_across_deadlines",
    "kill_bot_while_storing",
    "kill_bot_while_sending",
    "cut_off_telegram",
    "hang_calls",
)
OF_THE_REST = (
    "kill_worker",
    "kill_others",
    "flush_redis",
    "repeat_tasks",
    "freeze_redis",
    "kill_redis",
    "restart_postgres",
    "crash_postgres",
)
FAULTS: dict[Form, tuple[str, ...]] = {"one-process": OF_THE_BOT, "production": OF_THE_BOT + OF_THE_REST}
NAMES = ("Aki", "Benkei", "Chiyo", "Daigo", "Eiji", "Fumi")  # of a bystander's characters
FIGHTS_PER_DECK = 100
LAST_FAULT_AT = 0.85  # of the fights' progress


class Outage(NamedTuple):
    """A time in which the bot surely heard nothing."""

    start: float
    end: float
    killed: bool


async def _until(happened: Callable[[], bool], seconds: float) -> None:
    end = time.monotonic() + seconds
    while not happened() and time.monotonic() < end:  # noqa: ASYNC110
        await asyncio.sleep(0.1)


class Chaos:
    def __init__(self, stack: Stack, telegram: Telegram, database: Database, seed: int) -> None:
        self.stack, self.telegram, self.database = stack, telegram, database
        self.seed, self.random = seed, Random(seed)
        self.done: Counter[str] = Counter()
        self.outages: list[Outage] = []
        self.bystanders: list[int] = []  # each is owed answers, in the order of his messages
        self._busy: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, names: Sequence[str], fights: int, progress: Callable[[], float]) -> None:
        await self.telegram.control("set_faults", changes=WEATHER | {"seed": self.seed})
        deck = [getattr(self, name) for name in FAULTS[self.stack.form] if name in names]
        faults = deck * max(1, fights // FIGHTS_PER_DECK)
        self.random.shuffle(faults)
        async with asyncio.TaskGroup() as tasks:
            for number, fault in enumerate(faults, 1):
                while progress() < LAST_FAULT_AT * number / len(faults):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                await asyncio.sleep(self.random.uniform(0, 0.5))
                tasks.create_task(fault())
                self.done[fault.__name__] += 1

    def is_answered(self, person: int) -> bool:
        told = " ".join(message.text for message in self.telegram.chats[person] if message.from_bot)
        return tuple(dict.fromkeys(re.findall("|".join(NAMES), told))) == NAMES

    async def until_bystanders_are_answered(self, seconds: float) -> None:
        await _until(lambda: all(map(self.is_answered, self.bystanders)), seconds)

    @asynccontextmanager
    async def _alone_with(self, *names: str) -> AsyncIterator[None]:
        """Faults overlap, but not on one target."""
        async with AsyncExitStack() as locks:
            for name in sorted(names):
                await locks.enter_async_context(self._busy[name])
            yield

    async def _kill(self, part: Part, seconds: float) -> None:
        part.kill()
        self.done["SIGKILL"] += 1
        start = time.time()
        await asyncio.sleep(seconds)
        if part is self.stack.bot:
            self.outages.append(Outage(start, time.time(), killed=True))
        part.start()

    @asynccontextmanager
    async def _running_bot(self) -> AsyncIterator[Part]:
        """The next fault waits until the bot is at work again, or it would strike nothing."""
        async with self._alone_with("bot"):
            yield self.stack.bot
            await self._until_call(lambda call: call["method"] == "setMyCommands", seconds=30)
            await asyncio.sleep(1)

    async def _until_call(self, wanted: Callable[[dict[str, object]], bool], seconds: float) -> None:
        events, since = self.telegram.events, len(self.telegram.events)
        await _until(lambda: any(each["kind"] == "call" and wanted(each) for each in events[since:]), seconds)

    async def kill_bot(self) -> None:
        async with self._running_bot() as bot:
            await self._kill(bot, self.random.uniform(0, 1))

    async def kill_bot_across_deadlines(self) -> None:
        async with self._running_bot() as bot:
            await self._kill(bot, ROUND_TIME + 1)

    async def kill_bot_while_storing(self) -> None:
        async with self._running_bot() as bot:
            person = await self.telegram.control("add_person", name="Bystander")
            async with self._alone_with("postgres"):
                with await asyncio.to_thread(self.database.block_inbox):
                    for name in NAMES:  # in case no player writes just now
                        await self.telegram.say(person, f"/new {name}: boxing")
                    await asyncio.sleep(2)
                    bot.kill()
            self.bystanders.append(person)
            await self._kill(bot, 0)

    async def kill_bot_while_sending(self) -> None:
        async with self._running_bot() as bot:
            failure = {"error": 429, "method": "sendPhoto", "retry_after": 3, "times": 3}
            await self.telegram.control("fail", failure=failure)
            await self._until_call(lambda call: str(call["outcome"]).endswith("after 3"), seconds=5)
            await self._kill(bot, 0)

    async def cut_off_telegram(self) -> None:
        async with self._alone_with("telegram"):
            await self.telegram.control("set_faults", changes={"unreachable": True})
            start = time.time()
            await asyncio.sleep(7)
            self.outages.append(Outage(start, time.time(), killed=False))
            await self.telegram.control("set_faults", changes={"unreachable": False})

    async def hang_calls(self) -> None:
        """For longer than the bot will wait."""
        async with self._alone_with("telegram"):
            await self.telegram.control("set_faults", changes={"hang": 20})
            for method in ("getUpdates", "sendMessage"):
                failure = {"error": "timeout", "method": method, "after": True}
                await self.telegram.control("fail", failure=failure)
            await asyncio.sleep(1)
            await self.telegram.control("set_faults", changes={"hang": WEATHER["hang"]})

    def _workers(self) -> list[Part]:
        return [part for name, part in self.stack.parts.items() if name.startswith("worker")]

    async def kill_worker(self) -> None:
        async with self._alone_with("workers"):
            await self._kill(self.random.choice(self._workers()), self.random.uniform(0, 2))

    async def kill_others(self) -> None:
        async with self._alone_with("others"):
            others = [self.stack.parts[name] for name in ("beat", "heavy-worker", "web")]
            await asyncio.gather(*(self._kill(part, self.random.uniform(0, 2)) for part in others))

    @asynccontextmanager
    async def _tasks_waiting(self) -> AsyncIterator[redis.Redis]:
        """With the workers stopped, until a round waits in the queue."""
        async with self._alone_with("redis", "workers"):
            for worker in self._workers():
                worker.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(2)
            with redis.Redis("127.0.0.1", self.stack.redis.port) as client:
                await _until(lambda: "resolve_if_due" in str(client.lrange("quick", 0, -1)), seconds=15)
                yield client
            for worker in self._workers():
                worker.process.send_signal(signal.SIGCONT)

    async def flush_redis(self) -> None:
        async with self._tasks_waiting() as client:
            client.flushall()

    async def repeat_tasks(self) -> None:
        async with self._tasks_waiting() as client:
            for task in client.rpop("quick", 10_000) or ():
                client.lpush("quick", task, task, task)

    async def freeze_redis(self) -> None:
        async with self._alone_with("redis"):
            self.stack.redis.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(self.random.uniform(5, 8))
            self.stack.redis.process.send_signal(signal.SIGCONT)

    async def kill_redis(self) -> None:
        await self._restart("redis", signal.SIGKILL)

    async def restart_postgres(self) -> None:
        await self._restart("postgres", signal.SIGINT)

    async def crash_postgres(self) -> None:
        await self._restart("postgres", signal.SIGQUIT)  # every backend dies at once, with no checkpoint

    async def _restart(self, name: str, how: signal.Signals) -> None:
        server = self.stack.redis if name == "redis" else self.stack.postgres
        async with self._alone_with(name):
            await asyncio.to_thread(server.stop, how)
            await asyncio.sleep(self.random.uniform(1, 4))
            await asyncio.to_thread(server.start)
