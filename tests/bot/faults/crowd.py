"""People who reach the handlers with no server between, for tests that need thousands of updates."""

import re
import time
from itertools import count
from types import SimpleNamespace

from bot.inbox import dispatch
from bot.letters import fits, whole
from bot.models import Update
from bot.outbox import parcels
from bot.playground import markup
from bot.playground.state import BOT_USERNAME
from combat.models import Notice

BOT = SimpleNamespace(username=BOT_USERNAME)
numbers = count(1)


class Crowd:
    def __init__(self):
        self.buttons = {}  # by chat: (message id, callback data), oldest first
        self.texts = {}
        self.last = None

    def say(self, player, chat_id, text):
        message = {**self._message(chat_id, next(numbers)), "from": self._user(player), "text": text}
        if command := re.match(r"/\w+", text, re.ASCII):
            message["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        self._handle({"message": message}, text)

    def tap(self, player, chat_id, message_id, data):
        data = data.encode()[:64].decode(errors="ignore")
        query = {"id": "1", "chat_instance": "1", "from": self._user(player), "data": data}
        answer = self._handle(
            {"callback_query": query | {"message": self._message(chat_id, message_id)}}, data
        )
        self.texts.setdefault(player.chat_id, []).append(answer.get("text", ""))

    def deliver(self):
        """Do the courier's work, and hold each message to what Telegram would accept."""
        for chat_id in set(Notice.objects.filter(sent_at=None).values_list("chat_id", flat=True)):
            while parcel := parcels.next_parcel(chat_id):
                for letter in parcel.messages:
                    text, keys = whole(letter), [key for row in letter.buttons for key in row]
                    assert markup.read(text, "HTML").plain or letter.picture, self.last
                    assert fits(text, caption=bool(letter.picture or letter.document)), self.last
                    assert len(keys) <= 100 and all(len(row) <= 8 for row in letter.buttons), self.last
                    assert all(key.label.strip() and len((key.data or "").encode()) <= 64 for key in keys), (
                        keys
                    )
                    number = letter.message_id or next(numbers)
                    parcels.sent(parcel, letter, number, letter is parcel.messages[-1])
                    self.buttons.setdefault(chat_id, []).extend(
                        (number, key.data) for key in keys if key.data
                    )
                    self.texts.setdefault(chat_id, []).append(f"{text} {letter.document}")

    def _handle(self, data, what):
        self.last, number = what[:200], next(numbers)
        row = Update.objects.create(update_id=number, data=dispatch.storable({"update_id": number, **data}))
        return dispatch.handle(BOT, row, "usual")

    def _user(self, player):
        return {
            "id": player.chat_id,
            "is_bot": False,
            "first_name": player.name,
            "language_code": player.language,
        }

    def _message(self, chat_id, number):
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup", "title": "Club"}
        return {"message_id": number, "date": int(time.time()), "chat": chat}
