"""A numbered log of everything that happened, on which readers can wait."""

import asyncio
import time
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from typing import Any

from bot.playground.state import Json


class Bell:
    """Lets requests sleep until something that concerns them has changed."""

    def __init__(self) -> None:
        self._sleepers: dict[Hashable, set[asyncio.Event]] = {}

    def ring(self, subject: Hashable = None) -> None:
        for sleeper in self._sleepers.get(subject, ()):
            sleeper.set()

    async def wait(self, ready: Callable[[], object], seconds: float, subject: Hashable = None) -> None:
        if ready() or seconds <= 0:
            return
        sleeper = asyncio.Event()
        sleepers = self._sleepers.setdefault(subject, set())
        sleepers.add(sleeper)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while await sleeper.wait() and not ready():
                        sleeper.clear()
        finally:
            sleepers.remove(sleeper)
            if not sleepers:
                del self._sleepers[subject]


class Journal:
    """Kinds: `call` (the bot's), `action` (a person's), `message` (new or edited), `deleted`, `roster`."""

    def __init__(self, keep: int | None) -> None:
        self.last = 0
        self._keep = keep
        self._events: list[Json] = []
        self._bell = Bell()

    @property
    def forgotten(self) -> int:
        """The number of the last event that is no longer kept."""
        return self.last - len(self._events)

    def add(self, kind: str, chat: int | None = None, /, **facts: Any) -> None:
        self.last += 1
        self._events.append({"seq": self.last, "time": time.time(), "kind": kind, "chat": chat, **facts})
        if self._keep and len(self._events) >= 2 * self._keep:
            del self._events[: self._keep]
        self._bell.ring()
        if chat is not None:
            self._bell.ring(chat)

    def clear(self) -> None:
        self._events.clear()

    async def read(self, after: int, kinds: Collection[str], chat: int | None, seconds: float) -> list[Json]:
        found: list[Json] = []

        def look() -> list[Json]:
            nonlocal after
            found.extend(
                event
                for event in self._events[max(after - self.forgotten, 0) :]
                if (chat is None or event["chat"] == chat) and (not kinds or event["kind"] in kinds)
            )
            after = self.last
            return found

        await self._bell.wait(look, seconds, chat)
        return look()
