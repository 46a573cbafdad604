"""Deleting the rows that have done their job. Fights, rounds and characters are kept for good."""

import logging
from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from bot import panel, wording
from bot.models import Draft, Post, Question, Update
from combat.models import Challenge, Fight, LoginLink, Notice, Seat

log = logging.getLogger(__name__)

UPDATES_KEPT = timedelta(days=3)  # Telegram may repeat one for a day
NOTICES_KEPT = timedelta(days=7)
TALK_KEPT = timedelta(days=30)
ATTEMPTS_KEPT = timedelta(days=1)  # longer than a lockout
BATCH = 500  # on SQLite, everyone waits while one is deleted


def prune() -> None:
    now = timezone.now()
    long_ago = now - TALK_KEPT
    spent: list[QuerySet[Any]] = [
        Update.objects.filter(data__isnull=True, received_at__lt=now - UPDATES_KEPT),
        Notice.objects.filter(sent_at__lt=now - NOTICES_KEPT),
        Draft.objects.filter(~_fighting_since("changed_at"), changed_at__lt=long_ago),
        Question.objects.filter(~_fighting_since("asked_at"), asked_at__lt=long_ago),
        Post.objects.filter(posted_at__lt=long_ago).exclude(about__in=_live_subjects(long_ago)),
        Session.objects.filter(expire_date__lt=now),
        LoginLink.objects.filter(expires_at__lt=now),
        AccessAttempt.objects.filter(attempt_time__lt=now - ATTEMPTS_KEPT),
    ]
    if deleted := sum(map(_delete, spent)):
        log.info("Pruned %s old rows", deleted)


def _fighting_since(column: str) -> Exists:
    """A fight that is paused for months still finds its half-built order."""
    return Exists(
        Seat.objects.filter(
            player=OuterRef("player"), fight__ended_at=None, fight__started_at__lte=OuterRef(column)
        )
    )


def _live_subjects(long_ago: datetime) -> list[str]:
    """A typed order counts only if the post that asked for it is known."""
    fights = Fight.objects.filter(Q(ended_at=None) | Q(ended_at__gt=long_ago), started_at__lt=long_ago).only(
        "pk"
    )
    challenges = Challenge.objects.filter(status=Challenge.Status.OPEN).values_list("pk", flat=True)
    return [
        *(about for fight in fights for about in (wording.about_fight(fight.pk), panel.about(fight))),
        *(f"challenge {pk}" for pk in challenges),
    ]


def _delete(rows: QuerySet[Any]) -> int:
    count = 0
    # Filtered again as they go, since one may have come back into use.
    while batch := list(rows.order_by("pk").values_list("pk", flat=True)[:BATCH]):
        count += rows.filter(pk__in=batch).delete()[0]
    return count
