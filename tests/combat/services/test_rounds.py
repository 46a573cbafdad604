import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import IntegrityError, OperationalError, connection
from django.utils import timezone

from combat.engine.brawl import game as brawl
from combat.engine.duel import game as duel
from combat.models import Challenge, Fight, Notice, Order, Pulse, Round
from combat.services import (
    Denied,
    MovedOn,
    challenges,
    characters,
    clock,
    gm,
    orders,
    rounds,
    stand_ins,
    sweep,
    workers,
)
from combat.services.bout import locked
from combat.services.fights import spar
from tests import fights
from tests.club import book_orders
from tests.fights import book_fight, hp, order, play_book_round, settle

pytestmark = pytest.mark.django_db


def overdue(fight):
    Fight.objects.filter(pk=fight.pk).update(deadline=timezone.now() - timedelta(seconds=1))


def sparring():
    return spar(characters.create(fights.player("Anna"), "duel", "Anna", duel.ready_sheet()), "gentle")


@pytest.fixture
def queued(monkeypatch):
    tasks = []
    monkeypatch.setattr(workers, "send", lambda *task: not tasks.append(task))
    return tasks


def test_the_books_fight():
    fight, *_ = book_fight()
    assert [hp(play_book_round(fight, number)) for number in (1, 2, 3)] == [[7, 9], [1, 4], [1, 0]]
    assert list(fight.seats.values_list("result", "rating_change")) == [("won", 16), ("lost", -16)]


def test_a_round_waits_for_its_last_order():
    fight, anna, _ = book_fight()
    order(fight, anna, "sweep")
    assert settle(fight).round == 1


def test_an_order_withdrawn_before_the_worker_comes_is_not_played():
    fight, anna, boris = book_fight()
    order(fight, anna, "sweep")
    order(fight, boris, "jump kick")
    with locked(fight.pk) as bout:
        orders.withdraw(bout, boris)
    assert settle(fight).round == 1


def test_a_deadline_fires_only_once_everything_before_it_was_heard():
    fight, *_ = book_fight()
    overdue(fight)
    Pulse.beat(Pulse.Part.HEARD_UNTIL, timezone.now() - timedelta(seconds=2))
    rounds.resolve_if_due(fight.pk)
    assert not fight.rounds.filter(number=1).exists()
    assert settle(fight).round == 2


def test_the_first_legal_standing_order_is_played_and_is_no_miss():
    fight, anna, _ = book_fight()
    for text in ("close 4, sweep", "jab"):
        stand_ins.leave_standing_order(fight.seats.get(player=anna), text)
    overdue(fight)
    settle(fight)
    played = fight.orders.get(round=1)
    assert (played.seat.player, played.author) == (anna, Order.Author.STANDING)
    assert "sweep" in str(played.data)


def test_three_missed_deadlines_forfeit():
    fight, anna, _ = book_fight()
    for _round in range(3):
        order(fight, anna, "block 2")
        overdue(fight)
        fight = settle(fight)
    assert fight.stage == Fight.Stage.ENDED
    assert fight.seats.get(player=anna).result == "won"


def test_an_ended_fight_takes_no_order():
    fight, anna, _ = book_fight()
    order(fight, anna, "yield")
    assert settle(fight).stage == Fight.Stage.ENDED
    with locked(fight.pk) as bout, pytest.raises(Denied, match="over"):
        orders.open_seat(bout, anna)


def test_the_database_refuses_a_second_result():
    fight, *_ = book_fight()
    twin = play_book_round(fight, 1).rounds.get(number=1)
    twin.pk = None
    with pytest.raises(IntegrityError):
        twin.save()


def test_the_sweep_queues_a_round_once_and_again_if_the_task_was_lost(queued, time_machine):
    fight, *_ = book_fight()
    book_fight()
    overdue(fight)
    sweep.sweep()
    sweep.sweep()
    assert queued == [("resolve_if_due", fight.pk)]
    time_machine.move_to(timezone.now() + timedelta(seconds=16))
    sweep.sweep()
    assert queued == [("resolve_if_due", fight.pk)] * 2


