"""For a player who may be late: standing orders, more time, and being away."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.handlers.choosing import fight_command
from bot.handlers.status import open_fight
from bot.letters import button
from bot.pads.fight import FightPad, fight_subject
from bot.pads.standing import StandingPad
from bot.talk import Talk
from combat.models import Fight
from combat.reports.clocks import read_until
from combat.reports.times import duration
from combat.reports.words import lines, paragraphs
from combat.services import Denied, away, clock

AWAY_DAYS = ((1, 3), (7, 14))


@routes.tap("standing")
def standing(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        StandingPad(pad).show_kept(talk)


@routes.tap("unstand")
def clear_standing(talk: Talk, subject: str) -> None:
    with FightPad.open(talk.player, subject) as pad:
        StandingPad(pad).keep(talk, None)


@fight_command("standing", gettext_noop("Leave an order in case I am late"), place=13)
def standing_typed(talk: Talk, fight: Fight, text: str) -> None:
    subject = fight_subject(fight)
    if not text:
        standing(talk, subject)
    elif wording.says_off(text):
        clear_standing(talk, subject)
    else:
        with FightPad.open(talk.player, subject) as pad:
            StandingPad(pad).take(talk, text)


@routes.tap("time")
def ask_for_time(talk: Talk, fight_id: int, revision: int, extensions: int) -> None:
    if not clock.ask_for_time(fight_id, revision, extensions, talk.player):
        talk.note(_("Noted. The round is extended once everyone agrees."))


@fight_command("time")
def time_typed(talk: Talk, fight: Fight, text: str) -> None:
    ask_for_time(talk, fight.pk, fight.revision, fight.extensions)


@routes.tap("absence")
def absence(talk: Talk) -> None:
    player = talk.player
    how = _("While you are away, the gentle computer gives your orders. It spends no Continue or item.")
    rows = [[button(duration(timedelta(days=days)), "away", days) for days in row] for row in AWAY_DAYS]
    if player.away and player.away_until:
        state = format_html(
            _("🧳 You are away. Back: {when}"), when=wording.moment(player.away_until, player)
        )
        rows = [[button(_("👋 I am back"), "away", 0, style="primary")], *rows]
    else:
        state = lines(_("🧳 How long will you be away?"))
    typed = _("You can also type it: /away 5d, or /away 31.12.")
    talk.show(paragraphs(state, how, typed), [*rows, [button(_("⚙️ Settings"), "settings")]])


@routes.tap("away")
def away_for(talk: Talk, days: int) -> None:
    _set_away(talk, timezone.now() + timedelta(days=max(-1, min(days, 1000))) if days else None)


@routes.command("away", "private", gettext_noop("Let the computer play while I am away"), place=14)
def away_typed(talk: Talk) -> None:
    now = timezone.now().astimezone(ZoneInfo(talk.player.time_zone))
    if not talk.argument:
        absence(talk)
    elif wording.says_off(talk.argument):
        back(talk)
    elif until := read_until(talk.argument, now):
        _set_away(talk, until)
    else:
        raise Denied(_("Give a length of time or a date, day first: /away 5d, or /away 31.12."))


@routes.command("back", "private")
def back(talk: Talk) -> None:
    _set_away(talk, None)


def _set_away(talk: Talk, until: datetime | None) -> None:
    waiting = away.set_away(talk.player, until)
    if until:
        absence(talk)
        return
    talk.show(_("👋 Welcome back. You give your own orders again."))
    for fight_id in waiting:
        open_fight(talk, fight_id)
