from datetime import timedelta

import pytest
from django.utils import timezone

from combat.models import Order
from tests import fights
from tests.desks import new_character, new_fight
from tests.steering import ALLEY


@pytest.mark.parametrize(
    ("continues", "lasting", "stands_in"), [(1, True, True), (0, False, True), (0, True, False)]
)
def test_the_computer_never_risks_the_last_life_of_one_who_is_away(db, continues, lasting, stands_in):
    club, anna = fights.campaign(), fights.player("Anna", away_until=timezone.now() + timedelta(days=1))
    character = new_character(club, anna, continues=continues)
    fight = fights.settle(new_fight(club, character, scene=ALLEY, lasting=lasting))
    assert fight.orders.filter(seat__player=anna, author=Order.Author.COMPUTER).exists() == stands_in
