"""A running brawl at the GM's desk."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.brawl.fields import ITEM_SLOTS, MOST, MOST_STAT, STATS, cell, item_fields, things
from combat.admin.brawl.rulings import RulingForm
from combat.admin.entries import ChangeForm, EntryForm, by_name, number, one_of, some_of
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import BEHAVIOURS, MODES, SKILLS, Content
from combat.engine.brawl.state import State
from combat.engine.game import LONGEST_NAME, Data
from combat.models import Character
from combat.reports.brawl import naming, standing
from combat.reports.words import joined, lines, named


def sheet(view: State, seat: int) -> SafeString:
    fighter, content = view.fighters[seat], view.rules.content
    health = format_html("<b>{}/{} HP</b>", fighter.hp, fighter.max_hp)
    gear = [
        fighter.weapon and naming.held(content, fighter.weapon),
        *(naming.thing(content, id) for id in fighter.items),
    ]
    return lines(
        joined(
            " · ",
            [
                health,
                fighter.on_board and cell_name(fighter.at),
                not fighter.up and standing.condition(fighter),
            ],
        ),
        f"HOT {fighter.hot} · COOL {fighter.cool} · STYLE {fighter.style}",
        f"{fighter.max_ap} AP · {fighter.sp}/{fighter.max_sp} SP · Continue: {fighter.continues}",
        joined(", ", gear),
        joined(", ", standing.effects(content, fighter)),
        fighter.npc and format_html("<i>{}</i>", named(BEHAVIOURS[fighter.behaviour])),
    )


def position(view: State) -> SafeString:
    content = view.rules.content
    lying = ", ".join(f"{naming.thing(content, loot.id)} ({cell_name(loot.at)})" for loot in view.board.loot)
    hidden = ", ".join(
        f"{_loot(content, id)} ({cell_name(at)})" for at, prop in view.board.props.items() for id in prop.loot
    )
    chances = ", ".join(
        named(each.names) + ("" if each.at is None else f" ({cell_name(each.at)})")
        for each in view.interactions
        if not each.used
    )
    return lines(
        lying and _("On the ground: {things}.").format(things=lying),
        hidden and _("🔒 Hidden in objects: {things}.").format(things=hidden),
        chances and _("You can interact with: {things}.").format(things=chances),
    )


def _loot(content: Content, id: str) -> str:
    return named(content.loot_tables[id].names) if id in content.loot_tables else naming.thing(content, id)


def _sides(view: State) -> dict[str, str]:
    return {side: naming.side(view, side) for side in naming.sides(view)}


def ruling_form(view: State, data: Any) -> EntryForm:
    names = [fighter.name for fighter in view.fighters if fighter.on_board]
    return RulingForm(data, content=view.rules.content, fighters=names, sides=_sides(view))


class FighterForm(ChangeForm):
    def __init__(self, view: State, seat: int, data: Any) -> None:
        super().__init__(data)
        fighter, content = view.fighters[seat], view.rules.content
        held, items = fighter.weapon, dict(zip(ITEM_SLOTS, fighter.items, strict=False))
        self.show("hp", number("HP", 0, MOST, required=True), fighter.hp)
        self.show("sp", number("SP", 0, MOST, required=True), fighter.sp)
        self.show("at", cell(pgettext("gm", "Cell"), required=True), cell_name(fighter.at))
        self.show("continues", number("Continue", 0, MOST, required=True), fighter.continues)
        if not fighter.up:
            fates = [("up", _("Back on the feet, at no Continue")), ("out", _("Out of the fight, but alive"))]
            self.fields["condition"] = one_of(_("Change the fate"), [*fates, ("game_over", "GAME OVER")])
        statuses = some_of(pgettext("gm", "Statuses"), by_name(content.statuses))
        self.show("statuses", statuses, [status.id for status in fighter.statuses])
        others = [(one.name, one.name) for one in view.fighters if one.on_board and one is not fighter]
        self.fields["taunted_by"] = one_of(_("Taunted by"), others)
        self.show("mode", one_of(pgettext("gm", "Mode"), by_name(MODES)), fighter.mode)

        self.show("weapon", one_of(pgettext("gm", "Weapon"), by_name(content.weapons)), held and held.id)
        self.show("durability", number(_("Durability left"), 0, MOST), held and held.durability)
        for name, field in item_fields(content).items():
            self.show(name, field, items.get(name))
        self.group(pgettext("gm", "Gear"), "weapon", "durability", *ITEM_SLOTS, unfolded=True)

        for stat in STATS:
            self.show(stat, number(stat.upper(), 0, MOST_STAT, required=True), getattr(fighter, stat))
        self.show("max_hp", number(_("Most HP"), 1, MOST, required=True), fighter.max_hp)
        self.show("side", one_of(pgettext("gm", "Side"), _sides(view).items(), None), fighter.side)
        if fighter.npc:
            behaviour = one_of(pgettext("gm", "Behaviour"), by_name(BEHAVIOURS), None)
            self.show("behaviour", behaviour, fighter.behaviour)
        self.show("knows", some_of(_("Style moves and modes known"), by_name(SKILLS)), list(fighter.knows))
        self.group(_("Stats, side and skills"), *STATS, "max_hp", "side", "behaviour", "knows")

    def entry(self) -> Data:
        change = super().entry()
        if [change.pop(name) for name in ITEM_SLOTS if name in change]:
            change["items"] = [item for name in ITEM_SLOTS if (item := self.cleaned_data[name])]
        if change.get("durability") is None or not self.cleaned_data["weapon"]:
            change.pop("durability", None)
        return change


def fighter_form(view: State, seat: int, data: Any) -> EntryForm:
    return FighterForm(view, seat, data)


class LootForm(EntryForm):
    def __init__(self, view: State, data: Any) -> None:
        super().__init__(data)
        content = view.rules.content
        tables = (
            [(_("Loot tables, for objects only"), by_name(content.loot_tables))]
            if content.loot_tables
            else []
        )
        self.fields["thing"] = one_of(_("What to put"), [*things(content), *tables], None)
        self.fields["at"] = cell(
            pgettext("gm", "Cell"),
            required=True,
            help_text=_(
                "On the floor everyone sees it. Inside an object it stays secret until the object breaks."
            ),
        )

    def entry(self) -> Data:
        return {"loot": {self.cleaned_data["at"]: self.cleaned_data["thing"]}}


def scene_form(view: State, data: Any) -> EntryForm:
    return LootForm(view, data)


def scene_title() -> str:
    return _("Put a thing on the map")


class NewcomerForm(EntryForm):
    def __init__(self, view: State, characters: Sequence[Character], data: Any) -> None:
        super().__init__(data)
        content = view.rules.content
        self.characters = {f"character {one.pk}": one for one in characters}
        players = [(key, f"{one.name} ({one.player.name})") for key, one in self.characters.items()]
        bestiary = [(f"npc {id}", name) for id, name in by_name(content.npcs)]
        who = [*([(_("Players' characters"), players)] if players else []), (_("Ready NPCs"), bestiary)]
        self.fields |= {
            "who": one_of(_("Who comes"), who, _("An NPC made up here")),
            "side": one_of(
                pgettext("gm", "Side"), _sides(view).items(), None, initial=view.fighters[-1].side
            ),
            "at": cell(pgettext("gm", "Cell"), required=True),
            "name": forms.CharField(label=_("A name of its own"), max_length=LONGEST_NAME, required=False),
            **{stat: number(stat.upper(), 0, MOST_STAT) for stat in STATS},
            "max_hp": number(_("Most HP"), 1, MOST),
            "weapon": one_of(pgettext("gm", "Weapon"), by_name(content.weapons)),
            "new_side": forms.CharField(label=_("Or a new side"), max_length=LONGEST_NAME, required=False),
        }
        self.fields["who"].widget.attrs["class"] = "wide"
        self.group(_("Make up an NPC, or alter a ready one"), "name", *STATS, "max_hp", "weapon", "new_side")

    def clean(self) -> Data:
        data = self.cleaned_data
        if data.get("who") == "":
            for name in ("name", "hot", "cool"):
                if data.get(name) in (None, "") and name not in self.errors:
                    self.add_error(name, _("A made-up NPC needs this."))
        return data | {"character": self.characters.get(data.get("who", ""))}

    def entry(self) -> Data:
        entry = super().entry()
        entry["side"] = entry.pop("new_side", entry["side"])
        if entry.pop("character", None):
            return {key: entry[key] for key in ("side", "at", "name") if key in entry}
        kind = entry.pop("who", "").removeprefix("npc ")
        return entry | {"npc": kind or True}


def newcomer_form(view: State, characters: Sequence[Character], data: Any) -> EntryForm:
    return NewcomerForm(view, characters, data)
