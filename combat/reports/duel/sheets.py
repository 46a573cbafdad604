"""Characters and the place of their fight, in words."""

from collections.abc import Iterable

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from combat.engine.duel.content import STANCES, Move
from combat.engine.duel.setup import tables
from combat.engine.duel.state import Options, State
from combat.engine.game import Data, Offer
from combat.reports.duel import terms
from combat.reports.words import joined, lines, named


def title() -> str:
    return _("Duel")


def offer(offer: Offer) -> str:
    return named(offer.names)


def side(view: State | None, side: str) -> str:
    return side


def sheet(sheet: Data, content: Data) -> SafeString:
    known = tables.content_of(content)
    style, moves = tables.moves_of(sheet["moves"], known)
    return lines(
        format_html("<b>{}</b>", named(style.names) if style else _("A style of one's own")),
        *_by_stance([known.moves[move] for move in moves]),
        format_html("<i>{}</i>", terms.figures_key()),
    )


def opening(view: State) -> list[SafeString]:
    arena, moves = view.rules.arena, view.rules.moves
    fighters = [
        format_html(
            "{} <b>{}</b> — {}\n{}",
            mark,
            fighter.name,
            joined(", ", [fighter.style and named(fighter.style), f"{fighter.hp} HP"]),
            ", ".join(named(moves[move].names) for move in fighter.moves),
        )
        for mark, fighter in zip(terms.SEAT_MARKS, view.fighters, strict=True)
    ]
    distance = _("distance {distance}").format(distance=view.distance)
    place = lines(
        format_html("📍 <b>{}</b>, {}", named(arena.names), distance),
        arena.description and format_html("<i>{}</i>", named(arena.description)),
    )
    special = [*terms.arena_words(arena, view.arena_rules, moves), *_options(view.rules.options)]
    return [lines(*fighters), *terms.packed([place, *(format_html("• {}", rule) for rule in special)])]


def _by_stance(moves: list[Move]) -> Iterable[SafeString]:
    for stance in STANCES:
        yield format_html("<b>{}</b>", capfirst(terms.stance_words(stance)))
        here = [move for move in moves if move.start == stance]
        for move in here:
            traits = [terms.line_words([move.line]), terms.property_words(move)]
            yield format_html(
                "• {} {}→{} {} · {}",
                named(move.names),
                move.start,
                move.end,
                terms.figures(move),
                joined(", ", traits),
            )
        if not here:
            yield format_html("• {}", _("no moves"))


def _options(options: Options) -> Iterable[str]:
    usual = Options()
    if options.knockback != usual.knockback:
        yield _("Knockback adds its number to the distance.")
    if options.disturbance:
        yield _(
            "Random disturbance: a move has a {percent}-in-100 chance to take a tick more or less."
        ).format(percent=options.disturbance)
    if options.round_limit != usual.round_limit:
        yield _("Round limit: {count}.").format(count=options.round_limit)
    if options.miss_limit != usual.miss_limit:
        yield _("Deadlines missed in a row that lose the fight: {count}.").format(count=options.miss_limit)
