"""Dice and gear between fights, as conversations."""

import re

import pytest

from combat.models import Campaign, Character
from tests.desks import new_character, new_fight, new_player


@pytest.fixture
def party(telegram):
    anna, boris = (telegram.person(name, language="en") for name in ("Anna", "Boris"))
    club = telegram.group("Club", anna, boris)
    campaign = Campaign.objects.create(name="Club", chat_id=club.id, language="en")
    kit = {"weapon": "bat", "durability": 3, "items": ["tape", "apple", "apple"]}
    new_character(campaign, new_player("Anna", chat_id=anna.id), name="<Fox>", hot=4, cool=3, style=0, **kit)
    new_character(campaign, new_player("Boris", chat_id=boris.id), name="Борис", hot=3, hp=1)
    return anna, boris, club


def copy(name):
    return Character.objects.exclude(campaign=None).get(player__name=name)


def test_rolls(party):
    anna, boris, club = party
    for text, count in (("HOT", 4), ("нот", 4), ("cool, over the <fence>", 3), ("20", 20)):
        anna.say(f"/roll {text}", club)
        said = club.expect("🎲", "[").text
        dice, successes = re.search(r"\[(.*)] (\d+)", said).groups()
        assert len(dice.split()) == count
        assert int(successes) == sum(int(die) >= 4 for die in dice.split())
        assert ("<fence>" in said) == ("<fence>" in text)
    for text in ("21", "luck"):
        boris.say(f"/roll {text}", club)
        club.expect("from 1 to 20")
    boris.say("/roll", club)
    anna.tap("STYLE", club.expect("What do you roll"))
    club.expect("<Fox>", "STYLE 0: no dice")


def test_typed_gear(party):
    anna, _, club = party
    for text, answer in (
        ("/use яблоко", "would do nothing"),
        ("/use изоленту", "<Fox> uses an item: Blue tape"),
        ("/use яблоко на Бориса", "Trash apple → Борис"),
        ("/drop not the bat", "Nothing is done yet"),
        ("/give the bat", "Nothing is done yet"),
        ("/give turkey", "cannot tell"),
        ("/give биту Борису", "hands over: Bat → Борис"),
    ):
        anna.say(text, club)
        club.expect(answer)
    assert (copy("Anna").sheet["items"], copy("Anna").sheet.get("weapon")) == (["apple"], None)
    assert (copy("Boris").sheet["hp"], copy("Boris").sheet["durability"]) == (3, 4)
    new_fight(Campaign.objects.get(), copy("Boris"), lasting=True)
    anna.say("/give apple Борис", club)
    club.expect("Борис is in a fight")


def test_tapped_gear_is_his_own_and_moves_once(party):
    anna, boris, club = party
    anna.say("/gear", club)
    assert "someone else's" in boris.tap("apple", club.expect("<Fox>", "7/7 HP")).text
    anna.say("/gear")
    anna.tap("apple", anna.expect("Tap a thing"))
    anna.tap("Give", anna.expect("Restores 2 HP"), twice=True)
    club.expect("<Fox> hands over: Trash apple → Борис")
    assert (copy("Anna").sheet["items"], copy("Boris").sheet["items"]) == (["tape", "apple"], ["apple"])
