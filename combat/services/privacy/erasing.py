"""Erasing a player: who he is at once, and his past one fight at a time, so that nobody waits for it."""

import logging
import time
from datetime import timedelta

from axes.models import AccessLog
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from combat.models import Challenge, Erasure, Fight, LoginLink, Notice, Player, Seat, Simulation
from combat.services import Denied, challenges, workers
from combat.services.privacy.scrubbing import NOBODY, scrub
from combat.services.spells import DATABASE_TROUBLE

log = logging.getLogger(__name__)

AT_ONCE = 3  # running fights
TURN = 1.0  # seconds, after which the task makes way for others of its queue
PAUSE = 0.001  # seconds between fights, in which a waiting writer takes SQLite's lock
LOST_AFTER = timedelta(seconds=15)
AFTER_AN_ERROR = timedelta(minutes=10)


@transaction.atomic
def erase(player: Player) -> bool:
    """His row stays, blank, to hold his seats. Gives whether that was all, and no fight is left for `go_on`."""
    involved = Q(host=player) | Q(invited=player) | Q(entries__player=player)
    for challenge in Challenge.objects.filter(involved, status=Challenge.Status.OPEN).distinct():
        challenges.leave(challenge.token, player)
    player.entries.all().delete()

    erasure = Erasure.objects.create(
        player=player,
        name=player.name,
        character_names=sorted(set(player.characters.values_list("name", flat=True))),
        due_at=timezone.now() + LOST_AFTER,
    )
    seats = Seat.objects.order_by().values_list("fight", flat=True)
    handed_on = Fight.past_players.through.objects.filter(player=player).values_list("fight", flat=True)
    erasure.fights.add(*seats.filter(player=player), *seats.filter(character__player=player), *handed_on)
    for fight_id in (
        erasure.fights.filter(ended_at=None).order_by("pk").values_list("pk", flat=True)[:AT_ONCE]
    ):
        _scrubbed(erasure, fight_id)
    _forget(player)
    if erasure.fights.exists():
        transaction.on_commit(lambda: workers.send("erase", erasure.pk))
        return False
    erasure.delete()
    return True


def _forget(player: Player) -> None:
    """All that is found by his Telegram id goes now: he may come back under it, as somebody new."""
    characters = list(player.characters.all())
    for model, rows in (("player", [player]), ("character", characters)):
        ids = [str(row.pk) for row in rows]
        LogEntry.objects.filter(content_type__model=model, object_id__in=ids).delete()
    # A GM may have tried an encounter out on his character. He can run it again.
    tried = {(character.campaign_id, character.name) for character in characters if character.campaign_id}
    simulations = Simulation.objects.filter(campaign__in={campaign for campaign, _ in tried})
    for simulation in simulations.only("campaign", "setup"):
        if any((simulation.campaign_id, each.get("name")) in tried for each in simulation.setup["fighters"]):
            simulation.delete()
    player.characters.all().delete()
    player.campaigns_run.clear()
    player.campaigns_left.clear()
    Fight.gms.through.objects.filter(player=player).delete()
    LoginLink.objects.filter(player=player).delete()
    Notice.objects.filter(chat_id=player.chat_id or 0).delete()
    user = player.user
    Player(pk=player.pk, name=NOBODY).save()
    if user:
        AccessLog.objects.filter(username=user.username).delete()
        user.delete()


def go_on(erasure_id: int) -> None:
    """One turn of the work: running fights first, then the latest."""
    row = Erasure.objects.filter(pk=erasure_id)
    if not (erasure := row.first()):
        return
    row.update(due_at=timezone.now() + LOST_AFTER)
    left = erasure.fights.order_by(F("ended_at").desc(nulls_first=True)).values_list("pk", flat=True)
    end, all_went_well = time.monotonic() + TURN, True
    for fight_id in left:
        if not _scrubbed(erasure, fight_id):
            all_went_well = False
        elif time.monotonic() > end:
            workers.send("erase", erasure_id)
            return
        time.sleep(PAUSE)
    if all_went_well:
        row.delete()
    else:
        row.update(due_at=timezone.now() + AFTER_AN_ERROR)


def _scrubbed(erasure: Erasure, fight_id: int) -> bool:
    """One broken fight must not keep his name in the others."""
    try:
        scrub(erasure, fight_id)
    except Denied:
        log.info("Fight %s is gone", fight_id)
    except DATABASE_TROUBLE:
        raise
    except Exception:
        log.exception("An erased player could not be taken out of fight %s", fight_id)
        return False
    return True


def revive() -> None:
    """Queue again what a lost task or a killed worker has left unfinished."""
    now = timezone.now()
    lost = Erasure.objects.filter(due_at__lte=now)
    for erasure_id in lost.values_list("pk", flat=True):
        if lost.filter(pk=erasure_id).update(due_at=now + LOST_AFTER):
            workers.send("erase", erasure_id)
