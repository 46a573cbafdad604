"""The computer thinks after the player has sent his secrets, and they make no difference."""

from random import Random

import pytest
from django.db import transaction
from msgspec.structs import replace

from benchmarks.duel_opponents import random_loadout
from combat.engine.brawl.orders import Attack, Order, Pass, Preferences
from combat.engine.duel.orders import GUARD, Close, Plan
from combat.engine.games import GAMES
from combat.services import characters, fights, orders, rounds, stand_ins
from combat.services.bout import Bout, locked
from tests.fights import player, settle

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("level", ["gentle", "strong"])]


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    for service in (fights, stand_ins):
        monkeypatch.setattr(service, "SystemRandom", lambda: Random(1))


def answers(fight, *secrets):
    """The computer's order in each round, as the player sends these. The fight is then put back."""
    given = []
    with transaction.atomic():
        for secret in secrets:
            with locked(fight.pk) as bout:
                assert not bout.sent
                orders.submit(bout, bout.seats[0].player, secret)
            rounds.think(fight.pk)
            given.append(Bout.of(fight.pk).orders()[1])
            settle(fight)
        transaction.set_rollback(True)
    return given


def sparring(system, level):
    return fights.spar(characters.create(player("Anna"), system, "Anna", GAMES[system].ready_sheet()), level)


def test_in_a_duel(level):
    fight = sparring("duel", level)
    moves = Bout.of(fight.pk).state.fighters[0].moves
    one, other = (replace(random_loadout(moves, Random(seed)), stance=1) for seed in (1, 2))
    assert one != other
    attack = Plan(Close(6), other.combos[0].moves)
    assert answers(fight, one, GUARD) == answers(fight, other, attack)


def test_in_a_brawl(level):
    fight = sparring("brawl", level)
    attack = Order((Attack(1),), Preferences(block="never", step="away"))
    assert answers(fight, Order((Pass(),))) == answers(fight, attack)
