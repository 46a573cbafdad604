"""A round's deadline: when it starts to run, where it may fall, and how it is moved."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.models import Challenge, Fight, Notice, Player, Pulse
from combat.services import Denied
from combat.services.bout import Bout, locked

log = logging.getLogger(__name__)

PROMPT_WAIT = timedelta(minutes=5)  # the longest that a clock waits for its prompts to be sent
DEAF_AFTER = timedelta(seconds=5)
WORTH_TELLING = timedelta(minutes=10)
SLEEPS_FROM = timedelta(hours=1)  # shorter rounds are played live, whatever the hour
REMINDS_FROM = timedelta(minutes=2)
LONGEST_WARNING = timedelta(hours=3)
MOST_EXTENSIONS = 2


def deadline_after(fight: Fight, start: datetime, time: timedelta) -> datetime:
    deadline = start + time
    night = fight.round_time >= SLEEPS_FROM and fight.campaign and fight.campaign.night(deadline)
    return night[1] if night else deadline


def shown_deadline(fight: Fight) -> datetime | None:
    """What players are told. Before the clock starts, it is the earliest that the deadline can be."""
    if fight.stage != Fight.Stage.OPEN:
        return None
    return fight.deadline if fight.clock_started else deadline_after(fight, timezone.now(), fight.round_time)


def wind(fight: Fight) -> None:
    """Set a new round's clock, to start when its prompts have been sent."""
    fight.deadline = deadline_after(fight, timezone.now() + PROMPT_WAIT, fight.round_time)
    fight.clock_started = False
    fight.remind_at = None
    fight.extensions = 0
    fight.full_time = False


def run(fight: Fight, time: timedelta) -> None:
    fight.deadline = deadline_after(fight, timezone.now(), time)
    fight.clock_started = True


def start(fight: Fight) -> None:
    run(fight, fight.round_time)
    plan_reminder(fight)


def stop(fight: Fight) -> None:
    fight.deadline = fight.remind_at = None
    fight.ready = fight.thinking = False


def time_left(fight: Fight) -> timedelta:
    whole: timedelta = fight.round_time
    if fight.deadline is None or not fight.clock_started:
        return whole
    return max(fight.deadline - timezone.now(), timedelta(0))


def plan_reminder(fight: Fight) -> None:
    if fight.deadline is None or fight.round_time < REMINDS_FROM:
        return
    moment = fight.deadline - min(fight.round_time / 4, LONGEST_WARNING)
    if fight.round_time >= SLEEPS_FROM and fight.campaign and (night := fight.campaign.night(moment)):
        moment = night[0] - timedelta(minutes=30)
    fight.remind_at = moment if moment > timezone.now() else None


def prompt_sent(prompt: Notice) -> None:
    """Called in the transaction that then marks it as sent, or as impossible to send."""
    with suppress(Denied), locked(prompt.fight_id or 0) as bout:
        fight = bout.fight
        waiting = fight.notices.filter(starts_clock=True, sent_at=None).exclude(pk=prompt.pk)
        if fight.stage == Fight.Stage.OPEN and not fight.clock_started and not waiting.exists():
            start(fight)


def remind(bout: Bout) -> None:
    bout.fight.remind_at = None
    for seat in bout.seats:
        if seat.awaited:
            bout.tell(seat.player, Notice.Kind.REMINDER)


def extend(bout: Bout, time: timedelta) -> None:
    fight = bout.fight
    run(fight, time_left(fight) + time)
    if fight.remind_at:
        plan_reminder(fight)
    fight.extensions += 1
    forget_votes(bout)


def forget_votes(bout: Bout) -> None:
    if any(seat.wants_time for seat in bout.seats):
        bout.fight.seats.update(wants_time=False)
        for seat in bout.seats:
            seat.wants_time = False


def ask_for_time(fight_id: int, revision: int, extensions: int, player: Player) -> bool:
    """Ask, or agree. True once everyone has. `extensions` is the count that the button was drawn at."""
    with locked(fight_id, revision) as bout:
        fight, seat = bout.fight, bout.seat_of(player)
        if (
            seat is None
            or fight.stage != Fight.Stage.OPEN
            or not bout.game.may_order(bout.state, seat.number)
        ):
            raise Denied(_("No clock is running for you in this fight."))
        if extensions != fight.extensions:
            raise Denied(_("The round has already been extended."))
        if fight.extensions >= MOST_EXTENSIONS:
            raise Denied(
                _(
                    "This round cannot be extended again. If you may be late, leave a standing order: /standing."
                )
            )
        first = not any(other.wants_time for other in bout.seats)
        seat.wants_time = True
        seat.save(update_fields=["wants_time"])
        undecided = [
            other.player
            for other in bout.seats
            if other.player and other.player.reachable and not other.player.away and not other.wants_time
            if bout.game.may_order(bout.state, other.number)
        ]
        if not undecided:
            extend(bout, fight.round_time)
            bout.tell_all(Notice.Kind.TIME_GRANTED)
        elif first:
            for other in undecided:
                bout.tell(other, Notice.Kind.TIME_ASKED, name=seat.name, extensions=extensions)
        return not undecided


def heard(until: datetime) -> None:
    """Everything sent to us before this moment has been handled. Time in which we were deaf is given back."""
    with transaction.atomic():
        last = Pulse.last(Pulse.Part.HEARD_UNTIL)
        if last and until <= last:
            return
        if last and until - last > DEAF_AFTER:
            _give_back(last, until)
        Pulse.beat(Pulse.Part.HEARD_UNTIL, until)


def _give_back(since: datetime, until: datetime) -> None:
    lost = until - since
    log.info("Giving back %d seconds in which the bot was deaf", lost.total_seconds())
    running = Fight.objects.filter(deadline__gt=since)
    told = running if lost >= WORTH_TELLING else running.filter(deadline__lte=until)
    one_by_one = told | running.filter(campaign__quiet_from__isnull=False, round_time__gte=SLEEPS_FROM)
    ids, to_tell = list(one_by_one.values_list("pk", flat=True)), set(told.values_list("pk", flat=True))
    running.update(deadline=F("deadline") + lost, remind_at=F("remind_at") + lost)
    Challenge.objects.filter(status=Challenge.Status.OPEN, expires_at__gt=since).update(
        expires_at=F("expires_at") + lost
    )
    for fight_id in ids:
        with locked(fight_id) as bout:
            if deadline := bout.fight.deadline:
                bout.fight.deadline = deadline_after(bout.fight, deadline, timedelta(0))
                if fight_id in to_tell:
                    bout.tell_all(Notice.Kind.TIME_GIVEN_BACK, seconds=int(lost.total_seconds()))
