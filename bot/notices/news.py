"""Short news of a running fight."""

from datetime import timedelta

from django.utils.html import format_html
from django.utils.translation import gettext as _
from msgspec.structs import replace

from bot import wording
from bot.letters import Keyboard, Letter, button
from bot.notices.reader import Reader, composes
from bot.pads.fight import FightPad
from combat.models import Fight, Notice
from combat.reports.times import duration
from combat.reports.words import lines
from combat.services import secrets

Kind = Notice.Kind


def news(
    reader: Reader, *parts: object, buttons: Keyboard | None = None, clock: bool = False
) -> list[Letter]:
    fight = reader.bout.fight
    text = lines(wording.heading(fight), *parts, clock and wording.clock_line(fight, reader.who))
    return [Letter(text, buttons or [], topic=reader.topic)]


def _is_open(reader: Reader) -> bool:
    return reader.is_current and reader.bout.fight.stage == Fight.Stage.OPEN


@composes(Kind.REMINDER)
def reminder(reader: Reader) -> list[Letter]:
    seat = reader.bout.seat_of(reader.player)
    if not (_is_open(reader) and reader.player and seat and seat.awaited):
        return []
    pad = FightPad(reader.bout, reader.player)
    text, buttons = pad.present()
    return [Letter(lines(_("⏰ Your order is not in yet."), text), buttons, about=pad.about)]


@composes(Kind.ALLY_ORDER)
def ally_order(reader: Reader) -> list[Letter]:
    bout, number = reader.bout, reader.facts["seat"]
    seat = bout.seat_of(reader.player)
    if not (reader.is_current and seat and seat.number in bout.game.confidants(bout.state, number)):
        return []
    name, order = bout.seats[number].name, secrets.open_orders(bout, reader.player).get(number)
    reader.silent = True
    if order is None:
        (letter,) = news(reader, _("🤝 {name} withdraws the order.").format(name=name))
    else:
        described = reader.reporter.order(secrets.view(bout, reader.player), number, order)
        (letter,) = news(reader, _("🤝 On your side, {name} plans:").format(name=name), described)
    # One message a round for each ally, however often he changes his mind.
    return [replace(letter, about=f"plan {bout.fight.pk}.{bout.fight.revision}.{number}", edits=True)]


@composes(Kind.ORDER_VOID)
def order_void(reader: Reader) -> list[Letter]:
    if reader.facts.get("precaution"):
        return news(
            reader, _("⚠️ The GM who made that change also plays here, so all orders must be sent anew.")
        )
    return news(reader, _("⚠️ After that change your order is no longer possible. Send a new one."))


@composes(Kind.TIME_ASKED)
def time_asked(reader: Reader) -> list[Letter]:
    fight = reader.bout.fight
    if not _is_open(reader) or fight.extensions != reader.facts["extensions"]:
        return []
    text = _("⏱ {name} asks for more time: {time}.").format(
        name=reader.facts["name"], time=duration(fight.round_time)
    )
    return news(
        reader, text, buttons=[[button(_("Agree"), "time", fight.pk, fight.revision, fight.extensions)]]
    )


@composes(Kind.TIME_GRANTED)
def time_granted(reader: Reader) -> list[Letter]:
    return (
        news(reader, _("⏱ Everyone agrees, and the round is extended."), clock=True)
        if _is_open(reader)
        else []
    )


@composes(Kind.TIME_GIVEN_BACK)
def time_given_back(reader: Reader) -> list[Letter]:
    text = _(
        "🔌 I was out of touch, so the lost time is given back: {time}. If a button did nothing, tap it again."
    )
    lost = duration(timedelta(seconds=reader.facts["seconds"]))
    return news(reader, text.format(time=lost), clock=True) if reader.is_current else []


@composes(Kind.UNREACHABLE)
def unreachable(reader: Reader) -> list[Letter]:
    bout = reader.bout
    if reader.player:
        back = bout.fight.campaign and bout.fight.campaign.reachable
        return [] if back else news(reader, _("📵 I cannot post in the group, so the fight goes on here."))
    missing = [each for each in bout.players() if each.pk == reader.facts["player"] and not each.reachable]
    text = _("📵 {name}, I cannot write to you. Unblock me to give orders; the fight goes on meanwhile.")
    return news(reader, format_html(text, name=missing[0].name)) if missing else []


@composes(Kind.SET_ASIDE)
def set_aside(reader: Reader) -> list[Letter]:
    fight = reader.bout.fight
    if fight.stage != Fight.Stage.ASIDE:
        return []
    return news(
        reader, clock=True, buttons=[[button(_("Try the round again"), "retry", fight.pk, fight.revision)]]
    )
