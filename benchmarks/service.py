"""A server to measure: its processes, the playground in Telegram's place, and a way into its database."""

import asyncio
import logging
import multiprocessing
import os
import subprocess
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import django

from benchmarks import LANGUAGE, NAMES
from bot.playground.state import Json
from drill.stack import Form, Stack, stack_of
from drill.telegram import Telegram, connected, playground

T = TypeVar("T")


class Table(NamedTuple):
    """A group's chat, and its members' private ones."""

    group: int
    players: list[int]


@dataclass
class Service:
    stack: Stack
    telegram: Telegram
    stockroom: ProcessPoolExecutor

    async def stock(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a function of `benchmarks.stock` on this server's database."""
        return await asyncio.get_running_loop().run_in_executor(self.stockroom, work, *arguments)

    async def tables(self, count: int, size: int = 2) -> list[Table]:
        """People who have written to the bot before, and their groups. No bot may be running."""
        tables = []
        for _ in range(count):
            people = [
                await self.telegram.control("add_person", name=name, language=LANGUAGE)
                for name in islice(cycle(NAMES), size)
            ]
            for person in people:
                await self.telegram.say(person, "/start")
            tables.append(
                Table(await self.telegram.control("add_group", title="Клуб", members=people), people)
            )
        token = self.stack.environment["TELEGRAM_BOT_TOKEN"]
        async with self.telegram.session.post(
            f"/bot{token}/deleteWebhook?drop_pending_updates=true"
        ) as response:
            response.raise_for_status()
        return tables

    async def start(self, workers: int = 1) -> None:
        self.stack.start(workers)
        if not await self.stack.becomes_healthy():
            raise RuntimeError("The server did not become healthy.")

    def posts(self, since: float) -> list[Json]:
        """The bot's calls that count against Telegram's flood limit."""
        return [
            event
            for event in self.telegram.events
            if event["kind"] == "call"
            and event["time"] >= since
            and event["method"].startswith(("send", "edit"))
        ]

    def memory(self) -> float:
        """The bot's resident memory, in MiB."""
        return (
            int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.stack.bot.process.pid)])) / 1024
        )


@asynccontextmanager
async def service(
    form: Form, *, flood_limits: bool = True, latency: float = 0, migrated: bool = True
) -> AsyncIterator[Service]:
    """Not yet started. An error in any of its logs spoils what was measured."""
    async with AsyncExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="punchcity-bench-")))
        address = cleanup.enter_context(playground())
        settings = {} if flood_limits else {"PUNCHCITY_FLOOD_LIMITS": "0"}
        stack = cleanup.enter_context(stack_of(form, folder, address, **settings))
        if migrated:
            stack.migrate()
        stockroom = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _enter, (folder, stack.environment)
        )
        cleanup.enter_context(stockroom)
        telegram = await cleanup.enter_async_context(connected(address))
        await telegram.control("set_faults", changes={"flood_limits": flood_limits, "latency": latency})
        cleanup.callback(_check_logs, folder)
        tasks = await cleanup.enter_async_context(asyncio.TaskGroup())
        cleanup.callback(tasks.create_task(_watch(stack)).cancel)
        yield Service(stack, telegram, stockroom)


async def _watch(stack: Stack) -> None:
    while True:
        await asyncio.sleep(1)
        for part in stack.parts.values():
            if part.has_crashed():
                raise RuntimeError(f"{part.name} has stopped:\n{part.log.read_text('utf-8')[-4000:]}")


def _enter(folder: Path, environment: Mapping[str, str]) -> None:
    os.chdir(folder)
    os.environ.clear()
    # With no broker, the fights that are played here wake no worker.
    os.environ.update(environment, REDIS_URL="", DJANGO_SETTINGS_MODULE="punchcity.settings")
    django.setup()
    logging.disable(logging.INFO)


def _check_logs(folder: Path) -> None:
    for log in folder.glob("*.log"):
        _, found, rest = log.read_text("utf-8").partition("Traceback")
        if found:
            raise RuntimeError(f"{log.name}: {found}{rest[:4000]}")
