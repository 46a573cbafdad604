"""A running duel at the GM's desk."""

from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.admin.duel.rulings import ChangesRules, RulingForm, stances
from combat.admin.entries import ChangeForm, EntryForm, number, one_of
from combat.engine.duel.content import MOST_HP
from combat.engine.duel.orders import Loadout
from combat.engine.duel.state import State
from combat.engine.game import Data
from combat.models import Character
from combat.reports.duel import terms
from combat.reports.duel.orders import loadout_words
from combat.reports.words import joined, lines, named


def sheet(view: State, seat: int) -> SafeString:
    fighter = view.fighters[seat]
    health = format_html("<b>{}/{} HP</b>", fighter.hp, fighter.max_hp)
    moves = ", ".join(named(view.rules.moves[move].names) for move in fighter.moves)
    combos = fighter.loadout and loadout_words(view.rules, Loadout(fighter.loadout.combos))
    return lines(
        joined(" · ", [health, view.round and terms.stance_words(fighter.stance)]),
        joined(": ", [fighter.style and named(fighter.style), moves]),
        combos and lines(_("🔒 The secret loadout:"), combos),
    )


def position(view: State) -> SafeString:
    arena = view.rules.arena
    distance = _("distance {distance}").format(distance=view.distance)
    rules = terms.arena_words(arena, view.arena_rules, view.rules.moves)
    return lines(format_html("<b>{}</b>, {}", named(arena.names), distance), *(f"• {rule}" for rule in rules))


def _rules_in_force(view: State) -> dict[str, str]:
    return {rule.id: named(rule.names) if rule.names else rule.id for rule in view.arena_rules}


def ruling_form(view: State, data: Any) -> EntryForm:
    return RulingForm(data, moves=view.rules.moves, rules=_rules_in_force(view))


def fighter_form(view: State, seat: int, data: Any) -> EntryForm:
    fighter, form = view.fighters[seat], ChangeForm(data)
    form.show("hp", number("HP", 0, MOST_HP, required=True, help_text=_("0 is a knockout.")), fighter.hp)
    if view.round:
        form.show("stance", one_of(_("The stance"), stances(), None, coerce=int), fighter.stance)
    return form


class SceneForm(ChangesRules, ChangeForm):
    def __init__(self, view: State, data: Any) -> None:
        super().__init__(data)
        arena = view.rules.arena
        self.show(
            "distance", number(_("The distance"), arena.nearest, arena.farthest, required=True), view.distance
        )
        self.add_rule_fields(view.rules.moves, _rules_in_force(view))
        names = [(fighter.name, fighter.name) for fighter in view.fighters]
        self.fields["only"] = one_of(_("Whom the rule binds"), names, _("Both fighters"))
        self.add_to_group("only")

    def entry(self) -> Data:
        change = super().entry()
        if only := change.pop("only", None):
            for rule in change.get("put_on", ()):
                rule["only"] = only
        return change


def scene_form(view: State, data: Any) -> EntryForm:
    return SceneForm(view, data)


def scene_title() -> str:
    return _("Change the distance or the arena")


def newcomer_form(view: State, characters: Sequence[Character], data: Any) -> None:
    return None
