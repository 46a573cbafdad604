from datetime import timedelta

import pytest
from django.utils import timezone

from combat.engine.games import GAMES
from combat.fightfile.replay import replay
from combat.models import Fight, Order
from combat.services import away, characters, exports, fights, gm
from combat.services.bout import Bout
from combat.services.privacy import erasing, exporting
from tests import steering
from tests.fights import campaign, order, player, settle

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
    erasing.erase(anna)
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
