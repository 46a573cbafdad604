"""Plain text: finding the fight and the round that it is meant for."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from telegram import Message
from telegram.ext import MessageHandler, filters

from bot import links, routes, wording
from bot.letters import Button
from bot.models import Post
from bot.pads.orders import FightPad, RehearsalPad, fight_subject
from bot.pads.pad import proposal
from bot.talk import Talk
from combat.engine.refusals import Illegal, Refused
from combat.models import Fight
from combat.reports.refusals import refusal
from combat.reports.words import lines
from combat.services import Denied, MovedOn, fights, secrets
from combat.services.bout import Bout, locked

PLAIN = filters.TEXT & ~filters.COMMAND
LIST = re.compile(r"^\s*\d[.):]", re.MULTILINE)  # how a loadout looks, even a misspelt one
ENDING_UNSEEN = timedelta(days=1)  # how long an ending may take to reach him
STILL_TYPING = timedelta(seconds=30)


@routes.on(MessageHandler, filters=PLAIN & filters.ChatType.PRIVATE & filters.UpdateType.MESSAGE)
def typed(talk: Talk) -> None:
    if question := talk.drop_question():
        # If what it was asked for has moved on, he is probably typing an order.
        with suppress(MovedOn):
            try:
                routes.questions[question.kind](talk, **question.facts)
            except Refused as error:
                talk.ask(question.kind, **question.facts)
                talk.reply(lines(refusal(error), _("Type it again, or send /status to leave it.")))
            return
    route(talk, talk.text)


def route(talk: Talk, text: str, *, preparing: bool = False) -> None:
    assert talk.message
    meant = _fights_meant(talk, talk.message)
    if preparing:
        meant = [fight for fight in meant if fight.round == 0 and not fight.ended_at]
    if not meant:
        _rehearse(talk, text, preparing)
    elif len(meant) == 1:
        _order(talk, talk.message, meant[0], text)
    else:
        rows = [
            [proposal(talk.player, _label(fight), "order", fight_subject(fight.pk, fight.revision), text)]
            for fight in meant
            if not fight.ended_at
        ]
        tip = _("Next time, reply to that fight's message and I will not need to ask.")
        talk.reply(lines(_("❓ Which fight is this for? Nothing has been sent yet."), tip), rows)


def _label(fight: Fight) -> str:
    return f"№{fight.pk} · {wording.round_name(fight.round)} · {fight.title}"


def _fights_meant(talk: Talk, message: Message) -> list[Fight]:
    """Ended fights count while he may have been typing for them."""
    his = Fight.objects.filter(seats__player=talk.player).only(
        "title", "round", "revision", "started_at", "ended_at"
    )
    if (replied := _replied_to(message)) and (fight := his.filter(pk=replied[0]).first()):
        return [fight]
    recent = list(
        his.filter(Q(ended_at=None) | Q(ended_at__gt=timezone.now() - ENDING_UNSEEN)).order_by("pk")
    )
    running = [fight for fight in recent if not fight.ended_at]
    ended = {wording.about_fight(fight.pk): fight for fight in recent if fight.ended_at}
    if not ended:
        return running
    seen = Post.objects.filter(chat_id=talk.chat_id, about__in=ended, asked_in__lt=message.message_id)
    seen_rounds = dict(seen.values_list("about", "asked_round"))
    for about, fight in ended.items():
        assert fight.ended_at
        overlapped = any(other.started_at < fight.ended_at for other in running)
        if seen_rounds.get(about) != fight.round or (
            overlapped and message.date < fight.ended_at + STILL_TYPING
        ):
            return [*running, fight]
    return running


def _replied_to(message: Message) -> tuple[int, int | None] | None:
    """The fight, and its revision if that is known, of the bot's message that this one replies to."""
    original = message.reply_to_message
    if original is None or not (original.from_user and original.from_user.is_bot):
        return None
    for row in original.reply_markup.inline_keyboard if original.reply_markup else ():
        for key in row:
            if found := re.search(r"^\w+:f(\d+)\.(\d+)", str(key.callback_data)):
                return int(found[1]), int(found[2])
    return None


