"""A brawler's sheet, and a campaign's options for brawls."""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from combat.admin.brawl.fields import ITEM_SLOTS, MOST, MOST_STAT
from combat.admin.entries import by_name, flag, number, some_of
from combat.admin.sheets import OptionsForm, SheetForm, given
from combat.engine.brawl import state
from combat.engine.brawl.content import BASE_HP, CONTINUES, SKILLS
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.brawl.setup.roster import fighter_of_sheet
from combat.engine.brawl.setup.start import options_of
from combat.engine.game import Data

USUAL = state.Options()
NUMBERS = ["hot", "cool", "style", "max_hp", "hp", "sp", "continues"]


def skills() -> list[tuple[str, str]]:
    return by_name(SKILLS)


class Options(OptionsForm):
    allies_see_orders = flag(_("Allies see each other's orders"), initial=USUAL.allies_see_orders)
    npc_rewards = flag(_("NPCs get Overkill and Stylin' too"), initial=USUAL.npc_rewards)
    round_limit = number(_("Most rounds in a fight"), 1, MOST, required=True, initial=USUAL.round_limit)
    idle_limit = number(
        _("Rounds with no orders after which a fight is abandoned"),
        1,
        MOST,
        required=True,
        initial=USUAL.idle_limit,
    )
    toughness = number(_("Successes that break an object"), 1, MOST, required=True, initial=USUAL.toughness)
    stunt_ap = number(_("A stunt's price in AP"), 0, MOST, required=True, initial=USUAL.stunt_ap)
    stunt_sp = number(_("A stunt's price in SP"), 0, MOST, required=True, initial=USUAL.stunt_sp)
    knows = some_of(_("Style moves and modes open to players"), skills, initial=list(SKILLS))

    @staticmethod
    def check(options: Data) -> None:
        options_of(options)


class Sheet(SheetForm):
    WRITTEN_BACK = ["hp", "sp", "continues", "weapon", "durability", *ITEM_SLOTS]
    GROUPS = [
        (_("The character's stats"), ["hot", "cool", "style", "max_hp"]),
        (_("What lasts between fights"), WRITTEN_BACK),
        (_("What the character knows"), ["knows"]),
    ]

    hot = number("HOT", 0, MOST_STAT, required=True)
    cool = number("COOL", 0, MOST_STAT, required=True)
    style = number("STYLE", 0, MOST_STAT, required=True)
    max_hp = number(_("Full HP"), 1, MOST, help_text=_("If empty, HOT + 3."))
    hp = number(_("HP now"), 1, MOST, help_text=_("If empty, full. A wound lasts into the next fight."))
    sp = number(_("SP now"), 0, MOST, help_text=_("If empty, full."))
    continues = number("Continue", 0, MOST, required=True)
    weapon = forms.ChoiceField(label=_("Weapon in hand"), required=False)
    durability = number(_("Durability left"), 0, MOST, help_text=_("If empty, as new. 0 is broken."))
    item_1, item_2, item_3 = (
        forms.ChoiceField(label=format_lazy(_("Item {number}"), number=slot), required=False)
        for slot in (1, 2, 3)
    )
    knows = some_of(_("Style moves and modes"), skills)

    def show(self, sheet: Data) -> Data:
        content = self.tables = load_content(self.content)
        weapons = {id: weapon for id, weapon in content.weapons.items() if not weapon.heavy}
        self.fields["weapon"].choices = [("", "—"), *by_name(weapons)]  # type: ignore[attr-defined]
        for name in ITEM_SLOTS:
            self.fields[name].choices = [("", "—"), *by_name(content.items)]  # type: ignore[attr-defined]
        # The campaign may have deleted a thing that he carries.
        items = [item for item in sheet.get("items", ()) if item in content.items]
        armed = sheet.get("weapon") in weapons
        return (
            {key: sheet.get(key) for key in (*NUMBERS, *(("weapon", "durability") if armed else ()))}
            | {"continues": sheet.get("continues", CONTINUES), "knows": sheet.get("knows", list(SKILLS))}
            | dict(zip(ITEM_SLOTS, items, strict=False))
        )

    def sheet(self, values: Data) -> Data:
        sheet = given(values, [*NUMBERS, "weapon"])
        # A new weapon does not inherit the old one's wear.
        if values["weapon"] and ("durability" in self.changed_data or "weapon" not in self.changed_data):
            sheet |= given(values, ["durability"])
        if items := [values[name] for name in ITEM_SLOTS if values[name]]:
            sheet["items"] = items
        if set(values["knows"]) != set(SKILLS):
            sheet["knows"] = values["knows"]
        fighter_of_sheet({"max_hp": values["hot"] + BASE_HP} | sheet, self.tables)
        return sheet
