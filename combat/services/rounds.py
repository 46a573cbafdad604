"""A round's life: it opens, falls due, and is played exactly once."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from combat.engine.dice import SeededDice
from combat.models import Fight, Notice, Order, Player, Pulse, Round
from combat.models.fights import new_seed, stored
from combat.services import Denied, clock, orders, results, stand_ins
from combat.services.bout import Bout, locked
from combat.services.spells import DATABASE_TROUBLE

log = logging.getLogger(__name__)


def open_round(bout: Bout, kind: Notice.Kind, **facts: Any) -> None:
    """Start taking orders, and tell everyone with a notice that doubles as the prompt."""
    fight = bout.fight
    fight.stage = Fight.Stage.OPEN
    fight.thinking = False
    clock.wind(fight)
    clock.forget_votes(bout)
    orders.take_stock(bout)
    for seat in bout.seats:
        bout.tell(seat.player, kind, starts_clock=seat.awaited, **facts)
    bout.tell_group(kind, **facts)
    if kind != Notice.Kind.OPENING and orders.gms_seats(bout):
        for gm in bout.gms:
            bout.tell(gm, Notice.Kind.GM_NEEDED)
    if not any(notice.starts_clock for notice in bout.notices):
        clock.start(fight)


def resolve_if_due(fight_id: int) -> None:
    with _set_aside_on_error(fight_id), locked(fight_id) as bout:
        fight = bout.fight
        if fight.thinking:
            return
        fight.queued_at = None
        if fight.ready or _is_overdue(fight):
            _close(bout)
        elif fight.remind_at and fight.remind_at <= timezone.now():
            clock.remind(bout)


def _is_overdue(fight: Fight) -> bool:
    heard_until = fight.deadline and Pulse.last(Pulse.Part.HEARD_UNTIL)
    return bool(fight.deadline and heard_until and fight.deadline <= heard_until)


def _close(bout: Bout) -> None:
    fight = bout.fight
    needs_ruling = fight.stage == Fight.Stage.OPEN and orders.requests(bout) and bout.gms
    if not fight.hold and not needs_ruling:
        play(bout)
        return
    # Orders freeze, or the delay would tell a player that the other has tried something unusual.
    wait_for_gm(bout)
    if not fight.hold:
        clock.run(fight, fight.round_time)
    bout.tell_group(Notice.Kind.STATUS)


def wait_for_gm(bout: Bout) -> None:
    bout.fight.stage = Fight.Stage.CLOSED
    clock.stop(bout.fight)
    for gm in {*bout.gms, *(bout.fight.campaign.gms.all() if bout.fight.campaign and not bout.gms else ())}:
        bout.tell(gm, Notice.Kind.GM_NEEDED)


def play(bout: Bout) -> None:
    fight = bout.fight
    for seat in bout.seats:
        if seat.awaited and seat.number not in bout.sent:
            stand_ins.stand_in(bout, seat)
    # The fight's seed is published in the end, and must not give away a loadout that chance completed.
    dice = SeededDice(fight.seed if fight.round else new_seed())
    before, number = fight.state, fight.round
    after, events = bout.game.resolve(bout.state, bout.orders(), dice)
    if number == 0 and not after.ending:
        stand_ins.remember_preparation(bout)
    bout.move_to(after)
    played = Round.objects.create(
        fight=fight,
        number=number,
        before=before,
        events=stored(events),
        after=fight.state,
        seed=fight.seed,
        dice=dice.rolled,
    )
    log.info("Fight %s: played round %s", fight.pk, number)
    if fight.round_time >= clock.SLEEPS_FROM:  # or its countdown would run on in the group for hours
        bout.tell_group(Notice.Kind.STATUS, played=number)
    if after.ending:
        results.finish(bout)
        bout.tell_all(Notice.Kind.REPORT, played=played.pk)
    else:
        open_round(bout, Notice.Kind.REPORT, played=played.pk)


def think(fight_id: int) -> None:
    """Write the computer's orders. The thinking is done outside the lock."""
    with _set_aside_on_error(fight_id):
        seen = Bout.of(fight_id)
        if not seen.fight.thinking:
            return
        chosen = {seat.number: stand_ins.computer_order(seen, seat) for seat in orders.computer_seats(seen)}
        with locked(fight_id) as bout:
            if bout.fight.revision != seen.fight.revision or not bout.fight.thinking:
                return
            for seat in orders.computer_seats(bout):
                if seat.number in chosen:
                    orders.put(bout, seat, chosen[seat.number], Order.Author.COMPUTER)
                    orders.tell_allies(bout, seat)
            bout.fight.thinking, bout.fight.queued_at = False, None
            orders.take_stock(bout)


@contextmanager
def _set_aside_on_error(fight_id: int) -> Iterator[None]:
    try:
        yield
    except Denied:
        log.info("Fight %s is gone", fight_id)
    except DATABASE_TROUBLE:
        raise  # not the fight's fault: the sweep will try again
    except Exception as error:
        log.exception("Fight %s is set aside", fight_id)
        with locked(fight_id) as bout:
            _set_aside(bout, type(error).__name__)


def _set_aside(bout: Bout, error: str) -> None:
    fight = bout.fight
    if fight.stage in (Fight.Stage.ASIDE, Fight.Stage.ENDED):
        return
    fight.stage, fight.error = Fight.Stage.ASIDE, error
    clock.stop(fight)
    bout.tell_all(Notice.Kind.SET_ASIDE)
    keepers = Q(chat_id__in=settings.OWNERS) | Q(fights_run=fight)
    if fight.campaign_id:
        keepers |= Q(campaigns_run=fight.campaign_id)
    for keeper in set(Player.objects.filter(keepers)) - set(bout.players()):
        bout.tell(keeper, Notice.Kind.SET_ASIDE)
