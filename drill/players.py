"""People who meet in a group, fight, and keep a diary of what they sent."""

import asyncio
import time
from collections.abc import Awaitable, Coroutine
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from bot.playground.state import BOT_USERNAME
from combat.engine.games import GAMES
from drill import reading
from drill.database import Database
from drill.telegram import Message, Telegram

T = TypeVar("T")

ROUND_TIME = 10  # seconds, the shortest that there is

Habit = Literal["prompt", "changes", "withdraws", "last moment", "late", "silent"]
# How all but one of a round's players behave, and how the other does.
ROUNDS: dict[tuple[Habit, Habit], int] = {
    ("prompt", "prompt"): 56,
    ("changes", "prompt"): 10,
    ("withdraws", "prompt"): 4,
    ("changes", "last moment"): 8,
    ("withdraws", "last moment"): 4,
    ("changes", "silent"): 4,
    ("withdraws", "silent"): 4,
    ("prompt", "late"): 10,
}


class Kind(NamedTuple):
    system: str
    sheets: tuple[str, ...]
    place: str = ""
    sparring: bool = False
    allied: bool = False  # they see each other's orders


BRAWLERS = ("HOT 3 COOL 3 STYLE 1", "HOT 2 COOL 2 STYLE 3", "HOT 4 COOL 2 STYLE 1")
DUEL = Kind("duel", ("taekwondo", "boxing"))
SPARRING_DUEL = Kind("duel", ("boxing",), sparring=True)
SPARRING_BRAWL = Kind("brawl", BRAWLERS[:1], sparring=True)
GANG = Kind("brawl", BRAWLERS[:2], "yard", allied=True)
FREE_FOR_ALL = Kind("brawl", BRAWLERS, "free_for_all")
KINDS = (
    DUEL,
    GANG,
    SPARRING_DUEL,
    FREE_FOR_ALL,
    DUEL,
    SPARRING_BRAWL,
    GANG,
    SPARRING_DUEL,
    DUEL,
    SPARRING_BRAWL,
)

_marks = count(1)


class Act(NamedTuple):
    """An order as typed, or with no text a withdrawal."""

    user: int
    round: int
    message_id: int  # his own, or the one under which he tapped
    time: float  # by which the server had it
    text: str = ""
    mark: str = ""


