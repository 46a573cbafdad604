from contextlib import suppress

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.admin.sheets.common import OptionsForm, SheetForm, choices, given, ticks
from combat.engine.duel import state, tables
from combat.engine.duel.content import MOST_HP
from combat.engine.game import Data
from combat.engine.refusals import Refused
from combat.engine.setups import convert

USUAL = state.Options()


class Options(OptionsForm):
    knockback = forms.ChoiceField(
        label=_("Knockback N"),
        initial=USUAL.knockback,
        choices=[("becomes", _("the distance becomes N")), ("grows", _("the distance grows by N"))],
    )
    disturbance = forms.IntegerField(
        label=_("Chance of a disturbance, %"),
        initial=USUAL.disturbance,
        min_value=0,
        max_value=100,
        help_text=_("A disturbed move takes a tick more or less. 0 turns this off."),
    )
    miss_limit = forms.IntegerField(
        label=_("Missed deadlines in a row that lose the duel"),
        initial=USUAL.miss_limit,
        min_value=1,
        max_value=100,
    )
    round_limit = forms.IntegerField(
        label=_("Most rounds in a fight"), initial=USUAL.round_limit, min_value=1, max_value=1000
    )

    @staticmethod
    def check(options: Data) -> None:
        convert(options, state.Options)


class Sheet(SheetForm):
    GROUPS = [(_("What the character knows"), ["style", "moves", "hp"])]

    style = forms.ChoiceField(label=_("Fighting style"), required=False)
    moves = ticks(_("Own moves"), help_text=_("Exactly seven. Changing them sets the style aside."))
    hp = forms.IntegerField(
        label="HP",
        required=False,
        min_value=1,
        max_value=MOST_HP,
        help_text=_("If empty, the arena decides."),
    )

    def show(self, sheet: Data) -> Data:
        content = self.tables = tables.content_of(self.content)
        self.fields["style"].choices = [("", _("own moves, ticked below")), *choices(content.styles)]  # type: ignore[attr-defined]
        self.fields["moves"].choices = choices(content.moves)  # type: ignore[attr-defined]
        style, moves = None, tuple(sheet["moves"]) if isinstance(sheet["moves"], list) else ()
        with suppress(Refused):  # the campaign may have deleted his style, or one of his moves
            style, moves = tables.moves_of(sheet["moves"], content)
        return {"style": style and style.id, "moves": list(moves), "hp": sheet.get("hp")}

    def sheet(self, values: Data) -> Data:
        by_style = values["style"] and ("style" in self.changed_data or "moves" not in self.changed_data)
        moves = values["style"] if by_style else values["moves"]
        tables.moves_of(moves, self.tables)
        return {"moves": moves, **given(values, ["hp"])}
