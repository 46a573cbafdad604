from random import Random

import pytest

from combat.engine.brawl import game
from combat.engine.brawl.board import distance
from combat.engine.brawl.events import Attacked, Rested, Smashed, Styled, Switched, Took, Used
from combat.engine.brawl.orders import Pass
from combat.engine.brawl.shipped.bestiary import NPCS
from combat.engine.brawl.state import Affliction
from combat.engine.dice import SpareDice
from tests.combat.engine.brawl.boards import OPEN, board, cell, changed, hero, npc_turn, only, order, thug


def npc(kind, at, **changes):
    return {"npc": kind, "side": "gang", "at": at} | changes


def targets(events):
    return [attack.target for attack in only(Attacked, events)]


def test_the_plain_one_stands_walks_attacks_all_in_reach_and_rests():
    state = board(hero("A1"), hero("A2", "Friend"), thug("F1", cool=4, statuses=["prone"]))
    after, events = npc_turn(state)
    assert (after.fighters[2].at, after.fighters[2].statuses) == (cell("B1"), ())
    assert targets(events) == [0, 1]
    assert [rest.who for rest in only(Rested, events)] == [2]


@pytest.mark.parametrize(
    ("first", "second", "chosen"),
    [
        (hero("A3", style=0), hero("J3", "Nearer", style=3), 1),
        (hero("C3", style=2), hero("K3", "Drabber", style=1), 1),
        (hero("C3"), hero("K3", "Later"), 0),
    ],
)
def test_he_picks_the_nearest_then_the_least_stylish_then_the_first(first, second, chosen):
    assert targets(npc_turn(board(first, second, thug("G3")))[1]) == [chosen]


def test_a_taunted_one_goes_for_the_taunter_and_stays_with_him():
    state = board(hero("A1"), hero("G1", "Nearer"), thug("F1", cool=5))
    after, events = npc_turn(changed(state, 2, statuses=(Affliction("taunted", 1, source=0),)))
    assert (targets(events), after.fighters[2].at) == ([0], cell("B1"))


def test_a_scavenger_goes_out_of_his_way_for_the_best_weapon():
    state = board(hero("A1"), npc("magpie", "D1"), loot={"H1": "bat", "E1": "knuckles"})
    after, _ = npc_turn(state)
    assert after.fighters[1].weapon.id == "bat"


def test_a_scavenger_breaks_a_container_open():
    state = board(hero("A1"), npc("magpie", "K5"), map=OPEN[:-1] + "c", loot={"P5": "chain"})
    after, events = npc_turn(state, (6,) * 20)
    assert only(Smashed, events)[0].broken
    assert after.fighters[1].weapon.id == "chain"


def test_a_skirmisher_throws_from_afar_and_backs_away():
    after, events = npc_turn(board(hero("A3"), npc("pitcher", "G3")))
    (attack,) = only(Attacked, events)
    assert (attack.manner, distance(attack.origin, attack.at)) == ("throw", 3)
    assert distance(after.fighters[1].at, attack.at) == 8


def test_a_skirmisher_with_nothing_to_throw_closes_in():
    _, events = npc_turn(board(hero("A3"), thug("G3", behaviour="skirmisher")))
    assert [attack.manner for attack in only(Attacked, events)] == ["punch"]


def test_a_cheerleader_inspires_his_friends_and_stays_out_of_it():
    after, events = npc_turn(board(hero("A3"), npc("loudmouth", "P3"), npc("runt", "J3")))
    assert after.fighters[2].has("inspired")
    assert not only(Attacked, events)


def test_a_hurt_boss_eats_goes_berserk_and_strikes_with_style():
    _, events = npc_turn(board(hero("A1"), npc("kingpin", "B1", hp=4)))
    assert [used.item for used in only(Used, events)] == ["chicken"]
    assert [switch.mode for switch in only(Switched, events)] == ["berserk"]
    assert only(Attacked, events)[0].clash.rolls == 2


def test_a_beast_lifts_an_object_and_swings_it():
    _, events = npc_turn(board(hero("A1"), npc("docker", "B1"), map="..o\n..."))
    assert only(Took, events)[0].lifted
    assert only(Attacked, events)[0].weapon == "lifted"


@pytest.mark.parametrize("kind", NPCS)
def test_every_npc_fights_with_only_what_he_knows(kind):
    state = board(hero("A1", max_hp=99), hero("A2", "Friend", max_hp=99), npc(kind, "M4", hp=2))
    dice, told = SpareDice(Random(kind)), []
    for _ in range(5):
        state, events = game.resolve(state, dict.fromkeys((0, 1), order(Pass())), dice)
        told += events
    used = {event.move for event in only(Styled, told)} | {event.mode for event in only(Switched, told)}
    assert used <= set(NPCS[kind].knows)
    assert only(Attacked, told)
