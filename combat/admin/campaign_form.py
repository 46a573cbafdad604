"""A campaign's settings, with each game's options as fields of their own."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.admin.base import as_form_error
from combat.admin.entries import StampedForm
from combat.admin.games import FORMS
from combat.admin.scope import members
from combat.engine.game import Data
from combat.models import Campaign, Player
from combat.models.fields import LONGEST_ROUND, SHORTEST_ROUND
from combat.reports.clocks import CITIES
from combat.reports.times import duration, take_duration
from combat.services import campaigns


@cache
def other_zones() -> list[tuple[str, str]]:
    return [
        (name, name) for name in sorted(available_timezones() - set(CITIES)) if "/" in name or name == "UTC"
    ]


def zones() -> list[Any]:
    near = [
        (name, f"{city} (UTC{datetime.now(ZoneInfo(name)):%z}"[:-2] + ")") for name, city in CITIES.items()
    ]
    return [*near, (_("All time zones"), other_zones())]


class LongSelect(forms.Select):
    """Django renders two templates for each option, which for the time zones is most of the page's time."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        def option(key: Any, label: Any) -> SafeString:
            if isinstance(label, list):
                inner = format_html_join("", "{}", ([option(*each)] for each in label))
                return format_html('<optgroup label="{}">{}</optgroup>', key, inner)
            return format_html('<option value="{}"{}>{}</option>', key, " selected" * (key == value), label)

        options = format_html_join("", "{}", ([option(*each)] for each in self.choices))
        return format_html(
            "<select{}>{}</select>", flatatt({"name": name, **self.attrs, **(attrs or {})}), options
        )


def option_names(system: str) -> dict[str, str]:
    """The form's name for each of a game's options."""
    return {f"{system}_{name}": name for name in FORMS[system].options.base_fields}


class CampaignForm(StampedForm, forms.ModelForm):  # type: ignore[type-arg]
    round_time = forms.CharField(
        label=_("Time per round"),
        max_length=50,
        help_text=_("Like 10m, 2h or 3 days. A new fight starts with it."),
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=zones, widget=LongSelect)

    class Meta:
        model = Campaign
        fields = [
            "name",
            "language",
            "gms",
            "approves_sheets",
            "round_time",
            "time_zone",
            "quiet_from",
            "quiet_until",
        ]
        labels = {"name": pgettext_lazy("campaign", "Name")}
        widgets = {
            "gms": forms.CheckboxSelectMultiple({"class": "choices"}),
            "quiet_from": forms.TimeInput({"type": "time"}, "%H:%M"),
            "quiet_until": forms.TimeInput({"type": "time"}, "%H:%M"),
        }
        help_texts = {
            "language": _("The bot speaks it in the group."),
            "gms": _("To add someone who is not listed, reply to their message in the group with /campaign."),
            "quiet_until": _("A deadline waits until these hours end, unless rounds take under an hour."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        campaign = self.instance
        gms: Any = self.fields["gms"]
        gms.queryset = Player.objects.filter(members(Campaign.objects.filter(pk=campaign.pk))).order_by(
            "name"
        )
        self.initial.update(round_time=duration(campaign.round_time), stamp=self._stamp())
        for system, game in FORMS.items():
            shown = game.options.shown(campaign.options.get(system, {}))
            self.initial.update({field: shown[name] for field, name in option_names(system).items()})

    def _stamp(self) -> str:
        columns = [*CampaignForm.Meta.fields, "options", "admission"]
        stored = Campaign.objects.filter(pk=self.instance.pk).order_by("gms__pk").values_list(*columns)
        return campaigns.stamp_of(list(stored))

    def clean_round_time(self) -> timedelta:
        if "round_time" not in self.changed_data:
            return self.instance.round_time  # type: ignore[no-any-return]  # what is shown may be rounded
        length, rest = take_duration(self.cleaned_data["round_time"])
        if length is None or rest:
            raise forms.ValidationError(_("Give a number and a unit, like 10m, 2h or 3 days."))
        if not SHORTEST_ROUND <= length <= LONGEST_ROUND:
            raise forms.ValidationError(_("A round can take from 10 seconds to 14 days."))
        return length

    def clean_gms(self) -> Any:
        if self.initial["gms"] and not self.cleaned_data["gms"] and "admission" not in self.fields:
            raise forms.ValidationError(_("Leave at least one GM."))
        return self.cleaned_data["gms"]

    def clean(self) -> Data:
        values = self.cleaned_data
        campaigns.lock(self.instance)
        self.check_stamp(self._stamp())
        if self.errors:
            return values
        if (values["quiet_from"] is None) != (values["quiet_until"] is None):
            self.add_error("quiet_until", _("Give both ends of the quiet hours, or neither."))
        with as_form_error():
            self.instance.options = {
                system: game.options.stored(
                    {name: values[field] for field, name in option_names(system).items()}
                )
                for system, game in FORMS.items()
            }
        return values


CampaignForm.declared_fields |= {
    field: game.options.base_fields[name]
    for system, game in FORMS.items()
    for field, name in option_names(system).items()
}
