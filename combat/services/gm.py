"""What a GM can do to a fight. Each act is logged and announced."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from random import SystemRandom
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice, seed_hash
from combat.engine.game import Data
from combat.engine.refusals import Refused
from combat.models import Fight, Intervention, Notice, Order, Player, Seat
from combat.models.fields import LONGEST_ROUND
from combat.models.fights import new_seed, stored
from combat.reports.reporter import Played
from combat.services import Denied, MovedOn, clock, orders, results, rounds, secrets
from combat.services.bout import Bout, locked

Kind = Intervention.Kind
Stage = Fight.Stage
LONGEST_NARRATION = 3000


def is_owner(player: Player) -> bool:
    return player.chat_id in settings.OWNERS or bool(player.user and player.user.is_superuser)


def may_steer(fight: Fight, gm: Player) -> bool:
    return bool(fight.campaign and fight.campaign.gms.contains(gm)) or is_owner(gm)


@contextmanager
def _steering(fight_id: int, revision: int, gm: Player, *, even_ended: bool = False) -> Iterator[Bout]:
    with locked(fight_id) as bout:
        if not may_steer(bout.fight, gm):
            raise Denied(_("Only a GM of this campaign can do that."))
        bout.expect(revision)
        if bout.fight.stage == Stage.ENDED and not even_ended:
            raise Denied(_("This fight is over."))
        yield bout


def _check_trusted(fight: Fight, gm: Player) -> None:
    if not secrets.is_trusted(fight, gm):
        raise Denied(_("That would show the fight's secrets, which only its announced GM may see."))


def _log(bout: Bout, gm: Player | None, kind: Kind, *, announce: bool = True, **facts: Any) -> None:
    entry = bout.fight.interventions.create(round=bout.fight.round, gm=gm, kind=kind, facts=facts)
    if announce:
        bout.tell_all(Notice.Kind.INTERVENTION, intervention=entry.pk)


def _seat(bout: Bout, number: int) -> Seat:
    if not 0 <= number < len(bout.seats):
        raise Denied(_("There is no such fighter in this fight."))
    return bout.seats[number]


def join(fight_id: int, revision: int, gm: Player) -> None:
    """Be announced as the fight's GM, and from then on see its secrets."""
    with _steering(fight_id, revision, gm, even_ended=True) as bout:
        if secrets.has_fought(bout.fight, gm):
            raise Denied(_("You have had a fighter in this fight, so you cannot see its secrets."))
        if gm not in bout.gms:
            bout.fight.gms.add(gm)
            _log(bout, gm, Kind.JOIN)


def give_order(fight_id: int, revision: int, gm: Player, number: int, text: str) -> None:
    """Enter or change a fighter's order, or with no text remove it."""
    with _steering(fight_id, revision, gm) as bout:
        seat = _seat(bout, number)
        # A refusal would tell him something of the fighter's loadout.
        _check_trusted(bout.fight, gm)
        if not bout.game.may_order(bout.state, number):
            raise Denied(_("{name} is out of this fight.").format(name=seat.name))
        if text.strip():
            orders.put(bout, seat, orders.read(bout, seat, text), Order.Author.GM)
        elif number in bout.sent:
            bout.sent.pop(number).delete()
        _log(bout, gm, Kind.ORDER, name=seat.name)
        orders.changed(bout, seat)
        bout.tell(seat.player, Notice.Kind.PROMPT)


def rule(fight_id: int, revision: int, gm: Player, number: int, request: str, ruling: Data) -> None:
    """Rule on a fighter's first waiting request, which must still be the one that the GM read."""
    with _steering(fight_id, revision, gm) as bout:
        _check_trusted(bout.fight, gm)
        if orders.requests(bout).get(number, ())[:1] != (request,):
            raise MovedOn(_("That request has been changed or ruled on already."))
        row = bout.sent[number]
        row.data = stored(bout.game.rule(bout.state, bout.fight.load_order(row.data), ruling))
        row.rulings = [*row.rulings, ruling]
        row.save(update_fields=["data", "rulings"])
        # The report announces it. Any earlier word would tell the enemy that something unusual is coming.
        _log(bout, gm, Kind.RULING, announce=False, name=bout.seats[number].name)
        orders.take_stock(bout)


def preview(fight_id: int, gm: Player) -> Played:
    """The round as its orders stand, on other dice than its own."""
    bout = Bout.of(fight_id)
    _check_trusted(bout.fight, gm)
    if bout.state.ending:
        raise Denied(_("This fight is over."))
    after, events = bout.game.resolve(bout.state, bout.orders(), SpareDice(SystemRandom()))
    return Played(bout.state, events, after)


def resolve_now(fight_id: int, revision: int, gm: Player, narration: str = "") -> None:
    with _steering(fight_id, revision, gm) as bout:
        _log(bout, gm, Kind.RESOLVE)
        if narration.strip():
            _narrate(bout, gm, narration)
        rounds.play(bout)


def narrate(fight_id: int, revision: int, gm: Player, text: str) -> None:
    with _steering(fight_id, revision, gm, even_ended=True) as bout:
        _narrate(bout, gm, text)


def _narrate(bout: Bout, gm: Player, text: str) -> None:
    if not 0 < len(text.strip()) <= LONGEST_NARRATION:
        raise Denied(_("Narration takes from 1 to {most} characters.").format(most=LONGEST_NARRATION))
    _log(bout, gm, Kind.NARRATE, text=text.strip())


