"""A campaign's own weapons, items, NPCs and loot tables."""

from collections import Counter
from typing import Any

from django.contrib import admin
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.brawl.fields import ITEM_SLOTS, MOST, MOST_STAT, item_fields, things
from combat.admin.entries import EntryForm, by_name, flag, number, one_of, some_of
from combat.admin.preparing.content import ContentAdmin
from combat.admin.preparing.forms import ContentForm
from combat.admin.site import Section
from combat.engine.brawl.board import LONGEST_SIDE
from combat.engine.brawl.content import BEHAVIOURS, SKILLS, STATUSES, Content
from combat.engine.brawl.setup.catalogue import NOTHING
from combat.engine.game import Data
from combat.models import preparation
from combat.reports.brawl import things as words

MOST_SHARES = 36  # the faces of two dice
SPECIAL = ("statuses", "random", "push", "primes", "unopposed", "breaks")


class ThingForm(ContentForm):
    NEAR_CELLS = True


class WeaponForm(ThingForm):
    def build(self) -> None:
        self.initial.update(self.stored.get("special") or {})
        self.fields |= {
            "damage": number(pgettext("gm", "Damage"), 0, MOST_STAT, required=True, initial=2),
            "durability": number(pgettext("weapon", "Durability"), 1, MOST, required=True, initial=4),
            "reach": number(_("Reach in cells"), 1, LONGEST_SIDE, initial=1),
            "blocks": flag(_("It can block")),
            "throwable": flag(_("It can be thrown")),
            "vanishes": flag(_("It vanishes when it breaks")),
            "heavy": flag(_("Only a Beast can pick it up")),
            "statuses": some_of(
                _("Statuses that it gives"),
                by_name(STATUSES),
                help_text=_(
                    "A special attack gives one of these instead of damage. The fighter chooses which."
                ),
            ),
            "random": flag(_("A die chooses the status")),
            "push": number(_("Cells that it pushes back"), 0, LONGEST_SIDE),
            "primes": flag(_("It primes the next attack, which deals its damage too")),
            "unopposed": flag(_("The primed attack meets no defence")),
            "breaks": flag(_("The weapon then breaks")),
        }
        self.group(_("Its special attack"), *SPECIAL)

    def clean(self) -> Data:
        values = self.cleaned_data
        does_something = any(values.get(key) for key in ("statuses", "push", "unopposed"))
        if not does_something and any(values.get(key) for key in SPECIAL):
            self.add_error("statuses", _("This special attack would do nothing. Give it a status or a push."))
        return values

    def entry(self) -> Data:
        entry = super().entry()
        special = {key: value for key in SPECIAL if (value := entry.pop(key, None))}
        return entry | ({"special": special} if special else {})


class ItemForm(ThingForm):
    def build(self) -> None:
        self.fields |= {
            "hp": number(_("HP restored"), 0, MOST),
            "sp": number(_("SP restored"), 0, MOST),
            "durability": number(_("Durability mended"), 0, MOST),
            "gives": one_of(_("Status that it gives"), by_name(STATUSES)),
            "full_hp": flag(_("It restores all HP")),
            "cures": some_of(_("Statuses that it ends"), by_name(STATUSES)),
        }


class NpcForm(ContentForm):
    def build(self) -> None:
        known = self.shelf.known
        self.initial.update(dict(zip(ITEM_SLOTS, self.stored.get("items", ()), strict=False)))
        self.initial["rewards"] = {True: "yes", False: "no"}.get(self.stored.get("rewards"))  # type: ignore[arg-type]
        self.fields |= {
            "hot": number("HOT", 0, MOST_STAT, required=True, initial=3),
            "cool": number("COOL", 0, MOST_STAT, required=True, initial=2),
            "style": number("STYLE", 0, MOST_STAT, initial=0),
            "max_hp": number("HP", 1, MOST),
            "weapon": one_of(_("Weapon in hand"), by_name(known.weapons)),
            "behaviour": one_of(
                _("Behaviour"),
                by_name(BEHAVIOURS),
                None,
                help_text=_("What this NPC does in a round for which you give no order."),
            ),
            **item_fields(known),
            "knows": some_of(
                _("Style moves and modes"),
                by_name(SKILLS),
                help_text=_("To use them unordered, an NPC needs STYLE and a behaviour that calls for them."),
            ),
            "continues": number("Continue", 0, MOST),
            "rewards": one_of(
                _("Overkill and Stylin'"),
                [("yes", _("Gets them")), ("no", _("Does not get them"))],
                _("As the options say"),
            ),
        }
        self.fields["max_hp"].widget.attrs["placeholder"] = "HOT + 3"
        self.group(pgettext("gm", "Items"), *ITEM_SLOTS)
        self.group(_("For a boss"), "knows", "continues", "rewards")

    def entry(self) -> Data:
        entry = super().entry()
        return entry | {"items": [entry.pop(slot) for slot in ITEM_SLOTS if slot in entry]}


class ShareForm(EntryForm):
    def __init__(self, *args: Any, content: Content, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(NOTHING[0], pgettext("loot", "nothing")), *things(content)]
        self.fields |= {
            "thing": one_of(pgettext("loot table", "Thing"), choices),
            "shares": number(_("Shares"), 1, MOST_SHARES, initial=1),
        }
        self.fields["thing"].required = True


class LootTableForm(ContentForm):
    def build(self) -> None:
        shares = Counter(thing or NOTHING[0] for thing in self.stored.get("things", ()))
        self.add_list(
            "shares",
            ShareForm,
            (
                _("What may be inside"),
                _("One thing falls out. A thing with two shares does so twice as often as a thing with one."),
                _("Add a thing"),
            ),
            most=MOST_SHARES,
            initial=[{"thing": thing, "shares": count} for thing, count in shares.items()],
            extra=0 if shares else 2,
            content=self.shelf.known,
        )

    def things(self) -> list[str]:
        return [
            one["thing"] for one in self.lists["shares"].entries() for _share in range(one.get("shares", 1))
        ]

    def clean(self) -> Data:
        if self.lists["shares"].formset.is_valid() and not 1 <= len(self.things()) <= MOST_SHARES:
            self.add_error(None, _("A table needs from 1 to {most} shares in all.").format(most=MOST_SHARES))
        return self.cleaned_data

    def entry(self) -> Data:
        return {"name": super().entry()["name"], "things": self.things()}


class BrawlAdmin(ContentAdmin):
    system, section = "brawl", Section.BRAWL


@admin.register(preparation.Npc)
class NpcAdmin(BrawlAdmin):
    kind, entry_form, place = "npcs", NpcForm, 10
    describe = staticmethod(words.npc)


@admin.register(preparation.Weapon)
class WeaponAdmin(BrawlAdmin):
    kind, entry_form, place = "weapons", WeaponForm, 20
    describe = staticmethod(words.weapon)


@admin.register(preparation.Item)
class ItemAdmin(BrawlAdmin):
    kind, entry_form, place = "items", ItemForm, 30
    describe = staticmethod(words.item)


@admin.register(preparation.LootTable)
class LootTableAdmin(BrawlAdmin):
    kind, entry_form, place = "loot_tables", LootTableForm, 40
    describe = staticmethod(words.loot_table)
