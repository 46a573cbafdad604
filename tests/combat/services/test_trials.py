from datetime import timedelta

import pytest
from django.utils import timezone

from combat import tasks
from combat.engine.duel import game as duel
from combat.models import Hindsight, Notice
from combat.services import trials, workers
from combat.services.bout import Bout
from tests.fights import book_fight, play_book_round


@pytest.fixture
def queued(db, monkeypatch, django_capture_on_commit_callbacks):
    """What was sent to the workers after a player asked twice for round 1's best."""
    fight, anna, _ = book_fight()
    play_book_round(fight, 1)
    sent = []
    monkeypatch.setattr(workers, "send", lambda task, *ids: task != "look_back" or not sent.append(ids))
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(2):
            trials.ask_for_best(Bout.of(fight.pk), anna, 1)
    return sent


def test_a_lost_look_back_is_queued_again_and_answered_once(queued, time_machine):
    tasks.sweep()
    assert len(queued) == 1
    time_machine.move_to(timezone.now() + timedelta(seconds=16))
    tasks.sweep()
    tasks.sweep()
    assert len(queued) == 2
    for ids in queued:
        tasks.look_back(*ids)
    assert Notice.objects.filter(kind=Notice.Kind.TRIAL).count() == 1 and not Hindsight.objects.exists()


def test_a_look_back_that_raises_is_not_tried_for_ever(queued, monkeypatch):
    monkeypatch.setattr(duel, "best_reply", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tasks.look_back(*queued[0])
    assert not Hindsight.objects.exists()