def extend(fight_id: int, revision: int, gm: Player, extensions: int, time: timedelta) -> None:
    """More time, which also reopens a closed round. `extensions` is the count that he saw."""
    with _steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if extensions != fight.extensions:
            raise MovedOn(_("The round has already been extended."))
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
            clock.run(fight, time)
            # Not `take_stock`: with every order in, the round would close again at once.
            fight.ready = False
            _prompt_all(bout)
        _log(bout, gm, Kind.EXTEND, seconds=int(time.total_seconds()))


def _prompt_all(bout: Bout) -> None:
    bout.tell_all(Notice.Kind.PROMPT)


def pause(fight_id: int, revision: int, gm: Player) -> None:
    with _steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.stage != Stage.OPEN:
            raise Denied(_("The clock is not running."))
        fight.stage, fight.time_left = Stage.PAUSED, clock.time_left(fight)
        clock.stop(fight)
        _log(bout, gm, Kind.PAUSE)


def resume(fight_id: int, revision: int, gm: Player) -> None:
    with _steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.stage != Stage.PAUSED:
            raise Denied(_("The fight is not paused."))
        fight.stage = Stage.OPEN
        clock.run(fight, fight.time_left or timedelta(0))
        clock.plan_reminder(fight)
        _log(bout, gm, Kind.RESUME)
        orders.take_stock(bout)


def hold(fight_id: int, revision: int, gm: Player, on: bool) -> None:
    """While it is on, a round that falls due waits for `resolve_now`."""
    with _steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if fight.hold == on:
            return
        fight.hold = on
        _log(bout, gm, Kind.HOLD if on else Kind.RELEASE)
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
        _log(bout, asker, Kind.RETRY)
        orders.take_stock(bout)


def edit(fight_id: int, revision: int, gm: Player, change: Data) -> None:
    """Change the state between rounds, as under a fight file's `edits`. Ending the fight is one such change."""
    with _steering(fight_id, revision, gm) as bout:
        apply_edit(bout, gm, change)


def apply_edit(bout: Bout, gm: Player | None, change: Data) -> None:
    fight, before = bout.fight, bout.fight.state
    state, events = bout.game.edit(bout.state, change)
    bout.move_to(state)
    for number, fighter in list(enumerate(state.fighters))[len(bout.seats) :]:
        bout.seats.append(fight.seats.create(number=number, name=fighter.name))
    _log(bout, gm, Kind.EDIT, change=change, before=before, events=stored(events), after=fight.state)
    if state.ending:
        results.finish(bout)
        bout.tell_all(Notice.Kind.REPORT)
        return
    for number, order in bout.orders().items():
        if not _still_stands(bout, number, order):
            bout.sent.pop(number).delete()
            bout.tell(bout.seats[number].player, Notice.Kind.ORDER_VOID)
    fight.thinking = False  # so that the computer is woken to think again
    orders.take_stock(bout)
    _prompt_all(bout)


def _still_stands(bout: Bout, number: int, order: Any) -> bool:
    try:
        bout.game.check(bout.game.view(bout.state, number), number, order)
    except Refused:
        return False
    return bout.game.may_order(bout.state, number)


def hand_over(fight_id: int, revision: int, gm: Player, number: int, player: Player) -> None:
    with _steering(fight_id, revision, gm) as bout:
        seat = _seat(bout, number)
        if secrets.has_fought(bout.fight, player) and not _last_held(bout, seat, player):
            raise Denied(_("{name} has already had a fighter in this fight.").format(name=player.name))
        if player in bout.gms or (player == gm and seat.player):
            raise Denied(_("A GM cannot take a fighter: he would fight knowing the others' secrets."))
        if seat.player:
            bout.fight.past_players.add(seat.player)
        _log(
            bout,
            gm,
            Kind.HAND_OVER,
            name=seat.name,
            seat=number,
            giver=seat.player_id,
            taker_name=player.name,
        )
        seat.player, seat.standing_orders = player, []
        seat.save(update_fields=["player", "standing_orders"])
        orders.take_stock(bout)
        bout.tell(player, Notice.Kind.PROMPT)


def _last_held(bout: Bout, seat: Seat, player: Player) -> bool:
    """Whether he is only getting his own fighter back."""
    handed = bout.fight.interventions.filter(
        kind=Kind.HAND_OVER, facts__seat=seat.number, facts__giver=player.pk
    )
    return bout.seat_of(player) is None and handed.exists()


def undo(fight_id: int, revision: int, gm: Player) -> None:
    """Take back the last round, or the GM's own ending. Its orders are kept, and it waits for his word."""
    with _steering(fight_id, revision, gm, even_ended=True) as bout:
        fight = bout.fight
        last = fight.rounds.order_by("number").last()
        edits = fight.interventions.filter(kind=Kind.EDIT, undone=False)
        ending = edits.filter(round=fight.round).last() if bout.state.ending else None
        if ending and not fight.load(ending.facts["after"]).ending:
            ending = None
        if fight.stage == Stage.ENDED:
            results.take_back(bout)
        if ending:
            edits.filter(pk=ending.pk).update(undone=True)
            bout.move_to(fight.load(ending.facts["before"]))
        elif last:
            fight.interventions.filter(round__gt=last.number).update(undone=True)
            fight.orders.filter(round__gt=last.number).delete()
            bout.move_to(fight.load(last.before))
            last.delete()
        else:
            raise Denied(_("No round has been played yet."))
        fight.seats.filter(number__gte=len(bout.state.fighters)).delete()
        del bout.seats[len(bout.state.fighters) :]
        old_seed, fight.seed = fight.seed, new_seed()
        _log(bout, gm, Kind.UNDO, old_seed=old_seed, new_hash=seed_hash(fight.seed))
        rounds.wait_for_gm(bout)
        orders.take_stock(bout)
