"""What `/rules` says about the duel."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.engine.duel.content import BOOK, Arena, Content, Move, Style
from combat.engine.duel.setup.tables import content_of
from combat.engine.game import Data, Names
from combat.reports.duel import glossary, terms
from combat.reports.reporter import Article
from combat.reports.words import lines, named


def articles(content: Data) -> list[Article]:
    known = content_of(content)
    entries = {
        _("Basics"): glossary.TERMS,
        _("Actions"): glossary.ACTION_ENTRIES,
        _("Properties of moves"): {
            f"property_{id}": entry for id, entry in glossary.PROPERTY_ENTRIES.items()
        },
    }
    return [
        *(
            _article(id, entry.names, shelf, _entry(entry))
            for shelf, table in entries.items()
            for id, entry in table.items()
        ),
        *(_article(id, move.names, _("Moves"), _move(move)) for id, move in known.moves.items()),
        *(_article(id, each.names, _("Styles"), _style(each, known)) for id, each in known.styles.items()),
        *(_article(id, each.names, _("Arenas"), _arena(each, known)) for id, each in known.arenas.items()),
    ]


def _article(id: str, names: Names, shelf: str, text: SafeString) -> Article:
    return Article(id, names, shelf, lines(format_html("<b>{}</b>", named(names)), text))


def _entry(entry: glossary.Entry) -> SafeString:
    return lines(
        entry.book and format_html(_("📖 <i>The book:</i> {rule}"), rule=_filled(entry.book)),
        entry.ours and format_html(_("⚖️ <i>Our ruling:</i> {rule}"), rule=_filled(entry.ours)),
    )


def _filled(words: str) -> str:
    return _(words).format(**glossary.NUMBERS)


def _move(move: Move) -> SafeString:
    printed = BOOK.moves.get(move.id) == move
    numbers = _(
        "Stance {start} → {end}, time {time}, distance {reach}, damage {damage}, shock {shock}, line: {line}."
    )
    return lines(
        _(glossary.SKETCHES[move.id]) if printed else move.description,
        numbers.format(
            start=move.start,
            end=move.end,
            time=move.time,
            reach=terms.reach_words(move),
            damage=move.damage,
            shock=move.shock,
            line=terms.line_words([move.line]),
        ),
        move.properties and _("Properties: {properties}.").format(properties=terms.property_words(move)),
        *(_filled(glossary.PROPERTY_ENTRIES[name].book) for name in move.properties),
        _source(printed),
    )


def _style(style: Style, known: Content) -> SafeString:
    printed = BOOK.styles.get(style.id) == style
    moves = ", ".join(named(known.moves[move].names) for move in style.moves)
    return lines(printed and _(glossary.SKETCHES[style.id]), f"{moves}.", _source(printed))


def _arena(arena: Arena, known: Content) -> SafeString:
    numbers = _("{hp} HP each; distance {distance} at the start, and always within {nearest} to {farthest}.")
    ours = format_html("⚖️ <i>{}</i>", _("The idea is the book's; the details are our ruling."))
    return lines(
        arena.description and named(arena.description),
        numbers.format(hp=arena.hp, distance=arena.distance, nearest=arena.nearest, farthest=arena.farthest),
        *(f"• {rule}" for rule in terms.arena_words(arena, arena.rules, known.moves)),
        ours if BOOK.arenas.get(arena.id) == arena else _source(printed=False),
    )


def _source(printed: bool) -> SafeString:
    if printed:
        return format_html("📖 <i>{}</i>", _("As in the book."))
    return format_html("🏠 <i>{}</i>", _("This campaign's own."))
