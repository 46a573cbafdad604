"""The maps that ship with the game, each as the part of a scene that describes the place."""

from combat.engine.game import Data


def _map(*rows: str) -> str:
    return "\n".join(rows)


def _named(en: str, ru: str, cells: str, **traits: object) -> Data:
    return {cell: {"name": {"en": en, "ru": ru}, **traits} for cell in cells.split()}


YARD: Data = {
    "map": _map(
        "..c....#",
        "........",
        "...oo...",
        "........",
        "........",
        ".o...o..",
        "#......c",
    ),
    "loot": {"C1": "bin", "H7": "bin", "D7": "improvised"},
    "objects": _named("Bench", "Скамейка", "D3 E3")
    | _named("Bin", "Урна", "C1 H7")
    | _named("Tree", "Дерево", "B6 F6", toughness="unbreakable", liftable=False),
}

ALLEY: Data = {
    "map": _map(
        "###c..###..",
        ".......o...",
        "...........",
        "....o......",
        "........c..",
        "..###...###",
    ),
    "loot": {"D1": "bin", "I5": "bin", "F1": "knuckles", "G6": "bat", "K1": "improvised"},
    "objects": _named("Bin", "Урна", "D1 I5") | _named("Barrel", "Бочка", "H2 E4"),
}

ARCADE: Data = {
    "map": _map(
        ".oo.c.oo.",
        ".........",
        ".........",
        ".o.o.o.o.",
        ".........",
        ".........",
        "c.......c",
        "###...###",
    ),
    "loot": {"E1": "vending", "A7": "vending", "I7": "bin", "A1": "improvised", "I1": "improvised"},
    "objects": _named("Arcade cabinet", "Игровой автомат", "B1 C1 G1 H1 B4 D4 F4 H4", toughness=2)
    | _named("Vending machine", "Торговый автомат", "E1 A7")
    | _named("Bin", "Урна", "I7"),
}

GYM: Data = {
    "map": _map(
        "#.......#",
        ".........",
        "..o...o..",
        "c.......c",
        ".........",
        "..o...o..",
        ".........",
        "c.......c",
    ),
    "loot": {"A4": "locker", "I4": "locker", "A8": "locker", "I8": "locker", "E5": "wraps"},
    "objects": _named("Locker", "Шкафчик", "A4 I4 A8 I8")
    | _named("Vaulting horse", "Гимнастический козёл", "C3 G3 C6 G6"),
}

DOCKS: Data = {
    "map": _map(
        "....##......",
        ".c..##..o...",
        "............",
        "......o.....",
        "...o......o.",
        "............",
        ".c...##.c...",
        ".....##.....",
    ),
    "loot": {"B2": "crate", "B7": "crate", "I7": "crate", "G1": "chain"},
    "objects": _named("Crate", "Ящик", "B2 B7 I7") | _named("Barrel", "Бочка", "I2 G4 D5 K5"),
    "interactions": [
        {
            "name": {"en": "Drop the crane's load", "ru": "Сбросить груз с крана"},
            "at": "E2",
            "roll": "cool",
            "effects": [{"cells": ["G3", "H3", "H4", "I3", "I4"], "damage": 2, "status": "prone"}],
            "narration": {
                "en": "The crane's lever gives, and a net full of sacks crashes down on G3–I4.",
                "ru": "Рычаг крана поддаётся, и сетка с мешками рушится на G3–I4.",
            },
        }
    ],
}

ROOF: Data = {
    "map": _map(
        "##.......",
        "##.....c.",
        ".........",
        "..o...o..",
        ".........",
        ".........",
        ".c..o....",
        ".......##",
    ),
    "loot": {"H2": "vending", "B7": "bin", "I5": "bat"},
    "objects": _named("Air vent", "Вентиляция", "C4 G4 E7", toughness=2, liftable=False)
    | _named("Vending machine", "Торговый автомат", "H2")
    | _named("Bin", "Урна", "B7"),
}

# Both ends are alike, so that neither team is favoured.
BRIDGE: Data = {
    "map": _map(
        "...#####...",
        "....c.c....",
        "...........",
        "...o...o...",
        "...........",
        "...o...o...",
        "...........",
        "....c.c....",
        "...#####...",
    ),
    "loot": {"E2": "bin", "G2": "bin", "E8": "crate", "G8": "crate", "F5": "bat"},
    "objects": _named("Bin", "Урна", "E2 G2")
    | _named("Crate", "Ящик", "E8 G8")
    | _named("Barrier", "Ограждение", "D4 H4 D6 H6"),
}

WASTELAND: Data = {
    "map": _map(
        "#...........#",
        "......c......",
        ".............",
        "....o...o....",
        "...o.....o...",
        ".............",
        ".c.........c.",
        ".............",
        "...o.....o...",
        "....o...o....",
        ".............",
        "......c......",
        "#...........#",
    ),
    "loot": {"G2": "crate", "G12": "crate", "B7": "bin", "L7": "bin", "G7": "bokken"},
    "objects": _named("Crate", "Ящик", "G2 G12")
    | _named("Bin", "Урна", "B7 L7")
    | _named("Tyres", "Покрышки", "E4 I4 D5 J5 D9 J9 E10 I10"),
}
