"""A GM's panel for one fight, in private. Only a trusted GM's holds secrets."""

from textwrap import shorten

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import wording
from bot.letters import Button, Keyboard, button
from bot.pads.pad import checksum, key_to
from bot.talk import Talk
from combat.models import Fight, Player, Seat
from combat.reports.endings import ending
from combat.reports.words import language, lines, paragraphs
from combat.services import gm as steering
from combat.services import orders, secrets
from combat.services.bout import Bout

Stage = Fight.Stage
LONGEST_QUOTE = 100


def about(fight: Fight) -> str:
    return f"panel {fight.pk}"


def act(label: str, fight: Fight, verb: str, style: str | None = None) -> Button:
    return button(label, "gm", fight.pk, fight.revision, verb, style=style)


def back(fight: Fight) -> Button:
    return button(_("↩️ To the panel"), "panel", fight.pk)


def heading(fight: Fight) -> SafeString:
    return format_html("🎩 {}", wording.heading(fight))


def order_key(label: str, fight: Fight, seat: Seat) -> Button:
    return key_to(label, f"N{fight.pk}.{fight.revision}.{seat.number}")


def ruling_subject(fight: Fight, number: int, request: str) -> str:
    return f"J{fight.pk}.{fight.revision}.{number}.{int(checksum(request), 16)}"


def show(talk: Talk, fight_id: int, news: str = "") -> None:
    bout = steering.steered(fight_id, talk.player)
    text, buttons = draw(bout, talk.player)
    talk.show(paragraphs(news, text), buttons, about=about(bout.fight))


def is_needed(bout: Bout, gm: Player) -> bool:
    """Whether something waits for him, as far as he may know."""
    asks_orders = secrets.is_trusted(bout.fight, gm) and orders.gms_seats(bout)
    return bool(bout.fight.stage == Stage.CLOSED or secrets.requests(bout, gm) or asks_orders)


def draw(bout: Bout, gm: Player) -> tuple[SafeString, Keyboard]:
    fight = bout.fight
    if bout.state.ending:
        text = lines(wording.bold(wording.fight_name(fight)), ending(secrets.view(bout, None)))
        return text, [[act(_("✍️ Narrate"), fight, "narrate")]]
    trusted, requests = secrets.is_trusted(fight, gm), secrets.requests(bout, gm)
    asked = [
        format_html("⚖️ <b>{}</b>: {}", bout.seats[number].name, texts[0])
        for number, texts in requests.items()
    ]
    rows = [
        [
            key_to(
                _("⚖️ Rule: {name}").format(name=bout.seats[number].name),
                ruling_subject(fight, number, texts[0]),
            )
        ]
        for number, texts in requests.items()
    ]
    if trusted:
        rows += [
            [order_key(_("💭 Order: {name}").format(name=seat.name), fight, seat)]
            for seat in orders.gms_seats(bout)
        ]
    rows += _pace_rows(fight)
    last = [act(_("✍️ Narrate"), fight, "narrate"), button(_("🔄 Refresh"), "panel", fight.pk)]
    note = ""
    if trusted:
        rows.append([act(_("🥊 Give a fighter an order"), fight, "fighters")])
    elif secrets.has_fought(fight, gm):
        note = _("You have had a fighter here, so you steer in the open and see no secrets.")
    else:
        note = _("Announce yourself to the players, and you will see orders and requests.")
        rows.append([act(_("📣 Announce myself"), fight, "join")])
    text = paragraphs(
        lines(heading(fight), *_clock(fight, gm)), lines(*asked), lines(*_marks(bout, gm)), note
    )
    return text, [*rows, last]


def _clock(fight: Fight, gm: Player) -> list[object]:
    times_out = fight.stage == Stage.CLOSED and not fight.ready and fight.deadline
    return [
        wording.clock_line(fight, gm),
        times_out
        and format_html(_("With no ruling it goes on by itself: {when}"), when=wording.moment(times_out, gm)),
        fight.hold and _("✋ Rounds are held: each waits for the GM's word."),
    ]


def _marks(bout: Bout, gm: Player) -> list[SafeString]:
    rows, view, marks = secrets.gms_orders(bout, gm), secrets.gms_view(bout, gm), []
    for seat, fighter in zip(bout.seats, view.fighters, strict=False):
        if not bout.game.may_order(view, seat.number):
            continue
        sign = "💭" if seat.awaited else "✅" if seat.player or seat.number in rows else "🤖"
        mark = format_html("{} {} · {}/{} HP", sign, seat.name, fighter.hp, fighter.max_hp)
        if row := rows.get(seat.number):
            order = bout.fight.load_order(row.data)
            text = bout.game.write(bout.game.view(view, seat.number), seat.number, order, language())
            mark = format_html("{} — {}", mark, shorten(text, LONGEST_QUOTE, placeholder="…"))
        marks.append(mark)
    return marks


def _pace_rows(fight: Fight) -> Keyboard:
    hold = (
        act(_("▶️ Stop holding"), fight, "release") if fight.hold else act(_("✋ Hold rounds"), fight, "hold")
    )
    if fight.stage == Stage.ASIDE:
        return [[act(_("Try the round again"), fight, "retry", "primary")], [hold]]
    closed = fight.stage == Stage.CLOSED
    play = act(_("🔔 Play the round"), fight, "resolve", "primary" if closed else None)
    more = act(_("⏱ Reopen orders") if closed else _("⏱ Extend"), fight, "extend")
    if closed:
        return [[play], [act(_("✍️ Narrate, then play"), fight, "tell")], [more, hold]]
    pause = (
        act(_("⏸ Pause"), fight, "pause")
        if fight.stage == Stage.OPEN
        else act(_("▶️ Resume"), fight, "resume")
    )
    return [[play, more], [pause, hold]]
