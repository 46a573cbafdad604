from datetime import timedelta

import pytest
from django.utils import timezone

from combat.models import Character, Order
from combat.services import characters, gm
from tests import fights
from tests.club import BOOK
from tests.desks import new_character, new_fight
from tests.steering import ALLEY, club_with_gm, do


@pytest.mark.parametrize(
    ("continues", "lasting", "stands_in"), [(1, True, True), (0, False, True), (0, True, False)]
)
def test_the_computer_never_risks_the_last_life_of_one_who_is_away(db, continues, lasting, stands_in):
    club, anna = fights.campaign(), fights.player("Anna", away_until=timezone.now() + timedelta(days=1))
    character = new_character(club, anna, continues=continues)
    fight = fights.settle(new_fight(club, character, scene=ALLEY, lasting=lasting))
    assert fight.orders.filter(seat__player=anna, author=Order.Author.COMPUTER).exists() == stands_in


def test_a_missed_loadout_is_never_the_last_one_of_the_player_who_handed_the_fighter_on(db):
    club, marta = club_with_gm()
    anna, boris = (new_character(club, fights.player(name), "duel") for name in ("Anna", "Boris"))
    Character.objects.update(preparation=BOOK["fighters"][1]["loadout"])
    fight = do(gm.hand_over, new_fight(club, anna, boris), marta, 0, fights.player("Vera"))
    do(gm.resolve_now, fight, marta)
    authors = fight.orders.order_by("seat__number").values_list("author", flat=True)
    assert list(authors) == [Order.Author.COMPUTER, Order.Author.STANDING]


def test_a_loadout_made_ahead_is_spent_only_by_a_fight_that_starts_with_it(db):
    club, loadout = fights.campaign(), BOOK["fighters"][1]["loadout"]
    copies = [new_character(club, fights.player(name), "duel") for name in ("Anna", "Boris", "Vera")]
    for copy in copies:
        characters.prepare_ahead(copy.original, loadout)
    anna, boris, vera = copies
    boris.sheet = {"moves": "boxing"}  # the GM's edit
    characters.prepare_ahead(Character.objects.get(pk=vera.original_id), "stance 1")  # as her fight starts
    new_fight(club, anna, boris)
    new_fight(club, vera, boris)
    waiting = Character.objects.filter(prepared_ahead=True).order_by("pk")
    assert list(waiting.values_list("name", "preparation")) == [("Boris", loadout), ("Vera", "stance 1")]
