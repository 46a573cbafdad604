"""Lines that several of the bot's messages share."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.engine.names import folded
from combat.models import Fight
from combat.models.fields import QuietHours
from combat.services import clock, fights

OFF = {"off", "no", "none", "clear", "нет", "выкл", "выключить", "отключить", "убрать", "очистить", "отмена"}


def bold(text: object) -> SafeString:
    return format_html("<b>{}</b>", text)


def code(text: object) -> SafeString:
    return format_html("<code>{}</code>", text)


def moment(when: datetime, reader: QuietHours | None) -> SafeString:
    """Telegram shows it as a countdown. The text inside is for apps that cannot."""
    local = when.astimezone(ZoneInfo(reader.time_zone if reader else "UTC"))
    return format_html(
        '<tg-time unix="{}" format="r">{}</tg-time>', int(when.timestamp()), f"{local:%d.%m %H:%M %Z}"
    )


def round_name(number: int) -> str:
    return _("Round {round}").format(round=number) if number else _("Preparation")


def fight_name(fight: Fight) -> str:
    return f"{fight.title} · {fight.shown_number}"


def heading(fight: Fight) -> SafeString:
    return format_html("<b>{}</b> · {}", round_name(fight.round), fight_name(fight))


def clock_line(fight: Fight, reader: QuietHours | None) -> SafeString:
    if fight.stage == Fight.Stage.OPEN and fights.sparring_level(fight):
        return SafeString()  # the computer is in no hurry
    if deadline := clock.shown_deadline(fight):
        return format_html(_("⏳ Deadline: {when}"), when=moment(deadline, reader))
    return escape(
        {
            Fight.Stage.CLOSED.value: _("🔒 Orders are closed. The round waits for the GM."),
            Fight.Stage.PAUSED.value: _("⏸ The fight is paused. Orders are still taken."),
            Fight.Stage.ASIDE.value: _("⚠️ An error has stopped the fight. Orders are kept."),
        }.get(fight.stage, _("This fight is over."))
    )


def about_fight(fight_id: int) -> str:
    return f"fight {fight_id}"


def says_off(text: str) -> bool:
    return folded(text).strip(".!") in OFF
