"""A campaign's story so far. It holds only what the group was told."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch

from combat.admin.characters import score
from combat.models import Campaign, Intervention
from combat.reports.endings import ending
from combat.services import campaigns, secrets
from combat.services.bout import Bout

FIGHTS_ON_A_PAGE = 20


def of(campaign: Campaign, page_number: str | None) -> dict[str, Any]:
    narration = Intervention.objects.filter(kind=Intervention.Kind.NARRATE, undone=False).select_related("gm")
    fights = campaign.fights.defer("setup").order_by("-pk")
    fights = fights.prefetch_related("seats", Prefetch("interventions", narration, "narration"))
    page = Paginator(fights, FIGHTS_ON_A_PAGE).get_page(page_number)
    told = []
    for fight in page:
        bout = Bout(fight)
        bout.seats = list(fight.seats.all())
        told.append((fight, ending(secrets.view(bout, None)) if fight.ended_at else ""))
    party = list(campaign.characters.select_related("player").order_by("name", "pk"))
    records = campaigns.records(party)
    return {"page": page, "fights": told, "party": [(each, score(records[each.pk])) for each in party]}
