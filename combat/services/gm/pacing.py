"""A round's clock, its narration, and the GM's word to play it."""

from datetime import timedelta

from django.utils.translation import gettext as _

from combat.models import Notice, Player
from combat.models.fields import LONGEST_ROUND
from combat.reports.times import take_duration
from combat.services import Denied, MovedOn, clock, orders, rounds
from combat.services.bout import Bout, locked
from combat.services.gm.steering import Kind, Stage, check_not_aside, log, may_steer, steering

LONGEST_NARRATION = 3000


def resolve_now(fight_id: int, revision: int, gm: Player, narration: str = "") -> None:
    with steering(fight_id, revision, gm) as bout:
        check_not_aside(bout.fight)
        log(bout, gm, Kind.RESOLVE)
        if narration.strip():
            _narrate(bout, gm, narration)
        rounds.play(bout)


def narrate(fight_id: int, revision: int, gm: Player, text: str) -> None:
    with steering(fight_id, revision, gm, even_ended=True) as bout:
        _narrate(bout, gm, text)


def _narrate(bout: Bout, gm: Player, text: str) -> None:
    if not 0 < len(text.strip()) <= LONGEST_NARRATION:
        raise Denied(_("Narration takes from 1 to {most} characters.").format(most=LONGEST_NARRATION))
    log(bout, gm, Kind.NARRATE, text=text.strip())


def extend(fight_id: int, revision: int, gm: Player, extensions: int, time: timedelta) -> None:
    """More time, which also reopens a closed round. `extensions` is the count that he saw."""
    with steering(fight_id, revision, gm) as bout:
        fight, reopens = bout.fight, bout.fight.stage == Stage.CLOSED
        if extensions != fight.extensions:
            raise MovedOn(_("The round has already been extended."))
        check_not_aside(fight)
        if not timedelta(0) < time <= LONGEST_ROUND:
            raise Denied(_("A round can be extended by at most 14 days at a time."))
        if fight.stage == Stage.OPEN:
            clock.extend(bout, time)
        elif fight.stage == Stage.PAUSED:
            fight.time_left = (fight.time_left or timedelta(0)) + time
            fight.extensions += 1
        else:
            fight.stage = Stage.OPEN
            fight.extensions += 1
            # With every order in, the first player to change his would close the round on the others.
            fight.full_time |= not any(seat.awaited for seat in bout.seats)
            clock.run(fight, time)
            orders.take_stock(bout)
        log(bout, gm, Kind.EXTEND, seconds=int(time.total_seconds()))
        if reopens:
            bout.tell_all(Notice.Kind.PROMPT)


def length_of(text: str) -> timedelta:
    length, rest = take_duration(text)
    if length is None or rest.strip("+. "):
        raise Denied(_("Give the time with its unit, such as 30 minutes, 2 hours or 1 day."))
    return length


def pause(fight_id: int, revision: int, gm: Player) -> None:
    with steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.stage != Stage.OPEN:
            raise Denied(_("The clock is not running."))
        fight.stage, fight.time_left = Stage.PAUSED, clock.time_left(fight)
        clock.stop(fight)
        log(bout, gm, Kind.PAUSE)


def resume(fight_id: int, revision: int, gm: Player) -> None:
    with steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.stage != Stage.PAUSED:
            raise Denied(_("The fight is not paused."))
        fight.stage = Stage.OPEN
        clock.run(fight, fight.time_left or timedelta(0))
        clock.plan_reminder(fight)
        log(bout, gm, Kind.RESUME)
        orders.take_stock(bout)


def hold(fight_id: int, revision: int, gm: Player, on: bool) -> None:
    """While it is on, a round that falls due waits for `resolve_now`."""
    with steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.hold == on:
            return
        fight.hold = on
        log(bout, gm, Kind.HOLD if on else Kind.RELEASE)
        if fight.stage == Stage.CLOSED:
            clock.stop(fight)
            if not on:
                clock.run(fight, fight.round_time)
                orders.take_stock(bout)


def retry(fight_id: int, revision: int, asker: Player) -> None:
    """Reopen a round that an error set aside, with its orders. Its players may, too: not every fight has a GM."""
    with locked(fight_id, revision) as bout:
        fight = bout.fight
        if not bout.seat_of(asker) and not may_steer(fight, asker):
            raise Denied(_("Only a GM of this campaign can do that."))
        if fight.stage != Stage.ASIDE:
            raise Denied(_("This fight is not set aside."))
        fight.stage, fight.error = Stage.OPEN, ""
        clock.start(fight)
        log(bout, asker, Kind.RETRY)
        orders.take_stock(bout)
