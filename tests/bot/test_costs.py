"""What the hot paths cost in queries and in calls to Telegram. Their times are for `make bench`."""

import time
from contextlib import contextmanager
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from telegram import Bot, User

from bot.inbox import dispatch
from bot.models import Update
from bot.outbox import parcels
from bot.pads.pad import checksum
from combat.models import Notice
from combat.services import notices, rounds, sweep
from tests.club import book_duel, book_orders, eventually, taps
from tests.fights import book_fight, settle

numbers = count(1)


@contextmanager
def queries(expected):
    with CaptureQueriesContext(connection) as captured:
        yield
    found = [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]
    assert len(found) == expected, "\n".join(found)


@pytest.fixture
def duel(db, monkeypatch):
    monkeypatch.setattr(notices, "couriers", [lambda new: None])  # as in the bot's own process
    fight, anna, boris = book_fight()
    Notice.objects.all().delete()
    for chat in (anna.chat_id, boris.chat_id, fight.campaign.chat_id):
        prompt = {"fight": fight, "revision": fight.revision, "starts_clock": chat > 0}
        Notice.objects.create(chat_id=chat, kind=Notice.Kind.PROMPT, **prompt)
        deliver(chat)
    return fight, anna, boris


def arrived(player, text="", data=None):
    sender = {"id": player.chat_id, "is_bot": False, "first_name": player.name, "language_code": "en"}
    chat, number = {"id": player.chat_id, "type": "private"}, next(numbers)
    message = {"message_id": number, "date": int(time.time()), "chat": chat, "from": sender, "text": text}
    tap = {"id": "1", "from": sender, "chat_instance": "1", "message": message, "data": data}
    update = {"callback_query": tap} if data else {"message": message}
    return Update.objects.create(update_id=number, data={"update_id": number, **update})


def handle(row):
    bot = Bot("1:token")
    bot._bot_user = User(1, "Bot", is_bot=True, username="bot")
    dispatch.handle(bot, row, "usual")


def deliver(chat):
    parcel = parcels.next_parcel(chat)
    (letter,) = parcel.messages
    parcels.sent(parcel, letter, None if parcel.post or letter.message_id else next(numbers), True)
    return letter


def test_the_queries_of_a_typed_round(duel):
    fight, anna, boris = duel
    group = fight.campaign.chat_id
    first, last = (arrived(*each) for each in zip((anna, boris), book_orders(1), strict=True))
    with queries(12):
        handle(first)
    with queries(3):
        assert "accepted" in deliver(anna.chat_id).text
    with queries(6):
        assert "💭" in deliver(group).text
    with queries(11):
        handle(last)
    deliver(boris.chat_id)
    with queries(9):
        rounds.resolve_if_due(fight.pk)
    for chat, expected in ((anna.chat_id, 10), (boris.chat_id, 11), (group, 7)):
        with queries(expected):
            assert deliver(chat).picture


def test_the_queries_of_a_tap(duel):
    fight, anna, _boris = duel
    row = arrived(anna, data=f"key:f{fight.pk}.{fight.revision}:0:{checksum([])}:best")
    with queries(6):
        handle(row)
    with queries(3):
        assert "Send" in deliver(anna.chat_id).buttons[0][0].label


def test_the_queries_of_an_idle_sweep(duel):
    settle(duel[0])
    with queries(3):
        sweep.sweep()


def test_the_calls_of_a_round_and_of_a_tap(telegram):
    anna, boris, club = book_duel(telegram, pace="1d")

    def calls_since(before):
        eventually(lambda: not Notice.objects.filter(sent_at=None).exists())
        return sorted(call.method for call in telegram.calls()[before:])

    before = len(calls_since(0))
    anna.say(book_orders(1)[0])
    club.expect("✅")
    boris.say(book_orders(1)[1])
    club.expect("what happened")
    assert calls_since(before) == [*["editMessageText"] * 2, *["sendMessage"] * 2, *["sendPhoto"] * 3]

    before = len(telegram.calls())
    taps(anna, "Block")
    assert calls_since(before) == ["answerCallbackQuery", "editMessageCaption"]
