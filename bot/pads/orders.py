"""The pads on which orders are given: in a fight, and ahead of the next one."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import routes, wording
from bot.letters import Button, Keyboard, button
from bot.pads.pad import Pad, checksum, in_rows, numbers, open_pad, opens, proposal
from bot.talk import Talk
from combat.engine.dice import SpareDice
from combat.engine.game import Menu
from combat.engine.games import GAMES
from combat.engine.refusals import Ambiguous, Refused
from combat.models import Character, Fight, Order, Player
from combat.reports.refusals import refusal
from combat.reports.reporter import Screen
from combat.reports.reporters import REPORTERS
from combat.reports.words import language, lines, paragraphs
from combat.services import MovedOn, characters, loadouts, orders, secrets
from combat.services.bout import Bout, locked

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


@contextmanager
def open_order_pad(player: Player, subject: str) -> Iterator[OrderPad]:
    with open_pad(player, subject) as pad:
        if not isinstance(pad, OrderPad):
            raise routes.stale()
        yield pad


@contextmanager
def open_fight_pad(player: Player, subject: str) -> Iterator[FightPad]:
    with open_pad(player, subject) as pad:
        if not isinstance(pad, FightPad):
            raise routes.stale()
        yield pad


class RehearsalPad(SendingPad):
    """Preparation for a character's next fight, made on the round 0 of a fight that is never played."""

    character: Character

    def __init__(self, player: Player, character: Character) -> None:
        game, random = GAMES[character.system], Random(0)
        scene = game.sparring(character.sheet, "gentle", language(), random)
        state = game.start(
            game.set_up(scene, [{"name": character.name, **character.sheet}], language()), SpareDice(random)
        )
        super().__init__(player, character.system, game.view(state, 0), 0, character)
        self.subject = f"r{character.pk}"

    @classmethod
    def of(cls, player: Player) -> "RehearsalPad | None":
        """For the latest chosen of his characters whose game has a preparation."""
        latest = {character.system: character for character in reversed(characters.own(player))}
        pads = (cls(player, character) for character in latest.values())
        return next((pad for pad in pads if pad.view.round == 0), None)

    def heading(self) -> SafeString:
        return format_html(_("<b>{name}</b>: loadout for the next fight"), name=self.character.name)

    def what_stands(self) -> str:
        return _("You are in no fight, so I read this as the loadout for your next one.")

    def standing(self) -> Any | None:
        if self.character.prepared_ahead:
            with suppress(Refused):
                return self.game.read(self.view, self.seat, self.character.preparation)
        return None

    def store(self, order: Any) -> None:
        if self.yields(order):
            raise MovedOn(_("You are not in a fight."))
        characters.prepare_ahead(self.character, self.write(order))

    def receipt(self, order: Any) -> tuple[SafeString, Keyboard]:
        done = escape(_("✅ Loadout accepted. Your next fight will start with it."))
        return paragraphs(lines(self.heading(), done), self.describe(order)), [
            [self.key(_("✏️ Change")), *self.save_key()]
        ]


@opens("r")
@contextmanager
def _open_rehearsal(player: Player, subject: str) -> Iterator[Pad]:
    character = characters.own(player).filter(pk=numbers(subject, 1)[0]).first()
    pad = character and RehearsalPad(player, character)
    if not pad or pad.view.round:
        raise routes.stale()
    yield pad
