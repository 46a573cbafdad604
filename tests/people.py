"""People who talk to the bot through the playground's server, for tests written as conversations."""

import asyncio
import base64
import re
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from types import SimpleNamespace

import httpx

from bot.playground import serve
from bot.playground.state import BOT_ID, BOT_USERNAME

PATIENCE = 10


@contextmanager
def running_telegram(**options):
    """A `Telegram` whose server runs on a thread. The options are those of `serve`."""
    started = Future()

    async def run():
        stop = asyncio.Event()
        try:
            async with serve(**options) as address:
                started.set_result((address, asyncio.get_running_loop(), stop))
                await stop.wait()
        except OSError as error:
            started.set_exception(error)

    thread = threading.Thread(target=lambda: asyncio.run(run()), name="telegram", daemon=True)
    thread.start()
    address, loop, stop = started.result(PATIENCE)
    telegram = Telegram(*address)
    try:
        yield telegram
    finally:
        telegram.close()
        loop.call_soon_threadsafe(stop.set)
        thread.join()


class Telegram:
    bot_id = BOT_ID
    bot_username = BOT_USERNAME

    def __init__(self, url, token=None, patience=PATIENCE):
        self.url, self.token, self.patience = url, token, patience
        self._http = httpx.Client(base_url=url, trust_env=False, verify=False, timeout=None)

    def close(self):
        self._http.close()

    def control(self, operation, /, **arguments):
        """Anything in bot/playground/actions.py or controls.py."""
        body = self._http.post(f"/control/{operation}", json=arguments).json()
        assert body["ok"], f"{operation}: {body['description']}"
        return body["result"]

    def person(self, name, language="en", **names):
        return Person(self, self.control("add_person", name=name, language=language, **names), name)

    def group(self, title, *members, **options):
        """The first member is its creator. Options: `supergroup`, `forum`, `with_bot`."""
        ids = [member.id for member in members]
        group = Group(self, self.control("add_group", title=title, members=ids, **options), title)
        for member in members:
            member.groups.append(group)
        return group

    def events(self, *kinds, chat=None):
        return self.control("events", kinds=kinds, chat=chat and chat.id)["events"]

    def watch(self, kind, chat_id=None, after=0, timeout=None):
        """Events as they come, until the time is up."""
        end = time.monotonic() + (self.patience if timeout is None else timeout)
        while True:
            left = max(end - time.monotonic(), 0)
            batch = self.control("events", kinds=[kind], chat=chat_id, after=after, wait=left)
            yield from batch["events"]
            if not left:
                return
            after = batch["last"]

    def calls(self, method=None, chat=None):
        """The bot's calls, successful polls aside. Each has `time`, `method`, `chat`, `text`, `outcome`,
        `code`, `took_effect`, `message_id`, `user` (who tapped), `dropped_entities` and `fields`."""
        calls = self.events("call", chat=chat)
        return [SimpleNamespace(**call) for call in calls if method in (None, call["method"])]

    def expect_call(self, timeout=None, **facts):
        """Wait for a call such as `method="sendPhoto", code=400`."""
        for call in self.watch("call", timeout=timeout):
            if facts.items() <= call.items():
                return SimpleNamespace(**call)
        raise AssertionError(f"No call with {facts}.\n{self.refusals()}")

    def refusals(self):
        """An edit that changes nothing is left out: it is harmless, and whether one is made depends on timing."""
        refused = [
            call for call in self.calls() if call.outcome != "ok" and "not modified" not in call.outcome
        ]
        return "\n".join(f"refused: {c.method} to {c.chat}: {c.outcome}: {c.text[:200]!r}" for c in refused)

    def wait_until_heard(self):
        """Wait until the bot has confirmed every update."""
        assert self.control("confirmed", wait=self.patience), "The bot has not confirmed its updates."

    def faults(self, **changes):
        """Change standing faults: the fields of `Weather` in bot/playground/faults.py."""
        self.control("set_faults", changes=changes)

    def fail(self, error=502, chat=None, **details):
        """Fail the next matching call: the fields of `Failure` in bot/playground/faults.py."""
        self.control("fail", failure={"error": error, "chat": chat and chat.id, **details})

    def reset(self):
        self.control("reset")


