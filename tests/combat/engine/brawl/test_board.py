import heapq
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from combat.engine.brawl import game
from combat.engine.brawl.board import cell_at, cell_name, cells_of, column_row, crossed, parse_cell
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.resolver.walking import walkable
from combat.engine.dice import SeededDice


@pytest.mark.parametrize(("text", "name"), [("C4", "C4"), (" z26 ", "Z26"), ("с4", "C4"), ("В10", "B10")])
def test_a_cell_is_read_in_any_case_and_from_cyrillic_twins(text, name):
    assert cell_name(parse_cell(text)) == name


@pytest.mark.parametrize("text", ["", "4C", "C0", "C", "CC4", "C100", "Ж4"])
def test_what_is_no_cell(text):
    assert parse_cell(text) is None


def book_walks(floor, start):
    """The book's own rule, cell by cell: a diagonal costs 2, and never passes between two blocked cells."""
    costs, queue = {}, [(0, start)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if (x, y) not in costs:
            costs[x, y] = cost
            for dx, dy in product((-1, 0, 1), repeat=2):
                if (x + dx, y + dy) in floor and ((x + dx, y) in floor or (x, y + dy) in floor):
                    heapq.heappush(queue, (cost + abs(dx) + abs(dy), (x + dx, y + dy)))
    return {cell_at(*cell): cost for cell, cost in costs.items() if cost}


@pytest.mark.parametrize("seed", range(10))
def test_walks_cost_what_the_book_says_on_the_largest_map(seed):
    random = Random(seed)
    floor = {cell for cell in product(range(26), repeat=2) if random.random() < 0.7}
    start, other = random.sample(sorted(floor), 2)
    setup = {
        "map": ["".join("." if (x, y) in floor else "#" for x in range(26)) for y in range(26)],
        "fighters": [
            {"name": name, "side": name, "hot": 1, "cool": 1, "at": cell_name(cell_at(*cell))}
            for name, cell in (("Ann", start), ("Rex", other))
        ],
    }
    play = Play(game.start(setup, SeededDice("")), None)
    assert walkable(play, 0, 26 * 26) == book_walks(floor - {other}, start)


def test_a_line_crosses_the_cells_whose_inside_it_passes_through():
    for dx, dy in product(range(-5, 6), repeat=2):
        points = [(5 + Fraction(dx * n, 240), 5 + Fraction(dy * n, 240)) for n in range(241)]
        inside = {(round(x), round(y)) for x, y in points if 2 not in (x.denominator, y.denominator)}
        found = cells_of(crossed(cell_at(5, 5), cell_at(5 + dx, 5 + dy)))
        assert set(map(column_row, found)) == inside - {(5, 5), (5 + dx, 5 + dy)}
