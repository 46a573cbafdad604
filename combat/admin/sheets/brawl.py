from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from combat.admin.sheets.common import OptionsForm, SheetForm, choices, given, ticks
from combat.engine.brawl import state
from combat.engine.brawl.catalogue import load_content
from combat.engine.brawl.content import BASE_HP, CONTINUES, MOST_ITEMS, SKILLS
from combat.engine.brawl.roster import fighter_of_sheet
from combat.engine.brawl.setup import options_of
from combat.engine.game import Data
from combat.reports.words import named

USUAL = state.Options()
ITEMS = [f"item_{number}" for number in range(1, MOST_ITEMS + 1)]
NUMBERS = ["hot", "cool", "style", "max_hp", "hp", "sp", "continues"]


def skills() -> list[tuple[str, str]]:
    return [(id, named(names)) for id, names in SKILLS.items()]


def number(label: Any, least: int, most: int = 999, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **more)


class Options(OptionsForm):
    allies_see_orders = forms.BooleanField(
        label=_("Allies see each other's orders"), required=False, initial=USUAL.allies_see_orders
    )
    npc_rewards = forms.BooleanField(
        label=_("NPCs get Overkill and Stylin' too"), required=False, initial=USUAL.npc_rewards
    )
    round_limit = number(_("Most rounds in a fight"), 1, initial=USUAL.round_limit)
    idle_limit = number(
        _("Rounds with no orders after which a fight is abandoned"), 1, initial=USUAL.idle_limit
    )
    toughness = number(_("Successes that break an object"), 1, initial=USUAL.toughness)
    stunt_ap = number(_("A stunt's price in AP"), 0, initial=USUAL.stunt_ap)
    stunt_sp = number(_("A stunt's price in SP"), 0, initial=USUAL.stunt_sp)
    knows = ticks(_("Style moves and modes open to players"), skills)
    knows.initial = list(SKILLS)

    @staticmethod
    def check(options: Data) -> None:
        options_of(options)


class Sheet(SheetForm):
    WRITTEN_BACK = ["hp", "sp", "continues", "weapon", "durability", *ITEMS]
    GROUPS = [
        (_("The character's stats"), ["hot", "cool", "style", "max_hp"]),
        (_("What lasts between fights"), WRITTEN_BACK),
        (_("What the character knows"), ["knows"]),
    ]

    hot = number("HOT", 0, 20)
    cool = number("COOL", 0, 20)
    style = number("STYLE", 0, 20)
    max_hp = number(_("Full HP"), 1, required=False, help_text=_("If empty, HOT + 3."))
    hp = number(
        _("HP now"), 1, required=False, help_text=_("If empty, full. A wound lasts into the next fight.")
    )
    sp = number(_("SP now"), 0, required=False, help_text=_("If empty, full."))
    continues = number("Continue", 0)
    weapon = forms.ChoiceField(label=_("Weapon in hand"), required=False)
    durability = number(
        _("Durability left"), 0, required=False, help_text=_("If empty, as new. 0 is broken.")
    )
    item_1, item_2, item_3 = (
        forms.ChoiceField(label=format_lazy(_("Item {number}"), number=slot), required=False)
        for slot in (1, 2, 3)
    )
    knows = ticks(_("Style moves and modes"), skills)

    def show(self, sheet: Data) -> Data:
        content = self.tables = load_content(self.content)
        weapons = {id: weapon for id, weapon in content.weapons.items() if not weapon.heavy}
        self.fields["weapon"].choices = [("", "—"), *choices(weapons)]  # type: ignore[attr-defined]
        for name in ITEMS:
            self.fields[name].choices = [("", "—"), *choices(content.items)]  # type: ignore[attr-defined]
        # The campaign may have deleted a thing that he carries.
        items = [item for item in sheet.get("items", ()) if item in content.items]
        armed = sheet.get("weapon") in weapons
        return (
            {key: sheet.get(key) for key in (*NUMBERS, *(("weapon", "durability") if armed else ()))}
            | {"continues": sheet.get("continues", CONTINUES), "knows": sheet.get("knows", list(SKILLS))}
            | dict(zip(ITEMS, items, strict=False))
        )

    def sheet(self, values: Data) -> Data:
        sheet = given(values, [*NUMBERS, "weapon"])
        # A new weapon does not inherit the old one's wear.
        if values["weapon"] and ("durability" in self.changed_data or "weapon" not in self.changed_data):
            sheet |= given(values, ["durability"])
        if items := [values[name] for name in ITEMS if values[name]]:
            sheet["items"] = items
        if set(values["knows"]) != set(SKILLS):
            sheet["knows"] = values["knows"]
        fighter_of_sheet({"max_hp": values["hot"] + BASE_HP} | sheet, self.tables)
        return sheet
