"""What a group sees of an open round: one message, edited in place."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import links, wording
from bot.letters import Button, Keyboard, Letter
from bot.models import latest_post
from bot.notices.reader import Reader, composes
from combat.models import Notice
from combat.models.fields import QuietHours
from combat.reports.words import joined, lines
from combat.services.bout import Bout


@composes(Notice.Kind.STATUS)
def status(reader: Reader) -> list[Letter]:
    if "played" in reader.facts:
        return _retired_status(reader)
    if not reader.is_current or reader.bout.state.ending:
        return []
    text, buttons = public_status(reader.bout, reader.who)
    return [
        Letter(text, buttons, about=wording.about_fight(reader.bout.fight.pk), edits=True, topic=reader.topic)
    ]


def _retired_status(reader: Reader) -> list[Letter]:
    """In place of a played round's countdown and marks."""
    fight, about = reader.bout.fight, wording.about_fight(reader.bout.fight.pk)
    if not latest_post(reader.notice.chat_id, about):
        return []
    text = format_html(
        "✔️ <b>{}</b> · {}", wording.round_name(reader.facts["played"]), wording.fight_name(fight)
    )
    return [Letter(text, about=about, edits=True, topic=reader.topic)]


def public_status(bout: Bout, reader: QuietHours | None) -> tuple[SafeString, Keyboard]:
    """Who has ordered and the time left, never what."""
    fight = bout.fight
    marks = [
        format_html("{} {}", "💭" if seat.awaited else "✅", seat.name)
        for seat in bout.seats
        if (seat.awaited or seat.player) and bout.game.may_order(bout.state, seat.number)
    ]
    text = lines(wording.heading(fight), wording.clock_line(fight, reader), joined("   ", marks))
    return text, [[Button(_("Give my order in private"), url=links.deep_link("fight", fight.pk))]]
