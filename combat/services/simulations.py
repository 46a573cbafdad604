"""Playing an encounter many times over in the background."""

import logging
from collections.abc import Sequence
from contextlib import closing
from datetime import timedelta
from random import Random
from typing import cast

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from combat import simulator
from combat.engine.dice import SpareDice
from combat.engine.game import Data, Language
from combat.models import Encounter, Simulation
from combat.models.fights import stored
from combat.services import Denied, campaigns, content, encounters, workers

FIGHTS = 1000
TIME_LIMIT = timedelta(minutes=2)
LOST_AFTER = timedelta(seconds=45)  # with no sign of life

Stage = Simulation.Stage
log = logging.getLogger(__name__)


def _under_way() -> QuerySet[Simulation]:
    return Simulation.objects.filter(stage__in=[Stage.QUEUED, Stage.RUNNING])


def _give_up_on_lost() -> None:
    lost = _under_way().filter(alive_at__lt=timezone.now() - LOST_AFTER)
    if lost.exists():
        lost.update(stage=Stage.FAILED)


def latest(encounter: Encounter) -> Simulation | None:
    _give_up_on_lost()
    return Simulation.objects.filter(encounter=encounter).first()


def basis(encounter: Encounter) -> Data:
    """All that the results depend on, but for the party."""
    campaign, system = encounter.campaign, encounter.system
    shelf = content.shelf_of(campaign, system)
    scene = shelf.library.unattended(encounter.scene)
    options = campaign.options.get(system, {}) | scene.get("options", {})
    return scene | {"options": options, "content": shelf.needed_by(scene)}


@transaction.atomic
def ask(encounter: Encounter, party: Sequence[Data]) -> Simulation:
    """The party is sheets, each with a `name` and perhaps a `side`."""
    campaign = encounter.campaign
    campaigns.lock(campaign)
    encounters.check_party(encounter, len(party))
    _give_up_on_lost()
    if other := _under_way().filter(campaign=campaign).first():
        raise Denied(
            _("“{name}” is being simulated now. A campaign runs one simulation at a time.").format(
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
    if not workers.send("simulate", simulation_id):
        Simulation.objects.filter(pk=simulation_id, stage=Stage.QUEUED).update(stage=Stage.FAILED)


def stop(encounter: Encounter) -> None:
    _under_way().filter(encounter=encounter).delete()


def run(simulation_id: int) -> None:
    """While another is running this one stays queued, and that one's worker sends it again."""
    _give_up_on_lost()
    this = Simulation.objects.filter(pk=simulation_id)
    try:
        with transaction.atomic():
            claimed = this.filter(stage=Stage.QUEUED).update(stage=Stage.RUNNING, alive_at=timezone.now())
    except IntegrityError:
        return
    running = this.filter(stage=Stage.RUNNING)
    try:
        if claimed:
            _play(running)
    except simulator.Died:
        log.warning("The process of simulation %s died", simulation_id)
    finally:
        if claimed:
            running.update(stage=Stage.FAILED)  # unless it is done
        if waiting := _under_way().filter(stage=Stage.QUEUED).order_by("pk").values_list("pk").first():
            _queue(waiting[0])


def _play(running: QuerySet[Simulation]) -> None:
    for system, setup in running.values_list("encounter__system", "setup"):
        job = simulator.Job(system, setup, FIGHTS, TIME_LIMIT.total_seconds())
        with closing(simulator.run(job)) as progress:
            for outcomes in progress:
                _under_way().update(alive_at=timezone.now())  # those that wait are not lost either
                if not running.update(played=len(outcomes)):
                    return  # it was stopped
        running.update(stage=Stage.DONE, outcomes=stored(outcomes))
