"""Sending every command, and tapping one button of each kind that turns up."""

import asyncio
import time
from typing import Any

from benchmarks import stock
from benchmarks.service import Service, Table
from bot import handlers, routes  # noqa: F401  # importing the handlers registers their routes
from bot.playground.state import BOT_USERNAME
from drill.telegram import Message

# These would end the tour, so they close it, in this order.
LAST = ("yielded", "retired", "erased")


class Tour:
    def __init__(self, server: Service, table: Table) -> None:
        self.server, self.table = server, table
        self.commands: dict[str, float] = {}
        self.buttons: dict[str, float] = {}
        self.postponed: dict[str, tuple[int, Message, str]] = {}
        self.seen = 0

    async def run(self) -> None:
        gm, player = self.table.players[:2]
        await self._settled()
        for command in sorted(routes.commands):
            user = gm if command.name in ("gm", "admin") else player
            chat = user if command.where == "private" else self.table.group
            seconds, answers = await self._act(
                "say", user=user, chat=chat, text=f"/{command.name}@{BOT_USERNAME}"
            )
            if seconds:
                self.commands[f"/{command.name}, {command.where}"] = seconds
            await self._explore(user, answers)
        for kind in LAST:
            if kind in self.postponed:
                await self._tap(*self.postponed[kind])

    async def _explore(self, user: int, messages: list[Message]) -> None:
        for message in messages:
            for data in filter(None, message.buttons):
                tapper = message.chat if message.chat > 0 else user
                if _kind(data) in LAST:
                    self.postponed[_kind(data)] = tapper, message, data
                elif _kind(data) not in self.buttons:
                    await self._explore(user, await self._tap(tapper, message, data))

    async def _tap(self, user: int, message: Message, data: str) -> list[Message]:
        self.buttons[_kind(data)], answers = await self._act(
            "tap", user=user, chat=message.chat, message_id=message.id, data=data
        )
        return answers

    async def _act(self, action: str, **arguments: Any) -> tuple[float, list[Message]]:
        """Seconds to the first message, or else to the tap's answer; and all the messages."""
        control, began = self.server.telegram.control, time.time()
        await control(action, **arguments)
        await control("events", after=self.seen, kinds=["call"], wait=1)
        events = await self._settled()
        messages = [
            message
            for event in events
            if event["kind"] == "message"
            if (message := Message.of(event)).from_bot
        ]
        times = [message.time for message in messages] or [
            it["time"] for it in events if it["kind"] == "call"
        ]
        return min(times, default=began) - began, messages

    async def _settled(self) -> list[Any]:
        while not await self.server.stock(stock.at_rest):  # noqa: ASYNC110  # another process knows
            await asyncio.sleep(0.01)
        batch = await self.server.telegram.control("events", after=self.seen, kinds=["call", "message"])
        self.seen = batch["last"]
        return list(batch["events"])


def _kind(data: str) -> str:
    """A pad's buttons differ by the pad, and the GM's by their verb."""
    action, *arguments = data.split(":")
    if action in ("key", "send"):
        return f"{action} {arguments[0][0]}"
    return f"{action} {arguments[-1]}" if action == "gm" else action
