from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task
from django.utils import timezone

from combat.models import Pulse
from combat.services import rounds, simulations, trials
from combat.services import sweep as sweeping
from combat.services.privacy import erasing
from combat.services.spells import DATABASE_TROUBLE, DatabaseSpell

_away = DatabaseSpell()


@contextmanager
def _will_come_again() -> Iterator[None]:
    """Beat or the sweep sends this task again, so trouble with the database needs only a line in the log."""
    try:
        yield
    except DATABASE_TROUBLE as error:
        _away.begin(error)
    else:
        _away.end()


@shared_task
@_will_come_again()
def resolve_if_due(fight_id: int) -> None:
    rounds.resolve_if_due(fight_id)


@shared_task
@_will_come_again()
def think(fight_id: int) -> None:
    rounds.think(fight_id)


@shared_task
def simulate(simulation_id: int) -> None:
    simulations.run(simulation_id)


@shared_task
@_will_come_again()
def look_back(round_id: int, player_id: int) -> None:
    trials.look_back(round_id, player_id)


@shared_task
@_will_come_again()
def erase(erasure_id: int) -> None:
    erasing.go_on(erasure_id)


@shared_task
@_will_come_again()
def heavy_pulse() -> None:
    Pulse.beat(Pulse.Part.HEAVY, timezone.now())


@shared_task
@_will_come_again()
def sweep() -> None:
    sweeping.sweep()
    Pulse.beat(Pulse.Part.SWEEP, timezone.now())
    simulations.revive()
    trials.revive()
    erasing.revive()
