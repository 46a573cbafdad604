"""Telegram on a bad day: flood limits, and failures made to order."""

import math
import random
import time
from collections import defaultdict, deque
from typing import Literal

from msgspec import Struct

from bot.playground.errors import ApiError, too_many_requests

CHAT_BURST = 5
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30


class Weather(Struct, forbid_unknown_fields=True):
    """Standing faults. A rate is the share of calls, or of updates, that it strikes."""

    seed: int = 0
    latency: float = 0
    flood_limits: bool = False
    unreachable: bool = False
    rate_429: float = 0
    rate_5xx: float = 0
    rate_5xx_after: float = 0
    rate_timeout: float = 0
    rate_timeout_after: float = 0
    rate_repeat: float = 0
    retry_after: int = 1
    hang: float = 30  # How long a call that times out is held before its connection is cut.
    answer_within: float = 15  # How long a tap can be answered.


class Failure(Struct, forbid_unknown_fields=True):
    """A failure of the next calls that match. With `after`, the call takes effect first."""

    error: int | Literal["timeout"] = 502
    description: str = "Bad Gateway"
    method: str | None = None
    chat: int | None = None
    retry_after: int = 1
    after: bool = False
    times: int = 1

    def strikes(self, method: str, chat: int | None) -> bool:
        if self.method is None:
            return method != "getupdates" and self.chat in (None, chat)
        return self.method.lower() == method and self.chat in (None, chat)

    def refusal(self) -> ApiError | None:
        if self.error == "timeout":
            return None
        if self.error == 429:
            return too_many_requests(self.retry_after)
        return ApiError(self.error, self.description)


class Faults:
    def __init__(self) -> None:
        self.weather = Weather()
        self.planned: list[Failure] = []
        self._random = random.Random(0)
        self._barred_until: dict[int, float] = {}
        self._busy_until: dict[int, float] = {}
        self._group_posts: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._all_posts: deque[float] = deque(maxlen=ALL_PER_SECOND)

    def set_weather(self, weather: Weather) -> None:
        if weather.seed != self.weather.seed:
            self._random.seed(weather.seed)
        self.weather = weather

    def repeats_update(self) -> bool:
        return self._happens(self.weather.rate_repeat)

    def failure(self, method: str, chat: int | None) -> Failure | None:
        failure = self._planned(method.lower(), chat) or self._chance()
        if failure and failure.error == 429 and chat is not None:
            self._barred_until[chat] = time.time() + failure.retry_after
        return failure

    def count_post(self, chat: int) -> None:
        """Count a send or an edit, or refuse it as a flood."""
        now = time.time()
        wait = self._barred_until.get(chat, 0) - now
        if self.weather.flood_limits:
            wait = max(wait, self._flood_wait(chat, now))
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        if self.weather.flood_limits:
            self._busy_until[chat] = max(self._busy_until.get(chat, 0), now) + 1
            self._all_posts.append(now)
            if chat < 0:
                self._group_posts[chat].append(now)

    def _flood_wait(self, chat: int, now: float) -> float:
        free_at = [self._busy_until.get(chat, 0) - (CHAT_BURST - 1)]
        if len(self._all_posts) == ALL_PER_SECOND:
            free_at.append(self._all_posts[0] + 1)
        if len(self._group_posts.get(chat, ())) == GROUP_PER_MINUTE:
            free_at.append(self._group_posts[chat][0] + 60)
        return max(free_at) - now

    def _planned(self, method: str, chat: int | None) -> Failure | None:
        failure = next((f for f in self.planned if f.strikes(method, chat)), None)
        if failure:
            failure.times -= 1
            self.planned = [f for f in self.planned if f.times > 0]
        return failure

    def _chance(self) -> Failure | None:
        weather = self.weather
        if self._happens(weather.rate_429):
            return Failure(429, retry_after=weather.retry_after)
        for after, rate_5xx, rate_timeout in (
            (False, weather.rate_5xx, weather.rate_timeout),
            (True, weather.rate_5xx_after, weather.rate_timeout_after),
        ):
            if self._happens(rate_5xx):
                return Failure(502, after=after)
            if self._happens(rate_timeout):
                return Failure("timeout", after=after)
        return None

    def _happens(self, rate: float) -> bool:
        return rate > 0 and self._random.random() < rate
