import asyncio
import time

import pytest
import time_machine


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` takes no time: the wall clock and every event loop's clock jump ahead."""
    skipped = 0

    def jump(seconds):
        nonlocal skipped
        clock.shift(seconds)
        skipped += seconds

    monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda loop: time.monotonic() + skipped)
    with time_machine.travel(time.time()) as clock:
        yield jump