def test_the_sweep_wakes_the_computer_again_if_its_task_was_lost(queued, time_machine):
    fight = sparring()
    time_machine.move_to(timezone.now() + timedelta(seconds=16))
    sweep.sweep()
    assert queued == [("think", fight.pk)]


def test_the_computers_order_is_dropped_if_its_round_was_played_while_it_thought(monkeypatch):
    fight = sparring()

    def slowly(seen, seat):
        monkeypatch.undo()
        with locked(fight.pk) as bout:
            rounds.play(bout)
        return stand_ins.computer_order(seen, seat)

    monkeypatch.setattr(stand_ins, "computer_order", slowly)
    rounds.think(fight.pk)
    fight.refresh_from_db()
    assert (fight.round, fight.thinking, fight.orders.filter(round=1).count()) == (1, True, 0)


def test_a_button_from_the_preparation_does_nothing_in_round_1():
    fight, anna, _ = book_fight()
    with pytest.raises(MovedOn):
        clock.ask_for_time(fight.pk, 0, 0, anna)


def test_trouble_with_the_database_only_delays_a_round():
    def away(execute, sql, *rest):
        if sql.startswith('INSERT INTO "combat_round"'):
            raise OperationalError
        return execute(sql, *rest)

    fight, *_ = book_fight()
    with connection.execute_wrapper(away), pytest.raises(OperationalError):
        play_book_round(fight, 1)
    assert hp(settle(fight)) == [7, 9]


def test_a_fight_that_raises_is_set_aside_with_its_orders_and_can_be_retried(monkeypatch):
    keeper, club = fights.player("Vera"), fights.campaign()
    club.gms.add(keeper)
    fight, anna, _ = book_fight(club)
    with monkeypatch.context() as broken:
        broken.setattr(duel, "resolve", lambda *_: 1 / 0)
        fight = play_book_round(fight, 1)
    assert (fight.stage, fight.deadline, fight.orders.filter(round=1).count()) == (Fight.Stage.ASIDE, None, 2)
    assert Notice.objects.filter(chat_id=keeper.chat_id, kind=Notice.Kind.SET_ASIDE).exists()
    gm.retry(fight.pk, fight.revision, anna)
    assert hp(settle(fight)) == [7, 9]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("attempt", range(5))
def test_two_last_orders_and_a_deadline_racing_give_one_result(attempt):
    fight, *people = book_fight()
    overdue(fight)
    Pulse.beat(Pulse.Part.HEARD_UNTIL, timezone.now())
    start, confirmed = threading.Barrier(5), set()

    def race(person=None, text=None):
        start.wait()
        try:
            if person:
                with suppress(Denied), locked(fight.pk, fight.revision) as bout:
                    orders.submit(bout, person, orders.read(bout, bout.seat_of(person), text))
                    confirmed.add(person.pk)
            rounds.resolve_if_due(fight.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(5) as pool:
        racers = [*zip(people, book_orders(1), strict=True), (), (), ()]
        for done in [pool.submit(race, *racer) for racer in racers]:
            done.result()

    fight.refresh_from_db()
    assert (fight.round, fight.stage) == (2, Fight.Stage.OPEN)
    assert Round.objects.filter(fight=fight, number=1).count() == 1
    assert set(fight.orders.filter(round__gte=1).values_list("round", "seat__player")) == {
        (1, pk) for pk in confirmed
    }
    reports = fight.notices.filter(kind=Notice.Kind.REPORT, revision=fight.revision)
    assert reports.count() == 3


def test_a_challenge_that_raises_as_it_starts_expires_and_holds_up_no_other(monkeypatch):
    for name in ("Anna", "Boris"):
        characters.create(host := fights.player(name), "brawl", name, brawl.ready_sheet())
        challenges.issue(host, "brawl", None)
    Challenge.objects.update(expires_at=timezone.now())
    Pulse.beat(Pulse.Part.HEARD_UNTIL, timezone.now())
    set_up = brawl.set_up
    monkeypatch.setattr(brawl, "set_up", lambda *args: 1 / 0 if "Anna" in str(args) else set_up(*args))
    sweep.sweep()
    assert list(Challenge.objects.order_by("pk").values_list("status", flat=True)) == ["expired", "started"]
