"""The form for a ruling on a stunt or an interaction, in a fight or in advance."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.brawl.fields import MOST, STATS, cell, things
from combat.admin.entries import EntryForm, Listed, by_name, number, one_of, prose
from combat.engine.brawl.content import Content
from combat.engine.game import Data

FEWEST_SLOTS = {"effects": 3, "failure": 2}


class Cells(Listed):
    def clean(self, value: Any) -> list[str]:
        return [cell for part in super().clean(value) for cell in part.split()]


class RulingForm(EntryForm):
    def __init__(
        self,
        *args: Any,
        content: Content,
        fighters: Sequence[str] = (),
        sides: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.content, self.sides = content, sides or {}
        self.fighters = [(name, name) for name in fighters]
        self.fields |= {
            "narration": prose(_("What the report says if it works"), 1000),
            "roll": one_of(
                pgettext("gm", "Roll"),
                [(id, id.upper()) for id in STATS],
                _("No roll"),
            ),
            "need": number(_("Successes needed"), 1, MOST, help_text=_("One, if left empty.")),
            "against": one_of(_("Who opposes it with COOL"), self.fighters),
            "ap": number(_("Price in AP"), 0, MOST, help_text=_("The usual price, if left empty.")),
            "sp": number(_("Price in SP"), 0, MOST),
        }
        self.group(_("Difficulty and price"), "need", "against", "ap", "sp")
        for kind, title in (
            ("effects", _("Effect {number}")),
            ("failure", _("If the roll fails: effect {number}")),
        ):
            given = self.initial.get(kind) or []
            for index in range(max(len(given) + 1, FEWEST_SLOTS[kind])):
                self.add_part(
                    f"{kind}{index}",
                    title.format(number=index + 1),
                    self._effect_fields(),
                    given[index] if index < len(given) else {},
                    unfolded=(kind, index) == ("effects", 0),
                )

    def _effect_fields(self) -> dict[str, forms.Field]:
        statuses = by_name(self.content.statuses)
        return {
            "who": one_of(_("On whom"), self.fighters, _("Whoever does it")),
            "cells": Cells(label=_("Or on everyone in these cells"), required=False, max_length=200),
            "damage": number(pgettext("gm", "Damage"), 0, MOST),
            "heal": number(pgettext("gm", "Healing"), 0, MOST),
            "status": one_of(_("Give a status"), statuses),
            "turns": number(_("For how many turns"), 1, MOST),
            "cure": one_of(_("Take a status off"), statuses),
            "move": cell(_("Move to the cell")),
            "item": one_of(_("Give a thing"), things(self.content)),
            "side": one_of(_("Bring over to the side"), self.sides.items()),
        }

    def clean(self) -> Data:
        if not self.cleaned_data.get("roll") and (
            self.cleaned_data.get("against")
            or (self.cleaned_data.get("need") or 1) > 1
            or self.parts("failure")
        ):
            self.add_error("roll", _("Choose what to roll: with no roll it cannot be opposed or fail."))
        for key, effect in (self.parts("effects") | self.parts("failure")).items():
            if effect.keys() <= {"who", "cells", "turns"} and not self.errors:
                self.add_error(f"{key}_damage", _("Say what this effect does, or leave all of it empty."))
        return self.cleaned_data

    def entry(self) -> Data:
        effects = {kind: list(parts.values()) for kind in FEWEST_SLOTS if (parts := self.parts(kind))}
        return super().entry() | effects
