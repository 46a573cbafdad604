"""The pad on which a player leaves an order to be played if he is late."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from bot import wording
from bot.letters import Keyboard, button
from bot.pads.fight import FightPad, SidePad
from bot.pads.pad import Pad, opens
from bot.talk import Talk
from combat.engine.refusals import Illegal, Refused
from combat.models import Player
from combat.reports.refusals import refusal
from combat.reports.words import lines, paragraphs
from combat.services import stand_ins

LONGEST_LISTED = 200


class StandingPad(SidePad):
    def __init__(self, own: FightPad) -> None:
        super().__init__(own, "s", own.seat)

    def heading(self) -> SafeString:
        return format_html("⏰ <b>{}</b> · {}", _("If I am late"), wording.fight_name(self.own.fight))

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        return text, [*rows, [button(_("↩️ Back"), "standing", self.own.subject)]]

    def send_label(self) -> str:
        return _("⏰ Keep it in case I am late")

    def what_stands(self) -> str:
        return _("⏰ I read this as a standing order. Nothing has been kept or sent.")

    def accept(self, talk: Talk, order: Any) -> None:
        self.keep(talk, self.write(order))

    def take(self, talk: Talk, text: str) -> None:
        """His own words are read anew each round, so they need only be understood now, and not be legal."""
        trouble = self._trouble(text)
        if trouble is None or isinstance(trouble, Illegal):
            self.keep(talk, text)
        else:
            super().take(talk, text)

    def _trouble(self, text: str) -> Refused | None:
        try:
            self.read(text)
        except Refused as error:
            return error
        return None

    def keep(self, talk: Talk, text: str | None) -> None:
        stand_ins.leave_standing_order(self.own.bout.seats[self.seat], text)
        self.show_kept(talk)

    def _listed(self, number: int, text: str) -> SafeString:
        trouble = self._trouble(text)
        return lines(
            f"{number}. {Truncator(text).chars(LONGEST_LISTED)}",
            trouble
            and format_html(_("⚠️ It would be skipped in this round. {cause}"), cause=refusal(trouble)),
        )

    def show_kept(self, talk: Talk) -> None:
        kept = self.own.bout.seats[self.seat].standing_orders
        listed = (self._listed(number, text) for number, text in enumerate(kept, 1))
        how = _(
            "If you miss a deadline, I play the first of your standing orders that is legal then."
            " I keep the latest {most}. This is not your order for the round."
        )
        text = paragraphs(
            self.heading(),
            lines(*listed) or _("You have no standing orders."),
            how.format(most=stand_ins.MOST_STANDING_ORDERS),
        )
        clear = [button(_("🗑 Clear them"), "unstand", self.own.subject)] if kept else []
        rows = [[self.key(_("➕ Add one")), *clear], self.way_out()]
        talk.show(text, rows, about=self.about)


@opens("s")
@contextmanager
def _open(player: Player, subject: str) -> Iterator[Pad]:
    with FightPad.open(player, f"f{subject}") as own:
        yield StandingPad(own)
