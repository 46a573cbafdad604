"""A campaign's copies of characters. A loadout is secret, and has no place here."""

from collections import Counter
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from combat.admin.base import DeskAdmin
from combat.admin.games import FORMS
from combat.admin.scope import gm_of
from combat.engine.refusals import Refused
from combat.models import Character
from combat.reports.refusals import refusal
from combat.reports.reporters import REPORTERS
from combat.services import Denied, campaigns

Status = Character.Status


def score(record: Counter[str]) -> str:
    return f"{record['won']} / {record['lost']} / {record['drawn']}"


@admin.register(Character)
class CharacterAdmin(DeskAdmin):
    place = 30
    can_change = can_delete = True
    deletion_note = _(
        "The campaign's copy goes, with its gear, Continues and record. Past fights stay, and the player"
        " keeps the original and may bring it again."
    )
    list_display = ["name", "player", "campaign", "system", "status", "record"]
    list_select_related = ["player", "campaign"]
    list_filter = ["campaign", "system", "status"]
    search_fields = ["name", "player__name"]
    ordering = ["name", "pk"]
    readonly_fields = ["player", "campaign", "system", "saved_sheet"]
    actions = ["approve", "turn_down"]
    change_form_template = "admin/desk/character.html"

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        records = campaigns.records(list(listing.result_list))
        for character in listing.result_list:
            character.record = records[character.pk]
        return listing

    @admin.display(description=_("Won / lost / drawn"))
    def record(self, character: Any) -> str:
        return score(character.record)

    @admin.display(description=_("The sheet as it is now"))
    def saved_sheet(self, character: Character) -> str:
        stored = Character.objects.get(pk=character.pk)  # a form that failed has written on this one
        try:
            content = stored.campaign.content_for(stored.system) if stored.campaign else {}
            text = REPORTERS[stored.system].sheet(stored.sheet, content)
        except Refused as error:
            text = refusal(error)
        return format_html('<div class="told">{}</div>', text)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return FORMS[obj.system].sheet

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        groups = [(None, ["name", "status", *self.readonly_fields, "stamp"]), *FORMS[obj.system].sheet.GROUPS]
        return [(title, {"fields": fields}) for title, fields in groups]

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["fights"] = campaigns.running_fights(context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Character, form: Any, change: bool) -> None:
        obj.save(update_fields=["name", "status", "sheet"])
        if "status" in form.changed_data and obj.status == Status.ACTIVE:
            campaigns.tell_in_play(obj)

    @admin.action(description=_("Approve the sheets"))
    def approve(self, request: HttpRequest, queryset: QuerySet[Character]) -> None:
        self._judge(request, queryset, _("✅ Approved: {name}."), approved=True)

    @admin.action(description=_("Turn the sheets down"))
    def turn_down(self, request: HttpRequest, queryset: QuerySet[Character]) -> None:
        self._judge(request, queryset, _("🚫 Turned down: {name}."), approved=False)

    def _judge(
        self, request: HttpRequest, queryset: QuerySet[Character], done: Any, *, approved: bool
    ) -> None:
        for character in queryset:
            try:
                campaigns.judge(character.pk, gm_of(request), approved=approved)
            except Denied as denied:
                messages.warning(request, f"{character.name}: {denied}")
            else:
                messages.success(request, done.format(name=character.name))

    def obstacles(self, row: Model) -> list[str]:
        assert isinstance(row, Character)
        text = _("{name} is in a running fight: {fight}.")
        return [text.format(name=row.name, fight=fight) for fight in campaigns.running_fights(row)]
