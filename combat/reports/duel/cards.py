"""What the cards in the timeline's lanes say."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.duel import events as ev
from combat.engine.duel.orders import Block, ChangeStance, Dodge, Interact
from combat.engine.duel.state import State
from combat.reports.drawing import GREEN, MUTED, RED, SIDES, VIOLET, YELLOW
from combat.reports.duel import terms

STEEL = "#c9d4e8"


class Card(NamedTuple):
    seat: int
    start: int
    end: int
    colour: str
    title: str
    result: str = ""
    notes: tuple[tuple[str, bool], ...] = ()  # each with whether it tells of shock
    solid: bool = False  # a blow that landed

    @property
    def lines(self) -> int:
        return 1 + len(self.notes) + bool(self.result)


def cards(view: State, events: Sequence[ev.Event]) -> list[Card]:
    return [card for event in events for card in _cards(view, event, events) if card.end > card.start]


def _cards(view: State, event: ev.Event, events: Sequence[ev.Event]) -> Iterator[Card]:
    match event:
        case ev.Swung():
            yield _move(view, event, events)
        case ev.Paused(seat, start, end):
            yield Card(seat, start, end, YELLOW, capfirst(_("shock {shock}").format(shock=end - start)))
        case ev.GotUp(seat, start, end):
            yield Card(
                seat,
                start,
                end,
                RED,
                pgettext("duel picture", "Knocked down"),
                pgettext("duel picture", "gets up"),
            )
        case ev.Acted(seat, start, end, Block()):
            breaks = (e.tick for e in events if isinstance(e, ev.BlockBroken) and e.seat == seat)
            broken = next((tick for tick in breaks if start < tick <= end), end)
            yield Card(seat, start, broken, STEEL, pgettext("duel picture", "Block"))
            yield Card(seat, broken, end, RED, pgettext("duel picture", "Block broken"))
        case ev.Acted(seat, start, end, Dodge(line)):
            yield Card(
                seat,
                start,
                end,
                GREEN,
                pgettext("duel picture", "Dodge: {line}").format(line=terms.line_words([line])),
            )
        case ev.Acted(seat, start, end, ChangeStance(to)):
            yield Card(seat, start, end, MUTED, _("To stance {number}").format(number=to))
        case ev.Acted(seat, start, end, action):
            colour = VIOLET if isinstance(action, Interact) else MUTED
            yield Card(seat, start, end, colour, capfirst(terms.step_words(view.rules, action)))


def _move(view: State, swing: ev.Swung, events: Sequence[ev.Event]) -> Card:
    blows = (event for event in events if isinstance(event, ev.Blow))
    blow = next((blow for blow in blows if (blow.seat, blow.tick) == (swing.seat, swing.end)), None)
    notes = []
    if swing.stepped:
        notes.append((_("steps in +{ticks}").format(ticks=swing.stepped), False))
    if swing.delay:
        notes.append((_("shock {shock}").format(shock=f"+{swing.delay}"), True))
    title = terms.step_words(view.rules, swing.move)
    landed = blow is not None and blow.outcome in ("hit", "weakened")
    return Card(
        swing.seat, swing.start, swing.end, SIDES[swing.seat], title, _result(blow), tuple(notes), landed
    )


def _result(blow: ev.Blow | None) -> str:
    if blow is None:
        return pgettext("duel picture", "cut short")
    if blow.pierced:
        return (
            pgettext("duel picture", "pierces, halved")
            if blow.outcome == "weakened"
            else _("pierces the block")
        )
    return {
        "hit": pgettext("duel picture", "hits"),
        "weakened": pgettext("duel picture", "hits, halved"),
        "blocked": pgettext("duel", "blocked"),
        "evaded": pgettext("duel picture", "evaded"),
        "out_of_reach": pgettext("duel picture", "out of reach"),
    }[blow.outcome]
