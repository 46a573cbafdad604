"""The GM's pads in a fight: an order for any fighter, and a simple ruling."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import panel, routes
from bot.letters import Keyboard, button
from bot.models import Draft, Question
from bot.pads.orders import SendingPad
from bot.pads.pad import Pad, in_rows, numbers, opens, remember
from bot.talk import Talk
from combat.engine.game import Data, Menu
from combat.models import Player, Seat
from combat.reports.reporter import Choice, Screen
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import MovedOn, gm, secrets
from combat.services.bout import Bout


def _trusted_bout(player: Player, fight_id: int, revision: int) -> Bout:
    bout = gm.steered(fight_id, player)
    gm.check_trusted(bout.fight, player)
    if revision != bout.fight.revision or bout.state.ending:
        raise MovedOn(_("The fight has moved on, so nothing was changed. Send /gm for a fresh panel."))
    return bout


class ProxyPad(SendingPad):
    """An order that the GM gives for an NPC, or for an absent player."""

    def __init__(self, bout: Bout, player: Player, seat: Seat) -> None:
        view = bout.game.view(secrets.gms_view(bout, player), seat.number)
        super().__init__(player, bout.fight.system, view, seat.number, None)
        self.bout, self.fight, self.name = bout, bout.fight, seat.name
        self.subject = f"N{self.fight.pk}.{self.fight.revision}.{seat.number}"

    def heading(self) -> SafeString:
        whose = format_html(
            _("An order for this fighter: <b>{name}</b>. Tap it out, or type it."), name=self.name
        )
        return lines(panel.heading(self.fight), whose)

    def standing(self) -> Any | None:
        row = secrets.gms_orders(self.bout, self.player).get(self.seat)
        return row and self.fight.load_order(row.data)

    def store(self, order: Any) -> None:
        seen = Draft.objects.filter(player=self.player, subject=f"seen {self.subject}").first()
        call = self.fight.pk, self.fight.revision, self.player
        gm.give_order(*call, self.seat, self.write(order), seen.path[0] if seen else "")

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        text, rows = super().first_screen(text, rows)
        if (order := self.standing()) is not None:
            text = paragraphs(text, lines(_("The order as it stands:"), self.describe(order)))
        return text, [*rows, [panel.back(self.fight)]]

    def receipt(self, order: Any) -> tuple[SafeString, Keyboard]:
        done = format_html(_("✅ The order is in: <b>{name}</b>"), name=self.name)
        text = paragraphs(lines(panel.heading(self.fight), done), self.describe(order))
        return text, [[self.key(_("✏️ Change")), panel.back(self.fight)]]

    def go(self, talk: Talk, path: list[str]) -> None:
        if not path:  # this screen shows the standing order, and no later one may be overwritten unread
            row = secrets.gms_orders(self.bout, self.player).get(self.seat)
            remember(self.player, f"seen {self.subject}", [gm.order_stamp(row)])
        self.listen(talk)
        super().go(talk, path)

    def take(self, talk: Talk, text: str) -> None:
        self.listen(talk)
        super().take(talk, text)

    def accept(self, talk: Talk, order: Any) -> None:
        super().accept(talk, order)
        if self.is_whole(order):
            Question.objects.filter(player=self.player).delete()
        else:
            self.listen(talk)

    def listen(self, talk: Talk) -> None:
        """Until the order is whole, what he types is for this fighter and not for one of his own."""
        talk.ask("gm_order", subject=self.subject)


@opens("N")
@contextmanager
def _open_proxy(player: Player, subject: str) -> Iterator[Pad]:
    fight_id, revision, number = numbers(subject, 3)
    bout = _trusted_bout(player, fight_id, revision)
    if number >= len(bout.seats) or not bout.game.may_order(bout.state, number):
        raise routes.stale()
    yield ProxyPad(bout, player, bout.seats[number])


class RulingPad(Pad):
    def __init__(self, bout: Bout, player: Player, seat: Seat, request: str) -> None:
        self.fight, self.player, self.seat, self.request = bout.fight, player, seat, request
        self.subject = panel.ruling_subject(bout.fight, seat.number, request)
        self.points = REPORTERS[bout.fight.system].quick_rulings(secrets.gms_view(bout, player), seat.number)

    def menu(self, path: Sequence[str]) -> Menu[Data, tuple[str, Data]]:
        """Its choices are the answers given so far."""
        try:
            answers = [
                point.answers[numbers(key, 1)[0]]
                for point, key in zip(self.points[: len(path)], path, strict=True)
            ]
        except (IndexError, ValueError):
            raise routes.stale() from None
        ruling = {key: value for _label, part in answers for key, value in part.items()}
        return Menu(ruling if len(answers) == len(self.points) else None, tuple(answers))

    def screen(self, menu: Menu[Any, Any]) -> Screen:
        text = paragraphs(self.heading(), " · ".join(label for label, _part in menu.choices))
        if menu.draft is not None:
            return Screen(text, [])
        point = self.points[len(menu.choices)]
        choices = [Choice(label, str(index)) for index, (label, _part) in enumerate(point.answers)]
        return Screen(paragraphs(text, point.question), in_rows(choices, 3))

    def heading(self) -> SafeString:
        asked = format_html("⚖️ <b>{}</b>: {}", self.seat.name, self.request)
        return lines(panel.heading(self.fight), asked)

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        simple = [
            [
                button(_("🚫 Refuse"), "ruling", self.subject, "refuse", style="danger"),
                button(_("✅ Allow, no effect"), "ruling", self.subject, "allow"),
            ],
            [button(_("✍️ Allow, with my narration"), "ruling", self.subject, "narrate")],
        ]
        return text, [*simple, *rows, [panel.back(self.fight)]]

    def send_label(self) -> str:
        return _("✅ Rule so")

    def send(self, talk: Talk, draft: Data) -> None:
        gm.rule(self.fight.pk, self.fight.revision, self.player, self.seat.number, self.request, draft)
        panel.show(talk, self.fight.pk, _("✅ The ruling is saved."))


@contextmanager
def open_ruling(player: Player, subject: str) -> Iterator[RulingPad]:
    fight_id, revision, number, _mark = numbers(subject, 4)
    bout = _trusted_bout(player, fight_id, revision)
    waiting = secrets.requests(bout, player).get(number)
    pad = waiting and RulingPad(bout, player, bout.seats[number], waiting[0])
    if not pad or pad.subject[1:] != subject:
        raise MovedOn(_("That request has been changed or ruled on already. Send /gm for a fresh panel."))
    yield pad


opens("J")(open_ruling)
