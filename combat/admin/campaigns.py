from typing import Any

from django.contrib import admin
from django.db.models import Model, Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from combat.admin import chronicle
from combat.admin.base import DeskAdmin
from combat.admin.campaign_form import CampaignForm, option_names
from combat.admin.games import FORMS
from combat.admin.scope import gm_of
from combat.models import Campaign, Fight
from combat.reports.reporters import REPORTERS
from combat.services import campaigns


@admin.register(Campaign)
class CampaignAdmin(DeskAdmin):
    place = 20
    can_change = can_delete = True
    form = CampaignForm
    list_display = ["__str__", "run_by", "fights_now", "chronicle_link"]
    search_fields = ["name"]
    ordering = ["name", "pk"]
    change_form_template = "admin/desk/campaign.html"

    def own_pages(self) -> dict[str, Any]:
        return {"chronicle": self.chronicle}

    def chronicle(self, request: HttpRequest, object_id: int) -> HttpResponse:
        campaign = self.object_or_404(request, object_id)
        told = chronicle.of(campaign, request.GET.get("page"))
        return self.page(request, "admin/desk/chronicle.html", _("Chronicle"), original=campaign, **told)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        running = Prefetch("fights", Fight.objects.filter(ended_at=None).only("campaign"), "running")
        return super().get_queryset(request).prefetch_related("gms", running)

    def get_list_display(self, request: HttpRequest) -> Any:
        return [*self.list_display, *self._owners_fields(request)]

    def _owners_fields(self, request: HttpRequest) -> list[str]:
        return ["admission"] if gm_of(request).is_owner else []

    @admin.display(description=_("GMs"))
    def run_by(self, campaign: Campaign) -> str:
        return ", ".join(gm.name for gm in campaign.gms.all()) or "—"

    @admin.display(description=_("Running fights"))
    def fights_now(self, campaign: Any) -> int:
        return len(campaign.running)

    @admin.display(description="")
    def chronicle_link(self, campaign: Campaign) -> str:
        url = reverse("admin:combat_campaign_chronicle", args=[campaign.pk])
        return format_html('<a href="{}">{}</a>', url, _("Chronicle"))

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        rules = _("House rules: {game}")
        return [
            (
                None,
                {
                    "fields": [
                        *self._owners_fields(request),
                        "name",
                        "language",
                        "gms",
                        "approves_sheets",
                        "stamp",
                    ]
                },
            ),
            (_("Deadlines"), {"fields": ["round_time", "time_zone", "quiet_from", "quiet_until"]}),
            *(
                (
                    rules.format(game=REPORTERS[system].title().lower()),
                    {
                        "fields": list(option_names(system)),
                        "classes": ["collapse"],
                        "description": _("A running fight keeps the rules with which it began."),
                    },
                )
                for system in FORMS
            ),
        ]

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        # Django's admin would add its own clock widget, and a hint about holding down Control.
        return db_field.formfield(**kwargs)

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: bool) -> None:
        # Not the chat's address, which Telegram may be changing just now.
        columns = {*CampaignForm.Meta.fields, "options", *self._owners_fields(request)} - {"gms"}
        obj.save(update_fields=columns)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        campaigns.set_gms(form.instance, list(form.cleaned_data["gms"]))

    def obstacles(self, row: Model) -> list[str]:
        assert isinstance(row, Campaign)
        running = row.fights.filter(ended_at=None).values_list("title", flat=True)
        return [
            _("A fight is still running: {fight}. End it first.").format(fight=title) for title in running
        ]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        (campaign,) = objs
        counts = {
            capfirst(model._meta.verbose_name_plural): page.get_queryset(request)
            .filter(campaign=campaign)
            .count()
            for model, page in self.admin_site._registry.items()
            if any(field.name == "campaign" for field in model._meta.fields)
        }
        note = _("Players keep their own characters. The group can start a new campaign with /campaign.")
        return [note], {name: n for name, n in counts.items() if n}, set(), self.obstacles(campaign)

    def delete_model(self, request: HttpRequest, obj: Campaign) -> None:
        campaigns.dissolve(obj)
