"""Small boards, and orders built by tapping buttons."""

from msgspec.structs import replace

from combat.engine.brawl import game
from combat.engine.brawl.board import parse_cell
from combat.engine.brawl.content import ITEMS, LIFTED, STATUSES, WEAPONS
from combat.engine.brawl.orders import Order, Pass
from combat.engine.dice import SeededDice, SpareDice
from combat.engine.refusals import Refused

OPEN = "\n".join(["." * 16] * 5)
TEXTS = (
    "Hey!",
    'He said "no"; so, attack',
    "  «Ну,  держись»\nвсе  ",
    "<b>&amp; it's on</b>",
    "word " * 14,
    "word " * 70,
    "x" * 500,
    " ",
)
cell = parse_cell


def hero(at="A1", name="Hero", **changes):
    return {"name": name, "side": "heroes", "hot": 3, "cool": 3, "style": 1, "at": at} | changes


def thug(at="B1", name="Thug", **changes):
    return {"name": name, "side": "gang", "npc": True, "hot": 2, "cool": 2, "style": 0, "at": at} | changes


def board(*fighters, map=OPEN, **setup):
    setup = {"system": "brawl", "map": map, "fighters": list(fighters or (hero(), thug())), **setup}
    return game.start(setup, SeededDice("board"))


def changed(state, seat, **changes):
    fighters = list(state.fighters)
    fighters[seat] = replace(fighters[seat], **changes)
    return replace(state, fighters=tuple(fighters))


def downed(state, rounds_ago=1, **changes):
    """With the first fighter down."""
    return replace(changed(state, 0, condition="down", hp=0, fell=1, **changes), round=1 + rounds_ago)


def order(*steps):
    return Order(steps)


def npc_turn(state, dice=(1,) * 60):
    """A round in which the players do nothing. By default no die succeeds."""
    orders = {seat: order(Pass()) for seat, fighter in enumerate(state.fighters) if not fighter.npc}
    return game.resolve(state, orders, SeededDice("turn", dice))


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def tapped(view, seat, random):
    """Each menu on a random way through the buttons."""
    path = []
    menu = game.menu(view, seat, path)
    for _ in range(25):
        yield menu
        if not (menu.choices or menu.wants_text) or (menu.draft and random.random() < 0.1):
            return
        if menu.wants_text:
            text = random.choice(TEXTS)
            try:
                menu = game.menu(view, seat, [*path, text])
            except Refused:
                continue
            path.append(text)
        else:
            path.append(random.choice(menu.choices).key)
            menu = game.menu(view, seat, path)


def tapped_fight(random, rounds=4):
    """Every menu met in a cramped fight of well-equipped players who tap at random."""
    names = ("Синджи", "Anna Lee", "<i>Tom & Co", "W" * 32, "Громила 2")
    fighters = [
        hero(at, name, side=f"side {seat % 2}")
        | {stat: random.randint(1, 5) for stat in ("hot", "cool", "style")}
        | {
            "hp": random.randint(1, 4),
            "weapon": random.choice([id for id in WEAPONS if id != LIFTED]),
            "items": random.sample(list(ITEMS), random.randint(0, 3)),
            "statuses": random.sample([id for id in STATUSES if id != "taunted"], random.randint(0, 1)),
            "continues": random.randint(0, 2),
        }
        for seat, (name, at) in enumerate(zip(names, ("A1", "B1", "A2", "D3", "M4"), strict=True))
    ]
    state = board(
        *fighters,
        map="..o..........\n...c...#.....\nc......#.....\n.............",
        loot={"D2": "crate", "B2": ["knife", "apple"], "F4": "chain"},
        interactions=[{"name": {"en": "Pull the lever", "ru": "Дёрнуть рычаг"}, "at": "E1"}],
        gm=random.random() < 0.7,
    )
    for _ in range(rounds):
        orders = {}
        for seat in range(len(fighters)):
            if not state.ending and game.may_order(state, seat):
                view = game.view(state, seat)
                for menu in tapped(view, seat, random):
                    yield view, seat, menu
                    if menu.draft:
                        orders[seat] = menu.draft
        if not state.ending:
            state, _ = game.resolve(state, orders, SpareDice(random))
