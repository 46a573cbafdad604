"""Scenes that need no GM: encounters that grow with the party, teams, a free-for-all, and sparring."""

from collections.abc import Iterable
from random import Random
from typing import Literal, TypeAlias

from combat.engine.brawl.content import SKILLS
from combat.engine.brawl.shipped import maps
from combat.engine.game import Data, Language, Level, Names, Offer

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "deadly"]

LARGEST_PARTY = 6

DIFFICULTY_NAMES: dict[Difficulty, Names] = {
    "easy": Names("easy", "легко"),
    "medium": Names("medium", "средне"),
    "hard": Names("hard", "трудно"),
    "deadly": Names("deadly", "смертельно"),
}

# The least share of fights that the gentle computer wins in the players' seats.
WIN_RATES: dict[Difficulty, float] = {"easy": 0.92, "medium": 0.7, "hard": 0.4, "deadly": 0}

# From benchmarks/brawl_computer.py; docs/encounters.md has the figures.
DIFFICULTY: dict[str, Difficulty] = {
    "yard": "easy",
    "alley": "easy",
    "arcade": "medium",
    "gym": "medium",
    "docks": "hard",
    "roof": "deadly",
}

_HEROES = Names("Heroes", "Герои")


def difficulty(win_rate: float) -> Difficulty:
    return next(level for level, least in WIN_RATES.items() if win_rate >= least)


def _words(names: Names) -> Data:
    return {"en": names.en, "ru": names.ru}


def _offer(id: str, title: Names, place: Data, **rest: object) -> Offer:
    return Offer(id, title, {"system": "brawl", "title": _words(title), **place, **rest})


def _npc(kind: str, at: str, joins: int = 1, leaves: int = LARGEST_PARTY, **changes: object) -> Data:
    """He is there for parties of `joins` to `leaves` players."""
    return {"npc": kind, "at": at, "from_players": joins, "up_to_players": leaves, **changes}


def _encounter(id: str, title: Names, place: Data, starts: str, gang: Names, npcs: Iterable[Data]) -> Offer:
    return _offer(
        id,
        title,
        place,
        starts={"heroes": starts.split()},
        side_names={"heroes": _words(_HEROES), "gang": _words(gang)},
        fighters=[npc | {"side": "gang"} for npc in npcs],
    )


