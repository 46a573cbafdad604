from celery import shared_task
from django.utils import timezone

from combat.models import Pulse
from combat.services import rounds, simulations, trials
from combat.services import sweep as sweeping


@shared_task
def resolve_if_due(fight_id: int) -> None:
    rounds.resolve_if_due(fight_id)


@shared_task
def think(fight_id: int) -> None:
    rounds.think(fight_id)


@shared_task
def simulate(simulation_id: int) -> None:
    simulations.run(simulation_id)


@shared_task
def look_back(round_id: int, player_id: int) -> None:
    trials.look_back(round_id, player_id)


@shared_task
def heavy_pulse() -> None:
    Pulse.beat(Pulse.Part.HEAVY, timezone.now())


@shared_task
def sweep() -> None:
    sweeping.sweep()
    Pulse.beat(Pulse.Part.SWEEP, timezone.now())
    simulations.revive()
