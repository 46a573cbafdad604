"""Sending the outbox: in order within a chat, inside Telegram's limits, replies before bulk."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.letters import Letter
from bot.limits import Rate, Window
from bot.models import Post
from bot.outbox import parcels, sending
from bot.outbox.parcels import Parcel
from bot.threads import Threads
from combat.models import Notice
from combat.services import notices, presence
from combat.services.spells import Spell

log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", ".*`retry_after` will be of type")

BULK_AT_ONCE = 4  # the most that can stand between a reply and the overall limit
POLL = 2  # seconds, in case a wake-up was missed


class Courier:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.threads = Threads(2, "courier")
        self.overall = Window(30, 1.06)  # more than a second, since calls take unequal times to arrive
        self.bulk = Rate(28, burst=6)  # spread out, so that a reply never waits for a whole window
        self.per_chat, self.per_group = Rate(1, burst=3), Rate(14 / 60, burst=5)
        self.owed: set[int] = set()
        self.urgent: set[int] = set()
        self.served: set[int] = set()
        self.queue: dict[int, asyncio.Future[None]] = {}  # chats that wait for a turn at bulk
        self.turns = 0
        self.stopped = False
        self.prompts: dict[int, asyncio.Event] = {}
        self.mute = Spell("A message did not go through", "Messages go through again")

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def stored(new: Sequence[Notice]) -> None:
            for notice in new:
                loop.call_soon_threadsafe(self.wake, [notice.chat_id], notice.kind == Notice.Kind.REPLY)

        with self.threads:
            async with asyncio.TaskGroup() as self.tasks:
                notices.couriers.append(stored)
                try:
                    while True:
                        self.wake(await self.threads.run(parcels.chats_owed))
                        self.per_chat.forget_idle()
                        self.per_group.forget_idle()
                        await asyncio.sleep(POLL)
                finally:
                    self.stopped = True
                    notices.couriers.remove(stored)

    def wake(self, chats: Iterable[int], urgent: bool = False) -> None:
        if self.stopped:
            return  # a commit's word may come late
        for chat_id in chats:
            self.owed.add(chat_id)
            if urgent:
                self.urgent.add(chat_id)
                if chat_id in self.queue:
                    self._admit(chat_id)
            if chat_id not in self.served:
                self.served.add(chat_id)
                self.tasks.create_task(self._serve(chat_id))

    async def prompt_is_recorded(self, chat_id: int) -> None:
        """A quick player can answer a prompt before we have stored that it was sent."""
        if recorded := self.prompts.get(chat_id):
            await recorded.wait()

    async def _serve(self, chat_id: int) -> None:
        try:
            while chat_id in self.owed:
                # Waiting before the notice is read lets edits merge and stale ones drop.
                if delay := max(rate.delay(chat_id) for rate in self._rates(chat_id)):
                    await asyncio.sleep(delay)
                async with self._turn(chat_id):
                    self.owed.discard(chat_id)
                    parcel = await self.threads.run(parcels.next_parcel, chat_id)
                    if parcel is None:
                        continue
                    paid_at = await self._pay(chat_id)
                await self._deliver(parcel, paid_at)
                if parcel.more:
                    self.owed.add(chat_id)
        except Exception:
            log.exception("The courier failed in one chat, and will come back to it")
        finally:
            self.served.discard(chat_id)
            self.urgent.discard(chat_id)

    async def _pay(self, chat_id: int) -> float:
        if chat_id not in self.urgent:
            await self.bulk.take()
        return await self.overall.take()

    def _rates(self, chat_id: int) -> list[Rate]:
        return [self.per_chat, self.per_group] if chat_id < 0 else [self.per_chat]

    @asynccontextmanager
    async def _turn(self, chat_id: int) -> AsyncIterator[None]:
        if chat_id in self.urgent or self.turns < BULK_AT_ONCE:
            self.turns += 1
        else:
            self.queue[chat_id] = turn = asyncio.get_running_loop().create_future()
            await turn
        try:
            yield
        finally:
            self.turns -= 1
            if self.queue and self.turns < BULK_AT_ONCE:
                self._admit(next(iter(self.queue)))

    def _admit(self, chat_id: int) -> None:
        turn = self.queue.pop(chat_id)
        if not turn.cancelled():
            self.turns += 1
            turn.set_result(None)

    async def _deliver(self, parcel: Parcel, paid_at: float) -> None:
        chat_id = parcel.notice.chat_id
        try:
            for number, letter in enumerate(parcel.messages, 1):
                parcel.notice.parts_sent += 1
                last = number == len(parcel.messages)
                await self._send(parcel, letter, paid_at if number == 1 else None, last=last)
        except ChatMigrated as moved:
            await self.threads.run(presence.group_moved, chat_id, moved.new_chat_id)
            self.wake([moved.new_chat_id])
        except Forbidden:
            log.info("A chat can no longer be reached")
            await self.threads.run(parcels.give_up, chat_id)

    async def _send(self, parcel: Parcel, letter: Letter, prepaid_at: float | None, *, last: bool) -> None:
        chat_id = parcel.notice.chat_id
        post: Post | None = parcel.post if last else None
        editing = bool(post or letter.message_id) and len(parcel.messages) == 1
        pause = 0.25
        while True:
            for rate in self._rates(chat_id):
                await rate.take(chat_id)
            paid_at, prepaid_at = prepaid_at, None
            if paid_at is None:
                async with self._turn(chat_id):
                    paid_at = await self._pay(chat_id)
            try:
                async with self._recording(chat_id, letter):
                    if editing and not await sending.edit(self.bot, chat_id, letter, post):
                        editing = False
                        continue
                    new = (
                        None
                        if editing
                        else await sending.send(self.bot, chat_id, letter, silent=parcel.reader.silent)
                    )
                    self.overall.answered(paid_at)
                    await self.threads.run(parcels.sent, parcel, letter, new, last)
                    self.mute.end()
                    return
            except RetryAfter as flood:
                wait = flood.retry_after
                await asyncio.sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
            except BadRequest as error:
                if sending.means_unreachable(error):
                    raise Forbidden(error.message) from None
                if letter.topic and sending.means_topic_gone(error):
                    await self.threads.run(presence.topic_gone, chat_id, letter.topic)
                if (plainer := sending.plainer(letter, error)) is None:
                    await self.threads.run(parcels.sent, parcel, letter, None, last)
                    return
                letter = plainer
            except (Forbidden, ChatMigrated):
                raise
            except TelegramError as error:
                if pause >= 1:  # one slip is no news
                    self.mute.begin(type(error).__name__)
                await asyncio.sleep(pause)
                pause = min(pause * 2, 10)

    @asynccontextmanager
    async def _recording(self, chat_id: int, letter: Letter) -> AsyncIterator[None]:
        recorded = asyncio.Event()
        if letter.asks_round is not None:
            self.prompts[chat_id] = recorded
        try:
            yield
        finally:
            recorded.set()
            self.prompts.pop(chat_id, None)
