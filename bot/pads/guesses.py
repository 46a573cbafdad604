"""The pad on which a player guesses at his opponent's order, to try his own against it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import routes, wording
from bot.letters import Keyboard
from bot.models import Draft
from bot.pads.fight import FightPad, SidePad
from bot.pads.pad import Pad, opens
from bot.talk import Talk
from combat.engine.game import Menu
from combat.models import Player
from combat.reports.reporter import Screen
from combat.reports.words import lines, paragraphs
from combat.services import trials


class GuessPad(SidePad):
    """It has the opponent's seat in the player's own view, where no loadout but his own is known."""

    def __init__(self, own: FightPad) -> None:
        trials.check_offered(own.bout)
        super().__init__(own, "w", 1 - own.seat)
        self.tried = f"tried {own.subject}"

    def own_order(self) -> Any:
        draft = Draft.objects.filter(player=self.player, subject=self.tried).first()
        if draft is None:
            raise routes.stale()
        return self.own.read(draft.path[0])

    def heading(self) -> SafeString:
        return paragraphs(
            format_html("🔮 <b>{}</b> · {}", _("What if…"), wording.fight_name(self.own.fight)),
            _("Your order: {order}").format(order=self.own.write(self.own_order())),
            wording.bold(_("Now guess what {name} does.").format(name=self.view.fighters[self.seat].name)),
        )

    def screen(self, menu: Menu[Any, Any]) -> Screen:
        """The game's own words would speak of sending an order, and a line of role-play decides nothing."""
        screen = super().screen(menu)
        rows = [row for row in screen.rows if [choice.key for choice in row] != ["say"]]
        if menu.draft is None:
            return Screen(screen.text, rows)
        return Screen(lines(self.heading(), self.write(menu.draft)), rows)

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        how = _("Tap or type it. I offer all the opponent's moves, since the loadout is a secret.")
        return lines(self.heading(), how), [*rows, self.way_out()]

    def send_label(self) -> str:
        return _("🔮 Play it out")

    def what_stands(self) -> str:
        text = _("🔮 I read this as a guess, with you in the place of {name}. Nothing has been sent.")
        return text.format(name=self.view.fighters[self.seat].name)

    def accept(self, talk: Talk, order: Any) -> None:
        trials.try_out(self.own.bout, self.player, {self.own.seat: self.own_order(), self.seat: order})
        self.listen(talk)


@opens("w")
@contextmanager
def _open(player: Player, subject: str) -> Iterator[Pad]:
    with FightPad.open(player, f"f{subject}") as own:
        yield GuessPad(own)
