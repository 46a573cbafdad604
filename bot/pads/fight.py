"""The pad on which a player gives his order for a round, and what the pads that open from it share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import wording
from bot.letters import Button, Keyboard, button
from bot.pads.orders import OrderPad, SendingPad
from bot.pads.pad import Pad, checksum, numbers, opens
from combat.models import Fight, Order, Player
from combat.reports.words import lines, paragraphs
from combat.services import Denied, MovedOn, orders, secrets
from combat.services.bout import Bout, locked


class FightPad(SendingPad):
    def __init__(self, bout: Bout, player: Player) -> None:
        seat = orders.open_seat(bout, player)
        mine = (
            seat.character
            if not bout.fight.round and seat.character and seat.character.player_id == player.pk
            else None
        )
        super().__init__(player, bout.fight.system, secrets.view(bout, player), seat.number, mine)
        self.bout, self.fight = bout, bout.fight
        self.subject = fight_subject(self.fight)
        self.about = wording.about_fight(self.fight.pk)

    def heading(self) -> SafeString:
        return lines(wording.heading(self.fight), wording.clock_line(self.fight, self.player))

    def standing(self) -> Any | None:
        return secrets.open_orders(self.bout, self.player).get(self.seat)

    def store(self, order: Any) -> None:
        orders.submit(self.bout, self.player, order)

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        text, rows = super().first_screen(text, rows)
        last = self.fight.round - 1
        best = best_key(self.fight.pk, last) if self.game.best_reply and last > 0 else []
        more = button(_("⋯ More"), "more", self.subject)
        # Every row of buttons pushes the text further off a phone's screen.
        if not best and self.fight.round and rows and len(rows[-1]) == 1:
            return text, [*rows[:-1], [*rows[-1], more]]
        return text, [*rows, [*best, more]]

    def beside_send(self, path: Sequence[str]) -> list[Button]:
        return self._what_if(checksum(path))

    def _what_if(self, check: str) -> list[Button]:
        offered = self.game.best_reply and self.fight.round
        return [button(_("🔮 What if…"), "whatif", self.subject, check)] if offered else []

    def receipt(self, order: Any) -> tuple[SafeString, Keyboard]:
        prepared = not self.fight.round and not self.yields(order)
        done = _("✅ Loadout accepted.") if prepared else _("✅ Order accepted.")
        if (row := self.bout.sent.get(self.seat)) and row.author == Order.Author.COMPUTER:
            done = _("🧳 You are away, so the computer has ordered for you. To return, send /back.")
        text = paragraphs(lines(self.heading(), done), self.describe(order))
        return text, [
            [self.key(_("✏️ Change")), button(_("🗑 Withdraw"), "withdraw", self.subject)],
            [*self.save_key(), *self._what_if(""), button(_("⋯ More"), "more", self.subject)],
        ]

    def present(self) -> tuple[SafeString, Keyboard]:
        """His sent order if he has one, or else the first screen."""
        order = self.standing()
        return self.draw() if order is None else self.confirmation(order)


def best_key(fight_id: int, round: int) -> list[Button]:
    return [button(_("🧠 What was best?"), "best", fight_id, round)]


def fight_subject(fight: Fight) -> str:
    return f"f{fight.pk}.{fight.revision}"


@opens("f")
@contextmanager
def _open_fight(player: Player, subject: str) -> Iterator[Pad]:
    fight_id, revision = numbers(subject, 2)
    with locked(fight_id) as bout:
        pad = FightPad(bout, player)
        if revision != bout.fight.revision:
            raise MovedOn(
                _("The fight has moved on since this message. Use the latest one, or send /status.")
            )
        yield pad


class SidePad(OrderPad):
    """What is accepted on it reads like an order, but is not his order for the round."""

    listens = True

    def __init__(self, own: FightPad, letter: str, seat: int) -> None:
        if not own.fight.round:
            raise Denied(_("First send your loadout: orders begin with round 1."))
        super().__init__(own.player, own.fight.system, own.view, seat, None)
        self.own, self.about, self.subject = own, own.about, letter + own.subject[1:]

    def standing(self) -> Any | None:
        return None

    def way_out(self) -> list[Button]:
        return [self.own.key(_("↩️ Back to my order"))]
