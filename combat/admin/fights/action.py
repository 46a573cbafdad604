"""Something that a GM can do to a fight from the desk: a form, and one call of a service."""

from collections.abc import Iterable
from typing import Any

from django import forms

from combat.admin.entries import EntryForm
from combat.admin.fights.table import Table
from combat.engine.game import Data
from combat.models import Player, Seat

Call = tuple[int, int, Player]  # the fight, its revision and the GM, which every service takes first


class Action:
    name: str  # in its URL
    title: Any
    button: Any = None  # if not the title
    done: Any
    about_fighter = False
    secret = False  # only a trusted GM is offered it
    even_ended = False
    dangerous = False

    def __init__(self, table: Table, seat: Seat | None = None) -> None:
        self.table, self.fight = table, table.fight
        self._seat = seat

    @property
    def seat(self) -> Seat:
        assert self._seat
        return self._seat

    def notes(self) -> Iterable[object]:
        """What he should read before he acts."""
        return ()

    def hints(self) -> Iterable[object]:
        """What he may look up, below the buttons."""
        return ()

    def moment(self) -> Data:
        """What the form carries, to notice that the fight has moved on since it was drawn."""
        return {"revision": self.fight.revision}

    def form(self, data: Any) -> EntryForm:
        return EntryForm(data)

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        raise NotImplementedError


def form_of(data: Any, **fields: forms.Field) -> EntryForm:
    form = EntryForm(data)
    form.fields |= fields
    return form


def count_in(posted: Any, key: str) -> int:
    """A number from `Action.moment`. One that is missing or mangled matches nothing."""
    text = posted.get(key, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else -1
