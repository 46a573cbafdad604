from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from combat.engine.refusals import Refused
from combat.engine.shapes import ShapeCause, convert
from combat.reports.refusals import refusal


class Heal(Struct, tag="heal", forbid_unknown_fields=True):
    hp: Annotated[int, Meta(gt=0)]


class Push(Struct, tag="push", forbid_unknown_fields=True):
    cells: Annotated[int, Meta(le=3)]


class Sheet(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=5)]
    max_hp: Annotated[int, Meta(ge=1, le=99)] = 10
    npc: bool = False
    chance: float = 0.0
    stance: Literal[1, 2, 3] | None = 1
    toughness: int | Literal["unbreakable"] = 1
    statuses: list[str] | dict[str, int] = []
    items: Annotated[tuple[str, ...], Meta(max_length=3)] = ()
    reach: tuple[int, int] = (1, 1)
    combos: dict[int, str] = {}
    effects: list[Heal | Push] = []


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ({"name": 7}, "name", "7"),
        ({"name": True}, "name", "true"),
        ({"Max HP": "07"}, "max_hp", 7),
        ({"max-hp": 7.0}, "max_hp", 7),
        ({"max_hp": None}, "max_hp", 10),
        ({"npc": "Да"}, "npc", True),
        ({"npc": "No"}, "npc", False),
        ({"chance": "0,25"}, "chance", 0.25),
        ({"stance": "2"}, "stance", 2),
        ({"stance": None, "npc": "no"}, "stance", None),
        ({"toughness": "Unbreakable"}, "toughness", "unbreakable"),
        ({"toughness": "02"}, "toughness", 2),
        ({"statuses": "prone"}, "statuses", ["prone"]),
        ({"statuses": {"stunned": "2"}}, "statuses", {"stunned": 2}),
        ({"items": "apple"}, "items", ("apple",)),
        ({"combos": {"1": 5}}, "combos", {1: "5"}),
        ({"effects": [{"type": "Heal", "HP": "2"}]}, "effects", [Heal(2)]),
    ],
)
def test_values_mean_what_their_type_needs(written, field, value):
    assert getattr(convert({"name": "Ann"} | written, Sheet), field) == value


@pytest.mark.parametrize(
    ("written", "cause", "place"),
    [
        ({"hpp": 1}, ShapeCause.UNKNOWN_KEY, ("hpp",)),
        ({"Name": "Bob"}, ShapeCause.REPEATED_KEY, ("Name",)),
        ({"name": None}, ShapeCause.NO_VALUE, ("name",)),
        ({"name": ["Ann"]}, ShapeCause.NOT_TEXT, ("name",)),
        ({"name": ""}, ShapeCause.TEXT_TOO_SHORT, ("name",)),
        ({"name": "Annabel"}, ShapeCause.TEXT_TOO_LONG, ("name",)),
        ({"max_hp": 1.5}, ShapeCause.NOT_WHOLE, ("max_hp",)),
        ({"max_hp": True}, ShapeCause.NOT_WHOLE, ("max_hp",)),
        ({"max_hp": "9" * 5000}, ShapeCause.NOT_WHOLE, ("max_hp",)),
        ({"max_hp": 0}, ShapeCause.OUT_OF_RANGE, ("max_hp",)),
        ({"npc": "maybe"}, ShapeCause.NOT_FLAG, ("npc",)),
        ({"chance": "nan"}, ShapeCause.NOT_NUMBER, ("chance",)),
        ({"stance": 4}, ShapeCause.NOT_CHOICE, ("stance",)),
        ({"statuses": {"stunned": "long"}}, ShapeCause.NOT_WHOLE, ("statuses", "stunned")),
        ({"items": {"apple": 1}}, ShapeCause.NOT_LIST, ("items",)),
        ({"items": ["a"] * 4}, ShapeCause.TOO_MANY, ("items",)),
        ({"reach": [1]}, ShapeCause.TOO_FEW, ("reach",)),
        ({"combos": "jab"}, ShapeCause.NOT_MAPPING, ("combos",)),
        ({"combos": {"1": "jab", "01": "hook"}}, ShapeCause.REPEATED_KEY, ("combos", "01")),
        ({"effects": [{"hp": 1}]}, ShapeCause.MISSING_KEY, ("effects", 0)),
        ({"effects": [{"type": "heal", "hp": 0}]}, ShapeCause.TOO_SMALL, ("effects", 0, "hp")),
        ({"effects": [{"type": "push", "cells": 4}]}, ShapeCause.TOO_LARGE, ("effects", 0, "cells")),
    ],
)
def test_a_fault_has_a_cause_a_place_and_words(written, cause, place):
    with pytest.raises(Refused) as caught:
        convert({"name": "Ann"} | written, Sheet)
    assert (caught.value.cause, caught.value.place) == (cause, place)
    assert len(refusal(caught.value)) < 250
