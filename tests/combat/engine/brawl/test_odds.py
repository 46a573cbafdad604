from fractions import Fraction
from itertools import product

import pytest

from combat.engine.brawl import game
from combat.engine.brawl.events import Blow, Reached, Roll, Smashed
from combat.engine.brawl.orders import Attack, Pass, Prime, Smash, Style, Switch
from combat.engine.brawl.preview import preview
from combat.engine.brawl.state import Advice
from combat.engine.dice import SeededDice
from tests.combat.engine.brawl.boards import board, cell, changed, hero, only, order, thug


def duel(attacker=None, defender=None, at="B1", **guard):
    state = board(
        hero(**{"hot": 2, "style": 3} | (attacker or {})),
        thug(at, max_hp=30, style=3, **defender or {}),
        thug("A3", "Adviser"),
        map="...\no..\n...",
        objects={"A2": {"toughness": 3}},
    )
    return changed(state, 1, **guard)


def every_way(state, steps, faces):
    """The real round's events for every fall of the dice that its pools roll."""

    def played(dice):
        orders = {0: order(*steps), 1: order(Pass()), 2: order(Pass())}
        return game.resolve(state, orders, SeededDice("odds", dice))[1]

    count = sum(len(roll.dice) for roll in only(Roll, played(())))
    return [played(dice) for dice in product(faces, repeat=count)]


def shown(state, steps):
    return preview(game.view(state, 0), 0, order(*steps)).steps[-1].odds


def counted(rounds):
    blows = [only(Blow, events)[0] for events in rounds]
    return tuple(
        Fraction(sum(values), len(blows)) for values in zip(*((b.hit, b.damage) for b in blows), strict=True)
    )


def test_the_odds_equal_a_count_over_every_face():
    state, steps = duel(), [Attack(1)]
    assert (
        shown(state, steps)
        == counted(every_way(state, steps, range(1, 7)))
        == (Fraction(5, 16), Fraction(3, 8))
    )


@pytest.mark.parametrize(
    ("state", "steps"),
    [
        (duel({"weapon": "bat"}, {"weapon": "shinai"}), [Attack(1)]),
        (duel({"weapon": "bat"}, {"weapon": "bat"}), [Attack(1, "special")]),
        (duel({"weapon": "bat"}), [Attack(1, "punch")]),
        (duel({"weapon": "knife"}, at="C3"), [Attack(1, "throw")]),
        (duel({"weapon": "bokken"}, {"weapon": "bat"}), [Prime(), Attack(1)]),
        (duel({"weapon": "knuckles"}), [Switch("samurai"), Attack(1)]),
        (duel({"weapon": "wraps"}), [Style("flurry"), Attack(1)]),
        (duel({"statuses": ["frightened"]}, {"statuses": ["stunned"]}), [Attack(1)]),
        (duel(), [Switch("berserk"), Attack(1)]),
        (duel({"hp": 3}), [Switch("overdrive"), Attack(1)]),
        (duel(mode="poser"), [Switch("poser"), Attack(1)]),
        (duel(guard="dodge"), [Style("dirty_trick", 1)]),
        (duel(defender={"hot": 4}, guard="counter"), [Attack(1)]),
        (duel(advice=(Advice(2, 1),)), [Attack(1)]),
        (duel(at="C3"), [Style("running_strike", 1)]),
        (duel(), [Style("shoulder_throw", 1)]),
    ],
)
def test_the_odds_equal_a_count_over_every_mix_of_successes(state, steps):
    assert shown(state, steps) == counted(every_way(state, steps, (3, 4)))


@pytest.mark.parametrize(
    ("steps", "worked"),
    [
        ([Style("taunt", 1)], lambda events: bool(only(Reached, events)[0].targets)),
        ([Smash(cell("A2"))], lambda events: only(Smashed, events)[0].broken),
    ],
)
def test_shouts_and_objects_have_odds_too(steps, worked):
    state = duel({"weapon": "knuckles"}, at="C3")
    rounds = every_way(state, steps, (3, 4))
    assert 0 < shown(state, steps).hit == Fraction(sum(map(worked, rounds)), len(rounds)) < 1
