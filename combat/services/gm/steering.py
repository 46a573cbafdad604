"""Who may steer a fight, the lock under which he does, and the log of his acts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from combat.models import Fight, Intervention, Notice, Player, Seat
from combat.services import Denied, secrets
from combat.services.bout import Bout, locked

Kind = Intervention.Kind
Stage = Fight.Stage


def may_steer(fight: Fight, gm: Player) -> bool:
    return bool(fight.campaign and fight.campaign.gms.contains(gm)) or gm.is_owner


def check_steers(fight: Fight, gm: Player) -> None:
    if not may_steer(fight, gm):
        raise Denied(_("Only a GM of this campaign can do that."))


def check_trusted(fight: Fight, gm: Player) -> None:
    if not secrets.is_trusted(fight, gm):
        raise Denied(_("That would show the fight's secrets, which only its announced GM may see."))


def check_not_aside(fight: Fight) -> None:
    if fight.stage == Stage.ASIDE:
        raise Denied(_("An error has stopped this fight. Try the round again first."))


def steered(fight_id: int, gm: Player) -> Bout:
    """For looking at, by one who may steer it."""
    bout = Bout.of(fight_id)
    check_steers(bout.fight, gm)
    return bout


@contextmanager
def steering(fight_id: int, revision: int, gm: Player, *, even_ended: bool = False) -> Iterator[Bout]:
    with locked(fight_id) as bout:
        check_steers(bout.fight, gm)
        bout.expect(revision)
        if bout.fight.stage == Stage.ENDED and not even_ended:
            raise Denied(_("This fight is over."))
        yield bout


def log(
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


def seat_at(bout: Bout, number: int) -> Seat:
    if not 0 <= number < len(bout.seats):
        raise Denied(_("There is no such fighter in this fight."))
    return bout.seats[number]
