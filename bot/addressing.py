"""What a typed message is meant for: which pad, which fight and which round."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone
from telegram import Message

from bot import wording
from bot.models import Post, latest_post
from bot.talk import Talk
from combat.engine.refusals import Illegal, Refused
from combat.models import Fight
from combat.models.compiled import Compiled

ENDING_UNSEEN = timedelta(days=1)  # how long an ending may take to reach him
STILL_TYPING = timedelta(seconds=30)


def replied_pad(message: Message) -> str:
    """The subject of the player's pad that is drawn on the bot's message to which this one replies."""
    original = message.reply_to_message
    if original and original.reply_markup and original.from_user and original.from_user.is_bot:
        for key in (key for row in original.reply_markup.inline_keyboard for key in row):
            if found := re.match(r"\w+:([fsw]\d+\.\d+|r\d+)(:|$)", str(key.callback_data)):
                return found[1]
    return ""


def _replied_to(message: Message) -> tuple[int, int] | None:
    """The fight and the revision for which that pad was drawn."""
    fight, dot, revision = replied_pad(message)[1:].partition(".")
    return (int(fight), int(revision)) if dot else None


def _fights_of(player: int) -> QuerySet[Fight]:
    return Fight.objects.filter(seats__player=player).only(
        "title", "round", "revision", "started_at", "ended_at"
    )


@Compiled
def _recent_fights(player: int, since: datetime) -> QuerySet[Fight]:
    return _fights_of(player).filter(Q(ended_at=None) | Q(ended_at__gt=since)).order_by("pk")


def fights_meant(talk: Talk, message: Message) -> list[Fight]:
    """Ended fights count while he may have been typing for them."""
    if (replied := _replied_to(message)) and (
        fight := _fights_of(talk.player.pk).filter(pk=replied[0]).first()
    ):
        return [fight]
    recent = _recent_fights(talk.player.pk, timezone.now() - ENDING_UNSEEN)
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


def answers_prompt(talk: Talk, message: Message, fight: Fight) -> bool:
    replied = _replied_to(message)
    if fight.revision == 0 or (replied and replied[1] == fight.revision):
        return True  # there is no earlier round that it could be for
    post = latest_post(talk.chat_id, wording.about_fight(fight.pk))
    if post is None or post.asked_round != fight.round or post.asked_in is None:
        return False
    replies_to_older = bool(
        replied and message.reply_to_message and message.reply_to_message.message_id < post.asked_in
    )
    return post.asked_in < message.message_id and not replies_to_older


def is_attempt(read: Callable[[Any, int, str], object], view: Any, seat: int, text: str) -> bool:
    """Whether the text is in the game's words, legal or not."""
    try:
        read(view, seat, text)
    except Refused as error:
        return isinstance(error, Illegal)
    return True


def label(fight: Fight) -> str:
    return f"{fight.shown_number} · {wording.round_name(fight.round)} · {fight.title}"
