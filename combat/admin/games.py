"""What each game gives the desk. Its pages for a campaign's own tables register themselves."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from django.utils.safestring import SafeString

from combat.admin.brawl import sheets as brawl_sheets
from combat.admin.brawl import steering as brawl_steering
from combat.admin.brawl.encounters import BrawlEncounterForm
from combat.admin.duel import sheets as duel_sheets
from combat.admin.duel import steering as duel_steering
from combat.admin.duel.encounters import DuelEncounterForm
from combat.admin.entries import EntryForm
from combat.admin.preparing.forms import EncounterForm
from combat.admin.sheets import OptionsForm, SheetForm
from combat.models import Character


class Steering(Protocol):
    """What each game's `steering` module gives the desk. A form's `entry` is the engine's edit or ruling."""

    def sheet(self, view: Any, seat: int) -> SafeString: ...

    def position(self, view: Any) -> SafeString:
        """What belongs to no one fighter."""

    def ruling_form(self, view: Any, data: Any) -> EntryForm: ...

    def fighter_form(self, view: Any, seat: int, data: Any) -> EntryForm: ...

    def scene_form(self, view: Any, data: Any) -> EntryForm: ...

    def scene_title(self) -> str: ...

    def newcomer_form(self, view: Any, characters: Sequence[Character], data: Any) -> EntryForm | None:
        """None in a game that nobody can join. If a `character` is chosen, the entry only places him."""


class GameForms(NamedTuple):
    sheet: type[SheetForm]
    options: type[OptionsForm]
    encounter: type[EncounterForm]
    steering: Steering


FORMS = {
    "duel": GameForms(duel_sheets.Sheet, duel_sheets.Options, DuelEncounterForm, duel_steering),
    "brawl": GameForms(brawl_sheets.Sheet, brawl_sheets.Options, BrawlEncounterForm, brawl_steering),
}
