"""Actions on the round as a whole: its clock, its narration, and who watches it."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.admin.entries import EntryForm, prose
from combat.admin.fights.action import Action, Call, count_in, form_of
from combat.engine.game import Data
from combat.reports.times import duration
from combat.services import gm


class Join(Action):
    name, title = "join", gettext_lazy("Announce myself as this fight's GM")
    done = gettext_lazy("The players are told that you are this fight's GM.")
    even_ended = True

    def notes(self) -> Iterable[object]:
        yield _("The players will be told that you see all orders. You can then never take a fighter here.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.join(*call)


class Resolve(Action):
    name, title = "resolve", gettext_lazy("Play the round now")
    done = gettext_lazy("The round is played.")

    def form(self, data: Any) -> EntryForm:
        return form_of(
            data, text=prose(_("Narration ahead of the report, if you like"), gm.LONGEST_NARRATION)
        )

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.resolve_now(*call, form.cleaned_data["text"])


class Narrate(Action):
    name, title = "narrate", gettext_lazy("Narrate")
    button = gettext_lazy("Send to the chat")
    done = gettext_lazy("Your narration is on its way to the chat.")
    even_ended = True

    def form(self, data: Any) -> EntryForm:
        return form_of(data, text=prose(_("What the players will read"), gm.LONGEST_NARRATION, required=True))

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.narrate(*call, form.cleaned_data["text"])


class Extend(Action):
    name, title = "extend", gettext_lazy("Give more time")
    done = gettext_lazy("The round is extended.")

    def moment(self) -> Data:
        return super().moment() | {"extensions": self.fight.extensions}

    def form(self, data: Any) -> EntryForm:
        time = forms.CharField(label=_("How much"), max_length=50, initial=duration(self.fight.round_time))
        return form_of(data, time=time)

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.extend(*call, count_in(posted, "extensions"), gm.length_of(form.cleaned_data["time"]))


class Pause(Action):
    name, title = "pause", gettext_lazy("Pause the clock")
    done = gettext_lazy("The fight is paused, and the time left is kept.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.pause(*call)


class Resume(Action):
    name, title = "resume", gettext_lazy("Start the clock again")
    done = gettext_lazy("The fight goes on.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.resume(*call)


class Hold(Action):
    name, title = "hold", gettext_lazy("Hold rounds for me")
    done = gettext_lazy("Each round will now wait for your word.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.hold(*call, True)


class Release(Action):
    name, title = "release", gettext_lazy("Stop holding rounds")
    done = gettext_lazy("Rounds run by themselves again.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.hold(*call, False)


class Retry(Action):
    name, title = "retry", gettext_lazy("Try the round again")
    done = gettext_lazy("The fight goes on.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.retry(*call)


ACTIONS = (Join, Resolve, Narrate, Extend, Pause, Resume, Hold, Release, Retry)
