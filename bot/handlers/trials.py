"""Trying an order against a guess, and asking what would have been best."""

import re
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.handlers.choosing import fight_command
from bot.pads.fight import FightPad, fight_subject
from bot.pads.guesses import GuessPad
from bot.pads.orders import OrderPad
from bot.pads.pad import accepted, checksum, remember
from bot.talk import Talk
from combat.models import Fight, Round
from combat.services import Denied, trials
from combat.services.bout import Bout

VERSUS = re.compile(r"\s(?:vs\.?|versus|against|против|/)\s|\|", re.IGNORECASE)


@routes.tap("whatif")
def tapped(talk: Talk, subject: str, check: str) -> None:
    """With no `check` it is about the order that he has sent."""
    with FightPad.open(talk.player, subject) as pad:
        path = pad.path()
        order = _drafted(pad) if check == checksum(path) else None if check else pad.standing()
        if order is None:
            raise routes.stale()
        _guess_at(pad, order).go(talk, [])


@fight_command("whatif", gettext_noop("Try my duel order against a guess"), place=12)
def typed(talk: Talk, fight: Fight, text: str) -> None:
    with FightPad.open(talk.player, fight_subject(fight)) as pad:
        GuessPad(pad)  # it refuses a fight that has no "what if"
        *own, guess = VERSUS.split(text, maxsplit=1)
        order = pad.read(own[0]) if own else _drafted(pad) or pad.standing()
        if order is None:
            raise Denied(_("Give both orders, yours first: /whatif close 2, block to the end vs dodge left"))
        guessing = _guess_at(pad, order)
        if guess.strip():
            guessing.take(talk, guess)
        else:
            guessing.go(talk, [])


def _drafted(pad: FightPad) -> Any | None:
    return pad.menu(pad.path()).draft


def _guess_at(pad: FightPad, order: Any) -> GuessPad:
    guessing = GuessPad(pad)
    remember(pad.player, guessing.tried, [pad.write(order)])
    return guessing


@routes.tap("tried")
def send_tried(talk: Talk, key: str) -> None:
    subject, text = accepted(talk.player, "tried", key)
    with FightPad.open(talk.player, subject) as pad:
        pad.take(talk.apart(), text)


@routes.tap("retry_on")
def try_again(talk: Talk, subject: str) -> None:
    with OrderPad.open(talk.player, subject) as pad:
        pad.go(talk.apart(), [])


@routes.tap("best")
def best(talk: Talk, fight_id: int, round: int) -> None:
    trials.ask_for_best(Bout.of(fight_id), talk.player, round)


@routes.command("best", "private")
def best_typed(talk: Talk) -> None:
    systems = trials.systems()
    played = Round.objects.filter(fight__seats__player=talk.player, fight__system__in=systems, number__gt=0)
    if not (latest := played.order_by("pk").values_list("fight_id", "number").last()):
        raise Denied(_("You have not played a round of a duel yet. Try /spar."))
    best(talk, *latest)
