"""Choosing who fights in an encounter: for real, or in a simulation."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from combat.admin.entries import flag, number, one_of
from combat.admin.preparing.forms import in_language
from combat.engine.game import Data
from combat.models import Encounter, Simulation
from combat.reports.times import duration
from combat.services import encounters
from combat.services.fights import Entrant

USUAL_PARTY = 3
ROUND_TIMES = [
    *(timedelta(minutes=minutes) for minutes in (0.5, 1, 2, 3, 5, 10, 15, 30)),
    *(timedelta(hours=hours) for hours in (1, 2, 6, 12)),
    *(timedelta(days=days) for days in (1, 2, 3, 7, 14)),
]


class PartyForm(forms.Form):
    def __init__(self, data: Any, encounter: Encounter, *, free_only: bool) -> None:
        super().__init__(data)
        self.encounter, self.seating = encounter, encounter.seating
        self.characters: list[Any] = list(encounters.candidates(encounter))
        self.usual = [one for one in self.characters if not (free_only and one.busy)][: self.seating.most]
        names = encounter.scene.get("side_names", {})
        sides = [(side, in_language(names.get(side, side))) for side in self.seating.sides]
        for character in self.characters:
            self.fields[f"in_{character.pk}"] = flag(character.name, initial=character in self.usual)
            if sides:
                self.fields[f"side_{character.pk}"] = one_of(character.name, sides, _("The smaller side"))

    def rows(self) -> list[tuple[Any, Any, Any]]:
        return [
            (one, self[f"in_{one.pk}"], self[f"side_{one.pk}"] if self.seating.sides else None)
            for one in self.characters
        ]

    def visible_fields(self) -> list[Any]:
        """Those that are not in `rows`."""
        return [field for field in super().visible_fields() if not field.name.startswith(("in_", "side_"))]

    def entrants(self) -> list[Entrant]:
        values = self.cleaned_data
        return [
            Entrant(one, values.get(f"side_{one.pk}", ""))
            for one in self.characters
            if values[f"in_{one.pk}"]
        ]


class StartForm(PartyForm):
    def __init__(self, data: Any, encounter: Encounter) -> None:
        super().__init__(data, encounter, free_only=True)
        usual = encounter.campaign.round_time
        self.fields |= {
            "round_time": one_of(
                _("Time per round"),
                [(int(time.total_seconds()), duration(time)) for time in sorted({*ROUND_TIMES, usual})],
                None,
                initial=int(usual.total_seconds()),
                coerce=lambda seconds: timedelta(seconds=int(seconds)),
            ),
            "lasting": flag(
                _("Gear and Continues carry over"),
                initial=True,
                help_text=_("Untick it for a fight that costs the characters nothing."),
            ),
            "hold": flag(
                _("Hold each round for me"),
                help_text=_("A round waits for your word, so that you can narrate it first."),
            ),
        }


class SimulateForm(PartyForm):
    def __init__(self, data: Any, encounter: Encounter, last: Simulation | None) -> None:
        super().__init__(data, encounter, free_only=False)
        size = max(self.seating.fewest, len(self.usual) or min(USUAL_PARTY, self.seating.most))
        self.fields["extras"] = number(
            _("Ready-made characters to add"),
            0,
            self.seating.most,
            initial=size - len(self.usual),
            help_text=_("They are what a newcomer gets."),
        )
        if last:
            self._repeat([one for one in last.setup["fighters"] if not one.get("npc")])

    def _repeat(self, party: list[Data]) -> None:
        """He changes the encounter and runs it again, and the figures must be for the same party."""
        sides = {one["name"]: one.get("side") for one in party}
        own = [one for one in self.characters if one.name in sides]
        self.initial = {f"in_{one.pk}": one in own for one in self.characters}
        self.initial |= {f"side_{one.pk}": sides[one.name] for one in own}
        self.initial["extras"] = max(len(party) - len(own), 0)

    def party(self) -> list[Data]:
        own = [
            {"name": character.name, **character.sheet, **({"side": side} if side else {})}
            for character, side in self.entrants()
        ]
        extras = range(1, (self.cleaned_data["extras"] or 0) + 1)
        sheet = self.encounter.game.ready_sheet()
        return own + [{"name": _("Newcomer {number}").format(number=number), **sheet} for number in extras]
