"""Plain text: an order, a loadout for the next fight, or the answer to a question."""

import re
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from telegram import Message
from telegram.ext import MessageHandler, filters

from bot import addressing, links, routes, wording
from bot.letters import Button
from bot.models import Question
from bot.pads.fight import FightPad, fight_subject
from bot.pads.orders import OrderPad
from bot.pads.pad import proposal
from bot.pads.rehearsal import RehearsalPad
from bot.talk import Talk
from combat.engine.refusals import Refused
from combat.models import Fight
from combat.reports.refusals import refusal
from combat.reports.words import lines
from combat.services import Denied, MovedOn, fights, secrets
from combat.services.bout import Bout, locked

PLAIN = filters.TEXT & ~filters.COMMAND
LIST = re.compile(r"^\s*\d[.):]", re.MULTILINE)  # how a loadout looks, even a misspelt one
QUESTION_STANDS = timedelta(minutes=30)


@routes.on(MessageHandler, filters=PLAIN & filters.ChatType.PRIVATE & filters.UpdateType.MESSAGE)
def typed(talk: Talk) -> None:
    assert talk.message
    question, subject = talk.drop_question(), addressing.replied_pad(talk.message)
    if subject and not (question and question.facts.get("subject") == subject):
        # By replying he has said what it is for, whatever I asked him last.
        if subject.startswith("f"):
            route(talk, talk.text)
        else:
            with OrderPad.open(talk.player, subject) as pad:
                pad.take(talk, talk.text)
    elif not (question and _answer(talk, question)):
        route(talk, talk.text, lapsed=question)


def _answer(talk: Talk, question: Question) -> bool:
    """False if it is old, or what it was asked for has moved on."""
    if timezone.now() - question.asked_at > QUESTION_STANDS:
        return False
    try:
        routes.questions[question.kind](talk, **question.facts)
    except MovedOn:
        return False
    except Refused as error:
        talk.ask(question.kind, **question.facts)
        talk.reply(lines(refusal(error), _("Type it again, or send /status to leave it.")))
    return True


def route(talk: Talk, text: str, *, preparing: bool = False, lapsed: Question | None = None) -> None:
    assert talk.message
    meant = addressing.fights_meant(talk, talk.message)
    if preparing:
        meant = [fight for fight in meant if fight.round == 0 and not fight.ended_at]
    if not meant:
        _rehearse(talk, text, preparing)
    elif len(meant) == 1:
        _order(talk, talk.message, meant[0], text, lapsed)
    else:
        rows = [
            [proposal(talk.player, addressing.label(fight), "order", fight_subject(fight), text)]
            for fight in meant
            if not fight.ended_at
        ]
        tip = _("Next time, reply to that fight's message and I will not need to ask.")
        talk.reply(lines(_("❓ Which fight is this for? Nothing has been sent yet."), tip), rows)


def _order(talk: Talk, message: Message, fight: Fight, text: str, lapsed: Question | None) -> None:
    with locked(fight.pk) as bout:
        pad = FightPad(bout, talk.player)
        if not addressing.answers_prompt(talk, message, bout.fight):
            doubt = _("⌛ This came too late for its round, so it was not accepted.")
        elif lapsed and _may_be_no_order(pad, lapsed):
            doubt = lines(_("❓ Is this your order? I had asked you for something else."), pad.what_stands())
        else:
            pad.take(talk, text)
            return
        label = _("Send it for round {round}").format(round=bout.fight.round)
        talk.reply(
            lines(doubt, wording.heading(bout.fight)),
            [[proposal(talk.player, label, "order", pad.subject, text)]],
        )


def _may_be_no_order(pad: FightPad, lapsed: Question) -> bool:
    """A guess or a standing order reads just like a real one, which it would send or replace."""
    return pad.standing() is not None or lapsed.facts.get("subject", "")[1:] == pad.subject[1:]


def _rehearse(talk: Talk, text: str, preparing: bool) -> None:
    pad = RehearsalPad.of(talk.player)
    if pad and (
        preparing or addressing.is_attempt(pad.game.read, pad.view, pad.seat, text) or LIST.search(text)
    ):
        pad.take(talk, text)
    elif preparing:
        raise Denied(_("Make a duellist first: /new."))
    else:
        raise Denied(_("No fight is waiting for your order. Try /spar, or see /help."))


@routes.on(MessageHandler, filters=PLAIN & filters.ChatType.GROUPS & filters.UpdateType.MESSAGE)
def said_in_group(talk: Talk) -> None:
    if not talk.known_player or not talk.known_campaign:
        return
    for seat in fights.running(talk.known_player.seats.filter(fight__campaign=talk.known_campaign)):
        bout = Bout.of(seat.fight_id)
        # The public view, or the answer itself would tell the group about his loadout.
        if addressing.is_attempt(bout.game.read, secrets.view(bout, None), seat.number, talk.text):
            text = _(
                "🙈 Orders are secret, and everyone here can read this one. It was not accepted: send it to me in private."
            )
            link = Button(_("Give my order in private"), url=links.deep_link("fight", seat.fight_id))
            talk.reply(text, [[link]])
            return
