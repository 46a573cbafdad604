"""The people of a GM's campaigns. Their names and settings are their own, so nothing here can be changed."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from combat.admin.base import DeskAdmin
from combat.admin.scope import campaigns_of, gm_of, visible
from combat.models import Character, Player


@admin.register(Player)
class PlayerAdmin(DeskAdmin):
    place = 40
    list_display = ["name", "plays", "runs", "reachable"]
    list_filter = ["reachable"]
    search_fields = ["name"]
    ordering = ["name", "pk"]
    readonly_fields = ["name", "plays", "runs", "reachable", "language", "away_until"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        gm = gm_of(request)
        return (
            super()
            .get_queryset(request)
            .prefetch_related(
                Prefetch("characters", visible(Character, gm).only("name", "player").order_by("pk"), "shown"),
                Prefetch("campaigns_run", campaigns_of(gm).order_by("pk"), "run"),
            )
        )

    @admin.display(description=_("characters"))
    def plays(self, player: Any) -> str:
        links = (
            (reverse("admin:combat_character_change", args=[each.pk]), each.name) for each in player.shown
        )
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "—"

    @admin.display(description=_("GM of"))
    def runs(self, player: Any) -> str:
        return ", ".join(campaign.name for campaign in player.run) or "—"
