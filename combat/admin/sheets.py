"""What each game builds on for a character's sheet and a campaign's options."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.admin.base import as_form_error
from combat.admin.entries import StampedForm
from combat.engine.game import Data
from combat.engine.names import checked_name
from combat.models import Character
from combat.services import campaigns


def given(values: Mapping[str, Any], keys: Iterable[str]) -> Data:
    return {key: values[key] for key in keys if values[key] not in (None, "")}


class OptionsForm(forms.Form):
    """Its fields are named as the engine names the options, and start at the engine's defaults."""

    @classmethod
    def shown(cls, options: Data) -> Data:
        return {name: field.initial for name, field in cls.base_fields.items()} | options

    @classmethod
    def stored(cls, values: Data) -> Data:
        """Only what differs from the usual, checked by the engine."""
        options = {name: value for name, value in values.items() if value != cls.base_fields[name].initial}
        cls.check(options)
        return options

    @staticmethod
    def check(options: Data) -> None:
        raise NotImplementedError


class SheetForm(StampedForm, forms.ModelForm):  # type: ignore[type-arg]
    """A campaign's copy of a character. A game's form adds the sheet's own fields."""

    GROUPS: ClassVar[list[tuple[Any, list[str]]]] = []
    WRITTEN_BACK: ClassVar[list[str]] = []  # by the end of a lasting fight

    STALE = _(
        "The character has changed since you opened this page. Compare your entries with the"
        " sheet as it is now, and save again."
    )

    class Meta:
        model = Character
        fields = ["name", "status"]
        help_texts = {"status": _("To approve a sheet or to reverse a GAME OVER, choose “in play”.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        character = self.instance
        self.content = character.campaign.content_for(character.system)
        self.initial.update(self.show(character.sheet), stamp=campaigns.stamp(character))
        if campaigns.running_fights(character).filter(lasting=True).exists():
            for name in self.WRITTEN_BACK:
                self.fields[name].disabled = True

    def show(self, sheet: Data) -> Data:
        """Fill in the campaign's choices, and give the fields' values."""
        raise NotImplementedError

    def sheet(self, values: Data) -> Data:
        """Checked by the engine."""
        raise NotImplementedError

    def clean_name(self) -> str:
        with as_form_error():
            return checked_name(self.cleaned_data["name"])

    def clean(self) -> Data:
        values = self.cleaned_data
        # The lock lasts until the page has saved, so a fight that ends now cannot be overwritten.
        self.check_stamp(campaigns.stamp(Character.objects.select_for_update().get(pk=self.instance.pk)))
        if not self.errors:
            with as_form_error():
                self.instance.sheet = self.sheet(values)
        return values
