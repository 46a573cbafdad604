"""Buttons and commands about a player's own order."""

from random import Random

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.handlers.choosing import fight_command
from bot.handlers.typed import route
from bot.letters import button
from bot.pads.fight import FightPad, fight_subject
from bot.pads.orders import OrderPad
from bot.pads.pad import accepted
from bot.talk import Talk
from combat.models import Fight
from combat.reports.words import lines
from combat.services import fights, gm, orders


@routes.tap("order")
def proposed(talk: Talk, key: str) -> None:
    subject, text = accepted(talk.player, "order", key)
    with OrderPad.open(talk.player, subject) as pad:
        pad.take(talk, text)


@routes.answer_to("listening")
def typed_under_pad(talk: Talk, subject: str) -> None:
    with OrderPad.open(talk.player, subject) as pad:
        pad.take(talk, talk.text)


@routes.tap("suggest")
def suggest(talk: Talk, subject: str) -> None:
    with OrderPad.open(talk.player, subject) as pad:
        if pad.view.round or not talk.tap or not talk.tap.message:
            raise routes.stale()
        # The same for a double tap, and not for the opponent to guess.
        random = Random(
            salted_hmac("suggest", f"{subject} {talk.chat_id} {talk.tap.message.message_id}").digest()
        )
        pad.accept(talk, pad.game.computer_order(pad.view, pad.seat, "gentle", random))


@routes.tap("again")
def again(talk: Talk, subject: str) -> None:
    with OrderPad.open(talk.player, subject) as pad:
        if pad.view.round or not pad.character:
            raise routes.stale()
        pad.take(talk, pad.character.preparation)


@routes.command("stance", "private", gettext_noop("Pick the starting stance: /stance 2"), place=32)
def stance(talk: Talk) -> None:
    route(talk, f"stance {talk.argument}", preparing=True)


@routes.tap("withdraw")
def withdraw(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        orders.withdraw(pad.bout, talk.player)
        text, buttons = pad.draw()
        talk.show(lines(_("🗑 Your order is withdrawn."), text), buttons, about=pad.about)


@fight_command("withdraw")
def withdraw_typed(talk: Talk, fight: Fight, text: str) -> None:
    withdraw(talk, fight_subject(fight))


@routes.tap("more")
def more(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        fight = pad.fight
        lateness = [
            [button(_("⏱ Ask for more time"), "time", fight.pk, fight.revision, fight.extensions)],
            [button(_("⏰ If I am late…"), "standing", subject)] if fight.round else [],
            [button(_("🧳 I am away"), "go_to", "absence")],
        ]
        rows = [
            *([] if fights.sparring_level(fight) else lateness),
            [button(_("📚 Rules"), "go_to", "rules")],
            [button(_("🏳 Yield"), "yield", subject)],
            [pad.key(_("↩️ Back"))],
        ]
        talk.show(pad.heading(), rows, about=pad.about)


@routes.tap("yield")
def ask_to_yield(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        rows = [
            [pad.key(_("No, fight on"))],
            [button(_("🏳 Yes, I yield"), "yielded", subject, style="danger")],
        ]
        talk.show(lines(pad.heading(), _("Give up this fight?")), rows, about=pad.about)


@routes.tap("yielded")
def yielded(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        pad.accept(talk, pad.read("yield"))


@routes.tap("retry", anywhere=True)
def retry(talk: Talk, fight_id: int, revision: int) -> None:
    gm.retry(fight_id, revision, talk.player)
