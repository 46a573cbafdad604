"""Playing an encounter many times over in the background."""

import logging
from collections.abc import Sequence
from contextlib import closing
from datetime import timedelta
from random import Random
from typing import cast

from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from combat import simulator
from combat.engine.dice import SpareDice
from combat.engine.game import Data, Language
from combat.models import Encounter, Player, Simulation
from combat.models.fights import stored
from combat.services import Denied, campaigns, content, encounters, workers

FIGHTS = 1000
TIME_LIMIT = timedelta(minutes=2)
LOST_AFTER = timedelta(seconds=20)  # with no sign of life
MOST_TRIES = 3

Stage = Simulation.Stage
log = logging.getLogger(__name__)


def _under_way() -> QuerySet[Simulation]:
    return Simulation.objects.filter(stage__in=[Stage.QUEUED, Stage.RUNNING])


def revive() -> None:
    """Start again what a lost task or a killed worker has left behind."""
    lost = _under_way().filter(alive_at__lt=timezone.now() - LOST_AFTER)
    if lost.exists():
        _start_again(lost)
        _queue_next()


def _start_again(simulations: QuerySet[Simulation]) -> None:
    simulations.filter(tries__gte=MOST_TRIES).update(stage=Stage.FAILED)
    simulations.update(stage=Stage.QUEUED, tries=F("tries") + 1, played=0, alive_at=timezone.now())


def _queue_next() -> None:
    if first := _under_way().filter(stage=Stage.QUEUED).order_by("pk").values_list("pk", flat=True).first():
        _queue(first)


def latest(encounter: Encounter) -> Simulation | None:
    revive()  # with every worker dead there is no sweep, and he must not wait for ever
    return Simulation.objects.filter(encounter=encounter).first()


def basis(encounter: Encounter) -> Data:
    """All that the results depend on, but for the party."""
    campaign, system = encounter.campaign, encounter.system
    shelf = content.shelf_of(campaign, system)
    scene = shelf.library.unattended(encounter.scene)
    options = campaign.options.get(system, {}) | scene.get("options", {})
    return scene | {"options": options, "content": shelf.needed_by(scene)}


@transaction.atomic
def ask(encounter: Encounter, gm: Player, party: Sequence[Data]) -> Simulation:
    """The party is sheets, each with a `name` and perhaps a `side`."""
    campaign = encounter.campaign
    campaigns.lock(campaign)
    encounters.check_party(encounter, len(party))
    if other := _under_way().filter(Q(campaign=campaign) | Q(campaign__gms=gm)).first():
        raise Denied(
            _("“{name}” is being simulated now. Wait until it ends, or stop it.").format(
                name=other.encounter.name
            )
        )
    scene = basis(encounter)
    needed = content.shelf_of(campaign, encounter.system).needed_by(encounter.scene | {"party": party})
    setup = encounter.game.set_up(scene | {"content": needed}, party, cast(Language, campaign.language))
    encounter.game.start(setup, SpareDice(Random()))  # a fault is told now, not found by the worker
    Simulation.objects.filter(encounter=encounter).delete()
    simulation = Simulation.objects.create(
        campaign=campaign, encounter=encounter, scene=scene, setup=stored(setup), alive_at=timezone.now()
    )
    transaction.on_commit(lambda: _queue(simulation.pk))
    return simulation


def _queue(simulation_id: int) -> None:
    workers.send("simulate", simulation_id)


def stop(encounter: Encounter) -> None:
    _under_way().filter(encounter=encounter).delete()


def run(simulation_id: int) -> None:
    """While another is running this one stays queued, and that one's worker sends it again."""
    if (running := _claim(simulation_id)) is None:
        return
    try:
        _play(running)
    except simulator.Died:
        log.warning("The process of simulation %s died", simulation_id)
    finally:
        _start_again(running)  # unless it is done
        _queue_next()


def _claim(simulation_id: int) -> QuerySet[Simulation] | None:
    """Its row, for as long as this try lasts: a worker that was taken for lost must not write over the next."""
    this = Simulation.objects.filter(pk=simulation_id)
    try:
        with transaction.atomic():
            if this.filter(stage=Stage.QUEUED).update(stage=Stage.RUNNING, alive_at=timezone.now()):
                return this.filter(stage=Stage.RUNNING, tries=this.values_list("tries", flat=True).get())
    except IntegrityError:
        pass
    return None


def _play(running: QuerySet[Simulation]) -> None:
    for system, setup in running.values_list("encounter__system", "setup"):
        job = simulator.Job(system, setup, FIGHTS, TIME_LIMIT.total_seconds())
        with closing(simulator.run(job)) as progress:
            for outcomes in progress:
                _under_way().update(alive_at=timezone.now())  # those that wait are not lost either
                if not running.update(played=len(outcomes)):
                    return  # it was stopped
        running.update(stage=Stage.DONE, outcomes=stored(outcomes))
