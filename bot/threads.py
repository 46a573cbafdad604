"""Running database work from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections

from combat.services.spells import DatabaseSpell

T = TypeVar("T")

DATABASE_TROUBLE = (OperationalError, InterfaceError)

_away = DatabaseSpell()


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self.pool = ThreadPoolExecutor(count, name)

    def __enter__(self) -> "Threads":
        return self

    def __exit__(self, *_: object) -> None:
        """Let the work in hand finish, so that a stop leaves no transaction open."""
        self.pool.shutdown(cancel_futures=True)

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """Tried again for as long as the database is away, so the work must be safe to repeat."""
        pause = 0.05
        while True:
            try:
                result = await asyncio.get_running_loop().run_in_executor(self.pool, _tidily, work, *args)
            except DATABASE_TROUBLE as error:
                _away.begin(error)
                await asyncio.sleep(pause)
                pause = min(pause * 2, 2)
            else:
                _away.end()
                return result


def _tidily(work: Callable[..., T], *args: object) -> T:
    try:
        return work(*args)
    finally:
        close_old_connections()
