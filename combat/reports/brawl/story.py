"""A round, turn by turn. Only headings are marked up, as Telegram honours few tags in a message."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import wrap

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.engine.brawl import events as e
from combat.engine.brawl.content import STYLE_MOVES
from combat.engine.brawl.state import Fighter, State
from combat.reports.brawl import naming
from combat.reports.brawl.standing import standing
from combat.reports.brawl.telling import Teller
from combat.reports.reporter import LONGEST_PARAGRAPH, Played
from combat.reports.words import lines

_LONGEST_LINE = 450  # so that a line fits a paragraph even if each of its characters is escaped


def story(played: Played) -> list[SafeString]:
    told = [paragraph for heading, text in _turns(played) for paragraph in passage(heading, text)]
    return [*told, *passage(bold(_("How things stand")), by_side(played.after, standing))]


def by_side(state: State, describe: Callable[[State, Fighter], str]) -> Iterator[str]:
    for side in naming.sides(state):
        members = [fighter for fighter in state.fighters if fighter.side == side]
        if [fighter.name for fighter in members] != [side]:
            yield f"{naming.side(state, side)}:"
        yield from (f"• {describe(state, fighter)}" for fighter in members)


def bold(text: str) -> SafeString:
    return format_html("<b>{}</b>", text)


def passage(heading: SafeString, text: Iterable[str]) -> Iterator[SafeString]:
    """Plain lines under a heading: one paragraph, or more if they are too long for one."""
    paragraph = heading
    for line in text:
        for piece in map(escape, wrap(line, _LONGEST_LINE) if len(line) > _LONGEST_LINE else [line]):
            if len(paragraph) + len(piece) >= LONGEST_PARAGRAPH:
                yield paragraph
                paragraph = piece
            else:
                paragraph = lines(paragraph, piece)
    yield paragraph


def _turns(played: Played) -> list[tuple[SafeString, list[str]]]:
    teller = Teller(played.before, played.after)
    is_round = any(isinstance(event, e.TurnBegan) for event in played.events)
    first = SafeString() if is_round else bold(_("Between rounds"))
    turns: list[tuple[SafeString, list[str]]] = [(first, [])]
    idle = _("Does nothing")
    for event, following in zip(played.events, [*played.events[1:], None], strict=False):
        line = teller.line(event)
        if isinstance(event, e.TurnBegan):
            turns.append((bold(teller.name(event.who)) + escape(f" · {event.ap} AP" if event.ap else ""), []))
            if not line and (following is None or isinstance(following, e.TurnBegan | e.RoundClosed)):
                line = idle
        elif isinstance(event, e.RoundClosed):
            turns.append((bold(_("End of the round")), []))
        # NPCs end almost every turn with a rest that gains them nothing.
        idle_rest = isinstance(event, e.Rested) and not event.sp and played.after.fighters[event.who].npc
        if line and not _repeated(event, following) and not (idle_rest and turns[-1][1]):
            turns[-1][1].append(line)
    return [turn for turn in turns if turn[1]]


def _repeated(event: e.Event, following: e.Event | None) -> bool:
    """A style move that is an attack is named by that attack's own line."""
    return (
        isinstance(event, e.Styled)
        and STYLE_MOVES[event.move].kind in ("strike", "throw")
        and isinstance(following, e.Attacked | e.Moved)
    )
