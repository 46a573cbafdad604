"""Loadouts saved under names."""

from contextlib import suppress

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.handlers.typed import route
from bot.letters import button
from bot.pads.fight import fight_subject
from bot.pads.orders import OrderPad
from bot.pads.rehearsal import RehearsalPad
from bot.talk import Talk
from combat.engine.refusals import Refused
from combat.models import Character, Fight, Loadout
from combat.reports.words import lines, paragraphs
from combat.services import Denied, loadouts


def _rehearsal(talk: Talk) -> RehearsalPad:
    pad = RehearsalPad.of(talk.player)
    if pad is None:
        raise Denied(_("Make a duellist first: /new."))
    return pad


def _own(talk: Talk, character_id: int) -> Character:
    character = talk.player.characters.filter(pk=character_id).first()
    if character is None:
        raise Denied(_("You no longer have that character. See /sheet."))
    return character


@routes.command("loadouts", "private", gettext_noop("My saved loadouts"), place=33)
def typed(talk: Talk) -> None:
    character = _rehearsal(talk).character
    if talk.argument and loadouts.named(character, talk.argument):
        route(talk, talk.argument, preparing=True)
    else:
        _show(talk, character, talk.argument and _("You have no loadout of that name."))


@routes.tap("loadouts")
def tapped(talk: Talk, character_id: int) -> None:
    _show(talk, _own(talk, character_id))


def _show(talk: Talk, character: Character, news: str = "") -> None:
    pad, saved = RehearsalPad(talk.player, character.original or character), list(loadouts.of(character))
    if pad.view.round:
        raise routes.stale()
    rows = [
        [button(f"🎴 {each.name}", "load", pad.subject, each.pk), button(_("🗑 Delete"), "unsave", each.pk)]
        for each in saved
    ]
    if character.preparation:
        rows.append([button(_("💾 Save the latest loadout"), "save", character.pk, "")])
    how = (
        _("Tap one to start your next fight with it. They are also offered before every duel.")
        if saved
        else _("You have saved no loadouts yet.")
    )
    listed = (lines(wording.bold(each.name), _described(pad, each.text)) for each in saved)
    talk.show(paragraphs(news, *listed, how), [*rows, [pad.key(_("➕ Build a new one"))]])


def _described(pad: OrderPad, text: str) -> str:
    with suppress(Refused):
        return pad.describe(pad.game.read(pad.view, pad.seat, text))
    return text  # it has a campaign's own moves


@routes.tap("load")
def load(talk: Talk, subject: str, loadout_id: int) -> None:
    with OrderPad.open(talk.player, subject) as pad:
        loadout = pad.character and loadouts.of(pad.character).filter(pk=loadout_id).first()
        if not loadout:
            raise routes.stale()
        pad.take(talk, loadout.text)


def _sent_on(talk: Talk, subject: str) -> tuple[Character, str] | None:
    with suppress(Denied), OrderPad.open(talk.player, subject) as pad:
        if pad.character and (order := pad.standing()) is not None and pad.is_whole(order):
            return pad.character, pad.write(order)
    return None


@routes.tap("save")
def ask_name(talk: Talk, character_id: int, subject: str) -> None:
    """Once its fight has begun, the loadout is the character's latest."""
    own = _own(talk, character_id)
    _ask(talk, *(_sent_on(talk, subject) or (own, own.preparation)))


def _ask(talk: Talk, character: Character, text: str) -> None:
    if not text:
        raise Denied(_("You have no loadout to save yet. Build one in /loadouts."))
    talk.ask("loadout", character_id=character.pk, text=text)
    described = _described(RehearsalPad(talk.player, character.original or character), text)
    cancel = button(_("Cancel"), "loadouts", character.pk)
    talk.reply(paragraphs(described, _("Type a name for this loadout.")), [[cancel]])


@routes.answer_to("loadout")
def named(talk: Talk, character_id: int, text: str) -> None:
    _save(talk, _own(talk, character_id), text, talk.text)


@routes.command("save", "private")
def save_typed(talk: Talk) -> None:
    preparing = Fight.objects.filter(seats__player=talk.player, round=0, ended_at=None).order_by("-pk")
    sent = (_sent_on(talk, fight_subject(fight)) for fight in preparing.only("revision"))
    if not (found := next(filter(None, sent), None)):
        latest = _rehearsal(talk).character
        found = latest, latest.preparation
    if talk.argument and found[1]:
        _save(talk, *found, talk.argument)
    else:
        _ask(talk, *found)


def _save(talk: Talk, character: Character, text: str, name: str) -> None:
    loadout = loadouts.save(character, name, text)
    talk.reply(_("💾 Saved: {name}. It will be offered before every duel.").format(name=loadout.name))


@routes.tap("unsave")
def delete(talk: Talk, loadout_id: int) -> None:
    loadout = Loadout.objects.filter(pk=loadout_id, character__player=talk.player).first()
    if loadout is None:
        raise routes.stale()
    # Its text stays in the chat, so a slip of the finger loses nothing.
    news = lines(_("🗑 Deleted: {name}").format(name=loadout.name), wording.code(loadout.text))
    loadout.delete()
    _show(talk, loadout.character, news)


@routes.command("unsave", "private")
def delete_typed(talk: Talk) -> None:
    character = _rehearsal(talk).character
    if loadout := loadouts.named(character, talk.argument):
        delete(talk, loadout.pk)
    else:
        _show(talk, character, _("You have no loadout of that name."))
