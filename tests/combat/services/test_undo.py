from datetime import timedelta

import pytest

from combat.engine.games import GAMES
from combat.models import Fight, Notice
from combat.services import Denied, campaigns, gm, results, secrets
from tests.desks import new_character, new_fight
from tests.fights import book_fight, hp, order, play_book_round, player, settle
from tests.steering import ALLEY, assert_replays, brawl, club_with_gm, do, state

pytestmark = pytest.mark.django_db


def rounds_of(fight):
    return list(fight.rounds.order_by("number").values_list("before", "events", "after"))


def test_undo_then_the_same_duel_orders_gives_the_same_result():
    club, marta = club_with_gm()
    fight, *_ = book_fight(club)
    for number in (1, 2, 3):
        play_book_round(fight, number)
    played, ratings = rounds_of(fight), list(results.ratings(club, "duel").values_list("name", "points"))
    assert ratings == [("Anna", 1016), ("Boris", 984)]

    for number, health in [(3, [1, 4]), (2, [7, 9]), (1, [10, 10])]:
        fight = do(gm.undo, fight, marta)
        assert (fight.round, fight.stage, fight.ended_at, hp(fight)) == (number, "closed", None, health)
        assert fight.orders.filter(round__gte=number).count() == 2
    assert not results.ratings(club, "duel")
    assert not fight.seats.exclude(result="")

    do(gm.resolve_now, fight, marta)  # with the orders that were kept
    for number in (2, 3):
        play_book_round(fight, number)
    assert rounds_of(fight) == played
    assert list(results.ratings(club, "duel").values_list("name", "points")) == ratings


def test_undo_goes_back_to_the_loadouts_which_stay_secret_and_no_further():
    club, marta = club_with_gm()
    fight, anna, _boris = book_fight(club)
    first = state(fight)
    fight = do(gm.undo, fight, marta)
    assert fight.round == 0
    assert list(secrets.open_orders(gm.steered(fight.pk, marta), anna)) == [0]
    with pytest.raises(Denied, match="No round"):
        do(gm.undo, fight, marta)
    do(gm.resolve_now, fight, marta)
    assert state(fight) == first


def test_after_an_undo_both_players_have_the_whole_time_to_change_their_orders():
    club, marta = club_with_gm()
    fight, anna, boris = book_fight(club)
    play_book_round(fight, 1)
    do(gm.undo, fight, marta)
    do(gm.extend, fight, marta, 0, timedelta(hours=1))
    for person in (anna, boris):
        order(fight, person, "block 5")
        assert settle(fight).round == 1
    do(gm.resolve_now, fight, marta)
    for person in (anna, boris):
        order(fight, person, "block 5")
    assert settle(fight).round == 3


def test_undo_drops_what_came_after_the_round_and_keeps_what_came_before():
    club, marta = club_with_gm()
    fight, anna = brawl(club, player("Anna"))
    do(gm.edit, fight, marta, {"fighter": "Thug", "hp": 20})
    before, old_seed = state(fight), fight.seed
    order(fight, anna, "attack Thug")
    settle(fight)
    late = new_character(club, vera := player("Vera"))
    do(gm.add_character, fight, marta, late, {"side": "heroes", "at": "F3"})
    order(fight, vera, "rest")
    do(gm.pause, fight, marta)

    fight = do(gm.undo, fight, marta)
    assert state(fight) == before
    assert (fight.seats.count(), fight.orders.count()) == (2, 1)
    undo = fight.interventions.last()
    assert undo.facts["old_seed"] == old_seed != fight.seed
    assert fight.seed not in str(undo.facts)
    assert fight.notices.filter(
        chat_id=vera.chat_id, kind=Notice.Kind.INTERVENTION, facts__intervention=undo.pk
    )
    assert secrets.has_fought(fight, vera)
    do(gm.add_character, fight, marta, late, {"side": "heroes", "at": "F3"})
    assert_replays(do(gm.resolve_now, fight, marta), marta)


def finished_brawl():
    """Anna has eaten her apple, and then lost her character."""
    club, marta = club_with_gm()
    fight, anna = brawl(club, player("Anna"), lasting=True)
    do(gm.edit, fight, marta, {"fighter": "Anna", "hp": 1, "continues": 2})
    order(fight, anna, "use apple")
    settle(fight)
    return fight, marta, fight.seats.first().character


@pytest.mark.parametrize("ending", [{"end": "heroes"}, {"fighter": "Anna", "condition": "game_over"}])
def test_undoing_an_ending_puts_gear_continues_and_records_back(ending):
    fight, marta, character = finished_brawl()
    sheet, running = character.sheet, state(fight)
    assert do(gm.edit, fight, marta, ending).stage == "ended"
    character.refresh_from_db()
    assert (character.sheet, character.status) != (sheet, "active")
    do(gm.undo, fight, marta)
    character.refresh_from_db()
    assert (character.sheet, character.status, state(fight)) == (sheet, "active", running)
    assert sum(results.record(character).values()) == 0
    assert_replays(fight, marta)


@pytest.mark.parametrize("since", ["a new fight", "a friendly fight", "an older fight", "a gift"])
def test_undo_is_refused_when_the_character_has_moved_on(since):
    fight, marta, character = finished_brawl()
    club = fight.campaign
    older = brawl(club, player("Vera"), lasting=True)[0]
    if since == "an older fight":
        fight, older = older, fight
        character = fight.seats.first().character
    do(gm.edit, fight, marta, {"end": "heroes"})
    character.refresh_from_db()
    if since in ("a new fight", "a friendly fight"):
        new_fight(club, character, scene=ALLEY, lasting=since == "a new fight")
    elif since == "an older fight":
        do(gm.add_character, older, marta, character, {"side": "heroes", "at": "F3"})
    else:
        character.sheet["weapon"] = "knife"
        character.save()
    with pytest.raises(Denied, match=character.name):
        do(gm.undo, fight, marta)
    assert Fight.objects.get(pk=fight.pk).stage == "ended"
    assert character.seats.get(fight=fight).result == "won"


def test_a_gm_who_plays_cannot_end_the_fight_read_its_file_and_go_on():
    club, marta = club_with_gm()
    fight, anna, _boris = brawl(club)
    club.gms.add(anna)
    do(gm.edit, fight, anna, {"end": None})
    with pytest.raises(Denied, match="announced GM"):
        do(gm.undo, fight, anna)
    campaigns.set_gms(club, [anna])
    with pytest.raises(Denied, match="announced GM"):
        do(gm.undo, fight, anna)
    campaigns.set_gms(club, [anna, marta])
    assert do(gm.undo, fight, marta).stage == "closed"


def test_the_published_seed_does_not_give_away_a_loadout_that_chance_completed():
    club, marta = club_with_gm()
    people = [player("Anna"), player("Boris")]
    characters = [new_character(club, person, "duel") for person in people]
    fight, loadouts = new_fight(club, *characters, scene=GAMES["duel"].OFFERS[0].scene), set()
    for person in people:
        order(fight, person, "stance 1")
    for _ in range(6):
        Fight.objects.filter(pk=fight.pk).update(seed="the same")
        do(gm.resolve_now, fight, marta)
        loadouts.add(tuple(fighter.loadout for fighter in state(fight).fighters))
        do(gm.undo, fight, marta)
    assert len(loadouts) > 1
