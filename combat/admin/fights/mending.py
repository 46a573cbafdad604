"""Actions that change the fight itself, or take it back."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.admin.entries import EntryForm, one_of
from combat.admin.fights.action import Action, Call, form_of
from combat.admin.fights.history import round_title
from combat.admin.fights.table import Table
from combat.admin.scope import members
from combat.engine.game import Data
from combat.models import Campaign, Character, Fight, Player, Seat
from combat.services import Denied, gm, secrets


def _outsiders(table: Table) -> QuerySet[Player]:
    """The campaign's people who could be given a fighter."""
    fight = table.fight
    people = Player.objects.filter(members(Campaign.objects.filter(pk=fight.campaign_id or 0)))
    return people.exclude(seats__fight=fight).exclude(secrets.has_been_gm(fight))


class Edit(Action):
    button: Any = gettext_lazy("Make the change")
    done = gettext_lazy("The change is made and announced.")

    def notes(self) -> Iterable[object]:
        if self.table.has_fought:
            yield _(
                "You play in this fight, so after any change of yours everyone must send their orders anew."
            )

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.edit(*call, self.change(form))

    def change(self, form: EntryForm) -> Data:
        if not (change := form.entry()):
            raise Denied(_("You have not changed anything."))
        return change


class EditFighter(Edit):
    name, title = "fighter", gettext_lazy("Change a fighter")
    about_fighter = True

    def form(self, data: Any) -> EntryForm:
        return self.table.steering.fighter_form(self.table.view, self.seat.number, data)

    def change(self, form: EntryForm) -> Data:
        return {"fighter": self.seat.name, **super().change(form)}


class EditScene(Edit):
    name = "scene"

    @property
    def title(self) -> str:
        return self.table.steering.scene_title()

    def form(self, data: Any) -> EntryForm:
        return self.table.steering.scene_form(self.table.view, data)


class Add(Edit):
    name, title = "newcomer", gettext_lazy("Add a fighter")
    button = None

    def characters(self) -> list[Character]:
        free = Character.objects.filter(system=self.fight.system, status=Character.Status.ACTIVE)
        free = free.filter(campaign=self.fight.campaign_id or 0).filter(player__in=_outsiders(self.table))
        return list(free.select_related("player").order_by("name"))

    def form(self, data: Any) -> EntryForm:
        form = self.table.steering.newcomer_form(self.table.view, self.characters(), data)
        if form is None:
            raise Denied(_("Nobody can join a fight of this game."))
        return form

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        if character := form.cleaned_data.get("character"):
            gm.add_character(*call, character, form.entry())
        else:
            gm.edit(*call, {"add": form.entry()})


class Remove(Edit):
    name, title = "remove", gettext_lazy("Take out of the fight")
    button = None
    about_fighter = dangerous = True

    def notes(self) -> Iterable[object]:
        yield _("The fighter leaves. If nobody is left on that side, the fight ends.")
        yield from super().notes()

    def change(self, form: EntryForm) -> Data:
        return {"remove": self.seat.name}


class End(Edit):
    name, title = "end", gettext_lazy("End the fight")
    button = None
    done = gettext_lazy("The fight is over, and the players are told.")
    dangerous = True

    def notes(self) -> Iterable[object]:
        yield _("The open round is not played. An undo takes the ending back.")

    def form(self, data: Any) -> EntryForm:
        return form_of(data, winner=one_of(_("Who wins"), self.table.sides().items(), _("Nobody")))

    def change(self, form: EntryForm) -> Data:
        return {"end": form.cleaned_data["winner"] or None}


class HandOver(Action):
    name, title = "hand_over", gettext_lazy("Hand to another player")
    done = gettext_lazy("The fighter has a new player.")
    about_fighter = True

    def notes(self) -> Iterable[object]:
        yield _(
            "The new player gives this fighter's orders until the fight ends. The character keeps its owner."
        )

    def form(self, data: Any) -> EntryForm:
        players = _outsiders(self.table).exclude(chat_id=None)
        player = forms.ModelChoiceField(
            players.order_by("name"),
            label=capfirst(_("player")),
            empty_label="—" if players.exists() else _("There is nobody to take over"),
            help_text=_(
                "Those who have a character in this campaign or have fought in it, and are not in this fight."
            ),
        )
        return form_of(data, player=player)

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.hand_over(*call, self.seat.number, form.cleaned_data["player"])


class Undo(Action):
    name, title = "undo", gettext_lazy("Undo the last round")
    done = gettext_lazy("Undone. The round waits for your word.")
    even_ended = dangerous = True

    def __init__(self, table: Table, seat: Seat | None = None) -> None:
        super().__init__(table, seat)
        self.of_ending = gm.gms_ending(table.bout) is not None
        if self.of_ending:
            self.title = gettext_lazy("Undo the ending")

    def notes(self) -> Iterable[object]:
        if not self.of_ending:
            back = _(
                "The fight goes back to the start of: {round}. Changes and orders made since are dropped."
            )
            yield back.format(round=round_title(max(self.fight.round - 1, 0)))
        yield _("The round keeps its orders and waits for you: play it again, or give time to change them.")
        if self.fight.stage == Fight.Stage.ENDED:
            yield _("Gear, Continues and records are put back.")
        if self.table.game.rolls_dice(self.table.view):
            yield _("The dice will be new: the old seed is published.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.undo(*call)


ACTIONS = (EditFighter, EditScene, Add, Remove, End, HandOver, Undo)
