"""Everything that the server remembers, as plain data."""

import time
from typing import Any

from msgspec import Struct, field

Json = dict[str, Any]

BOT_ID = 7_000_000_001
BOT_USERNAME = "PunchCityBot"
BOT: Json = {"id": BOT_ID, "is_bot": True, "first_name": "Punch City", "username": BOT_USERNAME}
ADMINISTRATORS = ("creator", "administrator")
PRESENT = (*ADMINISTRATORS, "member")


def without_none(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


class Person(Struct):
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language: str | None = None
    seen: bool = False  # By the bot, in some update.
    started: bool = False
    blocked: bool = False
    deactivated: bool = False

    def names(self) -> Json:
        return without_none(first_name=self.first_name, last_name=self.last_name, username=self.username)

    def as_user(self) -> Json:
        return without_none(id=self.id, is_bot=False, language_code=self.language, **self.names())


class Post(Struct, frozen=True, omit_defaults=True):
    """A message as the Bot API shows it, and what only a reader's app knows about it."""

    message: Json
    force_reply: Json | None = None
    unheard: bool = False  # Privacy mode kept it from the bot.


class Topic(Struct):
    opening: Json
    closed: bool = False


class Chat(Struct):
    id: int
    type: str
    title: str = ""
    forum: bool = False
    members: dict[int, str] = {}
    topics: dict[int, Topic] = {}
    posts: dict[int, Post] = {}
    last_message_id: int = 0
    bot_spoke_last: bool = False  # Among bots.
    photos_allowed: bool = True
    text_allowed: bool = True
    migrated_to: int | None = None
    deleted: bool = False

    def has(self, user: int) -> bool:
        return self.members.get(user) in PRESENT

    def is_run_by(self, user: int) -> bool:
        return self.members.get(user) in ADMINISTRATORS


class Pending(Struct):
    update: Json
    expires: float


class State(Struct):
    people: dict[int, Person] = {}
    chats: dict[int, Chat] = {}
    files: dict[str, Json] = {}
    pending: list[Pending] = []
    commands: dict[str, list[Json]] = {}
    allowed_updates: list[str] = []
    webhook: str = ""
    last_serial: int = 0
    # Starting from the clock keeps ids fresh for a bot whose database outlives the state file.
    last_update_id: int = field(default_factory=lambda: int(time.time()) % 1_000_000_000)
    closed_cleanly: bool = False
