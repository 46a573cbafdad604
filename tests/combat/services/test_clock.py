import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection
from django.utils import timezone

from combat.models import Fight, Notice
from combat.services import Denied, clock, gm, rounds
from tests import fights
from tests.fights import book_fight, order, settle

pytestmark = pytest.mark.django_db
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


@pytest.fixture(autouse=True)
def now(time_machine):
    def move(moment):
        time_machine.move_to(moment, tick=False)

    move(NOON)
    return move


def told(fight, kind):
    return list(fight.notices.filter(kind=kind).order_by("pk").values_list("chat_id", flat=True))


def test_the_clock_starts_when_the_last_prompt_has_been_sent(now):
    fight, anna, boris = book_fight()
    order(fight, anna, "block 2")
    order(fight, boris, "block 2")
    rounds.resolve_if_due(fight.pk)
    now(NOON + 2 * MINUTE)
    assert settle(fight).deadline == NOON + 32 * MINUTE


def test_a_prompt_that_cannot_be_sent_holds_the_clock_only_so_long():
    fight, anna, boris = book_fight()
    order(fight, anna, "block 2")
    order(fight, boris, "block 2")
    rounds.resolve_if_due(fight.pk)
    fight.refresh_from_db()
    assert fight.deadline == NOON + 35 * MINUTE


@pytest.mark.django_db(transaction=True)
def test_two_workers_remind_once_and_only_him_who_has_not_ordered(now):
    fight, anna, boris = book_fight(round_time=4 * HOUR)
    order(fight, anna, "block 2")
    now(NOON + 3 * HOUR - MINUTE)
    assert told(settle(fight), Notice.Kind.REMINDER) == []
    now(NOON + 3 * HOUR)
    start = threading.Barrier(2)

    def work(_):
        start.wait()
        rounds.resolve_if_due(fight.pk)
        connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, range(2)))
    assert told(settle(fight), Notice.Kind.REMINDER) == [boris.chat_id]


@pytest.mark.parametrize(
    ("zone", "start", "hours", "deadline"),
    [
        ("Europe/Moscow", "2027-03-01 12:00", 4, "2027-03-01 16:00"),
        ("Europe/Moscow", "2027-03-01 19:00", 1.5, "2027-03-02 05:00"),  # 23:30 there
        ("Europe/Moscow", "2027-03-01 19:00", 4, "2027-03-02 05:00"),  # 02:00 there
        ("Europe/Moscow", "2027-03-01 21:00", 0.5, "2027-03-01 21:30"),  # a live game
        ("Europe/Berlin", "2027-03-26 21:00", 2, "2027-03-27 07:00"),
        ("Europe/Berlin", "2027-03-27 21:00", 2, "2027-03-28 06:00"),  # summer time begins that night
        ("Europe/Berlin", "2027-10-30 21:00", 2, "2027-10-31 07:00"),  # and ends
    ],
)
def test_a_deadline_of_an_hour_or_more_never_falls_in_the_night(now, zone, start, hours, deadline):
    now(datetime.fromisoformat(f"{start}Z"))
    club = fights.campaign(time_zone=zone, quiet_from=time(23), quiet_until=time(8))
    fight, *_ = book_fight(club, round_time=hours * HOUR)
    assert fight.deadline == datetime.fromisoformat(f"{deadline}Z")
    assert hours < 1 or fight.remind_at is None or not club.night(fight.remind_at)


def test_a_pause_keeps_its_remaining_time(now):
    keeper, club = fights.player("Vera"), fights.campaign()
    club.gms.add(keeper)
    fight, *_ = book_fight(club)
    now(NOON + 10 * MINUTE)
    gm.pause(fight.pk, fight.revision, keeper)
    now(NOON + 5 * HOUR)
    assert settle(fight).round == 1
    gm.resume(fight.pk, fight.revision, keeper)
    assert settle(fight).deadline == NOON + 5 * HOUR + 20 * MINUTE


def test_an_extension_tapped_six_times_counts_once_and_the_old_deadline_does_nothing(now):
    fight, anna, boris = book_fight()
    assert not clock.ask_for_time(fight.pk, fight.revision, 0, anna)
    assert not clock.ask_for_time(fight.pk, fight.revision, 0, anna)
    assert told(fight, Notice.Kind.TIME_ASKED) == [boris.chat_id]
    for _ in range(6):
        with suppress(Denied):
            clock.ask_for_time(fight.pk, fight.revision, 0, boris)
    now(NOON + 31 * MINUTE)
    fight = settle(fight)
    assert (fight.round, fight.deadline) == (1, NOON + HOUR)


def test_extensions_have_a_cap():
    fight, *people = book_fight()
    for extensions in range(clock.MOST_EXTENSIONS):
        assert [clock.ask_for_time(fight.pk, fight.revision, extensions, each) for each in people] == [
            False,
            True,
        ]
    with pytest.raises(Denied, match="again"):
        clock.ask_for_time(fight.pk, fight.revision, clock.MOST_EXTENSIONS, people[0])


def test_time_in_which_the_bot_was_deaf_is_given_back(now):
    fight, *_ = book_fight()
    now(NOON + 10 * MINUTE)
    settle(fight)
    now(NOON + 2 * HOUR)
    clock.heard(timezone.now())
    fight = settle(fight)
    assert (fight.round, fight.deadline) == (1, NOON + 2 * HOUR + 20 * MINUTE)
    assert len(told(fight, Notice.Kind.TIME_GIVEN_BACK)) == 3


def test_ordinary_listening_moves_no_deadline(now):
    fight, *_ = book_fight()
    now(NOON + timedelta(seconds=2))
    clock.heard(timezone.now())
    assert Fight.objects.get(pk=fight.pk).deadline == fight.deadline
