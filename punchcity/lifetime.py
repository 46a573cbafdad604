"""Running the service's loop until Ctrl-C, SIGTERM or a reason that it cannot go on."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from django.core.management import CommandError

from bot.running import CannotRun


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell ignores it in background jobs
    # psycopg cannot use Windows' default loop.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop) as runner:
            runner.run(main)
    except* CannotRun as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise CommandError(error) from None
