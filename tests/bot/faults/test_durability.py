"""What the inbox and the courier promise, whenever the bot is stopped or the database fails."""

import threading

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from bot.inbox import dispatch, polling
from bot.running import CannotRun
from combat.models import Notice, Pulse
from tests.bot.faults.scenes import settled
from tests.club import eventually
from tests.live import running_bot


def test_a_stored_update_holds_back_deadlines_and_outlives_the_bot(quiet_telegram, monkeypatch):
    telegram, polls, fetch = quiet_telegram, threading.Semaphore(0), polling.Inbox._fetch
    anna = telegram.person("Anna")

    def away(*_):
        raise OperationalError

    async def counted(self, offset):
        polls.release()
        return await fetch(self, offset)

    with monkeypatch.context() as patch:
        patch.setattr(dispatch, "handle", away)
        with running_bot(telegram):
            eventually(lambda: Pulse.last(Pulse.Part.HEARD_UNTIL))
            anna.say("/new Anna: boxing")
            telegram.wait_until_heard()
            stored_by = timezone.now()
            patch.setattr(polling.Inbox, "_fetch", counted)
            assert all(polls.acquire(timeout=10) for _ in range(5))
    assert Pulse.last(Pulse.Part.HEARD_UNTIL) < stored_by
    with running_bot(telegram):
        anna.expect("✅", "Anna")
        eventually(lambda: Pulse.last(Pulse.Part.HEARD_UNTIL) > stored_by)


def test_an_update_whose_commit_went_unanswered_is_not_handled_again(quiet_telegram, monkeypatch):
    telegram, handle, failures = quiet_telegram, dispatch.handle, [OperationalError]
    anna = telegram.person("Anna")

    def unanswered(*arguments):
        answer = handle(*arguments)
        if failures:
            raise failures.pop()
        return answer

    monkeypatch.setattr(dispatch, "handle", unanswered)
    with running_bot(telegram):
        anna.say("/new Anna: boxing")
        anna.say("/help")  # it is handled only after the second try
        settled(telegram)
    assert len([message for message in anna.messages() if message.from_bot]) == 2


def test_a_reply_is_kept_until_it_has_been_sent_and_no_longer(quiet_telegram, wait):
    telegram = quiet_telegram
    anna = telegram.person("Anna")
    telegram.fail(429, anna, retry_after=30)
    with running_bot(telegram):
        anna.say("/new Anna: boxing")
        telegram.expect_call(code=429)
    wait(30)
    with running_bot(telegram):
        anna.expect("✅", "Anna")
        settled(telegram)
    assert list(Notice.objects.values_list("facts", flat=True)) == [{}]  # a reply may quote a hidden order


def test_a_second_bot_on_the_same_database_does_not_start(quiet_telegram, settings, tmp_path):
    with running_bot(quiet_telegram):
        if connection.vendor == "postgresql":  # it may be on another machine, with a folder of its own
            settings.DATA = tmp_path
        with pytest.raises(CannotRun, match="already running"), running_bot(quiet_telegram):
            pass
