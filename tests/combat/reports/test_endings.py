from typing import get_args, get_type_hints

import pytest
from django.utils import translation
from msgspec.structs import replace

from combat.engine.game import Ending
from combat.fightfile.replay import replay
from combat.reports.endings import ending

DUEL = """
system: duel
fighters:
  - {name: '<i>{Ann}</i>', moves: boxing, stance: 1}
  - {name: Bob, moves: boxing, stance: 1}
"""
REASONS = get_args(get_type_hints(Ending)["reason"])


def announced(winner, reason):
    return ending(replace(replay(DUEL).first, ending=Ending(winner, reason)))


def test_nothing_is_announced_while_the_fight_goes_on():
    assert ending(replay(DUEL).first) == ""


@pytest.mark.parametrize("reason", [reason for reason in REASONS if reason != "abandoned"])
def test_the_winner_s_name_stays_text(reason):
    assert "<b>&lt;i&gt;{Ann}&lt;/i&gt;</b>" in announced("<i>{Ann}</i>", reason)


@pytest.mark.parametrize("reason", REASONS)
def test_a_draw_is_told_apart_from_no_result(reason):
    with translation.override("ru"):
        assert ("Ничья" in announced(None, reason)) == (reason in ("knockout", "yield", "round_limit"))
