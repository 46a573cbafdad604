"""Short ways to set up and play a duel in a test."""

from random import Random

from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.checking import arrange
from combat.engine.duel.events import Blow
from combat.engine.duel.orders import Plan

KICKER = ["jab", "low_kick", "mawashi", "front_kick", "yoko_geri", "ushiro_geri", "sweep"]


def duel(ann=1, bob=1, *, ann_moves="boxing", bob_moves=KICKER, **head):
    """Ann and Bob in these stances, with no loadouts and 30 HP."""
    fighters = [
        {"name": "Ann", "moves": ann_moves, "stance": ann},
        {"name": "Bob", "moves": bob_moves, "stance": bob},
    ]
    return game.start({"fighters": fighters, "hp": 30, "gm": True, **head}, SeededDice(""))


def preparing(style="boxing", scene=None):
    players = [{"name": name, "moves": style} for name in ("Ann", "Bob")]
    seats = game.seating(scene or {}).most
    return game.start(game.set_up(scene or {}, players[:seats], "en"), SeededDice(""))


def prepared(style="boxing", scene=None, seed=0):
    state, random = preparing(style, scene), Random(seed)
    orders = {seat: game.computer_order(game.view(state, seat), seat, "gentle", random) for seat in (0, 1)}
    return game.resolve(state, orders, SeededDice(""))[0]


def play(state, ann=None, bob=None, dice=()):
    """An order is a list of steps, or a whole order. An empty list does nothing; None misses the deadline."""
    orders = {
        seat: (arrange(state, seat, order) if order else Plan()) if isinstance(order, list) else order
        for seat, order in enumerate((ann, bob))
        if order is not None
    }
    return game.resolve(state, orders, SeededDice("", dice))


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def blows(events):
    return [(blow.tick, blow.move, blow.outcome, blow.damage) for blow in only(Blow, events)]
