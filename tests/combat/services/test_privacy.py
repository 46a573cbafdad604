from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from combat.engine.games import GAMES
from combat.fightfile.replay import replay
from combat.models import Erasure, Fight, Order, Round
from combat.models.erasures import redacted
from combat.services import away, characters, exports, fights, gm, presence
from combat.services.bout import Bout
from combat.services.privacy import erasing, exporting, scrubbing
from tests import steering
from tests.fights import book_fight, campaign, order, player, prepared, settle

pytestmark = pytest.mark.django_db
BRAWL = GAMES["brawl"]


def brawl(people, sheet, **options):
    scene = next(offer.scene for offer in BRAWL.OFFERS if offer.scene.get("free_for_all"))
    entrants = [fights.Entrant(characters.create(each, "brawl", each.name, sheet)) for each in people]
    hour = timedelta(hours=1)
    return fights.begin(
        "brawl", scene, entrants, language="en", round_time=hour, campaign=campaign(), **options
    )


def test_a_brawl_goes_on_and_still_replays_after_an_erasure():
    anna, *others = people = [player(name) for name in ("Annabel", "Boris", "Vera", "Gleb")]
    fight = brawl(people, BRAWL.ready_sheet())  # with equal stats, the lot decides every turn order
    for _ in range(4):
        order(fight, anna, 'say "I am from Omsk"; rest')
        for other in others:
            order(fight, other, 'say "Annabel is slow"; rest')
        settle(fight)
    fights.spar(anna.characters.get(), "gentle")
    assert erasing.erase(anna)
    assert list(Fight.objects.all()) == [fight]

    for orders in (["rest"] * 3, ["rest", "yield", "yield"]):
        for other, text in zip(others, orders, strict=True):
            order(fight, other, text)
        settle(fight)
    bout, file = Bout.of(fight.pk), exports.fight_file(fight.pk, None)
    assert bout.state.ending.winner == "Boris"
    steps = replay(file).steps
    assert [list(step.events) for step in steps] == [
        fight.load_events(round.events) for round in fight.rounds.order_by("number")
    ]
    stored = str([list(rows.values()) for rows in (Fight.objects, fight.rounds, fight.orders, fight.seats)])
    assert "Annabel" not in stored + file and "Omsk" not in stored + file
    assert "xxx is slow" in file and "Anonymous" in file


@pytest.mark.parametrize(("continues", "played_for"), [(1, True), (0, False)])
def test_being_away_cannot_cost_a_character(continues, played_for):
    """With no Continue left, one who falls is spared only if he gave no order in that round."""
    anna, boris = player("Anna"), player("Boris")
    fight = brawl([anna, boris], BRAWL.ready_sheet() | {"continues": continues}, lasting=True)
    away.set_away(anna, timezone.now() + timedelta(days=1))
    settle(fight)
    assert fight.orders.filter(author=Order.Author.COMPUTER).exists() == played_for


def test_an_export_does_not_tell_a_ruling_before_its_round():
    club, marta = steering.club_with_gm()
    fight, anna, _ = steering.brawl(club)
    order(fight, anna, "stunt: a somersault")
    steering.do(gm.rule, fight, marta, 0, "a somersault", {"narration": "canary"})
    assert "canary" in str(Order.objects.get().data)
    assert "somersault" in (exported := str(exporting.export(anna))) and "canary" not in exported


def old_duels(count):
    """Anna's finished duels with Boris, in each of which she said where she lives."""
    first, anna, boris = book_fight()
    entrants = [fights.Entrant(person.characters.get()) for person in (anna, boris)]
    for number in range(count):
        fight = first
        if number:
            scene, options = first.game.OFFERS[0].scene, {"language": "en", "round_time": first.round_time}
            fight = prepared(fights.begin("duel", scene, entrants, campaign=first.campaign, **options))
        order(fight, anna, 'block 3, say "I live on Elm Street"')
        order(fight, boris, "yield")
        assert settle(fight).ended_at
    return anna


def fights_that_name_her():
    return {row["fight_id"] for row in Round.objects.values() if "Рукастый" in str(row)}


def test_an_export_asks_the_same_of_the_database_however_long_the_past(django_assert_num_queries):
    for count in (1, 3):
        anna = old_duels(count)
        with django_assert_num_queries(8):
            told = exporting.export(anna)["fights"]
        assert [[row["round"] for row in fight["orders"]] for fight in told] == [[0, 1]] * count
        assert {(fight["fighter"], fight["result"]) for fight in told} == {("Рукастый", "won")}


def test_an_erasure_asks_the_same_of_the_database_however_long_the_past():
    def queries(count):
        anna = old_duels(count)
        with CaptureQueriesContext(connection) as at_once:
            assert not erasing.erase(anna)
        with CaptureQueriesContext(connection) as for_a_fight:
            scrubbing.scrub(Erasure.objects.get(player=anna), anna.seats.first().fight_id)
        return len(at_once), len(for_a_fight)

    assert queries(1) == queries(4) == (27, 25)


def test_an_erasure_that_is_stopped_half_way_is_finished_once(monkeypatch):
    erasing.erase(old_duels(3))
    erasure = Erasure.objects.get()
    oldest, middle, _ = Fight.objects.order_by("pk").values_list("pk", flat=True)

    def kill(fight_id, **_):
        if fight_id == middle:
            raise SystemExit

    redacted.connect(kill)
    with pytest.raises(SystemExit):
        erasing.go_on(erasure.pk)
    redacted.disconnect(kill)
    assert fights_that_name_her() == {oldest, middle}

    monkeypatch.setattr(erasing, "TURN", 0)
    erasing.go_on(erasure.pk)
    assert fights_that_name_her() == {oldest}
    scrubbing.scrub(erasure, middle)  # as a second copy of the task would
    for _ in range(3):
        erasing.go_on(erasure.pk)
    assert not fights_that_name_her() and not Erasure.objects.exists()
    assert {fight.title for fight in Fight.objects.all()} == {"Anonymous — Ногастый"}


def test_a_broken_fight_keeps_no_other_from_being_cleared(caplog):
    erasing.erase(old_duels(3))
    broken = Fight.objects.order_by("pk")[1]
    Fight.objects.filter(pk=broken.pk).update(state={})
    erasing.go_on(Erasure.objects.get().pk)
    assert fights_that_name_her() == {broken.pk} and f"out of fight {broken.pk}" in caplog.text

    broken.save()
    erasing.go_on(Erasure.objects.get().pk)
    assert not fights_that_name_her() and not Erasure.objects.exists()


def test_running_fights_past_the_first_few_are_yielded_by_the_task(monkeypatch):
    monkeypatch.setattr(erasing, "AT_ONCE", 0)
    fight, anna, boris = book_fight()
    order(fight, boris, "block 3")
    assert not erasing.erase(anna) and not settle(fight).ended_at
    erasing.go_on(Erasure.objects.get().pk)
    assert settle(fight).ended_at and not fights_that_name_her()


def test_the_log_forgets_who_left_the_group():
    fight, anna, _ = book_fight()
    presence.left(fight.campaign, anna)
    assert "Anna" in str(list(fight.interventions.values()))
    erasing.erase(anna)
    erasing.go_on(Erasure.objects.get().pk)
    assert "Anna" not in str(list(fight.interventions.values()))
