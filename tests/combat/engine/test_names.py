from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.engine.game import LONGEST_NAME, Names
from combat.engine.names import (
    SetupCause,
    check_distinct,
    checked_name,
    clean_name,
    distinct,
    find,
    folded,
    seat_of,
)
from combat.engine.refusals import Refused, at


class Thing(NamedTuple):
    names: Names


class Someone(NamedTuple):
    name: str


THINGS = {
    "shuto_uke": Thing(Names("Knife hand", "Сёто-уке", also=("сёто", "hook"))),
    "left_hook": Thing(Names("Hook", "Хук")),
}
ODD_TEXT = st.text(st.characters() | st.sampled_from("aA 2\u200d\u200b\ufe0f\u0301\u2800👨ёе"), max_size=40)


@pytest.mark.parametrize(
    "text", ["shuto_uke", "Shuto Uke", "KNIFE-HAND", "сето уке", " СЁТО–УКЕ ", "сето", "Ｋnife hand."]
)
def test_content_is_found_however_it_is_spelt(text):
    assert find(text, THINGS) is THINGS["shuto_uke"]


def test_a_proper_name_outranks_a_nickname():
    assert find("hook", THINGS) is THINGS["left_hook"]


def test_unknown_content_is_refused_with_its_place_and_the_choices():
    with pytest.raises(Refused) as caught, at("fighters", 1), at("moves"):
        find("хок", THINGS)
    assert caught.value.cause is SetupCause.UNKNOWN_NAME
    assert caught.value.place == ("fighters", 1, "moves")
    assert [names.ru for names in caught.value.facts["known"]] == ["Сёто-уке", "Хук"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Анна \n\t Ли\u00a0", "Анна Ли"),
        ("Андреи\u0306", "Андрей"),
        ("\u202eBob\u200b\x1b\u2066", "Bob"),
        ("a\u200db", "ab"),
        ("<b>Bob</b>", "<b>Bob</b>"),
        ("👨‍👩‍👧 ❤️ 1️⃣ 🇯🇵 👍🏽", "👨‍👩‍👧 ❤️ 1️⃣ 🇯🇵 👍🏽"),
        ("x" * 31 + " tail", "x" * 31),
        ("\u3164\u2800\ufe0f \u0301", "?"),
        ("", "?"),
    ],
)
def test_names_are_cleaned(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"), [("\u200b ", SetupCause.EMPTY_NAME), ("x" * 33, SetupCause.LONG_NAME)]
)
def test_a_chosen_name_is_refused_rather_than_changed(typed, cause):
    with pytest.raises(Refused) as caught:
        checked_name(typed)
    assert caught.value.cause is cause


def test_repeats_are_numbered_without_taking_anyone_s_name():
    assert distinct(["Алёна", "алена", "Алёна 2", "Алёна"]) == ["Алёна", "алена 3", "Алёна 2", "Алёна 4"]


def test_a_repeated_name_is_refused_where_it_stands():
    with pytest.raises(Refused) as caught:
        check_distinct(["Ann", "Bob", "ANN"])
    assert (caught.value.cause, caught.value.place) == (SetupCause.SAME_NAME, (2, "name"))


@given(st.lists(ODD_TEXT, max_size=4))
def test_any_names_become_distinct_acceptable_and_findable(typed):
    names = distinct(typed * 2)
    assert len({folded(name) for name in names}) == len(typed) * 2
    for seat, name in enumerate(names):
        assert 0 < len(name) <= LONGEST_NAME
        assert checked_name(name) == name
        assert seat_of(f" {name}\u200b", [Someone(name) for name in names]) == seat


def test_a_seat_is_found_in_any_letter_case_and_never_by_a_part():
    fighters = [Someone("Громила"), Someone("Громила 2"), Someone("Пётр")]
    assert [seat_of(name, fighters) for name in ("ГРОМИЛА", "громила  2", "петр")] == [0, 1, 2]
    with pytest.raises(Refused) as caught:
        seat_of("Гром", fighters)
    assert caught.value.cause is SetupCause.UNKNOWN_FIGHTER
