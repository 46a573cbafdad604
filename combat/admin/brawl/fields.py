"""What the brawl's forms share."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.entries import by_name, one_of
from combat.engine.brawl.content import MOST_ITEMS, Content

MOST = 999
MOST_STAT = 20
STATS = ("hot", "cool", "style")
ITEM_SLOTS = [f"item_{slot}" for slot in range(1, MOST_ITEMS + 1)]


def cell(label: str, *, required: bool = False, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"placeholder": "C4", "autocapitalize": "characters"})
    return forms.CharField(label=label, max_length=4, widget=widget, required=required, **options)


def things(content: Content) -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (pgettext("gm", "Weapons"), by_name(content.weapons)),
        (pgettext("gm", "Items"), by_name(content.items)),
    ]


def item_fields(content: Content) -> dict[str, forms.Field]:
    return {
        name: one_of(_("Item {number}").format(number=slot), by_name(content.items))
        for slot, name in enumerate(ITEM_SLOTS, 1)
    }
