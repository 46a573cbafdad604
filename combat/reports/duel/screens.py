"""The duel's menus in words."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.duel.checking import runs
from combat.engine.duel.content import MOVES_KNOWN, Move
from combat.engine.duel.menus.pages import Option, Page
from combat.engine.duel.orders import (
    DODGE_TIME,
    STANCE_TIME,
    Block,
    ChangeStance,
    Dodge,
    Interact,
    Step,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.setup import tables
from combat.engine.duel.state import State
from combat.engine.game import Data, Menu
from combat.reports.duel import orders, sheets, story, terms
from combat.reports.reporter import LONGEST_SCREEN, Choice, Rows, Screen
from combat.reports.words import length, lines, named, paragraphs, plain

LONGEST_LABEL = 36  # what a phone shows of a button that has a row to itself


def screen(view: State, seat: int, menu: Menu[Any, Any]) -> Screen:
    assert isinstance(menu, Page)
    if view.round == 0:
        loadout = menu.draft or menu.so_far
        body = orders.loadout_words(view.rules, loadout) if loadout else SafeString()
        text = _fitted("", body, _loadout_question(menu))
    else:
        body = (
            orders.order(view, seat, menu.draft)
            if menu.draft
            else lines(capfirst(terms.run_words(view.rules, menu.so_far)))
        )
        text = _fitted(story.standing(view), body, _question(menu))
    return Screen(text, _rows(menu.choices, lambda option: _label(view, seat, menu, option)))


def sheet_screen(menu: Menu[Data, Any], content: Data) -> Screen:
    assert isinstance(menu, Page)
    if menu.draft:
        return Screen(_fitted("", sheets.sheet(menu.draft, content), ""), [])
    if menu.asks == "style":
        text = lines(
            _("Take a ready style, or pick seven moves yourself."),
            _(
                "Boxing is quick and close, taekwondo is heavy kicks from afar, and Muay Thai has some "
                "of each."
            ),
        )
    else:
        moves = tables.content_of(content).moves
        question = _("Choose move {number} of {count}. 1→2 means that it starts in stance 1 and ends in 2.")
        text = _fitted(
            "",
            lines(", ".join(named(moves[move].names) for move in menu.so_far)),
            lines(question.format(number=len(menu.so_far) + 1, count=MOVES_KNOWN), terms.figures_key()),
        )
    return Screen(text, _rows(menu.choices, _sheet_label))


def _fitted(head: str, body: SafeString, question: str) -> SafeString:
    """Only the body can be long. If it is, it loses its markup and its end."""
    room = LONGEST_SCREEN - length(plain(paragraphs(head, "…", question)))
    shown: str = body
    while length(plain(lines(shown))) > room:
        shown = Truncator(plain(lines(shown))).chars(min(room, len(plain(lines(shown))) - 10))
    return paragraphs(head, shown, question)


def _question(page: Page) -> SafeString:
    kinds = {option.kind for option in page.choices}
    question = {
        "opening": _("Tap moves or an opening action, or type your order."),
        "moves": _("Now the moves, or a closing action."),
        "closing": _("Send it, go on with the combo, or add a closing action.")
        if "longer" in kinds
        else _("Send it, or add a closing action."),
        "nothing": _("The order is ready to send."),
        "close": _("How many steps closer? Each takes 1 tick."),
        "retreat": _("How many steps back? Each takes 2 ticks."),
        "block": _("For how many ticks? A block stops all but piercing blows."),
        "dodge": _("Which line to dodge? It takes {ticks} and lasts through your next move.").format(
            ticks=terms.ticks(DODGE_TIME)
        ),
        "stance": _("Which stance? The change takes {ticks}.").format(ticks=terms.ticks(STANCE_TIME)),
        "interact": _("What do you do with the surroundings?"),
        "deed": _("Type what you do. The GM will decide its time and effect."),
        "say": _("Type your line. It will appear in the round's report."),
    }[page.asks]
    key = [
        "advice" in kinds and _("⭐ suggested"),
        "longer" in kinds and _("➕ with the moves above"),
        kinds & {"run", "longer"} and terms.figures_key(),
    ]
    legend = " · ".join(part for part in key if part)
    return lines(question, legend and format_html("<i>{}</i>", legend))


def _loadout_question(page: Page) -> SafeString:
    question = {
        "start": _(
            "Prepare your secret loadout: a combo for each stance. Take a ready one, type one, or "
            "begin by choosing the stance in which you start."
        ),
        "combos": _("Send the stance alone, or go on to build your combos."),
        "combo": _("The combo for stance {number}: which move comes next?"),
        "alternative": _("The alternative for stance {number}: one move to use instead of the combo."),
        "nothing": _("The loadout is ready to send."),
    }[page.asks]
    return lines(
        question.format(number=page.stance), page.stance and format_html("<i>{}</i>", terms.figures_key())
    )


def _rows(options: Sequence[Option], label: Callable[[Option], str]) -> Rows:
    rows = []
    for across, group in groupby(options, _across):
        choices = [Choice(_cut(label(option), LONGEST_LABEL), option.key) for option in group]
        rows += [choices[first : first + across] for first in range(0, len(choices), across)]
    return rows


def _across(option: Option) -> int:
    """How many such buttons share a row."""
    return 6 if option.key.isdigit() else 2 if option.kind == "action" else 1


def _cut(text: str, most: int) -> str:
    return Truncator(text).chars(most)


def _label(view: State, seat: int, page: Page, option: Option) -> str:
    match option.kind:
        case "advice":
            return "⭐ " + _advice(view, option.value)
        case "run" | "longer":
            move = arena.move_for(view, seat, option.value[-1])
            return _move_label("➕ " if option.kind == "longer" else "", move, terms.figures(move))
        case "whole":
            first, *between, last = (named(view.rules.moves[move].names) for move in option.value)
            return " → ".join((first, "…", last) if between else (first, last))
        case "move":
            return _linked_label(arena.move_for(view, seat, option.value.id))
        case "step":
            return option.key if option.key.isdigit() else _step_label(view, seat, option.value)
        case "stance":
            moves = [view.rules.moves[move] for move in view.fighters[seat].moves]
            return _stance_label(option.value, [move for move in moves if move.start == option.value])
        case "action":
            return {
                "close": _("⏩ Close in"),
                "retreat": _("⏪ Retreat"),
                "block": _("🛡 Block"),
                "dodge": _("💨 Dodge"),
                "stance": _("🔄 Stance"),
                "interact": _("🌿 Surroundings"),
            }[option.value]
        case "own":
            return _("✍️ Something else…") if view.round else _("Build my combos")
        case "enough":
            return _("End the combo here") if page.asks == "combo" else _("No alternative")
        case "say":
            return _("💬 Add a line of role-play")
        case _:
            return pgettext("duel", "More…")


def _sheet_label(option: Option) -> str:
    match option.kind:
        case "style":
            return named(option.value.names)
        case "move":
            return _linked_label(option.value)
        case "own":
            return _("Pick seven moves")
        case _:
            return pgettext("duel", "More…")


def _advice(view: State, steps: Sequence[Step]) -> str:
    """As many whole steps as fit."""
    words = capfirst(terms.run_words(view.rules, steps))
    for count in range(len(steps) - 1, 0, -1):
        if len(words) <= LONGEST_LABEL - 2:
            break
        words = capfirst(terms.run_words(view.rules, steps[:count])) + " …"
    return words


def _move_label(mark: str, move: Move, numbers: str) -> str:
    return f"{mark}{_cut(named(move.names), LONGEST_LABEL - len(mark + numbers) - 1)} {numbers}"


def _linked_label(move: Move) -> str:
    return _move_label("", move, f"{move.start}→{move.end} {terms.figures(move)}")


def _step_label(view: State, seat: int, step: Step) -> str:
    words = capfirst(terms.step_words(view.rules, step))
    match step:
        case Block():
            return f"🛡 {words}"
        case Dodge(line):
            moves = (view.rules.moves[move] for move in view.fighters[1 - seat].moves)
            return _listed(capfirst(terms.line_words([line])), [move for move in moves if move.line == line])
        case ChangeStance(int(to)):
            return _stance_label(
                to, [view.rules.moves[run[0]] for run in runs(view, seat, to) if len(run) == 1]
            )
        case Interact() if ruling := arena.ruling_on(view.rules.arena, step):
            return f"{_cut(words, LONGEST_LABEL - 4)} ⏱{ruling.time}"
        case _:
            return words


def _stance_label(stance: int, moves: Sequence[Move]) -> str:
    return _listed(capfirst(_("stance {number}").format(number=stance)), moves)


def _listed(title: str, moves: Sequence[Move]) -> str:
    return f"{title}: " + (", ".join(named(move.names) for move in moves) or _("no moves"))
