"""A player's characters: their sheets, and which of them fights."""

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.letters import Keyboard, button
from bot.pads.orders import RehearsalPad
from bot.talk import Talk
from combat.engine.setups import checked_name
from combat.models import Character
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import Denied, characters, results


@routes.command("sheet", "private", gettext_noop("My characters"), place=31)
def sheet(talk: Talk) -> None:
    character = characters.own(talk.player).first()
    if character is None:
        talk.reply(_("You have no character yet."), [[button(_("Make a character"), "new")]])
    else:
        show_sheet(talk, character)


def show_sheet(talk: Talk, character: Character, news: str = "", *, brief: bool = False) -> None:
    reporter = REPORTERS[character.system]
    record = results.record(character)
    text = paragraphs(
        news,
        lines(
            format_html("<b>{}</b> · {}", character.name, reporter.title()),
            reporter.sheet(character.sheet, {}),
        ),
        any(record.values()) and _("Wins: {won}. Losses: {lost}. Draws: {drawn}.").format(**record),
    )
    talk.show(text, [] if brief else _buttons(talk, character))


def _buttons(talk: Talk, character: Character) -> Keyboard:
    rows = [[button(_("✏️ Rename"), "rename", character.pk)]]
    pad = RehearsalPad(talk.player, character)
    if pad.view.round == 0:
        rows.insert(0, [pad.key(_("🎴 Loadout"))])
    for other in characters.own(talk.player).exclude(pk=character.pk):
        rows.append([button(f"👤 {other.name} · {REPORTERS[other.system].title()}", "choose", other.pk)])
    return [*rows, [button(_("➕ New character"), "new")]]


def own_character(talk: Talk, character_id: int) -> Character:
    character = characters.own(talk.player).filter(pk=character_id).first()
    if character is None:
        raise Denied(_("You no longer have that character. See /sheet."))
    return character


@routes.tap("choose")
def choose(talk: Talk, character_id: int) -> None:
    character = own_character(talk, character_id)
    characters.choose(character)
    show_sheet(talk, character, _("This character fights for you from the next fight on."))


@routes.tap("rename")
def ask_name(talk: Talk, character_id: int) -> None:
    character = own_character(talk, character_id)
    talk.ask("name", character_id=character.pk)
    talk.show(lines(_("Type the new name.")), [[button(_("↩️ Back"), "choose", character.pk)]])


@routes.answer_to("name")
def rename(talk: Talk, character_id: int) -> None:
    character = own_character(talk, character_id)
    characters.rename(character, checked_name(talk.text))
    show_sheet(talk, character)
