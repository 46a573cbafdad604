from random import Random
from statistics import mean

import pytest

from benchmarks.brawl_computer import encounter_outcomes, party
from combat.engine.brawl import game
from combat.engine.brawl.board import rings
from combat.engine.brawl.shipped.bestiary import NPCS
from combat.engine.brawl.shipped.encounters import DIFFICULTY, ENCOUNTERS, LARGEST_PARTY, OFFERS, difficulty
from combat.engine.dice import SeededDice


def started(scene, size, language="en"):
    return game.start(game.set_up(scene, party(size, Random(0)), language), SeededDice("test"))


@pytest.mark.parametrize("offer", OFFERS, ids=lambda offer: offer.id)
def test_every_offer_seats_any_party_on_connected_ground(offer):
    seating = game.seating(offer.scene)
    assert (seating.fewest, seating.most) == ((1, LARGEST_PARTY) if offer in ENCOUNTERS else (2, 24))
    for size in range(seating.fewest, seating.most + 1):
        state = started(offer.scene, size, "ru")
        assert len({fighter.side for fighter in state.fighters}) == (
            size if offer.id == "free_for_all" else 2
        )
    assert sum(rings(1 << state.fighters[0].at, state.board.floor)) == state.board.floor


def test_each_further_player_brings_more_enemies_and_every_npc_has_a_place():
    for offer in ENCOUNTERS:
        gangs = [len(started(offer.scene, size).fighters) - size for size in range(1, LARGEST_PARTY + 1)]
        assert gangs == sorted(set(gangs))
    assert {entry["npc"] for offer in ENCOUNTERS for entry in offer.scene["fighters"]} == set(NPCS)


@pytest.mark.parametrize("offer", ENCOUNTERS, ids=lambda offer: offer.id)
def test_the_label_is_what_simulation_finds(offer):
    runs = [encounter_outcomes(offer, size, 10, "test") for size in range(1, LARGEST_PARTY + 1)]
    assert difficulty(mean(one.winner == "heroes" for run in runs for one in run)) == DIFFICULTY[offer.id]


def test_a_sparring_rival_mirrors_the_player():
    sheet = {"hot": 4, "cool": 2, "style": 1, "weapon": "bat"}
    scene = game.sparring(sheet, "strong", "ru", Random(0))
    me, rival = game.start(game.set_up(scene, [sheet | {"name": "Я"}], "ru"), SeededDice("test")).fighters
    assert (rival.hot, rival.cool, rival.style, rival.weapon) == (4, 2, 1, me.weapon)
    assert (rival.computer, rival.name.isascii()) == ("strong", False)
