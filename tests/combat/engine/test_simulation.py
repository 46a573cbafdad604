from random import Random

import pytest

from combat.engine.games import GAMES
from combat.engine.simulation import Outcome, simulate
from tests.combat.engine.brawl.boards import hero, thug


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_fights_of_either_game_are_played_to_the_end_and_repeat_with_their_seed(game):
    sheet = game.ready_sheet()
    setup = game.set_up(game.sparring(sheet, "gentle", "en", Random(0)), [sheet | {"name": "Hero"}], "en")
    outcomes = list(simulate(game, setup, 8, seed=1))
    assert outcomes[:3] == list(simulate(game, setup, 3, seed=1))
    assert len(set(outcomes)) > 1
    assert any(outcome.winner for outcome in outcomes)


def test_it_counts_rounds_and_the_players_continues():
    # The bokken's 3 successes beat one die by the 2 HP that he has, so he falls in every round.
    victim = hero(hot=1, cool=1, style=0, hp=2, continues=2)
    setup = {"system": "brawl", "map": "..", "fighters": [victim, thug(max_hp=50, weapon="bokken")]}
    assert set(simulate(GAMES["brawl"], setup, 5)) == {Outcome("gang", rounds=3, continues=2)}
