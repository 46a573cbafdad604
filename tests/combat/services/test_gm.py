from datetime import timedelta

import pytest
from django.utils import timezone

from combat.engine.refusals import Refused
from combat.models import Fight, Notice
from combat.services import Denied, MovedOn, campaigns, exports, gm, secrets
from combat.services.bout import Bout
from tests.desks import new_character, new_fight
from tests.fights import book_fight, campaign, hp, order, play_book_round, player, settle
from tests.steering import assert_replays, brawl, club_with_gm, do, state

pytestmark = pytest.mark.django_db
HOUR = timedelta(hours=1)
SAND = "interact: I throw sand"


@pytest.fixture
def club():
    return club_with_gm()[0]


@pytest.fixture
def marta(club):
    return club.gms.get()


def told(fight, person, kind):
    return fight.notices.filter(chat_id=person.chat_id, kind=kind).count()


def time_runs_out(fight):
    assert Fight.objects.filter(pk=fight.pk).exclude(deadline=None).update(deadline=timezone.now())
    return settle(fight)


def test_only_a_gm_of_the_campaign_steers_and_only_at_the_revision_that_he_saw(club, marta):
    fight, anna, _boris = book_fight(club)
    for stranger in (anna, club_with_gm("Oleg")[1]):
        with pytest.raises(Denied, match="Only a GM"):
            gm.resolve_now(fight.pk, fight.revision, stranger)
    gm.resolve_now(fight.pk, fight.revision, marta)
    with pytest.raises(MovedOn):
        gm.resolve_now(fight.pk, fight.revision, marta)
    assert settle(fight).round == 2


def test_a_held_round_waits_for_his_word_whatever_the_time(club, marta):
    fight, anna, _boris = book_fight(club)
    do(gm.hold, fight, marta, True)
    calls = told(fight, marta, Notice.Kind.GM_NEEDED)
    fight = play_book_round(fight, 1)
    assert (fight.stage, fight.round, fight.deadline) == ("closed", 1, None)
    assert told(fight, marta, Notice.Kind.GM_NEEDED) == calls + 1
    with pytest.raises(Denied, match="closed"):
        order(fight, anna, "block 5")
    fight = do(gm.resolve_now, fight, marta, "Rain begins.")
    assert (fight.stage, hp(fight)) == ("open", [7, 9])
    assert play_book_round(fight, 2).stage == "closed"
    assert do(gm.hold, fight, marta, False).round == 3


def test_more_time_reopens_a_closed_round(club, marta):
    fight, anna, boris = book_fight(club)
    do(gm.hold, fight, marta, True)
    order(fight, anna, "block 5")
    assert time_runs_out(fight).stage == "closed"
    fight = do(gm.extend, fight, marta, 0, HOUR)
    with pytest.raises(MovedOn):
        do(gm.extend, fight, marta, 0, HOUR)
    order(fight, boris, "block 5")
    assert settle(fight).stage == "closed"

    # With every order in, one player's change must not shut the other out.
    do(gm.extend, fight, marta, 1, HOUR)
    order(fight, anna, "close 2")
    assert settle(fight).stage == "open"
    assert time_runs_out(fight).stage == "closed"


def test_a_pause_keeps_the_time_and_plays_nothing(club, marta):
    fight, *_ = book_fight(club)
    do(gm.pause, fight, marta)
    fight = do(gm.extend, fight, marta, 0, HOUR)
    assert timedelta(minutes=89) < fight.time_left <= timedelta(minutes=90)
    assert play_book_round(fight, 1).round == 1
    assert do(gm.resume, fight, marta).round == 2


def test_a_request_waits_for_its_ruling_and_is_refused_when_that_time_runs_out(club, marta):
    fight, anna, boris = book_fight(club)
    for ruled in (False, True):
        order(fight, anna, SAND)
        order(fight, boris, "block 5")
        fight = settle(fight)
        assert (fight.stage, bool(fight.deadline)) == ("closed", True)
        if ruled:
            with pytest.raises(MovedOn):
                do(gm.rule, fight, marta, 0, "something else", {"damage": 9})
            fight = do(gm.rule, fight, marta, 0, "I throw sand", {"damage": 2})
        else:
            fight = time_runs_out(fight)
        assert (fight.stage, hp(fight)) == ("open", [10, 8 if ruled else 10])
    assert_replays(fight, marta)


def test_a_ruling_can_be_taken_back_and_is_secret_until_the_report(club, marta):
    fight, anna, _boris = book_fight(club)
    order(fight, anna, SAND)
    do(gm.rule, fight, marta, 0, "I throw sand", {"damage": 9})
    do(gm.unrule, fight, marta, 0)
    fight = do(gm.rule, fight, marta, 0, "I throw sand", {"damage": 1})
    assert (secrets.acts(fight, marta).count(), secrets.acts(fight, None).count()) == (3, 0)
    assert not fight.notices.filter(kind=Notice.Kind.INTERVENTION)
    fight = do(gm.resolve_now, fight, marta)
    assert hp(fight) == [10, 9]
    assert secrets.acts(fight, None).count() == 4


