"""The tables of the brawl's rules pages."""

from collections.abc import Callable, Iterable, Sequence

from combat.engine.brawl import content as book
from combat.engine.brawl.content import BEHAVIOURS
from combat.engine.brawl.setup.catalogue import load_content
from combat.reports.brawl import things
from combat.reports.words import language, named

Rows = Sequence[Sequence[object]]

CONTENT = load_content({})


def _heading(en: str, ru: str) -> list[str]:
    return (ru if language() == "ru" else en).split("|")


def weapons() -> Rows:
    return [
        _heading("Weapon|Damage|Durability|Special|Also", "Оружие|Урон|Прочность|Особое действие|Свойства"),
        *(
            [named(w.names), w.damage, w.durability, things.special(CONTENT, w), things.weapon_traits(w)]
            for w in CONTENT.weapons.values()
        ),
    ]


def items() -> Rows:
    return [
        _heading("Item|Effect", "Предмет|Действие"),
        *([named(item.names), things.item(CONTENT, item)] for item in CONTENT.items.values()),
    ]


def statuses() -> Rows:
    return [
        _heading("Status|Effect|Lasts", "Статус|Действие|Длительность"),
        *([named(s.names), things.status(s), things.duration(s)] for s in CONTENT.statuses.values()),
    ]


def _skills(ids: Iterable[str]) -> Rows:
    return [
        _heading("Name|By the book|Ruling", "Название|По книге|Наша трактовка"),
        *([named(book.SKILLS[id]), *things.skill(CONTENT, id)] for id in ids),
    ]


def overkill() -> Rows:
    return [
        _heading("Effect|By the book|Ruling", "Эффект|По книге|Наша трактовка"),
        *([named(names), *things.overkill(id)] for id, names in book.OVERKILL.items()),
    ]


def npcs() -> Rows:
    return [
        _heading("NPC|HOT|COOL|STYLE|HP|Has|Behaviour", "NPC|HOT|COOL|STYLE|HP|Арсенал|Поведение"),
        *(
            [
                named(n.names),
                n.hot,
                n.cool,
                n.style,
                things.npc_hp(n),
                things.npc_kit(CONTENT, n),
                named(BEHAVIOURS[n.behaviour]),
            ]
            for n in CONTENT.npcs.values()
        ),
    ]


TABLES: dict[str, Callable[[], Rows]] = {
    "brawl-weapons": weapons,
    "brawl-items": items,
    "brawl-statuses": statuses,
    "brawl-style-moves": lambda: _skills(book.STYLE_MOVES),
    "brawl-modes": lambda: _skills(book.MODES),
    "brawl-overkill": overkill,
    "brawl-npcs": npcs,
}
