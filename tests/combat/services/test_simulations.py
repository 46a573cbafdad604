"""Simulations, in real child processes."""

import subprocess
from datetime import timedelta

import pytest
from django.utils import timezone

from combat import simulator
from combat.engine.games import GAMES
from combat.engine.simulation import simulate
from combat.models import Simulation
from combat.models.fights import stored
from combat.services import Denied, simulations, workers
from tests.club import eventually
from tests.fights import campaign, player
from tests.live import running_workers
from tests.prepared import new_encounter

PARTY = [{"name": "Fox", **GAMES["brawl"].ready_sheet()}]


@pytest.fixture(autouse=True)
def _few_fights(transactional_db, monkeypatch):
    monkeypatch.setattr(simulations, "FIGHTS", 5)


@pytest.fixture
def sent(monkeypatch):
    """The simulations handed to a broker that delivers nothing."""
    ids = []
    monkeypatch.setattr(workers, "send", lambda _task, id: ids.append(id))
    return ids


@pytest.fixture
def children(monkeypatch):
    started = []

    class Watched(subprocess.Popen):
        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    return started


def ask(gm=None, club=None, name="Ambush"):
    gm, club = gm or player("Marta"), club or campaign()
    club.gms.add(gm)
    return simulations.ask(new_encounter(club, name), gm, PARTY)


def now(simulation):
    return Simulation.objects.get(pk=simulation.pk)


def fall_silent():
    Simulation.objects.update(alive_at=timezone.now() - simulations.LOST_AFTER - timedelta(seconds=1))


def test_the_workers_pick_up_after_a_killed_one():
    simulation = ask()
    Simulation.objects.update(stage="running", played=3)
    fall_silent()
    with running_workers():
        eventually(lambda: now(simulation).stage == "done", patience=120)
    assert now(simulation).outcomes == stored(list(simulate(GAMES["brawl"], simulation.setup, 5)))


def test_a_lost_task_is_sent_again_but_not_for_ever(sent):
    simulation = ask()
    simulations.revive()
    assert sent == [simulation.pk]
    for _ in range(simulations.MOST_TRIES):
        fall_silent()
        simulations.revive()
    assert (now(simulation).stage, sent) == ("failed", [simulation.pk] * simulations.MOST_TRIES)


def during_the_run(monkeypatch, act):
    run = simulator.run

    def disturbed(job):
        progress = run(job)
        try:
            outcomes = next(progress)
            act()
            yield outcomes
            yield from progress
        finally:
            progress.close()

    monkeypatch.setattr(simulations, "FIGHTS", 10**6)
    monkeypatch.setattr(simulator, "run", disturbed)


def test_a_killed_child_is_started_again(sent, children, monkeypatch):
    simulation = ask()
    during_the_run(monkeypatch, lambda: children[0].kill())
    simulations.run(simulation.pk)
    assert (now(simulation).stage, sent) == ("queued", [simulation.pk] * 2)


def test_stopping_ends_the_child_and_lets_the_next_one_in(sent, children, monkeypatch):
    first, second = ask(), ask()

    def meanwhile():
        simulations.run(second.pk)
        assert (now(second).stage, len(children)) == ("queued", 1)
        sent.clear()
        simulations.stop(first.encounter)

    during_the_run(monkeypatch, meanwhile)
    simulations.run(first.pk)
    assert children[0].returncode is not None
    assert sent == [second.pk]


def test_a_worker_that_was_taken_for_lost_leaves_the_next_try_alone(sent, monkeypatch):
    simulation = ask()
    during_the_run(monkeypatch, lambda: Simulation.objects.update(tries=2, played=77))
    simulations.run(simulation.pk)
    assert (now(simulation).stage, now(simulation).played) == ("running", 77)


def test_the_time_limit_ends_the_child(sent, children, monkeypatch):
    monkeypatch.setattr(simulations, "FIGHTS", 10**6)
    monkeypatch.setattr(simulations, "TIME_LIMIT", timedelta(milliseconds=1))
    simulation = ask()
    simulations.run(simulation.pk)
    assert now(simulation).stage == "done" and children[0].returncode is not None


def test_one_at_a_time_for_a_campaign_and_for_a_gm(sent):
    gm, club = player("Marta"), campaign()
    ask(gm, club)
    for again in ({"gm": gm}, {"club": club}):
        with pytest.raises(Denied, match="“Ambush” is being simulated"):
            ask(name="Another", **again)
