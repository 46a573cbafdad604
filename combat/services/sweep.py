"""Finding the fights and challenges whose time has come."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from combat.models import Challenge, Fight, Pulse
from combat.services import challenges, workers

QUEUE_AGAIN_AFTER = timedelta(seconds=15)


def sweep() -> None:
    now = timezone.now()
    heard_until = Pulse.last(Pulse.Part.HEARD_UNTIL)
    _queue_fights(now, heard_until)
    if heard_until:
        expired = Challenge.objects.filter(status=Challenge.Status.OPEN, expires_at__lte=heard_until)
        for token in expired.values_list("token", flat=True):
            challenges.time_is_up(token)


def _queue_fights(now: datetime, heard_until: datetime | None) -> None:
    reasons = [Q(ready=True), Q(thinking=True), Q(remind_at__lte=now)]
    if heard_until:
        reasons.append(Q(deadline__lte=heard_until))
    unqueued = Fight.objects.filter(Q(queued_at=None) | Q(queued_at__lte=now - QUEUE_AGAIN_AFTER))
    # A union, so that each reason is looked up in its own small index.
    first, *others = (unqueued.filter(reason).values_list("pk", flat=True) for reason in reasons)
    if not (due := list(first.union(*others))):
        return
    with transaction.atomic():
        claimed = dict(
            unqueued.filter(pk__in=due)
            .select_for_update(skip_locked=True, no_key=True)
            .values_list("pk", "thinking")
        )
        Fight.objects.filter(pk__in=claimed).update(queued_at=now)
    for fight_id, thinking in claimed.items():
        if not workers.send(workers.task_for(thinking), fight_id):
            break  # the broker is away, and each try would wait for it
