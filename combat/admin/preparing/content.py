"""The pages of one of a campaign's own tables. Each game's admin module has one for each kind."""

from collections import defaultdict
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.admin.preparing.base import PreparedAdmin, name_of_copy
from combat.admin.preparing.forms import ContentForm, PreparedForm, in_language
from combat.engine.game import LONGEST_NAME, Data
from combat.engine.library import Shelf
from combat.models import Campaign, Content
from combat.reports.words import named
from combat.services import content


class ContentAdmin(PreparedAdmin):
    system: str
    kind: str
    entry_form: type[ContentForm]

    change_list_template = "admin/preparing/content_list.html"
    list_display = ["shown_name", "summary"]

    def describe(self, known: Any, entry: Any, /) -> str:
        raise NotImplementedError

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(system=self.system, kind=self.kind)

    @admin.display(description=pgettext_lazy("of a thing", "name"))
    def shown_name(self, row: Content) -> str:
        return in_language(row.data[self.entry_form.NAMES_KEY])

    @admin.display(description=_("In short"))
    def summary(self, row: Any) -> str:
        return self.describe(row.shelf.known, row.shelf.table(self.kind)[row.data["id"]])

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        campaigns = {row.campaign_id for row in changelist.result_list}
        tables: dict[int, Data] = defaultdict(lambda: defaultdict(list))
        rows = Content.objects.filter(campaign__in=campaigns, system=self.system).order_by("pk")
        for campaign, kind, data in rows.values_list("campaign", "kind", "data"):
            tables[campaign][kind].append(data)
        shelves = {campaign: Shelf(self.system, dict(own)) for campaign, own in tables.items()}
        for row in changelist.result_list:
            row.shelf = shelves[row.campaign_id]
        return changelist

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        shipped = Shelf(self.system, {})
        examples = [
            (id, named(entry.names), self.describe(shipped.known, entry))
            for id, entry in shipped.table(self.kind).items()
        ]
        return super().changelist_view(request, {"examples": examples})

    def new_row(self, request: HttpRequest, campaign: Campaign, original: Any) -> Any:
        data = original.data if original else {}
        if "example" in request.GET:
            shipped = Shelf(self.system, {})
            if (example := shipped.table(self.kind).get(request.GET["example"])) is None:
                raise Http404
            data = shipped.library.written(example)
        if data:
            name = name_of_copy(in_language(data[self.entry_form.NAMES_KEY]), LONGEST_NAME)
            data = data | {self.entry_form.NAMES_KEY: {"en": name, "ru": name}}
        return self.model(campaign=campaign, system=self.system, kind=self.kind, data=data)

    def form_for(self, row: Any, data: Any) -> PreparedForm:
        return self.entry_form(data, row.campaign, content.shelf_of(row.campaign, self.system), row.data)

    def store(self, row: Any, form: PreparedForm) -> None:
        content.save(row, form.entry())

    def obstacles(self, row: Any) -> list[str]:
        return content.obstacles(row)
