"""The duel's tables for the docs."""

from combat.engine.duel.content import BOOK
from combat.engine.game import Names
from combat.reports.duel import terms
from combat.reports.words import named
from tools.tables import Table


def moves() -> Table:
    header = Names(
        "Move|Stances|Time|Distance|Damage|Shock|Line|Properties",
        "Приём|Стойки|Время|Дистанция|Урон|Шок|Направление|Свойства",
    )
    rows = [
        [
            named(move.names),
            f"{move.start} → {move.end}",
            move.time,
            terms.reach_words(move),
            move.damage,
            move.shock,
            terms.line_words([move.line]),
            terms.property_words(move) or "—",
        ]
        for move in BOOK.moves.values()
    ]
    return [named(header).split("|"), *rows]


def styles() -> Table:
    rows = [
        [named(style.names), ", ".join(named(BOOK.moves[move].names) for move in style.moves)]
        for style in BOOK.styles.values()
    ]
    return [named(Names("Style|Moves", "Стиль|Приёмы")).split("|"), *rows]


def arenas() -> Table:
    rows = [
        [named(arena.names), "<br>".join(terms.arena_words(arena, arena.rules, BOOK.moves)) or "—"]
        for arena in BOOK.arenas.values()
    ]
    return [
        named(Names("Arena|Rules and ready interactions", "Арена|Правила и готовые действия")).split("|"),
        *rows,
    ]


TABLES = {"moves": moves, "styles": styles, "arenas": arenas}
