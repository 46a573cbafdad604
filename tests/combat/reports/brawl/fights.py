"""Brawls for the reports to tell."""

from random import Random

from combat.engine.brawl import content, orders
from combat.engine.brawl.board import around, cells_of
from combat.engine.brawl.orders import Effect, Order, Ruling
from combat.engine.brawl.resolver.rounds import resolve
from combat.engine.brawl.setup.start import start
from combat.engine.dice import SeededDice
from combat.reports.reporter import Played

SHINJI = {"name": "Синджи", "side": "heroes", "hot": 3, "cool": 3, "style": 1, "at": "A1"}
THUG = {"name": "Громила", "side": "thugs", "npc": True, "hot": 2, "cool": 3, "style": 0, "at": "B1"}


def started(*fighters, **setup):
    setup = {"system": "brawl", "map": ".....\n..o.c", "fighters": list(fighters or (SHINJI, THUG))} | setup
    return start(setup, SeededDice("test"))


def played(state, steps, dice=()):
    """Whoever has no steps passes."""
    given = {seat: Order(tuple(steps.get(seat, [orders.Pass()]))) for seat in range(len(state.fighters))}
    after, events = resolve(state, given, SeededDice("test", dice))
    return Played(state, events, after)


def still(state):
    return Played(state, (), state)


def melee(seed, word="x"):
    """Every round of a cramped fight of random steps, many of them impossible. All free text has the word."""
    random = Random(seed)
    own = {
        "weapons": [{"id": "pipe", "name": f"{word} pipe", "damage": 1, "durability": 2, "blocks": True}],
        "items": [{"id": "pill", "name": f"{word} pill", "gives": "inspired", "cures": ["bleeding"]}],
    }
    fighters = [
        {
            "name": f"{word} {seat}",
            "side": f"{word} side {seat % 2}",
            "at": at,
            "npc": seat > 3,
            **{stat: random.randint(2, 5) for stat in ("hot", "cool", "style")},
            "weapon": random.choice(_WEAPONS),
            "items": random.sample([*content.ITEMS, "pill"], 3),
            "continues": random.randint(0, 2),
        }
        for seat, at in enumerate(["A1", "B1", "A2", "C2", "B3", "D3"])
    ]
    state = started(
        *fighters,
        map="..o.\n...c\nc...",
        loot={"D2": "crate", "A3": "bin", "B2": "pipe"},
        objects={"C1": {"name": f"{word} bench", "toughness": 3}},
        content=own,
        title=f"{word} title",
        options={"round_limit": 8},
    )
    dice = SeededDice(str(seed))
    while not state.ending:
        given = {
            seat: Order(tuple(_step(random, state, seat, word) for _ in range(4)))
            for seat in range(5)
            if random.random() < 0.9
        }
        after, events = resolve(state, given, dice)
        yield Played(state, events, after)
        state = after


_WEAPONS = [*(id for id in content.WEAPONS if id != content.LIFTED), "pipe"]


def _step(random, state, seat, word):
    me = state.fighters[seat]
    other = random.randrange(len(state.fighters))
    near = random.choice(list(cells_of(around(me.at) & state.board.whole)))
    effect = random.choice(
        [Effect(damage=1), Effect(item="pill"), Effect(side=state.fighters[other].side), Effect(move=near)]
    )
    if not me.up:
        return random.choice([orders.Rise(), orders.Wait()])
    return random.choice(
        [
            *(orders.Attack(other, manner) for manner in ("attack", "attack", "punch", "throw", "special")),
            *(orders.Style(move, other) for move in random.sample(list(content.STYLE_MOVES), 5)),
            orders.Switch(random.choice([None, *content.MODES])),
            orders.Switch(random.choice(list(content.MODES))),
            orders.Move(near),
            orders.Approach(other),
            orders.Smash(near),
            orders.Take(near),
            orders.Prime(),
            orders.Use(random.choice(me.items or ["apple"])),
            orders.Raise(next((n for n, one in enumerate(state.fighters) if one.can_return), other)),
            random.choice([orders.Bandage(), orders.Stand(), orders.Rest(), orders.Say(f"{word} says")]),
            random.choice([orders.Stunt, orders.Interact])(
                f"{word} leaps", Ruling(roll="style", effects=(effect,), narration=f"{word} lands")
            ),
        ]
    )
