"""Duels for the tests of menus and reports."""

from pathlib import Path

import yaml
from msgspec.structs import replace

from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.content import BOOK
from combat.reports.reporter import Played

BOOK_FIGHT = yaml.safe_load((Path(__file__).parents[3] / "cases/book-duel.yaml").read_text("utf-8"))


def book_start(**changes):
    head = {key: value for key, value in BOOK_FIGHT.items() if key != "rounds"}
    return game.start(head | changes, SeededDice("dice"))


def play(state, *texts):
    orders = {seat: game.read(state, seat, text) for seat, text in enumerate(texts) if text}
    return resolved(state, orders)


def resolved(state, orders):
    after, events = game.resolve(state, orders, SeededDice("dice"))
    return Played(state, events, after)


def book_fight():
    state, rounds = book_start(), []
    for orders in BOOK_FIGHT["rounds"]:
        rounds.append(play(state, *orders.values()))
        state = rounds[-1].after
    return rounds


def random_start(random, names=("Ann", "Bob"), **changes):
    """Round 1, with any moves, arena and distance, and suggested loadouts."""
    setup = {
        "fighters": [{"name": name, "moves": random.sample(list(BOOK.moves), 7)} for name in names],
        "arena": random.choice(list(BOOK.arenas)),
        "distance": random.randint(1, 20),
        "gm": random.random() < 0.5,
        "preparation": True,
    }
    state = resolved(game.start(setup | changes, SeededDice("dice")), {}).after
    return replace(state, fighters=tuple(replace(fighter, misses=0) for fighter in state.fighters))


def tap_at_random(view, seat, random):
    """Every menu on a random way to the end."""
    path = []
    while True:
        yield (menu := game.menu(view, seat, path))
        if menu.wants_text:
            path.append(random.choice(["бросаю стул", "Take <that> & more!", "ну, держись - хук"]))
        elif menu.choices:
            path.append(random.choice(menu.choices).key)
        else:
            return
