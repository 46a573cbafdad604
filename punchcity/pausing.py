"""The bot steps aside for a restore: what it has in hand belongs to the data that is being replaced."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

from bot import running
from punchcity import database

log = logging.getLogger(__name__)

LOOK_EVERY = 0.5  # seconds
PATIENCE = 15  # seconds


def _sign() -> FileLock:
    """A lock, so that a restore that is killed takes it down too."""
    return FileLock(settings.DATA / "restore.lock", mode=0o600)


def _restoring() -> bool:
    try:
        with _sign().acquire(blocking=False):
            return False
    except Timeout:
        return True
    except OSError:
        return False  # a full disk must not stop the bot


async def between_restores(bot: Callable[[], Coroutine[Any, Any, None]]) -> None:
    while True:
        while _restoring():  # noqa: ASYNC110  # another process holds it
            await asyncio.sleep(LOOK_EVERY)
        async with asyncio.TaskGroup() as tasks:
            task = tasks.create_task(bot())
            while not _restoring():  # noqa: ASYNC110
                await asyncio.sleep(LOOK_EVERY)
            log.info("The bot waits for a restore to finish")
            task.cancel()


@contextmanager
def bot_paused() -> Iterator[None]:
    import psycopg  # only a restore needs it

    with ExitStack() as held:
        try:
            held.enter_context(_sign().acquire(timeout=PATIENCE))
            if connection.vendor == "postgresql":
                own = held.enter_context(database.connect())
                own.execute("SELECT set_config('lock_timeout', %s, false)", [f"{PATIENCE}s"])
                own.execute("SELECT pg_advisory_lock(%s)", [running.LOCK_KEY])
            else:
                for file in settings.DATA.glob("bot-*.lock"):
                    held.enter_context(FileLock(file, timeout=PATIENCE))
        except (Timeout, psycopg.errors.LockNotAvailable):
            raise CommandError(
                "Nothing was changed: a bot or another restore is using this database. Stop it and try again."
            ) from None
        yield
