"""The front page: what needs the GM now."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from combat.admin.scope import ERASED, campaigns_of, visible
from combat.models import Campaign, Character, Fight, Order, Player, Pulse, Seat
from combat.reports.times import duration
from combat.services import clock, orders, secrets
from combat.services.bout import Bout

MOST_ROWS = 30  # of one kind
NEAR = timedelta(hours=1)
Stage = Fight.Stage
PARTS = {
    Pulse.Part.HEARD_UNTIL: _("The bot hears Telegram"),
    Pulse.Part.COURIER: _("The bot sends messages"),
    Pulse.Part.SWEEP: _("Workers play the rounds"),
    Pulse.Part.HEAVY: _("The computer player is at work"),
}


class Clock(NamedTuple):
    fight: Fight
    deadline: datetime | None
    left: str
    is_near: bool
    awaited: list[Seat]


def needs(gm: Player) -> dict[str, Any]:
    campaigns = campaigns_of(gm)
    running = visible(Fight, gm).filter(ended_at=None).select_related("campaign")
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    light = running.defer("setup", "rules", "state").order_by(F("deadline").asc(nulls_last=True), "pk")
    at_work = light.exclude(campaign=None)
    rulings = _rulings(gm, running)
    stalled = Pulse.stalled()
    fighting = Seat.objects.filter(fight__in=at_work.order_by()).values("player")
    return {
        "aside": light.filter(stage=Stage.ASIDE)[:MOST_ROWS],
        "rulings": rulings,
        "held": at_work.filter(stage=Stage.CLOSED).exclude(pk__in=[row[0].pk for row in rulings])[:MOST_ROWS],
        "clocks": [
            _clock(fight)
            for fight in at_work.filter(stage__in=[Stage.OPEN, Stage.PAUSED]).prefetch_related(seats)[
                :MOST_ROWS
            ]
        ],
        "sheets": visible(Character, gm)
        .filter(status=Character.Status.WAITING)
        .select_related("player", "campaign")[:MOST_ROWS],
        "lost_players": Player.objects.filter(~ERASED, pk__in=fighting, reachable=False)[:MOST_ROWS],
        "lost_groups": campaigns.filter(reachable=False)[:MOST_ROWS],
        "asking": campaigns.filter(admission=Campaign.Admission.ASKING)[:MOST_ROWS] if gm.is_owner else (),
        "has_campaigns": campaigns.exists(),
        "parts": [(label, part not in stalled) for part, label in PARTS.items()],
        "stalled": bool(stalled),
    }


def _rulings(gm: Player, running: QuerySet[Fight]) -> list[tuple[Fight, list[tuple[str, str]]]]:
    """Fights with what waits for a ruling in them. Even that something waits is a secret."""
    open_orders = Order.objects.filter(round=F("fight__round")).select_related("seat")
    his = running.filter(
        Exists(secrets.trusting(gm).filter(pk=OuterRef("pk"))),
        Exists(open_orders.filter(fight=OuterRef("pk"))),
    )
    sent: dict[int, dict[int, Order]] = defaultdict(dict)
    for row in open_orders.filter(fight__in=his):
        sent[row.fight_id][row.seat.number] = row
    found = []
    for fight in his.defer("setup").order_by("pk"):
        bout = Bout(fight)
        # A round may have been played between the two queries.
        bout.sent = {number: row for number, row in sent[fight.pk].items() if row.round == fight.round}
        if asked := orders.requests(bout):
            found.append((fight, [(bout.sent[n].seat.name, text) for n in asked for text in asked[n]]))
    return found


def _clock(fight: Fight) -> Clock:
    awaited = [seat for seat in fight.seats.all() if seat.awaited]
    if (deadline := clock.shown_deadline(fight)) is None:
        return Clock(fight, None, "", False, awaited)
    left = deadline - timezone.now()
    return Clock(fight, deadline, duration(left), left < min(NEAR, fight.round_time / 2), awaited)
