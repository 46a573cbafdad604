"""What must hold in any fight, checked over seeded random set-ups and orders."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args
from unittest.mock import patch

import msgspec

from combat.engine.brawl import content, events, game, orders
from combat.engine.brawl.board import cell_at, cell_name, column_row, distance, paces
from combat.engine.brawl.content import BEHAVIOURS
from combat.engine.brawl.resolver import turns
from combat.engine.brawl.resolver.steps import perform
from combat.engine.dice import SeededDice
from combat.engine.refusals import Refused

FIGHTS = 80
THINGS = [*content.WEAPONS, *content.ITEMS]


def random_setup(random):
    width, height = random.randint(4, 8), random.randint(4, 6)
    cells = [(x, y) for x in range(width) for y in range(height)]
    random.shuffle(cells)
    marks = {cells.pop(): random.choice("#oc") for _ in range(len(cells) // 5)}
    sides = random.choice(["ab", "ab", "abc"])
    fighters = [
        {
            "name": f"Fighter {seat}",
            "side": sides[seat % len(sides)],
            "at": cell_name(cell_at(*cells.pop())),
            **dict(zip(("hot", "cool"), random.choice(content.BUILDS), strict=False)),
            "style": random.randint(0, 5),
            "npc": random.random() < 0.3,
            "behaviour": random.choice(list(BEHAVIOURS)),
            "knows": list(content.SKILLS),
            "continues": random.randint(0, 2),
            "weapon": random.choice([None, *content.WEAPONS]),
            "items": random.choices(list(content.ITEMS), k=random.randint(0, 3)),
        }
        for seat in range(random.randint(3, 7))
    ]
    loot = {cell_name(cell_at(*cell)): "crate" for cell, mark in marks.items() if mark == "c"}
    return {
        "map": ["".join(marks.get((x, y), ".") for x in range(width)) for y in range(height)],
        "fighters": fighters,
        "loot": loot | {cell_name(cell_at(*cell)): random.choice(THINGS) for cell in cells[:3]},
        "options": {"round_limit": 12},
        "gm": True,
    }


def random_step(random, state, seat):
    fighter = state.fighters[seat]
    x, y = column_row(fighter.at)
    near = cell_at(max(0, x + random.randint(-1, 1)), max(0, y + random.randint(-1, 1)))
    far = cell_at(random.randrange(state.board.width), random.randrange(state.board.height))
    other = random.randrange(len(state.fighters))
    effect = orders.Effect(
        other,
        damage=random.randint(0, 3),
        status=random.choice(list(content.STATUSES)),
        move=far,
        item=random.choice(THINGS),
        side=random.choice([None, "a"]),
    )
    common = [
        orders.Attack(other),
        orders.Attack(other, random.choice(get_args(orders.Manner))),
        orders.Style(random.choice(list(content.STYLE_MOVES)), random.choice([other, None])),
    ]
    rare = [
        *(orders.Move(far), orders.Approach(other), orders.Smash(near), orders.Take(near), orders.Prime()),
        *(orders.Stand(), orders.Bandage(other), orders.Raise(other), orders.Wait(), orders.Rest()),
        orders.Use(random.choice(list(content.ITEMS)), random.choice([other, None])),
        orders.Switch(random.choice([None, *content.MODES])),
        orders.Say("word " * random.randint(1, 15)),
        orders.Stunt("a stunt", orders.Ruling(roll="style", effects=(effect,))),
        orders.Yield() if random.random() < 0.1 else orders.Pass(),
    ]
    return random.choice(common * 3 + rare)


def random_order(random, view, seat):
    prefers = orders.Preferences(overkill=random.choice([None, *content.OVERKILL]))
    order = orders.Order((), prefers)
    for _ in range(6):
        longer = orders.Order((*order.steps, random_step(random, view, seat)), prefers)
        try:
            game.check(view, seat, longer)
        except Refused:
            continue
        order = longer
    return order


def check_bounds(fighters, board):
    for fighter in fighters:
        assert 0 <= fighter.hp <= fighter.max_hp
        assert 0 <= fighter.sp <= fighter.style
        assert fighter.continues >= 0
        assert len(fighter.items) <= 3
        assert not fighter.on_board or fighter.up == (fighter.hp > 0)
        assert max(Counter(status.id for status in fighter.statuses).values(), default=1) == 1
        if fighter.weapon:
            assert 0 <= fighter.weapon.durability <= content.WEAPONS[fighter.weapon.id].durability
    cells = [fighter.at for fighter in fighters if fighter.on_board]
    assert len(set(cells)) == len(cells)
    assert all(board.rows[y][x] == "." for x, y in map(column_row, cells + [loot.at for loot in board.loot]))


def checked_step(turn, *args, **kwargs):
    why = perform(turn, *args, **kwargs)
    assert 0 <= turn.ap <= turn.fighter.cool + 1
    assert 0 <= turn.walks <= 2
    assert len(set(turn.attacked)) == len(turn.attacked)
    check_bounds(turn.play.fighters, turn.play.board)
    return why


def reloaded(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


@cache
def fight(seed):
    """Each round's state, orders, events and next state. Bounds are checked after every step."""
    random, dice = Random(seed), SeededDice(str(seed))
    state, rounds = game.start(random_setup(random), dice), []
    while not state.ending:
        assert state.round <= 12
        given = {
            seat: random_order(random, game.view(state, seat), seat)
            for seat in game.waits_for(state, {})
            if random.random() < 0.9
        }
        saved = msgspec.json.encode((state, given))
        with patch.object(turns, "perform", checked_step):
            after, told = game.resolve(state, given, dice)
        assert msgspec.json.encode((state, given)) == saved
        rounds.append((state, given, told, after))
        state = after
    return rounds


def all_rounds():
    return [round for seed in range(FIGHTS) for round in fight(seed)]


def test_every_fight_stays_in_bounds_and_ends():
    for *_, after in all_rounds():
        check_bounds(after.fighters, after.board)
        assert sorted(after.turn_order) == [seat for seat, one in enumerate(after.fighters) if one.on_board]
    assert {fight(seed)[-1][-1].ending.reason for seed in range(FIGHTS)} >= {"knockout", "round_limit"}


def test_a_twin_that_is_saved_and_reloaded_each_round_stays_identical():
    for seed in range(FIGHTS):
        twin, dice = fight(seed)[0][0], SeededDice(str(seed))
        for _, given, told, after in fight(seed):
            given = reloaded(given, dict[int, game.ORDER])
            twin, twin_told = game.resolve(reloaded(twin, game.STATE), given, dice)
            assert twin == after
            assert reloaded(twin_told, tuple[game.EVENT, ...]) == told


def test_every_roll_and_walk_is_accounted_for():
    for before, _, told, after in all_rounds():
        cells = [fighter.at for fighter in before.fighters]
        for event in told:
            match event:
                case events.Roll(pool=pool):
                    assert len(event.dice) == pool.size == pool.base + sum(m.amount for m in pool.modifiers)
                case events.Moved(who, path, how):
                    assert path[0] == cells[who]
                    cells[who] = path[-1]
                    measure = distance if how in ("pushed", "thrown") else paces
                    assert how == "placed" or all(map(lambda a, b: measure(a, b) == 1, path, path[1:]))
                    assert how != "walk" or len(path) - 1 <= 5 * event.ap
                case events.Returned(who, at):
                    cells[who] = at
        assert cells == [fighter.at for fighter in after.fighters]


def test_the_random_fights_reach_every_event_of_play():
    seen = {type(event) for _, _, told, _ in all_rounds() for event in told}
    assert set(get_args(events.Event)) - seen == {events.Edited, events.Joined}
