"""The playground's server in a process of its own, and a client that acts for people and watches chats."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, NamedTuple

import aiohttp
import msgspec

from bot.playground import Address
from bot.playground.state import BOT_ID, Json
from drill.stack import ROOT


class Message(NamedTuple):
    """A message, or one edit of it, with the server's time."""

    chat: int
    id: int
    time: float
    text: str
    buttons: tuple[str, ...]  # their callback data
    from_bot: bool
    edited: bool

    @classmethod
    def of(cls, event: Json) -> "Message":
        raw = event["post"]["message"]
        rows = raw.get("reply_markup", {}).get("inline_keyboard", [])
        buttons = tuple(key.get("callback_data", "") for row in rows for key in row)
        text, from_bot = raw.get("text", raw.get("caption", "")), raw["from"]["id"] == BOT_ID
        return cls(event["chat"], raw["message_id"], event["time"], text, buttons, from_bot, event["edited"])

    def button(self, action: str) -> str | None:
        return next((data for data in self.buttons if data.partition(":")[0] == action), None)


class Telegram:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.session = session
        self.chats: dict[int, list[Message]] = defaultdict(list)
        self.events: list[Json] = []  # the bot's calls and people's actions
        self._news: dict[int, asyncio.Event] = defaultdict(asyncio.Event)

    async def control(self, operation: str, /, **arguments: Any) -> Any:
        """Anything in bot/playground/actions.py or controls.py."""
        async with self.session.post(f"/control/{operation}", json=arguments) as response:
            body = msgspec.json.decode(await response.read())
        if not body["ok"]:
            raise RuntimeError(f"{operation}: {body['description']}")
        return body["result"]

    async def say(self, user: int, text: str, chat: int | None = None) -> int:
        """Gives the message's id."""
        return int((await self.control("say", user=user, text=text, chat=chat))["message_id"])

    async def tap(self, user: int, message: Message, action: str) -> None:
        await self.control(
            "tap", user=user, chat=message.chat, message_id=message.id, data=message.button(action)
        )

    async def follow(self, chat: int) -> AsyncIterator[Message]:
        """The bot's messages and edits in a chat, from the first, as they come."""
        messages, read = self.chats[chat], 0
        while True:
            while read == len(messages):
                await self._news[chat].wait()
            read += 1
            if messages[read - 1].from_bot:
                yield messages[read - 1]

    async def expect(self, chat: int, wanted: Callable[[Message], object]) -> Message:
        return await anext(message async for message in self.follow(chat) if wanted(message))

    async def watch(self) -> None:
        after, kinds = 0, ["message", "call", "action"]
        while True:
            batch = await self.control("events", after=after, kinds=kinds, wait=10)
            after = batch["last"]
            for event in batch["events"]:
                if event["kind"] == "message":
                    self.chats[event["chat"]].append(Message.of(event))
                    self._news.pop(event["chat"], asyncio.Event()).set()
                else:
                    self.events.append(event)
            await asyncio.sleep(0.02)  # larger batches cost less, and the times are the server's anyway


@contextmanager
def playground() -> Iterator[Address]:
    command = [sys.executable, "-m", "bot.playground", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, process_group=0) as server:
        try:
            assert server.stdout
            yield Address(*server.stdout.readline().split())
        finally:
            server.terminate()


@asynccontextmanager
async def connected(address: Address) -> AsyncIterator[Telegram]:
    async with aiohttp.ClientSession(address.url) as session, asyncio.TaskGroup() as tasks:
        telegram = Telegram(session)
        watching = tasks.create_task(telegram.watch())
        yield telegram
        watching.cancel()