class Message:
    """A message as it stood when it was fetched."""

    def __init__(self, telegram, raw, force_reply=None, unheard=False):
        self.telegram, self.raw, self.force_reply, self.unheard = telegram, raw, force_reply, unheard
        self.id, self.chat_id = raw["message_id"], raw["chat"]["id"]
        self.from_bot = raw["from"]["id"] == BOT_ID
        self.text = raw.get("text", raw.get("caption", ""))
        self.entities = raw.get("entities", raw.get("caption_entities", []))
        self.topic = raw["message_thread_id"] if raw.get("is_topic_message") else None
        self.keyboard = raw.get("reply_markup", {}).get("inline_keyboard", [])
        self.buttons = [button["text"] for row in self.keyboard for button in row]

    @classmethod
    def of(cls, telegram, post):
        return cls(telegram, post["message"], post.get("force_reply"), post.get("unheard", False))

    @property
    def photo(self):
        """The picture's bytes, or None."""
        return self._download(self.raw["photo"][-1]) if "photo" in self.raw else None

    @property
    def document(self):
        return self._download(self.raw["document"]) if "document" in self.raw else None

    def _download(self, file):
        return self.telegram._http.get(f"/files/{file['file_id']}").raise_for_status().content

    def button(self, label):
        """The button with this label, or else the first whose label contains it."""
        found = [button for row in self.keyboard for button in row if label in button["text"]]
        return min(found, key=lambda button: button["text"] != label, default=None)

    def now(self):
        """The message after any edits, or None if it was deleted."""
        return next((m for m in Chat(self.telegram, self.chat_id).messages() if m.id == self.id), None)

    def __repr__(self):
        marks = [f"<{kind}>" for kind in ("photo", "document", "sticker") if kind in self.raw]
        marks += ["<kept from the bot by privacy mode>"] * self.unheard
        buttons = [f"[{label}]" for label in self.buttons]
        return " ".join([f"#{self.id} {self.raw['from']['first_name']}:", *marks, self.text, *buttons])


class Chat:
    def __init__(self, telegram, id, name=""):
        self.telegram, self.id, self.name = telegram, id, name
        self._read = 0

    def messages(self):
        return [Message.of(self.telegram, post) for post in self.telegram.control("posts", chat=self.id)]

    def transcript(self):
        return "\n".join([f"--- {self.name}", *map(repr, self.messages())])

    def _from_bot(self, timeout):
        for event in self.telegram.watch("message", self.id, self._read, timeout):
            if (message := Message.of(self.telegram, event["post"])).from_bot:
                yield event["seq"], message

    def expect(self, *parts, timeout=None):
        """The next new or edited bot message, after the last one expected here, that has all the parts."""
        __tracebackhide__ = True
        for number, message in self._from_bot(timeout):
            if all(part in message.text for part in parts):
                self._read = number
                return message
        raise AssertionError(f"Nothing new with {parts}.\n{self.transcript()}\n{self.telegram.refusals()}")

    def news(self):
        """The bot's messages and edits since the last one expected. Does not wait; marks them read."""
        news = dict(self._from_bot(timeout=0))
        self._read = max(news, default=self._read)
        return list(news.values())


