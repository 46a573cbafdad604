"""Celery's workers and beat as threads of this process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from kombu.asynchronous import set_event_loop

from punchcity.celery import HEAVY, QUICK, app, make_app


@contextmanager
def running() -> Iterator[None]:
    workers = []
    # A worker takes its queues from its app, so each has an app of its own.
    for queue, threads in ((QUICK, 2), (HEAVY, 2)):
        set_event_loop(None)  # or, on Redis, the second thread would run the first one's loop
        worker = make_app().WorkController(
            hostname=queue,
            queues=[queue],
            pool_cls="threads",
            concurrency=threads,
            prefetch_multiplier=0,  # a limit would make the in-memory transport wait between tasks
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threading.Thread(target=worker.start, name=queue, daemon=True).start()
        workers.append(worker)
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    beat.start()
    try:
        yield
    finally:
        beat.service.stop()  # `beat.stop()` would wait for its nap to end
        for worker in workers:
            worker.stop()
