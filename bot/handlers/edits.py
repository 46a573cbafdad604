"""An edited message. Telegram reports edits that nobody made, so an edit only ever proposes."""

from django.utils.translation import gettext as _
from telegram import Message
from telegram.ext import MessageHandler, filters

from bot import addressing, routes
from bot.handlers.typed import PLAIN
from bot.pads.fight import FightPad
from bot.pads.orders import OrderPad
from bot.pads.pad import proposal
from bot.pads.rehearsal import RehearsalPad
from bot.talk import Talk
from combat.engine.refusals import Refused
from combat.models import Fight
from combat.reports.words import lines
from combat.services import Denied
from combat.services.bout import Bout

ORDERS = (PLAIN | filters.Regex(r"^/stance\s")) & filters.ChatType.PRIVATE


@routes.on(MessageHandler, filters=ORDERS & filters.UpdateType.EDITED_MESSAGE)
def edited(talk: Talk) -> None:
    assert talk.message
    text, closed = talk.text.removeprefix("/"), None
    pads: dict[str, OrderPad] = {}
    running = [fight for fight in addressing.fights_meant(talk, talk.message) if not fight.ended_at]
    for fight in running:
        if addressing.answers_prompt(talk, talk.message, fight):
            try:
                pad = FightPad(Bout.of(fight.pk), talk.player)
            except Denied as why:
                closed = why
                continue
            if _is_later(talk.message, fight) or _may_be_made_ahead(pad, text):
                pads[addressing.label(fight)] = pad
    if not running and (ahead := RehearsalPad.of(talk.player)) and _may_be_made_ahead(ahead, text):
        pads[ahead.character.name] = ahead
    if any(_changes_nothing(each, text) for each in pads.values()):
        return
    if pads:
        rows = [[proposal(talk.player, label, "order", each.subject, text)] for label, each in pads.items()]
        talk.reply(_("Editing a message does not change your order. Tap to send the new text as one."), rows)
    elif closed:
        talk.reply(lines(_("Editing a message does not change your order."), str(closed)))


def _is_later(message: Message, fight: Fight) -> bool:
    return message.date >= fight.started_at.replace(microsecond=0)


def _may_be_made_ahead(pad: OrderPad, text: str) -> bool:
    preparing = pad.view.round == 0 and pad.standing() is not None
    return preparing and addressing.is_attempt(pad.game.read, pad.view, pad.seat, text)


def _changes_nothing(pad: OrderPad, text: str) -> bool:
    try:
        return bool(pad.read(text) == pad.standing())
    except Refused:
        return False
