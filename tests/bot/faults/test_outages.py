"""We, or Telegram, are in trouble."""

import resource
import sys

import pytest
from django.utils import timezone

from combat.engine.games import GAMES
from combat.models import Campaign, Fight, Round
from tests.bot.faults.scenes import row_of, settled
from tests.club import book_duel, book_orders, challenge, duellists, eventually, prepare
from tests.live import running_bot, running_workers
from tests.people import running_telegram
from tests.process import punchcity
from tools.servers import free_port


def test_down_across_a_deadline(quiet_telegram, wait):
    telegram = quiet_telegram
    with running_workers():
        with running_bot(telegram):
            anna, boris, club = book_duel(telegram, "1m")
            settled(telegram)
        wait(3600)
        anna.say(book_orders(1)[0])
        with running_bot(telegram):
            for chat in (anna, boris, club):
                chat.expect("the lost time is given back: 1 hour", "Deadline")
            assert 45 < (Fight.objects.get().deadline - timezone.now()).total_seconds() < 63
            boris.say(book_orders(1)[1])
            club.expect("Round 1: what happened", "7/10", "9/10")


def test_a_flood_wait_of_30_seconds_holds_up_one_chat(wait, telegram):
    anna, boris, club = book_duel(telegram)
    anna.say(book_orders(1)[0])
    settled(telegram)
    before = len(telegram.calls(chat=club))
    telegram.fail(429, club, retry_after=30, method="sendPhoto")
    boris.say(book_orders(1)[1])
    telegram.expect_call(code=429)
    for person in (anna, boris):
        person.expect("Round 1: what happened")

    wait(20)
    anna.say("/status")
    anna.expect("Round 2 · ")
    assert telegram.calls(chat=club)[-1].code == 429
    wait(10)
    club.expect("Round 1: what happened")
    settled(telegram)
    refused, sent = [call for call in telegram.calls(chat=club)[before:] if call.method == "sendPhoto"]
    assert sent.took_effect and sent.time - refused.time >= 30


def test_the_resolver_raises_in_one_fight(telegram, monkeypatch):
    anna, boris, club = duellists(telegram)
    marta = telegram.person("Marta")
    settled(telegram)
    campaign = Campaign.objects.get_or_create({"name": "Club", "language": "en"}, chat_id=club.id)[0]
    campaign.gms.add(row_of(marta))
    challenge(anna, boris, club)
    prepare(anna, boris)
    *others, other_club = book_duel(telegram)
    resolve = GAMES["duel"].resolve

    def faulty(state, orders, dice):
        assert orders[0].say != "boom"
        return resolve(state, orders, dice)

    with monkeypatch.context() as patch:
        patch.setattr(GAMES["duel"], "resolve", faulty)
        anna.say(f'{book_orders(1)[0]} "boom"')
        boris.say(book_orders(1)[1])
        told = [chat.expect("An error has stopped", "Orders are kept") for chat in (marta, anna, boris, club)]
        for person, text in zip(others, book_orders(1), strict=True):
            person.say(text)
        other_club.expect("Round 1: what happened")
    assert "boom" not in club.transcript() + boris.transcript()
    in_group = eventually(lambda: [each for each in club.messages() if each.button("Try the round again")])
    assert "Only a GM" in others[0].tap("Try the round again", in_group[0]).text
    marta.tap("Try the round again", told[0], twice=True)
    club.expect("Round 1: what happened", "boom", "7/10", "9/10")
    assert Round.objects.filter(number=1).count() == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_nothing_is_confirmed_while_the_disk_is_full(tmp_path):
    """The kernel refuses the process every write to a file."""
    with running_telegram() as telegram:
        settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        with punchcity(tmp_path, "--port", free_port(), PUNCHCITY_FLOOD_LIMITS="off", **settings) as process:
            process.line_with("is ready")
            anna, boris, club = book_duel(telegram)
            anna.say(book_orders(1)[0])
            anna.expect("Order accepted")
            club.expect("✅ Рукастый")

            usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
            boris.news()
            boris.say(book_orders(1)[1])
            process.line_with("database is in trouble")
            assert not telegram.control("confirmed", wait=1), "Telegram must keep what we could not store"
            assert not boris.news()

            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
            boris.expect("Order accepted")
            club.expect("Round 1: what happened", "7/10", "9/10")
            assert club.transcript().count("what happened") == 1
