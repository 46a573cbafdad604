"""A campaign's own moves, styles and arenas."""

from typing import Any

from django.contrib import admin
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.duel.rulings import ArenaRuleForm, RulingForm, stances
from combat.admin.entries import by_name, flag, number, one_of, prose, some_of
from combat.admin.preparing.content import ContentAdmin
from combat.admin.preparing.forms import ContentForm, in_language, interaction_name, interaction_words
from combat.admin.site import Section
from combat.engine.duel.content import (
    FARTHEST,
    LINES,
    LONGEST_ACTION,
    LONGEST_TEXT,
    MOST_HP,
    NEAREST,
    PROPERTIES,
    Arena,
    Content,
    Move,
    Style,
)
from combat.engine.duel.setup.tables import MOST_ENTRIES
from combat.engine.game import Data
from combat.models import preparation
from combat.reports.duel import terms
from combat.reports.words import named

MOST_AMOUNT = 99


def move_choices(known: Content) -> list[tuple[str, str]]:
    """With their stances, since a combo must link them."""
    return [(id, f"{named(move.names)} {move.start}→{move.end}") for id, move in known.moves.items()]


class DuelForm(ContentForm):
    NAMES_KEY = "names"


class MoveForm(DuelForm):
    def build(self) -> None:
        flags = ("piercing", "unstoppable", "sweep", "block_break")
        self.fields |= {
            "start": one_of(_("Starts in stance"), stances(), None, coerce=int),
            "end": one_of(_("Ends in stance"), stances(), None, coerce=int),
            "line": one_of(_("Line of attack"), by_name(LINES), None),
            "time": number(_("Time in ticks"), 1, LONGEST_ACTION, required=True, initial=4),
            "damage": number(pgettext("gm", "Damage"), 0, MOST_AMOUNT, required=True, initial=3),
            "shock": number(pgettext("gm", "Shock"), 0, MOST_AMOUNT, required=True, initial=2),
            "reach": number(pgettext("move", "Distance"), NEAREST, FARTHEST, required=True, initial=4),
            "nearest": number(
                _("At full strength from distance"),
                NEAREST,
                FARTHEST,
                help_text=_("If empty, the blow is weakened anywhere nearer than its distance."),
            ),
            "description": prose(pgettext("of a thing", "Description"), LONGEST_TEXT),
            **{name: flag(named(PROPERTIES[name])) for name in flags},
            "knockback": number(named(PROPERTIES["knockback"]), NEAREST, FARTHEST),
            "evades": some_of(_("It evades blows of these lines"), by_name(LINES)),
        }
        self.group(pgettext("move", "Properties"), *flags, "knockback", "evades")


class StyleForm(DuelForm):
    def build(self) -> None:
        self.fields["moves"] = some_of(
            _("Seven moves"),
            move_choices(self.shelf.known),
            help_text=_("The numbers are the stances in which a move starts and ends."),
        )

    def entry(self) -> Data:
        return {"moves": []} | super().entry()


class RuleForm(ArenaRuleForm):
    def entry(self) -> Data:
        """It keeps its id, by which interactions lift it, and both its names until it is renamed."""
        entry = super().entry()
        kept = ["id"] if "name" in self.changed_data else ["id", "names"]
        entry |= {key: self.initial[key] for key in kept if key in self.initial}
        return {key: value for key, value in entry.items() if key != "name" or "names" not in entry}


class InteractionForm(RulingForm):
    def __init__(self, *args: Any, rule_names: dict[str, str], initial: Any = None, **kwargs: Any) -> None:
        self.stored = initial or {}
        ruling = self.stored.get("ruling", {})
        lift = [rule_names.get(id, id) for id in ruling.get("lift", ())]
        shown = ruling | {"name": in_language(self.stored.get("names")), "lift": lift}
        super().__init__(*args, initial=shown, **kwargs)
        self.fields = {"name": interaction_name(), **self.fields}

    def entry(self) -> Data:
        if not self.has_changed():
            return self.stored
        ruling = super().entry()
        name = ruling.pop("name")
        if "lift" not in self.changed_data and "lift" in ruling:
            ruling["lift"] = self.stored["ruling"]["lift"]
        return {
            "ruling": ruling,
            **({"name": name} if "name" in self.changed_data else {"names": self.stored["names"]}),
        }


class ArenaForm(DuelForm):
    def build(self) -> None:
        self.initial["description"] = in_language(self.stored.get("description"))
        self.fields |= {
            "description": prose(pgettext("of a thing", "Description"), LONGEST_TEXT),
            "hp": number(_("Starting HP"), 1, MOST_HP, initial=10),
            "distance": number(_("Starting distance"), NEAREST, FARTHEST, initial=10),
            "nearest": number(_("Least distance"), NEAREST, FARTHEST, initial=NEAREST),
            "farthest": number(_("Greatest distance"), NEAREST, FARTHEST, initial=FARTHEST),
        }
        moves = self.shelf.known.moves
        self.add_list(
            "rules",
            RuleForm,
            (_("The arena's rules"), _("They hold for both fighters from the start."), _("Add a rule")),
            most=MOST_ENTRIES,
            moves=moves,
        )
        put_on = (
            rule for one in self.stored.get("interactions", ()) for rule in one["ruling"].get("put_on", ())
        )
        rules = [*self.stored.get("rules", ()), *put_on]
        self.add_list(
            "interactions",
            InteractionForm,
            interaction_words(),
            most=MOST_ENTRIES,
            moves=moves,
            rule_names={rule["id"]: in_language(rule.get("names")) or rule["id"] for rule in rules},
        )

    def entry(self) -> Data:
        entry = super().entry()
        if "description" in entry and "description" not in self.changed_data:
            entry["description"] = self.stored["description"]
        return entry


class DuelAdmin(ContentAdmin):
    system, section = "duel", Section.DUEL


@admin.register(preparation.Arena)
class ArenaAdmin(DuelAdmin):
    kind, entry_form, place = "arenas", ArenaForm, 10

    def describe(self, known: Content, entry: Arena) -> str:
        rules = "; ".join(terms.arena_words(entry, entry.rules, known.moves))
        return rules or (named(entry.description) if entry.description else "")


@admin.register(preparation.Move)
class MoveAdmin(DuelAdmin):
    kind, entry_form, place = "moves", MoveForm, 20

    def describe(self, known: Content, entry: Move) -> str:
        parts = f"{entry.start}→{entry.end}", terms.figures(entry), named(LINES[entry.line])
        return " · ".join(filter(None, (*parts, terms.property_words(entry))))


@admin.register(preparation.Style)
class StyleAdmin(DuelAdmin):
    kind, entry_form, place = "styles", StyleForm, 30

    def describe(self, known: Content, entry: Style) -> str:
        return ", ".join(named(known.moves[move].names) for move in entry.moves)