@dataclass
class Table:
    """One fight, with people and a group of its own. Everyone yields in its last round."""

    telegram: Telegram
    database: Database
    kind: Kind
    seed: str
    last_round: int
    habits: dict[tuple[Habit, Habit], int] = field(default_factory=lambda: ROUNDS)
    people: list[int] = field(default_factory=list)
    group: int | None = None
    acts: list[Act] = field(default_factory=list)
    rounds_seen: set[int] = field(default_factory=set)
    ended: bool = False

    @property
    def chats(self) -> list[int]:
        return [*self.people, self.group] if self.group else self.people

    @property
    def progress(self) -> float:
        return 1 if self.ended else min(len(self.rounds_seen) / (self.last_round + 2), 0.9)

    async def play(self) -> None:
        await self._gather()
        async with asyncio.TaskGroup() as tasks:
            for user in self.people:
                tasks.create_task(self._sit(user))
        for chat in self.chats:
            await self.telegram.expect(chat, reading.is_ending)
        self.ended = True

    async def _gather(self) -> None:
        telegram, kind = self.telegram, self.kind
        for name, sheet in zip(("Anna", "Boris", "Vera"), kind.sheets, strict=False):
            self.people.append(await telegram.control("add_person", name=name))
            await telegram.say(self.people[-1], f"/new {name}: {sheet}")
        for user in self.people:
            await telegram.expect(user, lambda message: "✅" in message.text)
        host, *guests = self.people
        if kind.sparring:
            await telegram.say(host, f"/spar {kind.system} gentle")
            return
        self.group = group = await telegram.control("add_group", title="Club", members=self.people)
        await telegram.say(host, f"/{kind.system}@{BOT_USERNAME} {ROUND_TIME}s {kind.place}", group)
        card = await telegram.expect(group, lambda message: message.button("join"))
        for guest in guests:
            await telegram.tap(guest, card, "join")
        if kind.system == "brawl":
            names = ("Boris", "Vera")[: len(guests)]
            card = await telegram.expect(group, lambda message: all(name in message.text for name in names))
            await telegram.tap(host, card, "go")

    async def _sit(self, user: int) -> None:
        """He answers the latest prompt, even one that repeats."""
        turn: asyncio.Task[None] | None = None
        async with asyncio.TaskGroup() as tasks:
            async for message in self.telegram.follow(user):
                if turn and (reading.is_prompt(message) or reading.is_ending(message)):
                    turn.cancel()
                if reading.is_ending(message):
                    return
                if reading.is_prompt(message):
                    turn = tasks.create_task(self._take_turn(user, message, tasks))

    async def _take_turn(self, user: int, prompt: Message, tasks: asyncio.TaskGroup) -> None:
        round = reading.round_of(prompt) or 0
        self.rounds_seen.add(round)
        random = Random(f"{self.seed} {round} {self.people.index(user)}")
        habit, texts = self._habit(user, round), await self._think(user, prompt, random)
        if habit == "silent" or not texts:
            return
        wait = ROUND_TIME - random.uniform(0, 2) if habit in ("last moment", "late") else random.uniform(0, 1)
        await asyncio.sleep(prompt.time + wait - time.time())
        if habit == "late" and round:
            await self._miss(user, prompt)
            texts = ["yield"]  # legal in any round, so nothing but its lateness can keep it out
        elif self._habit(user, round + 1) in ("last moment", "late", "silent"):
            await self._hold_up(user, seconds=6)  # his next prompt is slow, and the clock must wait for it

        def in_full(act: Coroutine[Any, Any, T]) -> Awaitable[T]:
            return asyncio.shield(tasks.create_task(act))  # the diary must not miss what the server took

        mark = await in_full(self._order(user, round, texts[0]))
        if habit == "changes":
            await asyncio.sleep(random.uniform(0, 1))
            await in_full(self._order(user, round, texts[1]))
        elif habit == "withdraws":
            receipt = await self.telegram.expect(
                user, lambda message: reading.confirms_order(message) and mark in message.text
            )
            await in_full(self._withdraw(user, round, receipt))

    async def _hold_up(self, user: int, seconds: int) -> None:
        await self.telegram.control("fail", failure={"error": 429, "chat": user, "retry_after": seconds})

    async def _miss(self, user: int, prompt: Message) -> None:
        """Wait until the round has been played, with its report to him held up."""
        await self._hold_up(user, seconds=2)
        while True:
            state, _ = await self.database.state(GAMES[self.kind.system], reading.fight_of(prompt), user)
            if state.ending or state.round != reading.round_of(prompt):
                return
            await asyncio.sleep(0.3)

    def _habit(self, user: int, round: int) -> Habit:
        random = Random(f"{self.seed} {round}")
        [(most, other)] = random.choices(list(self.habits), list(self.habits.values()))
        habit = other if user == random.choice(self.people) else most
        # Sparring has no deadline to speak of, and a loadout has no mark to tell it from another.
        untimely = self.kind.sparring or (not round and habit in ("changes", "withdraws"))
        return "prompt" if untimely else habit

    async def _think(self, user: int, prompt: Message, random: Random) -> list[str]:
        """Two orders to choose from, or none if the round has passed."""
        game = GAMES[self.kind.system]
        state, seat = await self.database.state(game, reading.fight_of(prompt), user)
        if state.ending or state.round != reading.round_of(prompt):
            return []
        if state.round >= self.last_round:
            return ["yield", "yield"]
        view = game.view(state, seat)
        orders = [game.computer_order(view, seat, "gentle", random) for _ in range(2)]
        return [game.write(view, seat, order, "en") for order in orders]

    async def _order(self, user: int, round: int, text: str) -> str:
        mark = reading.mark(next(_marks)) if round else ""
        text = f'{text}; say "{mark}"' if mark else text
        self.acts.append(Act(user, round, await self.telegram.say(user, text), time.time(), text, mark))
        return mark

    async def _withdraw(self, user: int, round: int, receipt: Message) -> None:
        await self.telegram.tap(user, receipt, "withdraw")
        self.acts.append(Act(user, round, receipt.id, time.time()))


def tables(telegram: Telegram, database: Database, seed: int, fights: int) -> list[Table]:
    random = Random(seed)
    return [
        Table(
            telegram,
            database,
            KINDS[number % len(KINDS)],
            f"{seed} {number}",
            3 if random.random() < 0.1 else 2,
        )
        for number in range(fights)
    ]
