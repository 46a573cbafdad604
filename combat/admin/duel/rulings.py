"""The forms for an arena's rule, and for a ruling on an interaction, in a fight or in advance."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.entries import EntryForm, Listed, by_name, flag, number, one_of, prose, some_of
from combat.engine.duel.content import (
    FARTHEST,
    GENERAL_ACTIONS,
    LINES,
    LONGEST_ACTION,
    LONGEST_TEXT,
    NEAREST,
    STANCES,
    Move,
)
from combat.engine.game import LONGEST_NAME, Data
from combat.reports.words import language, named


def stances() -> list[tuple[int, str]]:
    return [(stance, f"{stance} ({named(names)})") for stance, names in STANCES.items()]


def rule_fields(moves: Mapping[str, Move], *, required: bool) -> dict[str, forms.Field]:
    return {
        "name": forms.CharField(
            label=_("What the rule is called"), max_length=LONGEST_NAME, required=required
        ),
        "line": one_of(_("For blows of this line"), by_name(LINES), _("Any line")),
        "move": one_of(_("For this move alone"), by_name(moves), _("Any move")),
        "time": number(_("Ticks added"), -20, 20, help_text=_("A number with a minus takes away.")),
        "damage": number(_("Damage added"), -20, 20),
        "shock": number(_("Shock added"), -20, 20),
        "reach": number(_("Reach added"), -20, 20),
        "forbids": some_of(_("It forbids"), by_name(GENERAL_ACTIONS) + by_name(moves)),
        "no_dodge": some_of(_("These lines cannot be dodged"), by_name(LINES)),
    }


def _with_name(rule: Mapping[str, Any]) -> Data:
    return {"name": rule["names"][language()], **rule} if rule.get("names") else dict(rule)


class ArenaRuleForm(EntryForm):
    def __init__(self, *args: Any, moves: Mapping[str, Move], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = _with_name(self.initial)
        self.fields |= rule_fields(moves, required=True)
        self.group(_("What it forbids"), "forbids", "no_dodge")


class ChangesRules(EntryForm):
    """A form that can put arena rules on, and lift them."""

    def add_rule_fields(self, moves: Mapping[str, Move], rules: Mapping[str, str] | None) -> None:
        """`rules` are those that may be lifted; with None, their names are typed."""
        label = _("Lift these arena rules")
        if rules is None:
            self.fields["lift"] = Listed(
                label=label, required=False, help_text=_("Names, with commas between.")
            )
        elif rules:
            self.fields["lift"] = some_of(label, rules.items())
        given = [*map(_with_name, self.initial.get("put_on") or []), {}]
        for index, rule in enumerate(given):
            self.add_part(
                f"rule{index}", _("Put on a lasting rule"), rule_fields(moves, required=False), rule
            )

    def clean(self) -> Data:
        for key, rule in self.parts("rule").items():
            if "name" not in rule:
                self.add_error(f"{key}_name", _("Name the rule: players will read it."))
        return self.cleaned_data

    def entry(self) -> Data:
        rules = list(self.parts("rule").values())
        return super().entry() | ({"put_on": rules} if rules else {})


class RulingForm(ChangesRules):
    def __init__(
        self, *args: Any, moves: Mapping[str, Move], rules: Mapping[str, str] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {
            "narration": prose(_("What the report says"), LONGEST_TEXT),
            "time": number(_("Ticks it takes"), 1, LONGEST_ACTION, help_text=_("One, if left empty.")),
            "target": one_of(_("On whom"), [("self", _("Whoever does it"))], _("The opponent")),
            "damage": number(pgettext("gm", "Damage"), 0, 99),
            "shock": number(pgettext("gm", "Shock"), 0, 99),
            "fall": flag(_("Knocks down")),
            "stance": one_of(_("Forces this stance"), stances(), coerce=int),
            "distance": number(_("The distance becomes"), NEAREST, FARTHEST),
            "distance_by": number(_("The distance changes by"), -20, 20),
            "flee": flag(_("Whoever does it flees, and loses the fight")),
            "personal": flag(_("A rule put on binds only the one chosen above")),
        }
        self.group(_("Stance, distance, flight"), "stance", "distance", "distance_by", "flee")
        self.add_rule_fields(moves, rules)
        self.add_to_group("personal")
