"""Rates: Telegram's limits on what we send, and ours on what one person sends."""

import asyncio
import time
from bisect import insort
from collections import deque
from collections.abc import Hashable
from statistics import median

from django.conf import settings

UNEVENNESS = 0.03  # seconds by which calls differ anyway; a window's length must allow for it


class Rate:
    """So many a second for each key, after a first burst."""

    def __init__(self, per_second: float, burst: int) -> None:
        self.gap = 1 / per_second
        self.slack = (burst - 1) * self.gap
        self.free_at: dict[Hashable, float] = {}

    def delay(self, key: Hashable = None) -> float:
        if not settings.FLOOD_LIMITS:
            return 0
        return max(0, self.free_at.get(key, 0) - self.slack - time.monotonic())

    def spend(self, key: Hashable = None) -> None:
        if settings.FLOOD_LIMITS:
            self.free_at[key] = max(self.free_at.get(key, 0), time.monotonic()) + self.gap

    async def take(self, key: Hashable = None) -> None:
        delay = self.delay(key)
        self.spend(key)
        if delay:
            await asyncio.sleep(delay)

    def forget_idle(self) -> None:
        now = time.monotonic()
        self.free_at = {key: moment for key, moment in self.free_at.items() if moment > now}


class Window:
    """At most so many calls in any span of this length, however they bunch within it."""

    def __init__(self, most: int, seconds: float) -> None:
        self.seconds = seconds
        self.taken = deque([-seconds] * most, most)
        self.trips: deque[float] = deque(maxlen=most)
        self.line = asyncio.Lock()

    async def take(self) -> float:
        """Gives the moment, for `answered`."""
        if not settings.FLOOD_LIMITS:
            return 0
        async with self.line:
            while (delay := self.taken[0] + self.seconds - time.monotonic()) > 0:  # noqa: ASYNC110  # `answered` may move it
                await asyncio.sleep(delay)
            self.taken.append(time.monotonic())
            return self.taken[-1]

    def answered(self, taken_at: float) -> None:
        """A call that took longer than most may have arrived that much later, so it counts from then."""
        if taken_at in self.taken:
            trip = time.monotonic() - taken_at
            usual = median(self.trips or [0])
            self.trips.append(trip)
            self.taken.remove(taken_at)
            insort(self.taken, taken_at + max(0, trip - usual - UNEVENNESS))