def test_a_brawl_takes_stunts_once_a_gm_announces_himself():
    club = campaign()
    fight, anna = brawl(club, player("Anna"))
    with pytest.raises(Refused):
        order(fight, anna, "stunt: a backflip")

    marta = player("Marta")
    club.gms.add(marta)
    with pytest.raises(Denied, match="secrets"):
        gm.preview(fight.pk, marta)
    do(gm.join, fight, marta)
    assert told(fight, anna, Notice.Kind.INTERVENTION) == 1
    order(fight, anna, "stunt: a backflip")
    assert settle(fight).stage == "closed"
    do(gm.rule, fight, marta, 0, "a backflip", {"item": "tape"})
    assert "tape" in state(fight).fighters[0].items
    assert_replays(fight, marta)


def test_a_round_waits_for_no_ruling_from_a_gm_who_is_gone(club):
    fight, anna = brawl(club, player("Anna"))
    fight.gms.clear()
    order(fight, anna, "stunt: a backflip")
    assert settle(fight).round == 2


def test_a_duel_takes_interactions_once_it_has_a_gm():
    club = campaign()
    fight, anna, _boris = book_fight(club)
    with pytest.raises(Refused):
        order(fight, anna, SAND)
    club.gms.add(marta := player("Marta"))
    do(gm.join, fight, marta)
    order(fight, anna, SAND)
    do(gm.rule, fight, marta, 0, "I throw sand", {"damage": 1})
    assert_replays(do(gm.resolve_now, fight, marta), marta)


def test_a_preview_uses_none_of_the_dice(club, marta):
    fight, anna, _boris = brawl(club)
    order(fight, anna, "attack Thug")
    previews = {repr(gm.preview(fight.pk, marta).events) for _ in range(8)}
    assert len(previews) > 1
    assert (settle(fight).revision, fight.rounds.count()) == (fight.revision, 0)


def test_a_gm_who_plays_is_refused_whatever_would_show_a_secret(club, marta):
    fight, anna, boris = book_fight(club)
    club.gms.add(anna)
    order(fight, boris, SAND)
    for service, *arguments in [
        (gm.join,),
        (gm.give_order, 1, "block 5"),
        (gm.rule, 1, "I throw sand", {}),
        (gm.unrule, 1),
        (gm.hand_over, 1, anna),
    ]:
        with pytest.raises(Denied):
            do(service, fight, anna, *arguments)
    for service in (gm.preview, exports.fight_file):
        with pytest.raises(Denied):
            service(fight.pk, anna)

    # Giving his fighter away changes nothing.
    do(gm.hand_over, fight, anna, 0, player("Vera"))
    for service, *arguments in [(gm.join,), (gm.hand_over, 1, anna)]:
        with pytest.raises(Denied):
            do(service, fight, anna, *arguments)
    bout = Bout.of(fight.pk)
    assert (secrets.requests(bout, anna), secrets.gms_orders(bout, anna)) == ({}, {})
    assert [fighter.loadout for fighter in secrets.gms_view(bout, anna).fighters] == [None, None]


@pytest.mark.parametrize("hidden", ["block 5", "close 2"])
def test_a_playing_gms_edit_tells_him_nothing_of_the_other_order(club, hidden):
    fight, anna, boris = book_fight(club)
    club.gms.add(anna)
    order(fight, boris, hidden)
    do(gm.edit, fight, anna, {"put_on": [{"name": "Probe", "forbids": ["block"]}]})
    assert [seat.awaited for seat in fight.seats.all()] == [True, True]
    assert told(fight, boris, Notice.Kind.ORDER_VOID) == 1


def test_an_edit_keeps_possible_orders_and_reopens_the_round_for_one_that_it_voids(club, marta):
    fight, anna, boris = book_fight(club)
    order(fight, anna, "close 2")
    order(fight, boris, f"{SAND}; block 5")
    assert settle(fight).stage == "closed"
    assert do(gm.edit, fight, marta, {"distance": 5}).stage == "closed"
    fight = do(gm.edit, fight, marta, {"put_on": [{"name": "Ice", "forbids": ["block"]}]})
    assert (fight.stage, fight.round) == ("open", 1)
    assert [seat.awaited for seat in fight.seats.all()] == [False, True]
    assert [told(fight, person, Notice.Kind.ORDER_VOID) for person in (anna, boris)] == [0, 1]


def test_a_ruling_that_an_edit_has_overtaken_is_asked_for_again(club, marta):
    fight, anna, _boris = book_fight(club)
    do(gm.edit, fight, marta, {"put_on": [{"name": "Fog", "time": 1}]})
    order(fight, anna, SAND)
    do(gm.rule, fight, marta, 0, "I throw sand", {"lift": ["Fog"]})
    do(gm.edit, fight, marta, {"lift": ["Fog"]})
    assert secrets.requests(Bout.of(fight.pk), marta) == {0: ("I throw sand",)}
    assert_replays(do(gm.resolve_now, fight, marta), marta)


