"""Running the service's loop until Ctrl-C, SIGTERM or a reason that it cannot go on."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from django.core.management import CommandError

from bot.running import CannotRun

log = logging.getLogger(__name__)


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell ignores it in background jobs
    gc.freeze()  # or a full collection would stop every thread to walk all that was imported
    # psycopg cannot use Windows' default loop.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop) as runner:
            runner.run(main)
    except Exception as error:
        reason: BaseException = error
        while isinstance(reason, BaseExceptionGroup):
            reason = reason.exceptions[0]
        if isinstance(reason, CannotRun):
            raise CommandError(reason) from None
        log.exception("Stopped by an error")  # Python's own traceback would hide no secret
        sys.exit(1)
    log.info("Stopped")
