"""The real bot and workers on threads, talking over HTTP to the playground's server."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from bot import running
from bot.inbox import polling
from punchcity import workers
from punchcity.celery import HEAVY, QUICK, app

# A deadline fires after a quiet poll, and no test should wait a second for that.
polling.POLL = polling.HEARD_EVERY = 0.1


@contextmanager
def running_bot(telegram):
    started = Future()

    async def run():
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        try:
            with suppress(asyncio.CancelledError):
                await running.run(telegram.token, telegram.url, lambda _: started.set_result((loop, task)))
        except BaseException as error:
            if started.done():
                raise
            started.set_exception(error)

    thread = threading.Thread(target=lambda: asyncio.run(run()), name="bot", daemon=True)
    thread.start()
    loop, task = started.result(20)
    try:
        yield
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()


@contextmanager
def running_workers():
    with app.connection_for_write() as broker:
        for queue in (QUICK, HEAVY):  # what earlier tests queued for nobody
            broker.default_channel.queue_purge(queue)
    with workers.running():
        yield
