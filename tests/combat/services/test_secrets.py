import pytest

from bot.notices import Reader, compose
from combat.engine.duel.orders import GUARD
from combat.models import Notice
from combat.reports.reporters import REPORTERS
from combat.services import gm, secrets, trials
from combat.services.bout import Bout, locked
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


def test_loadouts_stay_secret_after_the_end(scene):
    fight, people = scene
    order(fight, people["anna"], "yield")
    bout = Bout.of(fights.settle(fight).pk)
    assert bout.fight.ended_at
    seen = {name: set(secrets.past_orders(bout, viewer, 0)) for name, viewer in people.items()}
    assert seen == {"anna": {0}, "boris": {1}, "announced": {0, 1}, "unannounced": set(), "public": set()}


def test_a_ruling_on_an_order_that_an_undo_threw_away_stays_secret(scene):
    fight, people = scene
    keeper = people["announced"]
    play_book_round(fight, 1)
    order(fight, people["anna"], "interact: I throw sand")
    do(gm.rule, fight, keeper, 0, "I throw sand", {"damage": 1})
    do(gm.undo, fight, keeper)
    do(gm.resolve_now, fight, keeper)
    fight = play_book_round(fight, 2)
    assert fight.round == 3
    assert secrets.acts(fight, keeper).filter(kind="ruling")
    assert not secrets.acts(fight, None).filter(kind="ruling")


def test_reports_and_trials_are_told_from_the_readers_own_view(scene, monkeypatch):
    fight, people = scene
    play_book_round(fight, 1)
    with locked(fight.pk) as bout:
        anna, played = people["anna"], fight.rounds.get(number=1).pk
        trials.try_out(bout, anna, {0: GUARD, 1: GUARD}, played=played, same=False)
        trials.try_out(bout, anna, {0: GUARD, 1: GUARD})
    told = []
    monkeypatch.setattr(REPORTERS["duel"], "story", lambda played: told.append(played) or [])
    for notice in fight.notices.filter(
        chat_id=anna.chat_id, kind__in=[Notice.Kind.REPORT, Notice.Kind.TRIAL], revision=bout.fight.revision
    ):
        compose(Reader(notice))
    states = [state for played in told for state in (played.before, played.after)]
    assert [[bool(fighter.loadout) for fighter in state.fighters] for state in states] == [[True, False]] * 6
