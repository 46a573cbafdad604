import pytest

from combat.engine.brawl import downtime
from combat.engine.brawl.downtime import Hitch
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.refusals import Refused

CONTENT = load_content({"items": [{"name": "Tonic", "gives": "inspired"}]})
PLAIN = {"hot": 3, "cool": 3, "style": 1, "continues": 2}
LADEN = PLAIN | {"weapon": "bat", "durability": 5, "items": ["tape", "Tonic", "turkey"]}


@pytest.mark.parametrize(
    ("act", "thing", "cause"),
    [
        (downtime.use, "tape", Hitch.NO_USE_NOW),
        (downtime.use, "Tonic", Hitch.NO_USE_NOW),
        (downtime.use, "bat", Hitch.NOT_USABLE),
        (downtime.give, "bat", Hitch.ALREADY_ARMED),
        (downtime.give, "tape", Hitch.BAG_FULL),
        (downtime.drop, "apple", Hitch.NOT_CARRIED),
    ],
)
def test_refusals(act, thing, cause):
    with pytest.raises(Refused) as refused:
        act([LADEN, LADEN], thing, CONTENT)
    assert refused.value.cause == cause


def test_food_heals_a_wound_and_leaves_spent_sp():
    user, friend = downtime.use([LADEN, PLAIN | {"hp": 1, "sp": 0}], "turkey", CONTENT)
    assert (user["items"], friend) == (["tape", "Tonic"], PLAIN | {"sp": 0})


def test_a_dropped_weapon_takes_its_wear_with_it():
    assert downtime.drop([PLAIN | {"weapon": "bat", "durability": 0}], "bat", CONTENT) == [PLAIN]


def test_a_roll_keeps_the_limit_on_dice():
    assert downtime.pool(PLAIN | {"hot": 9}, "hot", CONTENT).size == 5
