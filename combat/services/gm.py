"""What a GM can do to a fight. Each act is logged and announced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from random import SystemRandom
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice, seed_hash
from combat.engine.game import Data
from combat.models import Character, Fight, Intervention, Notice, Order, Player, Seat
from combat.models.fields import LONGEST_ROUND
from combat.models.fights import new_seed, stored
from combat.reports.reporter import Played
from combat.reports.times import take_duration
from combat.services import Denied, MovedOn, amending, clock, fights, orders, results, rounds, secrets
from combat.services.bout import Bout, locked

Kind = Intervention.Kind
Stage = Fight.Stage
LONGEST_NARRATION = 3000


def is_owner(player: Player) -> bool:
    return player.chat_id in settings.OWNERS or bool(player.user and player.user.is_superuser)


def may_steer(fight: Fight, gm: Player) -> bool:
    return bool(fight.campaign and fight.campaign.gms.contains(gm)) or is_owner(gm)


def _check_steers(fight: Fight, gm: Player) -> None:
    if not may_steer(fight, gm):
        raise Denied(_("Only a GM of this campaign can do that."))


def steered(fight_id: int, gm: Player) -> Bout:
    """For looking at, by one who may steer it."""
    bout = Bout.of(fight_id)
    _check_steers(bout.fight, gm)
    return bout


@contextmanager
def _steering(fight_id: int, revision: int, gm: Player, *, even_ended: bool = False) -> Iterator[Bout]:
    with locked(fight_id) as bout:
        _check_steers(bout.fight, gm)
        bout.expect(revision)
        if bout.fight.stage == Stage.ENDED and not even_ended:
            raise Denied(_("This fight is over."))
        yield bout


def check_trusted(fight: Fight, gm: Player) -> None:
    if not secrets.is_trusted(fight, gm):
        raise Denied(_("That would show the fight's secrets, which only its announced GM may see."))


def _log(
    bout: Bout,
    gm: Player | None,
    kind: Kind,
    *,
    announce: bool = True,
    also: Sequence[Player | None] = (),
    **facts: Any,
) -> None:
    entry = bout.fight.interventions.create(round=bout.fight.round, gm=gm, kind=kind, facts=facts)
    if announce:
        bout.tell_all(Notice.Kind.INTERVENTION, intervention=entry.pk)
    for player in also:  # those who have just lost their seats
        bout.tell(player, Notice.Kind.INTERVENTION, intervention=entry.pk)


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
            if secrets.holds_a_rivals_preparation(bout.fight, gm):
                raise Denied(_("One of these fighters is your opponent just now. Finish that fight first."))
            bout.fight.gms.add(gm)
            _log(bout, gm, Kind.JOIN)
            _allow_requests(bout.fight)


def _allow_requests(fight: Fight) -> None:
    """A fight that began with no GM had nobody to rule on stunts."""
    if not fight.ended_at and not fight.setup.get("gm"):
        fight.rules = fight.rules | {"gm": True}
        Fight.objects.filter(pk=fight.pk).update(setup=fight.setup | {"gm": True})


def order_stamp(row: Order | None) -> str:
    """An order does not move the fight's revision, and the GM must not overwrite a player's unawares."""
    return row.sent_at.isoformat() if row and row.author == Order.Author.PLAYER else ""


def give_order(
    fight_id: int, revision: int, gm: Player, number: int, text: str, seen: str | None = None
) -> None:
    """Enter or change a fighter's order, or with no text remove it. `seen` is the `order_stamp` of his form."""
    with _steering(fight_id, revision, gm) as bout:
        seat = _seat(bout, number)
        # A refusal would tell him something of the fighter's loadout.
        check_trusted(bout.fight, gm)
        if not bout.game.may_order(bout.state, number):
            raise Denied(_("{name} is out of this fight.").format(name=seat.name))
        if seen is not None and order_stamp(bout.sent.get(number)) not in ("", seen):
            raise MovedOn(_("The player has sent a new order meanwhile, so nothing was changed."))
        if text.strip():
            orders.put(bout, seat, orders.read(bout, seat, text), Order.Author.GM)
        elif number in bout.sent:
            bout.sent.pop(number).delete()
        else:
            raise Denied(_("Type the order in the players' own words."))
        _log(bout, gm, Kind.ORDER if text.strip() else Kind.UNORDER, name=seat.name)
        orders.changed(bout, seat)
        bout.tell(seat.player, Notice.Kind.PROMPT)


