import pytest

from combat.services import gm, secrets
from combat.services.bout import Bout
from tests import fights
from tests.fights import book_fight, order, play_book_round
from tests.steering import brawl, club_with_gm, do

pytestmark = pytest.mark.django_db


@pytest.fixture
def scene():
    keeper, club = fights.player("Vera"), fights.campaign()
    club.gms.add(keeper)
    fight, anna, boris = book_fight(club)
    latecomer = fights.player("Gleb")
    club.gms.add(latecomer, anna)
    return fight, {
        "anna": anna,
        "boris": boris,
        "announced": keeper,
        "unannounced": latecomer,
        "public": None,
    }


@pytest.mark.parametrize(
    ("viewer", "seats"),
    [("anna", {0}), ("boris", {1}), ("announced", {0, 1}), ("unannounced", set()), ("public", set())],
)
def test_who_sees_open_orders_and_loadouts(scene, viewer, seats):
    fight, people = scene
    order(fight, people["anna"], "sweep")
    order(fight, people["boris"], "jump kick")
    bout = Bout.of(fight.pk)
    assert set(secrets.open_orders(bout, people[viewer])) == seats
    assert set(secrets.past_orders(bout, people[viewer], 0)) == seats
    assert secrets.past_orders(bout, people[viewer], 1) == {}


def test_a_played_rounds_orders_are_public(scene):
    fight, _ = scene
    assert set(secrets.past_orders(Bout.of(play_book_round(fight, 1).pk), None, 1)) == {0, 1}


def test_what_a_fall_cut_off_stays_secret_until_the_end(scene):
    fight, people = scene

    def reading(viewer):
        return secrets.past_orders(Bout.of(fight.pk), people[viewer], 1)[1]

    play_book_round(fight, 1)
    whole = reading("announced")
    assert reading("boris") == whole != reading("anna") == reading("public")
    for number in (2, 3):
        play_book_round(fight, number)
    assert reading("anna") == whole


def test_one_who_has_left_the_board_no_longer_sees_his_allies_orders():
    club, marta = club_with_gm()
    fight, anna, boris = brawl(club)
    order(fight, boris, "rest")
    assert list(secrets.open_orders(Bout.of(fight.pk), anna)) == [1]
    do(gm.edit, fight, marta, {"remove": "Anna"})
    order(fight, boris, "rest")
    assert secrets.open_orders(Bout.of(fight.pk), anna) == {}


def test_a_gm_who_has_had_a_fighter_is_not_trusted_even_if_announced(scene):
    fight, people = scene
    fight.gms.add(people["anna"])
    fight.past_players.add(people["announced"])
    assert not secrets.is_trusted(fight, people["anna"])
    assert not secrets.is_trusted(fight, people["announced"])


def test_the_seed_is_published_only_at_the_end(scene):
    fight, _ = scene
    seeds = [secrets.published_seed(play_book_round(fight, number)) for number in (1, 2, 3)]
    assert seeds == [None, None, fight.seed]
