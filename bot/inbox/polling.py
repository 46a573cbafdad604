"""Hearing Telegram. An update is committed before Telegram learns that it arrived, and handled exactly once."""

import asyncio
import logging
import warnings
from collections import deque
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.inbox import dispatch, ranks
from bot.limits import Rate
from bot.models import Update
from bot.outbox.courier import Courier
from bot.threads import Threads
from combat.engine.game import Data
from combat.services import clock, sweep
from combat.services.spells import Spell

log = logging.getLogger(__name__)
# Updates are fetched raw, so that one which cannot be parsed does not hold up the rest.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")

KINDS = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
POLL = 1  # seconds; a quiet poll is what lets a deadline fire, so it is short
BATCH = 100
HEARD_EVERY = 0.2  # seconds


class Inbox:
    def __init__(self, bot: Bot, courier: Courier) -> None:
        self.bot, self.courier = bot, courier
        self.threads = Threads(3, "inbox")  # more would only contend for the interpreter
        self.scribe = Threads(1, "scribe")
        self.latest: dict[int, asyncio.Task[None]] = {}  # each sender's last update
        self.polls: deque[tuple[datetime, list[asyncio.Task[None]]]] = deque()
        self.polled = asyncio.Event()
        self.in_private, self.in_groups = Rate(2, burst=60), Rate(0.1, burst=10)
        self.warnings = Rate(1 / 60, burst=1)
        self.deaf = Spell("Telegram cannot be heard", "Telegram is heard again")

    async def run(self) -> None:
        with self.threads, self.scribe:
            async with asyncio.TaskGroup() as self.tasks:
                self.tasks.create_task(self._report_heard())
                await self._poll([self._begin(row) for row in await self.scribe.run(_unhandled)])

    async def _poll(self, begun: list[asyncio.Task[None]]) -> None:
        offset = None
        while True:
            asked_at = timezone.now()
            updates = await self._fetch(offset)
            if updates is None:
                continue
            # Ids turn random after a quiet week, so an offset only confirms the batch before it.
            offset = updates[-1]["update_id"] + 1 if updates else None
            if updates:
                begun += [self._begin(row) for row in await self.scribe.run(_store, updates)]
            if len(updates) < BATCH:
                waited = timedelta(seconds=0 if updates else POLL)
                self.polls.append((min(asked_at + waited, timezone.now()), begun))
                self.polled.set()
                begun = []

    async def _fetch(self, offset: int | None) -> list[Data] | None:
        arguments = {"offset": offset, "timeout": POLL, "limit": BATCH, "allowed_updates": KINDS}
        try:
            updates: list[Data] = await self.bot.do_api_request(
                "getUpdates", arguments, read_timeout=POLL + 4.0
            )
        except InvalidToken:
            raise
        except Conflict:
            log.error(
                "Another program takes this bot's updates, or it has a webhook. Run `punchcity doctor`."
            )
            await asyncio.sleep(5)
            return None
        except TelegramError as error:
            self.deaf.begin(error)
            await asyncio.sleep(1)
            return None
        self.deaf.end()
        return updates

    def _begin(self, row: Update) -> asyncio.Task[None]:
        sender, in_group = _origin(row.data)
        rate = self.in_groups if in_group else self.in_private
        pace: dispatch.Pace = "usual"
        if not rate.delay(sender):
            rate.spend(sender)
        elif self.warnings.delay(sender):
            pace = "ignored"
        else:
            self.warnings.spend(sender)
            pace = "warned"
        task = self.latest[sender] = self.tasks.create_task(
            self._handle(row, sender, pace, self.latest.get(sender))
        )
        task.add_done_callback(lambda _: self.latest.pop(sender) if self.latest.get(sender) is task else None)
        return task

    async def _handle(
        self, row: Update, sender: int, pace: dispatch.Pace, earlier: asyncio.Task[None] | None
    ) -> None:
        if earlier:
            await earlier
        await self.courier.prompt_is_recorded(sender)
        if pace == "usual":
            await ranks.look_up(self.bot, row.data)
        if answer := await self.threads.run(dispatch.handle, self.bot, row, pace):
            self.tasks.create_task(self._answer(answer))

    async def _answer(self, answer: dict[str, Any]) -> None:
        with suppress(TelegramError):  # the tap has had its effect whether or not this arrives
            await self.bot.answer_callback_query(**answer)

    async def _report_heard(self) -> None:
        while True:
            await self.polled.wait()
            self.polled.clear()
            polls, self.polls = self.polls, deque()
            await asyncio.gather(*(task for _, begun in polls for task in begun))
            try:
                await self.threads.run(_heard, polls[-1][0])
            except Exception:
                log.exception("The sweep failed")
            for rate in (self.in_private, self.in_groups, self.warnings):
                rate.forget_idle()
            await asyncio.sleep(HEARD_EVERY)


def _origin(data: Any) -> tuple[int, bool]:
    """Who sent it, and whether it is a command in a group."""
    body: Data = next((data[kind] for kind in KINDS if isinstance(data.get(kind), dict)), {})
    in_group = body.get("chat", {}).get("id", 0) < 0 and body.get("text", "").startswith("/")
    return body.get("from", {}).get("id", 0), in_group


def _unhandled() -> list[Update]:
    return list(Update.objects.filter(data__isnull=False).order_by("pk"))


def _store(updates: list[Data]) -> list[Update]:
    """One that was handled before is among the rows too, and `dispatch` passes it over."""
    rows = [Update(update_id=data["update_id"], data=dispatch.storable(data)) for data in updates]
    with transaction.atomic():
        return Update.objects.bulk_create(rows, ignore_conflicts=True)


def _heard(until: datetime) -> None:
    clock.heard(until)
    sweep.sweep()  # now, rather than up to a second later on beat's word