def rule(fight_id: int, revision: int, gm: Player, number: int, request: str, ruling: Data) -> None:
    """Rule on a fighter's first waiting request, which must still be the one that the GM read."""
    with _steering(fight_id, revision, gm) as bout:
        check_trusted(bout.fight, gm)
        if orders.requests(bout).get(number, ())[:1] != (request,):
            raise MovedOn(_("That request has been changed or ruled on already."))
        row = bout.sent[number]
        row.data = stored(bout.game.rule(bout.state, bout.fight.load_order(row.data), ruling))
        row.rulings = [*row.rulings, ruling]
        row.save(update_fields=["data", "rulings"])
        # The report announces it. Any earlier word would tell the enemy that something unusual is coming.
        _log(bout, gm, Kind.RULING, announce=False, name=bout.seats[number].name)
        orders.take_stock(bout)


def unrule(fight_id: int, revision: int, gm: Player, number: int) -> None:
    """Take back the rulings on an open order, so that its requests wait again."""
    with _steering(fight_id, revision, gm) as bout:
        check_trusted(bout.fight, gm)
        row = bout.sent.get(number)
        if row is None or not row.rulings:
            raise MovedOn(_("That order has no ruling to take back."))
        row.data, row.rulings = stored(amending.unruled(bout, number)), []
        row.save(update_fields=["data", "rulings"])
        if bout.fight.stage == Stage.CLOSED:
            bout.fight.ready = False
        _log(bout, gm, Kind.UNRULE, announce=False, name=bout.seats[number].name)


def preview(fight_id: int, gm: Player) -> Played:
    """The round as its orders stand, on other dice than its own."""
    bout = steered(fight_id, gm)
    check_trusted(bout.fight, gm)
    if bout.state.ending:
        raise Denied(_("This fight is over."))
    after, events = bout.game.resolve(bout.state, bout.orders(), SpareDice(SystemRandom()))
    return Played(bout.state, events, after)


def resolve_now(fight_id: int, revision: int, gm: Player, narration: str = "") -> None:
    with _steering(fight_id, revision, gm) as bout:
        _check_not_aside(bout.fight)
        _log(bout, gm, Kind.RESOLVE)
        if narration.strip():
            _narrate(bout, gm, narration)
        rounds.play(bout)


def _check_not_aside(fight: Fight) -> None:
    if fight.stage == Stage.ASIDE:
        raise Denied(_("An error has stopped this fight. Try the round again first."))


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
        fight, reopens = bout.fight, bout.fight.stage == Stage.CLOSED
        if extensions != fight.extensions:
            raise MovedOn(_("The round has already been extended."))
        _check_not_aside(fight)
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
        _log(bout, gm, Kind.EXTEND, seconds=int(time.total_seconds()))
        if reopens:
            bout.tell_all(Notice.Kind.PROMPT)


def length_of(text: str) -> timedelta:
    length, rest = take_duration(text)
    if length is None or rest.strip("+. "):
        raise Denied(_("Give the time with its unit, such as 30 minutes, 2 hours or 1 day."))
    return length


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


def add_character(fight_id: int, revision: int, gm: Player, character: Character, place: Data) -> None:
    """Bring a player's character into the fight. `place` is what the game's `add` needs besides a sheet."""
    with _steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if character.campaign_id != fight.campaign_id or character.system != fight.system:
            raise Denied(_("{name} is not in play.").format(name=character.name))
        if bout.seat_of(character.player):
            raise Denied(_("A player can bring only one character to a fight."))
        _check_not_gm(bout, character.player)
        fights.check_free([character], fight.lasting)
        character.refresh_from_db()
        apply_edit(bout, gm, {"add": {"name": character.name, **character.sheet, **place}}, character)


