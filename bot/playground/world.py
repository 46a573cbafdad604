"""The chats, and the updates that wait for the bot."""

import time
from dataclasses import dataclass
from typing import Any

from bot.playground.faults import Faults
from bot.playground.journal import Bell, Journal
from bot.playground.state import BOT, BOT_ID, Chat, Json, Pending, Post, State, without_none
from bot.playground.storage import Storage

MESSAGE_LIFE = 24 * 60 * 60
TAP_LIFE = 150
MAX_PENDING = 100_000
KEPT_EVENTS = 1000
KEPT_POSTS = 300

# An administrator's rights, all of which the Bot API always names.
RIGHTS = dict.fromkeys(
    (
        "can_manage_chat",
        "can_delete_messages",
        "can_manage_video_chats",
        "can_restrict_members",
        "can_promote_members",
        "can_change_info",
        "can_invite_users",
        "can_post_stories",
        "can_edit_stories",
        "can_delete_stories",
    ),
    True,
)
STATUS_FACTS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False, **RIGHTS},
    "kicked": {"until_date": 0},
}


@dataclass
class Tap:
    user: int
    time: float
    answer: Json | None = None


class World:
    def __init__(self, state: State, storage: Storage, *, forgetful: bool) -> None:
        self.state = state
        self.storage = storage
        self.forgetful = forgetful
        self.journal = Journal(KEPT_EVENTS if forgetful else None)
        self.faults = Faults()
        self.taps: dict[str, Tap] = {}
        self.bell = Bell()  # Rung for "updates", "confirmed" and a tap's id.
        self.poller = 0  # The number of the latest getUpdates, which ends any earlier one.
        self.dropped_entities = 0  # In the call that is being served.

    def serial(self) -> int:
        self.state.last_serial += 1
        return self.state.last_serial

    def user(self, user: int) -> Json:
        return BOT if user == BOT_ID else self.state.people[user].as_user()

    def describe(self, chat: Chat) -> Json:
        if chat.type == "private":
            return {"id": chat.id, "type": chat.type, **self.state.people[chat.id].names()}
        return without_none(id=chat.id, type=chat.type, title=chat.title, is_forum=chat.forum or None)

    def membership(self, user: int, status: str) -> Json:
        return {"user": self.user(user), "status": status, **STATUS_FACTS.get(status, {})}

    def compose(
        self, chat: Chat, sender: Json, content: Json, reply_to: Json | None = None, topic: int | None = None
    ) -> Json:
        """The next message of a chat."""
        chat.last_message_id += 1
        message = {
            "message_id": chat.last_message_id,
            "from": sender,
            "chat": self.describe(chat),
            "date": int(time.time()),
            **content,
        }
        if reply_to and reply_to.get("is_topic_message"):
            topic = reply_to["message_thread_id"]
        if topic:
            message |= {"message_thread_id": topic, "is_topic_message": True}
            # Whatever is said in a topic looks like a reply to the message that opened it.
            reply_to = reply_to or chat.topics[topic].opening
        elif reply_to and chat.type == "supergroup":
            message["message_thread_id"] = reply_to.get("message_thread_id", reply_to["message_id"])
        if reply_to:
            message["reply_to_message"] = {k: v for k, v in reply_to.items() if k != "reply_to_message"}
        return message

    def show(self, chat: Chat, post: Post) -> Json:
        """Put a new or edited message before the chat's readers."""
        number = post.message["message_id"]
        self.journal.add("message", chat.id, post=post, edited=number in chat.posts)
        chat.posts[number] = post
        if self.forgetful and len(chat.posts) > KEPT_POSTS:
            del chat.posts[next(iter(chat.posts))]
        return post.message

    def remove(self, chat: Chat, message_id: int) -> None:
        del chat.posts[message_id]
        self.journal.add("deleted", chat.id, message_id=message_id)

    def announce(self, chat: Chat, by: int, **content: Any) -> Json:
        """A service message, which a bot in the chat gets even in privacy mode."""
        message = self.show(chat, Post(self.compose(chat, self.user(by), content)))
        if chat.has(BOT_ID):
            self.tell_bot("message", message)
        return message

    def set_status(self, chat: Chat, user: int, status: str, by: int) -> None:
        before, was_present = chat.members.get(user, "left"), chat.has(user)
        if status == before:
            return
        chat.members[user] = status
        if user == BOT_ID or chat.is_run_by(BOT_ID):
            change = {
                "chat": self.describe(chat),
                "from": self.user(by),
                "date": int(time.time()),
                "old_chat_member": self.membership(user, before),
                "new_chat_member": self.membership(user, status),
            }
            self.tell_bot("my_chat_member" if user == BOT_ID else "chat_member", change)
        if chat.type != "private" and chat.has(user) and not was_present:
            self.announce(chat, by, new_chat_members=[self.user(user)])
        elif chat.type != "private" and was_present and not chat.has(user):
            self.announce(chat, by, left_chat_member=self.user(user))
        self.journal.add("roster")

    def tell_bot(self, kind: str, content: Json) -> None:
        state = self.state
        if not (kind in state.allowed_updates if state.allowed_updates else kind != "chat_member"):
            return
        replied_to = content.get("reply_to_message", {}).get("from")
        for user in (content["from"], replied_to, *content.get("new_chat_members", ())):
            if user and user["id"] in state.people:
                state.people[user["id"]].seen = True
        is_tap = kind == "callback_query"
        expires = time.time() + (TAP_LIFE if is_tap else MESSAGE_LIFE)
        copies = 2 if self.faults.repeats_update() else 1
        for copy in range(copies):
            # A tap comes again under a new id; anything else, under its own.
            if is_tap or not copy:
                state.last_update_id += 1
            state.pending.append(Pending({"update_id": state.last_update_id, kind: content}, expires))
        del state.pending[:-MAX_PENDING]
        self.bell.ring("updates")

    def new_tap(self, user: int) -> str:
        now = time.time()
        while self.taps and self.taps[oldest := next(iter(self.taps))].time < now - TAP_LIFE:
            del self.taps[oldest]
        query = f"{self.state.last_update_id}{self.serial():09}"
        self.taps[query] = Tap(user, now)
        return query
