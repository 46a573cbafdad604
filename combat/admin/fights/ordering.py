"""Actions on one fighter's open order."""

from collections.abc import Iterable
from typing import Any

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.admin.entries import EntryForm, prose
from combat.admin.fights.action import Action, Call, form_of
from combat.engine.game import LONGEST_ORDER, Data
from combat.services import Denied, gm, secrets


class OnOrder(Action):
    about_fighter = secret = True

    def moment(self) -> Data:
        row = secrets.gms_orders(self.table.bout, self.table.gm).get(self.seat.number)
        return super().moment() | {"seen": gm.order_stamp(row)}

    def notes(self) -> Iterable[object]:
        if (order := self.table.orders.get(self.seat.number)) is not None:
            text = self.table.write(self.seat, order)
            yield format_html("{}<blockquote>{}</blockquote>", _("The order as it stands:"), text)

    def put(self, call: Call, text: str, posted: Any) -> None:
        gm.give_order(*call, self.seat.number, text, posted.get("seen", ""))


class GiveOrder(OnOrder):
    name, title = "order", gettext_lazy("Enter an order")
    button = gettext_lazy("Save the order")
    done = gettext_lazy("The order is saved.")

    def hints(self) -> Iterable[object]:
        if self.table.game.may_order(self.table.view, self.seat.number):
            yield self.table.reporter.allowed(self.table.seen_by(self.seat), self.seat.number)

    def form(self, data: Any) -> EntryForm:
        order = self.table.orders.get(self.seat.number)
        initial = "" if order is None else self.table.write(self.seat, order)
        return form_of(
            data, text=prose(_("The order, in the players' own words"), 2 * LONGEST_ORDER, initial=initial)
        )

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        if not (text := posted.get("guess") or form.cleaned_data["text"]):
            raise Denied(_("Type the order in the players' own words."))
        self.put(call, text, posted)


class RemoveOrder(OnOrder):
    name, title = "unorder", gettext_lazy("Remove the order")
    done = gettext_lazy("The order is removed.")

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        self.put(call, "", posted)


class Refuse(Action):
    name, title = "refuse", gettext_lazy("Refuse the request")
    done = gettext_lazy("The request is refused.")
    about_fighter = secret = True

    def moment(self) -> Data:
        return super().moment() | {"request": next(iter(self.table.requests.get(self.seat.number, ())), "")}

    def notes(self) -> Iterable[object]:
        request = self.moment()["request"]
        yield (
            format_html("<blockquote>{}</blockquote>", request)
            if request
            else _("No request waits for a ruling.")
        )

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.rule(*call, self.seat.number, posted.get("request", ""), self.ruling(form))

    def ruling(self, form: EntryForm) -> Data:
        return {"refuse": True}


class Rule(Refuse):
    name, title = "rule", gettext_lazy("Rule on a request")
    button = gettext_lazy("Allow it so")
    done = gettext_lazy("The ruling is saved. Players learn it from the round's report.")

    def form(self, data: Any) -> EntryForm:
        return self.table.steering.ruling_form(self.table.view, data)

    def ruling(self, form: EntryForm) -> Data:
        return form.entry()


class Unrule(Action):
    name, title = "unrule", gettext_lazy("Take back the ruling")
    done = gettext_lazy("The request waits for a ruling again.")
    about_fighter = secret = True

    def run(self, form: EntryForm, call: Call, posted: Any) -> None:
        gm.unrule(*call, self.seat.number)


ACTIONS = (GiveOrder, RemoveOrder, Refuse, Rule, Unrule)
