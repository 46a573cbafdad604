"""What the pads for orders share: reading typed text, asking about it, and confirming it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot.letters import Button, Keyboard, button
from bot.pads.pad import Pad, in_rows, proposal
from bot.talk import Talk
from combat.engine.game import Menu
from combat.engine.games import GAMES
from combat.engine.refusals import Ambiguous, Refused
from combat.models import Character, Player
from combat.reports.refusals import refusal
from combat.reports.reporter import Screen
from combat.reports.reporters import REPORTERS
from combat.reports.words import language, lines, paragraphs
from combat.services import loadouts

MOST_GUESSES = 6


class OrderPad(Pad):
    def __init__(
        self, player: Player, system: str, view: Any, seat: int, character: Character | None
    ) -> None:
        self.player, self.view, self.seat, self.character = player, view, seat, character
        self.game, self.reporter = GAMES[system], REPORTERS[system]

    @abstractmethod
    def heading(self) -> SafeString: ...

    @abstractmethod
    def standing(self) -> Any | None:
        """The order that he has sent."""

    @abstractmethod
    def accept(self, talk: Talk, order: Any) -> None: ...

    def menu(self, path: Sequence[str]) -> Menu[Any, Any]:
        return self.game.menu(self.view, self.seat, path)

    def screen(self, menu: Menu[Any, Any]) -> Screen:
        screen = self.reporter.screen(self.view, self.seat, menu)
        return Screen(lines(self.heading(), screen.text), screen.rows)

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        if self.view.round:
            return text, rows
        ready = [[button(_("✨ Take a suggested one"), "suggest", self.subject, style="primary")]]
        if self.character and self.character.preparation:
            ready.append([button(_("🔁 The same as last time"), "again", self.subject)])
        saved = loadouts.of(self.character) if self.character else ()
        ready += in_rows([button(f"🎴 {each.name}", "load", self.subject, each.pk) for each in saved], 2)
        return text, ready + rows

    def read(self, text: str) -> Any:
        return self.game.read(self.view, self.seat, text, self.standing())

    def write(self, order: Any) -> str:
        return self.game.write(self.view, self.seat, order, language())

    def describe(self, order: Any) -> SafeString:
        return self.reporter.order(self.view, self.seat, order)

    def is_whole(self, order: Any) -> bool:
        return self.seat not in self.game.waits_for(self.view, {self.seat: order})

    def yields(self, order: Any) -> bool:
        """In preparation nothing else, with last words or without, leaves nobody to wait for."""
        return not self.game.waits_for(self.view, {self.seat: order})

    def send(self, talk: Talk, draft: Any) -> None:
        # Preparation comes in parts, and reading is what joins them.
        self.accept(talk, draft if self.view.round else self.read(self.write(draft)))

    def take(self, talk: Talk, text: str) -> None:
        """Typed text: accepted, asked about, or refused with what is allowed."""
        if self.character and (saved := loadouts.named(self.character, text)):
            text = saved.text
        try:
            order = self.read(text)
        except Ambiguous as error:
            guesses = [self.write(guess) for guess in error.guesses[:MOST_GUESSES]]
            self._not_taken(talk, error, guesses)
        except Refused as error:
            self._not_taken(talk, error, [])
        else:
            self.accept(talk, order)

    def what_stands(self) -> str:
        return _("Your earlier order stands.") if self.standing() is not None else _("Nothing has been sent.")

    def way_out(self) -> list[Button]:
        """For a pad that listens: back to where typed text is an order."""
        return []

    def _not_taken(self, talk: Talk, error: Refused, guesses: list[str]) -> None:
        self.listen(talk)
        kept = self.what_stands()
        if guesses:
            listed = (format_html("{}. {}", number, guess) for number, guess in enumerate(guesses, 1))
            help = lines(
                _("Did you mean this?") if self.listens else _("Did you mean this? Tap to send it."), *listed
            )
        else:
            help = self.reporter.allowed(self.view, self.seat)
        rows = [
            [proposal(self.player, f"{number}. {guess}", "order", self.subject, guess)]
            for number, guess in enumerate(guesses, 1)
        ]
        text = paragraphs(lines(format_html("{} {}", "❓" if guesses else "🚫", refusal(error)), kept), help)
        talk.reply(text, [*rows, [self.key(_("Use the buttons")), *self.way_out()]])


class SendingPad(OrderPad):
    """What is accepted on it is his real order."""

    @abstractmethod
    def store(self, order: Any) -> None: ...

    @abstractmethod
    def receipt(self, order: Any) -> tuple[SafeString, Keyboard]: ...

    def accept(self, talk: Talk, order: Any) -> None:
        self.store(order)
        talk.show(*self.confirmation(order), about=self.about)

    def confirmation(self, order: Any) -> tuple[SafeString, Keyboard]:
        if self.is_whole(order):
            return self.receipt(order)
        # No ready loadout leads these buttons: one tap on it would wipe what he has just typed.
        rows = self.screen(self.menu(())).rows
        keys = [[self.key(choice.label, (), choice.key) for choice in row] for row in rows]
        return lines(self.heading(), self.describe(order)), keys

    def save_key(self) -> list[Button]:
        return [button(_("💾 Save it"), "save", self.character.pk, self.subject)] if self.character else []
