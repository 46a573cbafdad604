"""Taking back a round, an ending, or a whole fight."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from combat.engine.dice import seed_hash
from combat.engine.game import Data
from combat.models import Character, Fight, Intervention, Notice, Player, Seat
from combat.models.fights import new_seed
from combat.services import Denied, orders, results, rounds, secrets
from combat.services.bout import Bout, locked
from combat.services.gm.steering import Kind, Stage, check_steers, log, steering

SPARE_REVISIONS = 1000
OF_A_ROUND = (Kind.EDIT, Kind.NARRATE, Kind.ORDER, Kind.UNORDER, Kind.RULING, Kind.UNRULE)


def undo(fight_id: int, revision: int, gm: Player) -> None:
    """Take back the last round, or the GM's own ending. Its orders are kept, and it waits for his word."""
    with steering(fight_id, revision, gm, even_ended=True) as bout:
        fight = bout.fight
        # An ended fight's file shows what the containers hold: he could end it, read that, and go on.
        has_had_a_gm = bout.gms or fight.past_gms.exists()  # he can remove one himself
        if fight.ended_at and has_had_a_gm and secrets.has_fought(fight, gm):
            raise Denied(_("You have fought here, so only the fight's announced GM can reopen it."))
        gone = _rewind(bout)
        # Everyone has seen these orders, so each player must have the same time to change his own.
        fight.full_time, fight.error = True, ""
        also = [seat.player for seat in gone]
        log(bout, gm, Kind.UNDO, also=also, **_reseed(fight))
        rounds.wait_for_gm(bout)
        orders.take_stock(bout)


def _reseed(fight: Fight) -> Data:
    """The old seed's dice have been seen. Gives what is to be published."""
    old_seed, fight.seed = fight.seed, new_seed()
    return {"old_seed": old_seed, "new_hash": seed_hash(fight.seed)}


def resume_restored(fight_id: int, lost: timedelta) -> None:
    """Go on from a backup, after which the fight may have been played further for this long."""
    with locked(fight_id) as bout:
        # Past any revision that it can have reached, so no button or form of that lost play ever fits again.
        bout.fight.revision += SPARE_REVISIONS + max(int(lost.total_seconds()), 0)
        log(bout, None, Kind.RESTORE, **_reseed(bout.fight))
        bout.tell_all(Notice.Kind.PROMPT)
        for gm in bout.gms:
            bout.tell(gm, Notice.Kind.GM_NEEDED)


def gms_ending(bout: Bout) -> Intervention | None:
    """The edit that ended the fight, if no round did."""
    fight = bout.fight
    if not bout.state.ending:
        return None
    return fight.interventions.filter(kind=Kind.EDIT, undone=False, round=fight.round).last()


def _rewind(bout: Bout) -> list[Seat]:
    """Back to before the last round, or before the GM's own ending. Gives the seats that go with it."""
    fight, ending = bout.fight, gms_ending(bout)
    if fight.stage == Fight.Stage.ENDED:
        _check_nobody_fought_since(bout)
        results.take_back(bout)
    if ending:
        ending.undone = True
        ending.save(update_fields=["undone"])
        bout.move_to(fight.load(ending.facts["before"]))
    elif last := fight.rounds.order_by("number").last():
        fight.interventions.filter(round__gt=last.number, kind__in=OF_A_ROUND).update(undone=True)
        fight.orders.filter(round__gt=last.number).delete()
        bout.move_to(fight.load(last.before))
        last.delete()
    else:
        raise Denied(_("No round has been played yet."))
    count = len(bout.state.fighters)
    gone = bout.seats[count:]
    del bout.seats[count:]
    fight.past_players.add(*(seat.player for seat in gone if seat.player))
    fight.seats.filter(number__gte=count).delete()
    return gone


def _check_nobody_fought_since(bout: Bout) -> None:
    """Even with no gear at stake, a later fight's rating was worked out from this one's."""
    fight, characters = bout.fight, [seat.character_id for seat in bout.seats if seat.character_id]
    # The lock keeps a fight that is starting just now from slipping past the check.
    list(Character.objects.select_for_update().filter(pk__in=characters).order_by("pk").values("pk"))
    later = Seat.objects.filter(fight__campaign=fight.campaign, fight__started_at__gt=fight.ended_at)
    if seat := later.filter(character__in=characters).first():
        raise Denied(_("{name} has fought since, so this fight cannot be undone.").format(name=seat.name))


def delete(fight_id: int, gm: Player) -> None:
    with transaction.atomic():
        fight = Bout.of(fight_id, lock=True).fight
        check_steers(fight, gm)
        if fight.stage != Stage.ENDED:
            raise Denied(_("The fight is still on. End it first, so that its players are told."))
        fight.delete()
