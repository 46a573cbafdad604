"""Played rounds and orders, to look at. They change only through a fight's page."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from combat.admin.base import DeskAdmin
from combat.admin.fights import history
from combat.admin.fights.action import count_in
from combat.admin.fights.table import Table
from combat.admin.scope import gm_of, visible
from combat.models import Fight, Order, Round
from combat.services import secrets

FIGHTS_OFFERED = 15


class OfFight(admin.SimpleListFilter):
    """Always one fight, at first the latest. It offers a few recent ones, and the one that a link has chosen."""

    title = _("fight")
    parameter_name = "fight"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[Any, str]]:
        fights = visible(Fight, gm_of(request)).order_by("-pk").only("title")
        chosen = fights.filter(pk=count_in(request.GET, "fight"))
        return list({fight.pk: fight.label for fight in (*chosen, *fights[:FIGHTS_OFFERED])}.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(fight=self.value()) if self.value() else queryset.none()

    def value(self) -> str | None:
        """`lookups` puts the chosen fight first."""
        return str(self.lookup_choices[0][0]) if self.lookup_choices else None

    def has_output(self) -> bool:
        return True  # Django would skip a filter that has no choices

    def choices(self, changelist: Any) -> Iterator[Any]:
        return islice(super().choices(changelist), 1, None)  # without "All"


@admin.register(Round)
class RoundAdmin(DeskAdmin):
    place = 80
    list_display = ["name", "fight", "played_at"]
    list_filter = [OfFight]
    list_select_related = ["fight"]
    ordering = ["-number"]
    sortable_by = []
    show_full_result_count = False

    @admin.display(description=_("round"))
    def name(self, round: Round) -> str:
        return history.round_title(round.number)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        return super().get_queryset(request).only("number", "played_at", "fight__title", "fight__campaign")

    def own_pages(self) -> dict[str, Any]:
        return {"picture": self.picture}

    def _whole(self, request: HttpRequest, object_id: object) -> tuple[Table, Round]:
        round = Round.objects.select_related("fight").get(pk=self.object_or_404(request, object_id).pk)
        return Table(round.fight, gm_of(request)), round

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        table, round = self._whole(request, object_id)
        title, told = history.round_title(round.number), history.told(table, round)
        return self.page(request, "admin/desk/fight/round.html", title, table=table, told=told)

    def picture(self, request: HttpRequest, object_id: int) -> HttpResponse:
        table, round = self._whole(request, object_id)
        return history.png(table.reporter.picture(secrets.played(table.bout, None, round), None))


@admin.register(Order)
class OrderAdmin(DeskAdmin):
    place = 81
    list_display = ["seat", "fight", "round", "author", "sent_at"]
    list_filter = [OfFight]
    list_select_related = ["fight", "seat"]
    ordering = ["-round", "-pk"]
    sortable_by = []
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        rows = super().get_queryset(request).filter(secrets.order_rows(gm_of(request)))
        return rows.only("round", "author", "sent_at", "seat__name", "fight__title", "fight__campaign")

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        row = self.object_or_404(request, object_id)
        table, seat = Table(Fight.objects.get(pk=row.fight_id), gm_of(request)), row.seat
        if round := table.fight.rounds.filter(number=row.round).first():
            _name, text = history.order_texts(table, round).get(seat.number, ("", "—"))
        else:
            text = table.write(seat, table.orders[seat.number])
        title = f"{seat.name} · {history.round_title(row.round)}"
        return self.page(request, "admin/desk/fight/order.html", title, table=table, row=row, text=text)