def _order(talk: Talk, message: Message, fight: Fight, text: str) -> None:
    with locked(fight.pk) as bout:
        pad = FightPad(bout, talk.player)
        if _answers_prompt(talk, message, bout.fight):
            pad.take(talk, text)
            return
        late = _("⌛ This came too late for its round, so it was not accepted.")
        label = _("Send it for round {round}").format(round=bout.fight.round)
        talk.reply(
            lines(late, wording.heading(bout.fight)),
            [[proposal(talk.player, label, "order", pad.subject, text)]],
        )


def _answers_prompt(talk: Talk, message: Message, fight: Fight) -> bool:
    replied = _replied_to(message)
    if fight.revision == 0 or (replied and replied[1] == fight.revision):
        return True  # there is no earlier round that it could be for
    post = Post.objects.filter(chat_id=talk.chat_id, about=wording.about_fight(fight.pk)).first()
    if post is None or post.asked_round != fight.round or post.asked_in is None:
        return False
    replies_to_older = bool(
        replied and message.reply_to_message and message.reply_to_message.message_id < post.asked_in
    )
    return post.asked_in < message.message_id and not replies_to_older


def _rehearse(talk: Talk, text: str, preparing: bool) -> None:
    pad = RehearsalPad.of(talk.player)
    if pad and (preparing or _is_meant_for(pad.game.read, pad.view, pad.seat, text) or LIST.search(text)):
        pad.take(talk, text)
    elif preparing:
        raise Denied(_("Make a duellist first: /new."))
    else:
        raise Denied(_("No fight is waiting for your order. Try /spar, or see /help."))


def _is_meant_for(read: Callable[[Any, int, str], object], view: Any, seat: int, text: str) -> bool:
    """Whether the text is in the game's words, legal or not."""
    try:
        read(view, seat, text)
    except Refused as error:
        return isinstance(error, Illegal)
    return True


@routes.on(
    MessageHandler,
    filters=(PLAIN | filters.Regex(r"^/stance\s"))
    & filters.ChatType.PRIVATE
    & filters.UpdateType.EDITED_MESSAGE,
)
def edited(talk: Talk) -> None:
    """Telegram reports edits that nobody made, so an edit only ever proposes."""
    assert talk.message
    text, rows, closed = talk.text.removeprefix("/"), [], None
    meant = [fight for fight in _fights_meant(talk, talk.message) if not fight.ended_at]
    for fight in meant:
        if talk.message.date < fight.started_at.replace(microsecond=0):
            continue
        if not _answers_prompt(talk, talk.message, fight):
            continue
        try:
            pad = FightPad(Bout.of(fight.pk), talk.player)
        except Denied as why:
            closed = why
            continue
        with suppress(Refused):
            if pad.read(text) == pad.standing():
                return
        rows.append([proposal(talk.player, _label(fight), "order", pad.subject, text)])
    if not meant and (ahead := RehearsalPad.of(talk.player)):
        with suppress(Refused):
            if ahead.standing() not in (None, ahead.read(text)):
                rows.append([proposal(talk.player, ahead.character.name, "order", ahead.subject, text)])
    if rows:
        talk.reply(_("Editing a message does not change your order. Tap to send the new text as one."), rows)
    elif closed:
        talk.reply(lines(_("Editing a message does not change your order."), str(closed)))


@routes.on(MessageHandler, filters=PLAIN & filters.ChatType.GROUPS & filters.UpdateType.MESSAGE)
def said_in_group(talk: Talk) -> None:
    if not talk.known_player or not talk.known_campaign:
        return
    for seat in fights.running(talk.known_player.seats.filter(fight__campaign=talk.known_campaign)):
        bout = Bout.of(seat.fight_id)
        # The public view, or the answer itself would tell the group about his loadout.
        if _is_meant_for(bout.game.read, secrets.view(bout, None), seat.number, talk.text):
            text = _(
                "🙈 Orders are secret, and everyone here can read this one. It was not accepted: send it to me in private."
            )
            link = Button(_("Give my order in private"), url=links.deep_link("fight", seat.fight_id))
            talk.reply(text, [[link]])
            return
