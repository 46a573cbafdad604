"""Running database work from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from combat.services.spells import DATABASE_TROUBLE, DatabaseSpell

T = TypeVar("T")

_away = DatabaseSpell()


class Threads:
    """Each keeps its connection: borrowing one from the pool costs a query to check it."""

    def __init__(self, count: int, name: str) -> None:
        self.pool = ThreadPoolExecutor(count, name, self._note_connection)
        self.connections: list[BaseDatabaseWrapper] = []

    def _note_connection(self) -> None:
        connections["default"].inc_thread_sharing()  # to be closed once its thread has ended
        self.connections.append(connections["default"])

    def __enter__(self) -> "Threads":
        return self

    def __exit__(self, *_: object) -> None:
        """Let the work in hand finish, so that a stop leaves no transaction open."""
        self.pool.shutdown(cancel_futures=True)
        with ThreadPoolExecutor(1) as closer:  # Django refuses to do it on the event loop
            for connection in self.connections:
                closer.submit(connection.close)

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
    except Exception:
        close_old_connections()  # it may be broken
        raise