class Person(Chat):
    """A person, and his private chat with the bot."""

    def __init__(self, telegram, id, name):
        super().__init__(telegram, id, name)
        self.groups = []
        self._posts, self._posts_until = {}, 0

    def _do(self, action, **arguments):
        return self.telegram.control(action, user=self.id, **arguments)

    def say(self, text, chat=None, *, reply_to=None, bare=False, **options):
        """In a group a command gets `@bot`, as from Telegram's menu, unless it is `bare`.

        Options: `topic`, `date`, and `mask` ("anonymous", "channel" or "other_bot").
        """
        chat_id = chat.id if chat else reply_to.chat_id if reply_to else self.id
        if chat_id != self.id and not bare:
            text = re.sub(r"^/[A-Za-z0-9_]+(?=\s|$)", rf"\g<0>@{BOT_USERNAME}", text)
        raw = self._do("say", text=text, chat=chat_id, reply_to=reply_to and reply_to.id, **options)
        return Message(self.telegram, raw)

    def reply(self, message, text, **options):
        return self.say(text, reply_to=message, **options)

    def edit(self, message, text):
        return Message(
            self.telegram, self._do("edit", chat=message.chat_id, message_id=message.id, text=text)
        )

    def delete(self, message):
        self._do("delete", chat=message.chat_id, message_id=message.id)

    def send_sticker(self, chat=None, emoji="👊", **options):
        return self.say("", chat, sticker=emoji, **options)

    def send_photo(self, content, chat=None, caption="", **options):
        return self.say(caption, chat, photo=base64.b64encode(content).decode(), **options)

    def send_document(self, content, file_name, chat=None, caption="", **options):
        document = base64.b64encode(content).decode()
        return self.say(caption, chat, document=document, file_name=file_name, **options)

    def tap(self, label, message=None, **options):
        """Tap a button of this message as it was, or of the latest one in his chats that has it.

        Gives the bot's answer (`text`, `alert`, `url`). A deep link is followed, and Start pressed.
        """
        __tracebackhide__ = True
        message = message or self._message_with(label)
        button = message.button(label)
        assert button, f"No button {label!r} in {message}"
        if "url" in button:
            self.open(button["url"])
            return SimpleNamespace(text="", alert=False, url=button["url"])
        return self.tap_data(button["callback_data"], message, **options)

    def tap_data(self, data, message, *, wait=True, **options):
        """Send any callback data. Options: `twice`, `inaccessible`."""
        __tracebackhide__ = True
        seconds = self.telegram.patience if wait else 0
        answer = self._do(
            "tap", chat=message.chat_id, message_id=message.id, data=data, wait=seconds, **options
        )
        if not wait:
            return None
        assert answer, f"No answer to {data!r} on {message}\n{self.telegram.refusals()}"
        if answer["url"]:
            self.open(answer["url"])
        return SimpleNamespace(**answer)

    def _message_with(self, label):
        __tracebackhide__ = True
        chats = {chat.id: chat for chat in (self, *self.groups)}
        end, wait = time.monotonic() + self.telegram.patience, 0
        while wait >= 0:
            self._catch_up(wait)
            for message in reversed(self._posts.values()):
                if message.chat_id in chats and message.button(label):
                    return message
            wait = end - time.monotonic()
        transcripts = "\n".join(chat.transcript() for chat in chats.values())
        raise AssertionError(f"No button {label!r}.\n{transcripts}\n{self.telegram.refusals()}")

    def _catch_up(self, wait):
        kinds = ["message", "deleted"]
        batch = self.telegram.control("events", kinds=kinds, after=self._posts_until, wait=wait)
        self._posts_until = batch["last"]
        for event in batch["events"]:
            if event["kind"] == "deleted":
                self._posts.pop((event["chat"], event["message_id"]), None)
            else:
                message = Message.of(self.telegram, event["post"])
                self._posts[message.chat_id, message.id] = message

    def open(self, url, group=None):
        self._do("open_link", url=url, group=group and group.id)

    def block(self):
        self._do("block")

    def unblock(self):
        self._do("block", blocked=False)

    def change(self, **changes):
        """`name`, `last_name`, `username`, `language` or `deactivated`."""
        self._do("change_person", **changes)

    def join(self, group):
        group.set_member(self.id, "member")
        self.groups.append(group)

    def leave(self, group):
        group.set_member(self.id, "left")


class Group(Chat):
    def _do(self, action, **arguments):
        return self.telegram.control(action, chat=self.id, **arguments)

    def set_member(self, user_id, status):
        self._do("set_member", user=user_id, status=status)

    def promote(self, person):
        self.set_member(person.id, "administrator")

    def kick(self, person):
        self.set_member(person.id, "kicked")

    def kick_bot(self):
        self.set_member(BOT_ID, "kicked")

    def add_bot(self, administrator=False):
        self.set_member(BOT_ID, "administrator" if administrator else "member")

    def change(self, **changes):
        """`title`, `photos_allowed`, `text_allowed` or `deleted`."""
        self._do("change_group", **changes)

    def upgrade(self, forum=False):
        """Become a supergroup. This object follows it to its new id."""
        self.id = self._do("upgrade", forum=forum)

    def add_topic(self, name):
        return self._do("add_topic", name=name)

    def close_topic(self, topic):
        self._do("change_topic", topic=topic, status="closed")

    def delete_topic(self, topic):
        self._do("change_topic", topic=topic, status="deleted")
