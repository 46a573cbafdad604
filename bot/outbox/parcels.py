"""The courier's side of the database: what a chat is owed next, and what has reached it."""

import logging
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone, translation
from django.utils.html import escape
from django.utils.translation import gettext as _

from bot import letters
from bot.letters import Letter
from bot.models import Post, latest_post
from bot.notices import Reader, compose
from combat.models import Notice, Pulse
from combat.models.compiled import Compiled
from combat.services import clock, presence
from combat.services.spells import DATABASE_TROUBLE

log = logging.getLogger(__name__)

LOOK_AHEAD = 20

_unsent = Compiled(
    lambda chat_id: Notice.objects.filter(chat_id=chat_id, sent_at=None).order_by("pk")[:LOOK_AHEAD]
)


class Parcel(NamedTuple):
    """A notice as the messages that are still to be sent."""

    notice: Notice
    messages: list[Letter]
    post: Post | None  # what the last message edits
    reader: Reader
    more: bool


def chats_owed() -> list[int]:
    Pulse.beat(Pulse.Part.COURIER, timezone.now())
    return list(Notice.objects.filter(sent_at=None).values_list("chat_id", flat=True).distinct())


def next_parcel(chat_id: int) -> Parcel | None:
    """Notices that have gone stale, or that a later one overwrites, are dropped on the way."""
    while unsent := _unsent(chat_id):
        for index, notice in enumerate(unsent, 1):
            reader, later = Reader(notice), unsent[index:]
            overwritten = _edits(notice) and any(_edits(other) == _edits(notice) for other in later)
            composed = [] if overwritten else _compose(reader)
            parts = [part for letter in composed for part in letters.messages(letter)][notice.parts_sent :]
            if parts:
                return Parcel(
                    notice, parts, _post(chat_id, parts[-1]), reader, more=bool(later) or index == LOOK_AHEAD
                )
            with transaction.atomic():
                _close(notice)
    return None


def _edits(notice: Notice) -> tuple[str, object] | None:
    """The message that this notice would only redraw."""
    subjects = {
        Notice.Kind.REPLY.value: notice.facts.get("message_id"),
        Notice.Kind.CHALLENGE.value: notice.facts.get("challenge"),
        Notice.Kind.STATUS.value: (notice.fight_id, notice.facts.get("played")),
        Notice.Kind.ALLY_ORDER.value: (notice.fight_id, notice.facts.get("seat")),
    }
    return (notice.kind, subject) if (subject := subjects.get(notice.kind)) else None


def _compose(reader: Reader) -> list[Letter]:
    try:
        return compose(reader)
    except DATABASE_TROUBLE:
        raise
    except Exception:
        log.exception("Notice %s could not be put into words", reader.notice.pk)
        with translation.override(reader.language):
            return [Letter(escape(_("I have news of your fight but failed to show it. Send /status.")))]


def _post(chat_id: int, letter: Letter) -> Post | None:
    if not letter.about or not (letter.edits or letter.message_id):
        return None
    post = latest_post(chat_id, letter.about)
    return post if post and letter.message_id in (None, post.message_id) else None


@transaction.atomic
def sent(parcel: Parcel, letter: Letter, message_id: int | None, last: bool) -> None:
    """`message_id` is that of a new message, and None after an edit."""
    notice = parcel.notice
    if last:
        _close(notice)
        parcel.reader.remember_hint()
    else:
        Notice.objects.filter(pk=notice.pk).update(parts_sent=notice.parts_sent)
    if letter.about and message_id:
        _remember_post(notice, letter, message_id)


def _remember_post(notice: Notice, letter: Letter, message_id: int) -> None:
    key = {"chat_id": notice.chat_id, "about": letter.about}
    facts = {"message_id": message_id, "is_photo": bool(letter.picture), "story": "\n\n".join(letter.story)}
    if letter.asks_round is not None and (
        notice.starts_clock or not Post.objects.filter(**key, asked_round=letter.asks_round).exists()
    ):
        facts |= {"asked_round": letter.asks_round, "asked_in": message_id}
    if not Post.objects.filter(**key).update(**facts, posted_at=timezone.now()):
        Post.objects.create(**key, **facts)


def _close(notice: Notice) -> None:
    if notice.starts_clock and notice.fight_id:
        clock.prompt_sent(notice)
    # A reply may quote a hidden order, and is not needed again.
    Notice.objects.filter(pk=notice.pk).update(sent_at=timezone.now(), facts={})


@transaction.atomic
def give_up(chat_id: int) -> None:
    presence.lost(chat_id)
    for notice in Notice.objects.filter(chat_id=chat_id, sent_at=None).order_by("fight_id"):
        _close(notice)
