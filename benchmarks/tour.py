"""Sending every command, and tapping one button of each kind."""

import asyncio
import time
from typing import Any, NamedTuple

from benchmarks import backstage
from benchmarks.backstage import Club
from benchmarks.service import Service, Table
from bot import handlers, routes  # noqa: F401  # importing the handlers registers their routes
from bot.playground.state import BOT_USERNAME
from drill.telegram import Message

# These would end the tour, so it does not wander into them.
LAST = ("yielded", "retired", "erased")


class Answer(NamedTuple):
    seconds: float  # to the first message, or else to the tap's answer
    messages: list[Message]
    links: list[str]  # of their buttons
    refusal: str  # a tap's note, if nothing else came of it. Its time is not the button's


class Tour:
    def __init__(self, server: Service, table: Table, club: Club) -> None:
        self.server, self.group, self.club = server, table.group, club
        # The player has all the club's duels behind him, the brawler is only in its brawl.
        self.gm, self.player, _, self.brawler, *_, self.newcomer = table.players
        self.commands: dict[str, float] = {}
        self.buttons: dict[str, float] = {}
        self.offered: dict[str, tuple[Message, str]] = {}  # the latest button of each kind
        self.explored: set[str] = set()  # kinds of button, and the very buttons that were refused
        self.seen = 0

    async def run(self) -> None:
        await self._settled()
        await self._ending()
        await self._errands()
        for command in sorted(routes.commands):
            user = self.gm if command.name in ("gm", "admin") else self.player
            chat = user if command.where == "private" else self.group
            answer = await self._act("say", user=user, chat=chat, text=f"/{command.name}@{BOT_USERNAME}")
            if answer.seconds:
                self.commands[f"/{command.name}, {command.where}"] = answer.seconds
            await self._explore(user, answer.messages)
        await self._errand(self.player, "/retire", "retired")

    async def _errands(self) -> None:
        """To the buttons that a bare command does not lead to, or that another one would make stale."""
        gm, player, brawler, newcomer, club = self.gm, self.player, self.brawler, self.newcomer, self.club
        await self._errand(newcomer, "/duel", "ready", "card times", "pace", "leave")
        await self._errand(newcomer, "/new Тигр: боксс", "sheet")
        card = await self._act("say", user=newcomer, chat=self.group, text=f"/campaign@{BOT_USERNAME}")
        await self._act("open_link", user=newcomer, url=card.links[0])
        await self._errand(newcomer, "invited", "enrol", "judge", "enrol_ready")
        hello = await self.server.telegram.say(newcomer, "Привет", self.group)
        await self._act("say", user=gm, chat=self.group, text=f"/campaign@{BOT_USERNAME}", reply_to=hello)
        await self._errand(gm, "appoint")
        await self._errand(brawler, "/gear", "thing", "gear", "handle", "/standing отдых", "unstand")
        await self._errand(player, "/stance 2", "/save Коронка", "/loadouts", "load", "unsave")
        await self.server.stock(backstage.order, club.brawl, 2, backstage.REQUEST)
        await self._errand(gm, "key J", "ruling")
        for user, *steps in ((player, "retry"), (gm, "panel", "gm retry")):
            await self.server.stock(backstage.set_aside, club.brawl)
            await self._errand(user, *steps)
        await self.server.stock(backstage.close_round, club.brawl)
        await self._errand(gm, "gm tell", "gm extend", "extend")
        await self._act("say", user=brawler, chat=self.group, text=f"/brawl@{BOT_USERNAME}")
        await self._errand(newcomer, "join")

    async def _ending(self) -> None:
        """Of a copy of the long duel, since the rest of the tour needs the duel itself."""
        twin = await self.server.stock(backstage.twin, self.club.duel)
        await self.server.stock(backstage.play_round, twin)
        await self._errand(self.player, "best", "/status")
        await self._tap(self.player, self.offered["open"][0], f"open:{twin}")
        await self._errand(self.player, "more", "yield", "yielded", "file", "rematch", "leave")
        await self.server.stock(backstage.delete, twin)

    async def erase(self) -> tuple[float, float]:
        """Seconds until the player's last fight is cleared, and the longest that another waits meanwhile."""
        await self._errand(self.player, "/erase")
        message, data = self.offered["erased"]
        waits: list[float] = []
        began = time.time()
        await self.server.telegram.control("tap", user=self.player, message_id=message.id, data=data, wait=60)
        self.buttons["erased"] = time.time() - began
        while not waits or await self.server.stock(backstage.erasing):
            waits.append((await self._act("say", user=self.newcomer, text="/help")).seconds)
            await asyncio.sleep(0.1)
        return time.time() - began, max(waits)

    async def _errand(self, user: int, *steps: str) -> None:
        """Each step is a command to send in private, or a kind of button to tap."""
        await self._settled()
        for step in steps:
            if step.startswith("/"):
                await self._act("say", user=user, text=step)
            elif step not in self.offered:
                raise RuntimeError(f"The button `{step}` did not turn up.")
            elif refusal := (await self._tap(user, *self.offered[step])).refusal:
                raise RuntimeError(f"The button `{step}` was refused: {refusal}")

    async def _explore(self, user: int, messages: list[Message]) -> None:
        for message in messages:
            for data in filter(None, message.buttons):
                if self.explored.isdisjoint((data, _kind(data))) and _kind(data) not in LAST:
                    answer = await self._tap(user, message, data)
                    self.explored.add(data if answer.refusal else _kind(data))
                    await self._explore(user, answer.messages)

    async def _tap(self, user: int, message: Message, data: str) -> Answer:
        tapper = message.chat if message.chat > 0 else user
        answer = await self._act("tap", user=tapper, chat=message.chat, message_id=message.id, data=data)
        if not answer.refusal:
            self.buttons[_kind(data)] = answer.seconds
        return answer

    async def _act(self, action: str, **arguments: Any) -> Answer:
        control, began = self.server.telegram.control, time.time()
        await control(action, **arguments)
        await control("events", after=self.seen, kinds=["call"], wait=1)
        events = await self._settled()
        calls = [event for event in events if event["kind"] == "call"]
        posts = [event for event in events if event["kind"] == "message" and Message.of(event).from_bot]
        keyboards = [each["post"]["message"].get("reply_markup", {}) for each in posts]
        keys = [key for keyboard in keyboards for row in keyboard.get("inline_keyboard", []) for key in row]
        notes = [call["text"] for call in calls if call["method"] == "answerCallbackQuery"]
        return Answer(
            seconds=min((event["time"] for event in posts or calls), default=began) - began,
            messages=[Message.of(post) for post in posts],
            links=[key["url"] for key in keys if "url" in key],
            refusal="" if posts else "".join(notes),
        )

    async def _settled(self) -> list[Any]:
        await self.server.stock(backstage.come_to_rest)
        batch = await self.server.telegram.control("events", after=self.seen, kinds=["call", "message"])
        self.seen = batch["last"]
        for message in (Message.of(event) for event in batch["events"] if event["kind"] == "message"):
            self.offered |= {_kind(data): (message, data) for data in reversed(message.buttons) if data}
        return list(batch["events"])

    def missed(self) -> set[str]:
        never_seen = routes.taps.keys() - {kind.split()[0] for kind in self.offered}
        return never_seen | (self.offered.keys() - self.buttons.keys())


def _kind(data: str) -> str:
    """A pad's buttons differ by the pad, and the GM's and a challenge's by their verb."""
    action, *arguments = data.split(":")
    if action in ("key", "send"):
        return f"{action} {arguments[0][0]}"
    return f"{action} {arguments[-1]}" if action in ("gm", "card") else action