def test_a_fighter_is_handed_over_and_back(club, marta):
    fight, anna, boris = book_fight(club)
    vera = player("Vera")
    for unfit in (boris, marta, type(vera).objects.create(name="Mute")):
        with pytest.raises(Denied):
            do(gm.hand_over, fight, marta, 0, unfit)
    do(gm.hand_over, fight, marta, 0, vera)
    assert [told(fight, person, Notice.Kind.INTERVENTION) for person in (anna, boris, vera)] == [1, 1, 1]
    assert Bout.of(fight.pk).seat_of(anna) is None
    order(fight, vera, "block 5")
    assert secrets.open_orders(Bout.of(fight.pk), anna) == {}
    with pytest.raises(Denied, match="already had"):
        do(gm.hand_over, fight, marta, 1, anna)
    do(gm.hand_over, fight, marta, 0, anna)
    assert list(secrets.open_orders(Bout.of(fight.pk), anna)) == [0]


def test_an_npc_that_is_handed_to_a_player_is_waited_for(club, marta):
    fight, anna = brawl(club, player("Anna"))
    do(gm.hand_over, fight, marta, 1, vera := player("Vera"))
    order(fight, anna, "rest")
    assert settle(fight).round == 1
    order(fight, vera, "move F1")
    assert settle(fight).round == 2


def test_a_character_joins_in_mid_fight_and_takes_his_gear_away(club, marta):
    fight, anna = brawl(club, player("Anna"), lasting=True)
    place = {"side": "heroes", "at": "F3"}
    busy = brawl(club, player("Busy"), lasting=True)[0].seats.first().character
    for unfit in (busy, new_character(club, marta), new_character(club, anna, name="Twin")):
        with pytest.raises(Denied):
            do(gm.add_character, fight, marta, unfit, place)
    late = new_character(club, player("Vera"))
    do(gm.add_character, fight, marta, late, place)
    assert fight.seats.get(name="Vera").awaited
    do(gm.edit, fight, marta, {"fighter": "Vera", "weapon": "chain"})
    do(gm.edit, fight, marta, {"end": "heroes"})
    late.refresh_from_db()
    assert (late.sheet["weapon"], late.seats.get().result) == ("chain", "won")
    assert_replays(fight, None)


def test_a_fight_set_aside_is_tried_again_or_ended(club, marta):
    fight, *_ = book_fight(club)
    Fight.objects.filter(pk=fight.pk).update(stage="aside", error="KeyError", deadline=None)
    for service, *arguments in [(gm.resolve_now,), (gm.extend, 0, HOUR)]:
        with pytest.raises(Denied, match="error"):
            do(service, fight, marta, *arguments)
    fight = do(gm.edit, fight, marta, {"end": None})
    assert (fight.stage, fight.error) == ("ended", "")


@pytest.mark.parametrize("rival", ["the GM", "another player"])
def test_a_gm_cannot_start_a_second_duel_to_read_the_loadout_that_he_is_up_against(club, marta, rival):
    anna = new_character(club, player("Anna"), "duel")
    first = new_fight(
        club, anna, new_character(club, marta if rival == "the GM" else player("Boris"), "duel")
    )
    do(gm.resolve_now, first, marta)
    second = new_fight(club, anna, new_character(club, player("Vera"), "duel"))
    do(gm.resolve_now, second, marta)
    author = second.orders.get(round=0, seat__number=0).author
    assert author == ("computer" if rival == "the GM" else "standing")


def test_a_gm_cannot_announce_himself_to_read_his_opponents_other_loadout(club, marta):
    anna, ivan = new_character(club, player("Anna"), "duel"), player("Ivan")
    other = new_fight(club, anna, new_character(club, player("Vera"), "duel"))
    club.gms.add(ivan)
    own = new_fight(club, anna, new_character(club, ivan, "duel"))
    for fight in (other, own):
        do(gm.resolve_now, fight, marta)
    with pytest.raises(Denied, match="your opponent"):
        do(gm.join, other, ivan)
    do(gm.edit, own, marta, {"end": None})
    assert secrets.is_trusted(do(gm.join, other, ivan), ivan)


def test_only_an_ended_fight_is_deleted(club, marta):
    fight, anna, _boris = book_fight(club)
    with pytest.raises(Denied, match="End it first"):
        gm.delete(fight.pk, marta)
    do(gm.edit, fight, marta, {"end": None})
    with pytest.raises(Denied):
        gm.delete(fight.pk, anna)
    gm.delete(fight.pk, marta)
    assert not Fight.objects.exists()


def test_a_gm_who_was_announced_and_then_removed_gets_no_fighter(club, marta):
    fight, *_ = brawl(club)
    campaigns.set_gms(club, [heir := player("Heir")])
    with pytest.raises(Denied, match="secrets"):
        do(gm.hand_over, fight, heir, 0, marta)
    with pytest.raises(Denied, match="secrets"):
        do(gm.add_character, fight, heir, new_character(club, marta), {"side": "heroes", "at": "F3"})

    campaigns.set_gms(club, [heir, marta])
    do(gm.join, fight, marta)
    assert secrets.is_trusted(fight, marta)
    campaigns.set_gms(club, [heir])
    assert not secrets.is_trusted(fight, marta)