def apply_edit(bout: Bout, gm: Player | None, change: Data, added: Character | None = None) -> None:
    fight, before = bout.fight, bout.fight.state
    state, events = bout.game.edit(bout.state, change)
    bout.move_to(state)
    for number, fighter in list(enumerate(state.fighters))[len(bout.seats) :]:
        player = added.player if added else None
        bout.seats.append(
            fight.seats.create(number=number, name=fighter.name, character=added, player=player)
        )
    _log(bout, gm, Kind.EDIT, change=change, before=before, events=stored(events), after=fight.state)
    if state.ending:
        fight.error = ""
        results.finish(bout)
        bout.tell_all(Notice.Kind.REPORT)
        return
    # Seeing which orders outlive his change would tell a GM who plays what is in them.
    amending.refit_orders(bout, void_all=gm is not None and secrets.has_fought(fight, gm))
    orders.take_stock(bout)
    bout.tell_all(Notice.Kind.PROMPT)


def hand_over(fight_id: int, revision: int, gm: Player, number: int, player: Player) -> None:
    with _steering(fight_id, revision, gm) as bout:
        seat = _seat(bout, number)
        if not bout.game.may_order(bout.state, number):
            raise Denied(_("{name} is out of this fight.").format(name=seat.name))
        if secrets.has_fought(bout.fight, player) and not _last_held(bout, seat, player):
            raise Denied(_("{name} has already had a fighter in this fight.").format(name=player.name))
        # His own choice of a seat would be a way to read that fighter's order and loadout.
        if player == gm and not _last_held(bout, seat, player):
            raise Denied(_("A GM cannot take a fighter: he would fight knowing the others' secrets."))
        _check_not_gm(bout, player)
        if not (player.reachable and player.chat_id):
            raise Denied(
                _("The bot cannot write to this player: {name}. Ask them to open it first.").format(
                    name=player.name
                )
            )
        giver = seat.player
        if giver:
            bout.fight.past_players.add(giver)
        seat.player, seat.standing_orders, seat.wants_time = player, [], False
        seat.save(update_fields=["player", "standing_orders", "wants_time"])
        facts: Data = {
            "name": seat.name,
            "seat": number,
            "giver": giver and giver.pk,
            "taker_name": player.name,
        }
        _log(bout, gm, Kind.HAND_OVER, also=[giver], **facts)
        if number in bout.sent and bout.sent[number].author == Order.Author.COMPUTER:
            bout.sent.pop(number).delete()
        orders.take_stock(bout)
        bout.tell(player, Notice.Kind.PROMPT)


def _check_not_gm(bout: Bout, player: Player) -> None:
    if player in bout.gms:
        raise Denied(_("A GM cannot take a fighter: he would fight knowing the others' secrets."))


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
        # An ended fight's file shows what the containers hold: he could end it, read that, and go on.
        if fight.ended_at and bout.gms and secrets.has_fought(fight, gm):
            raise Denied(_("You have fought here, so only the fight's announced GM can reopen it."))
        gone = amending.rewind(bout)
        old_seed, fight.seed = fight.seed, new_seed()
        # Everyone has seen these orders, so each player must have the same time to change his own.
        fight.full_time, fight.error = True, ""
        also = [seat.player for seat in gone]
        _log(bout, gm, Kind.UNDO, also=also, old_seed=old_seed, new_hash=seed_hash(fight.seed))
        rounds.wait_for_gm(bout)
        orders.take_stock(bout)


def delete(fight_id: int, gm: Player) -> None:
    with transaction.atomic():
        fight = Bout.of(fight_id, lock=True).fight
        _check_steers(fight, gm)
        if fight.stage != Stage.ENDED:
            raise Denied(_("The fight is still on. End it first, so that its players are told."))
        fight.delete()
