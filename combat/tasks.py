from celery import shared_task
from django.utils import timezone

from combat.models import Pulse
from combat.services import rounds, simulations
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
def sweep() -> None:
    sweeping.sweep()
    Pulse.beat(Pulse.Part.SWEEP, timezone.now())
