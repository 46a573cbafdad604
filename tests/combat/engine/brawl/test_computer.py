from random import Random

import pytest

from benchmarks.brawl_computer import mirror_match
from combat.engine.brawl import game
from combat.engine.brawl.events import Returned, Used, Worn
from combat.engine.brawl.orders import Attack, Style, Wait, Yield
from combat.engine.dice import SpareDice
from combat.engine.simulation import play_out
from tests.combat.engine.brawl.boards import board, downed, hero, only, order, tapped_fight, thug


@pytest.mark.parametrize(("level", "every"), [("gentle", 3), ("strong", 110)])
def test_its_orders_are_legal_and_leave_the_view_alone(level, every):
    positions = [(view, seat) for seed in range(2) for view, seat, _ in tapped_fight(Random(seed))]
    for view, seat in positions[::every]:
        before = repr(view.fighters)
        game.check(view, seat, game.computer_order(view, seat, level, Random(seat)))
        assert repr(view.fighters) == before


def test_the_gentle_one_eats_when_hurt_and_strikes_with_a_flurry():
    state = board(hero(hp=2, items=["apple"]), thug())
    steps = game.computer_order(state, 0, "gentle", Random(0)).steps
    assert [type(step).__name__ for step in steps] == ["Use", "Style", "Attack", "Rest"]


def test_the_strong_one_finishes_the_weak_and_dangerous_enemy():
    state = board(
        hero(cool=1, style=0, hot=5), thug(max_hp=20, hot=1), thug("B2", "Killer", hot=5, hp=1, style=1)
    )
    assert Attack(2) in game.computer_order(state, 0, "strong", Random(0)).steps


def test_the_strong_one_keeps_to_what_it_knows():
    state = board(hero(style=3, knows=["counter"]), thug(max_hp=20))
    steps = game.computer_order(state, 0, "strong", Random(0)).steps
    assert {step.move for step in only(Style, steps)} <= {"counter"}


def test_hidden_loot_does_not_change_its_order():
    def decided(loot):
        state = board(hero(), thug("D2"), map=".c..\n....", loot={"B1": loot})
        return game.computer_order(game.view(state, 0), 0, "strong", Random(1))

    assert decided("bokken") == decided("apple")


def test_the_strong_one_beats_the_plain_behaviour():
    randoms = [Random(f"test {number}") for number in range(3)]
    winners = [play_out(game, mirror_match("strong", 2, random), random).winner for random in randoms]
    assert winners.count("computer") == 3


@pytest.mark.parametrize("level", ["gentle", "strong"])
def test_a_thrifty_fighter_ends_the_fight_with_all_that_he_brought(level):
    state = board(
        hero(hp=3, style=3, weapon="bat", items=["apple", "bepsi"]),
        thug(hot=5, max_hp=40),
        thug("B2", "Runt", hp=1, cool=1),
        loot={"A2": "bokken"},
    )
    random, told = Random(3), []
    while not state.ending:
        given = game.computer_order(state, 0, level, random, thrifty=True)
        game.check(state, 0, given)
        state, events = game.resolve(state, {0: given}, SpareDice(random))
        told += events
    me = state.fighters[0]
    assert not only((Used, Worn, Returned), told)
    assert (me.condition, me.continues, me.weapon.id) == ("out", 3, "bat")


@pytest.mark.parametrize(
    ("rounds_ago", "changes", "step"),
    [(1, {}, Wait()), (2, {}, Yield()), (1, {"raised": 1}, Yield()), (2, {"continues": 0}, Wait())],
)
def test_a_thrifty_fighter_who_is_down_risks_neither_continue_nor_character(rounds_ago, changes, step):
    state = downed(board(hero(), thug(), hero("P5", "Friend")), rounds_ago, **changes)
    assert game.computer_order(state, 0, "gentle", Random(0), thrifty=True) == order(step)