ENCOUNTERS = (
    _encounter(
        "yard",
        Names("After school", "После уроков"),
        maps.YARD,
        "A4 A3 A5 A2 B4 B2",
        Names("Bullies", "Хулиганы"),
        (
            _npc("punk", "G4"),
            _npc("runt", "H3"),
            _npc("punk", "G2", 2),
            _npc("runt", "H5", 2),
            _npc("thug", "G5", 3),
            _npc("runt", "H2", 3),
            _npc("punk", "G3", 4),
            _npc("runt", "G6", 4),
            _npc("thug", "H4", 5),
            _npc("punk", "G1", 6),
            _npc("runt", "H6", 6),
        ),
    ),
    _encounter(
        "alley",
        Names("A short cut", "Короткая дорога"),
        maps.ALLEY,
        "A3 A4 B3 B4 A2 A5",
        Names("Alley rats", "Шпана"),
        (
            _npc("magpie", "J3"),
            _npc("runt", "K4"),
            _npc("pitcher", "K2", 2),
            _npc("runt", "J2", 2),
            _npc("magpie", "J4", 3),
            _npc("punk", "K3", 3),
            _npc("thug", "I3", 4),
            _npc("pitcher", "K5", 5),
            _npc("punk", "I4", 5),
            _npc("biker", "J5", 6),
        ),
    ),
    _encounter(
        "arcade",
        Names("The last token", "Последний жетон"),
        maps.ARCADE,
        "E8 D8 F8 E7 D7 F7",
        Names("Regulars", "Завсегдатаи"),
        (
            _npc("runt", "E2"),
            _npc("loudmouth", "D1"),
            _npc("pitcher", "B2"),
            _npc("punk", "F2", 2),
            _npc("thug", "C2", 2),
            _npc("pitcher", "H2", 3),
            _npc("biker", "D2", 3),
            _npc("biker", "G2", 4),
            _npc("biker", "A2", 5),
            _npc("loudmouth", "E3", 6),
            _npc("biker", "F1", 6),
        ),
    ),
    _encounter(
        "gym",
        Names("The kendo club", "Клуб кендо"),
        maps.GYM,
        "E8 D8 F8 C8 G8 E7",
        Names("Kendo club", "Клуб кендо"),
        (
            _npc("captain", "E1"),
            _npc("kendoka", "D2", 2),
            _npc("runt", "B1", 2),
            _npc("kendoka", "F2", 3),
            _npc("runt", "H1", 3),
            _npc("kendoka", "C2", 4),
            _npc("kendoka", "G2", 5),
            _npc("punk", "D1", 5),
            _npc("kendoka", "E2", 6),
        ),
    ),
    _encounter(
        "docks",
        Names("The night shift", "Ночная смена"),
        maps.DOCKS,
        "A4 A5 B4 B5 A3 A6",
        Names("Dockers", "Портовые"),
        (
            _npc("docker", "J4"),
            _npc("biker", "K3", 2),
            _npc("biker", "K6", 2),
            _npc("thug", "J6", 3),
            _npc("thug", "L5", 4),
            _npc("docker", "J1", 4),
            _npc("biker", "L3", 5),
            _npc("biker", "J3", 5),
            _npc("magpie", "J2", 6),
            _npc("magpie", "L7", 6),
        ),
    ),
    _encounter(
        "roof",
        Names("King of the roof", "Король крыши"),
        maps.ROOF,
        "C8 D8 B8 E8 A8 F8",
        Names("Kingpin's gang", "Банда главаря"),
        (
            _npc("kingpin", "F1", 1, 1, max_hp=6, items=[]),
            _npc("kingpin", "F1", 2),
            _npc("loudmouth", "G1", 2),
            _npc("thug", "E2", 3),
            _npc("kendoka", "G2", 4),
            _npc("loudmouth", "D2", 5),
            _npc("captain", "E1", 5),
            _npc("captain", "F2", 6),
        ),
    ),
)

_ROWS = (5, 3, 7, 4, 6, 2, 8)
# Opposite cells come in pairs, so that any number of players stand well apart.
_RING = "C7 K7 G3 G11 C3 K11 K3 C11 A5 M9 I1 E13 E1 I13 M5 A9 A2 M12 L1 B13 F6 H8 H6 F8"

OFFERS: tuple[Offer, ...] = (
    *ENCOUNTERS,
    _offer(
        "teams",
        Names("Team against team", "Стенка на стенку"),
        maps.BRIDGE,
        starts={
            side: [f"{column}{row}" for column in columns for row in _ROWS][:12]
            for side, columns in (("west", "BA"), ("east", "JK"))
        },
        side_names={"west": {"en": "West", "ru": "Запад"}, "east": {"en": "East", "ru": "Восток"}},
    ),
    _offer(
        "free_for_all",
        Names("Free-for-all", "Каждый сам за себя"),
        maps.WASTELAND,
        free_for_all=True,
        starts={"all": _RING.split()},
    ),
)

_RIVALS = (
    Names("Crowbar", "Лом"),
    Names("Quiff", "Чуб"),
    Names("Piston", "Поршень"),
    Names("Hornet", "Шершень"),
    Names("Brick", "Кирпич"),
)


def sparring(sheet: Data, level: Level, language: Language, random: Random) -> Data:
    """One rival with the player's own stats and gear, so that only the play differs."""
    rival: Data = {
        key: sheet[key] for key in ("hot", "cool", "style", "weapon", "durability") if key in sheet
    }
    rival |= {
        "name": random.choice(_RIVALS).of(language),
        "side": "rival",
        "npc": True,
        "at": "G4",
        "computer": level,
        "knows": list(SKILLS),
    }
    if level == "strong":
        rival |= {"rewards": True, "continues": 1}
    return _offer(
        "sparring",
        Names("Sparring", "Спарринг"),
        maps.YARD,
        starts={"heroes": ["B4"]},
        side_names={"heroes": _words(_HEROES), "rival": {"en": "Rival", "ru": "Соперник"}},
        fighters=[rival],
    ).scene
