"""A duellist's sheet, and a campaign's options for duels."""

from contextlib import suppress

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.admin.entries import by_name, number, some_of
from combat.admin.sheets import OptionsForm, SheetForm, given
from combat.engine.duel import state
from combat.engine.duel.content import MOST_HP
from combat.engine.duel.setup import tables
from combat.engine.game import Data
from combat.engine.refusals import Refused
from combat.engine.shapes import convert

USUAL = state.Options()


class Options(OptionsForm):
    knockback = forms.ChoiceField(
        label=_("Knockback N"),
        initial=USUAL.knockback,
        choices=[("becomes", _("the distance becomes N")), ("grows", _("the distance grows by N"))],
    )
    disturbance = number(
        _("Chance of a disturbance, %"),
        0,
        100,
        required=True,
        initial=USUAL.disturbance,
        help_text=_("A disturbed move takes a tick more or less. 0 turns this off."),
    )
    miss_limit = number(
        _("Missed deadlines in a row that lose the duel"), 1, 100, required=True, initial=USUAL.miss_limit
    )
    round_limit = number(_("Most rounds in a fight"), 1, 1000, required=True, initial=USUAL.round_limit)

    @staticmethod
    def check(options: Data) -> None:
        convert(options, state.Options)


class Sheet(SheetForm):
    GROUPS = [(_("What the character knows"), ["style", "moves", "hp"])]

    style = forms.ChoiceField(label=_("Fighting style"), required=False)
    moves = some_of(_("Own moves"), (), help_text=_("Exactly seven. Changing them sets the style aside."))
    hp = number("HP", 1, MOST_HP, help_text=_("If empty, the arena decides."))

    def show(self, sheet: Data) -> Data:
        content = self.tables = tables.content_of(self.content)
        self.fields["style"].choices = [("", _("own moves, ticked below")), *by_name(content.styles)]  # type: ignore[attr-defined]
        self.fields["moves"].choices = by_name(content.moves)  # type: ignore[attr-defined]
        style, moves = None, tuple(sheet["moves"]) if isinstance(sheet["moves"], list) else ()
        with suppress(Refused):  # the campaign may have deleted his style, or one of his moves
            style, moves = tables.moves_of(sheet["moves"], content)
        return {"style": style and style.id, "moves": list(moves), "hp": sheet.get("hp")}

    def sheet(self, values: Data) -> Data:
        by_style = values["style"] and ("style" in self.changed_data or "moves" not in self.changed_data)
        moves = values["style"] if by_style else values["moves"]
        tables.moves_of(moves, self.tables)
        return {"moves": moves, **given(values, ["hp"])}
