"""A player's characters: their sheets, and which of them fights."""

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.letters import Keyboard, button
from bot.pads.rehearsal import RehearsalPad
from bot.talk import Talk
from combat.engine.names import checked_name, folded
from combat.models import Character
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import Denied, characters, results


@routes.command("sheet", "private", gettext_noop("My characters"), place=31)
def sheet(talk: Talk) -> None:
    own = list(characters.own(talk.player))
    character = own[0] if own else None
    if named := [each for each in own if folded(each.name) == folded(talk.argument)]:
        choose(talk, named[0].pk)
    elif character is None:
        talk.reply(_("You have no character yet."), [[button(_("Make a character"), "new")]])
    elif talk.argument:
        show_sheet(talk, character, _("You have no character of that name."))
    else:
        show_sheet(talk, character)


def show_sheet(talk: Talk, character: Character, news: str = "", *, brief: bool = False) -> None:
    reporter = REPORTERS[character.system]
    record, sparring = results.record(character), results.record(character, sparring=True)
    text = paragraphs(
        news,
        lines(
            format_html("<b>{}</b> · {}", character.name, reporter.title()),
            reporter.sheet(character.sheet, {}),
        ),
        lines(
            _("Wins: {won}. Losses: {lost}. Draws: {drawn}.").format(**record),
            any(sparring.values())
            and _("In sparring: {won} won, {lost} lost, {drawn} drawn.").format(**sparring),
        ),
    )
    talk.show(text, [] if brief else _buttons(talk, character))


def _buttons(talk: Talk, character: Character) -> Keyboard:
    rows = [
        [button(_("🤖 Fight the computer"), "spar", character.system, "gentle")],
        [button(_("✏️ Rename"), "rename", character.pk), button(_("🚪 Retire"), "retire", character.pk)],
    ]
    pad = RehearsalPad(talk.player, character)
    if pad.view.round == 0:
        rows.insert(1, [pad.key(_("🎴 Loadout")), button(_("💾 Saved ones"), "loadouts", character.pk)])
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


def _chosen(talk: Talk) -> Character:
    character = characters.own(talk.player).first()
    if character is None:
        raise Denied(_("You have no character yet."))
    return character


@routes.command("rename", "private")
def rename_typed(talk: Talk) -> None:
    character = _chosen(talk)
    if talk.argument:
        characters.rename(character, checked_name(talk.argument))
        show_sheet(talk, character)
    else:
        ask_name(talk, character.pk)


@routes.command("retire", "private")
def retire_typed(talk: Talk) -> None:
    named = [each for each in characters.own(talk.player) if folded(each.name) == folded(talk.argument)]
    if talk.argument and not named:
        raise Denied(_("You have no character of that name."))
    ask_to_retire(talk, (named[0] if named else _chosen(talk)).pk)


@routes.tap("retire")
def ask_to_retire(talk: Talk, character_id: int) -> None:
    character = own_character(talk, character_id)
    text = _("Retire this character for good: {name}? Running fights go on, and campaigns keep their copies.")
    rows = [
        [button(_("No, keep it"), "sheets")],
        [button(_("🚪 Yes, retire"), "retired", character.pk, style="danger")],
    ]
    talk.show(text.format(name=character.name), rows)


@routes.tap("sheets")
def back_to_sheet(talk: Talk) -> None:
    show_sheet(talk, _chosen(talk))


@routes.tap("retired")
def retire(talk: Talk, character_id: int) -> None:
    character = own_character(talk, character_id)
    characters.retire(character)
    news = _("🚪 {name} retires.").format(name=character.name)
    if following := characters.own(talk.player).first():
        show_sheet(talk, following, news)
    else:
        talk.show(news, [[button(_("Make a character"), "new")]])
