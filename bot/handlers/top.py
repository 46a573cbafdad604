"""A group's ranking."""

from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.talk import Talk
from combat.models import Campaign, Player
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import Denied, results

MOST_RANKED = 20
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@routes.command("top", "group", gettext_noop("This group's best fighters"), place=50)
@routes.command("top", "private")
@routes.tap("top", anywhere=True)
@routes.for_the_chat
def top(talk: Talk) -> None:
    campaigns = Campaign.objects.filter(chat_id=talk.chat_id)
    if talk.is_private:
        rated = talk.player.seats.exclude(rating_change=None)
        campaigns = Campaign.objects.filter(pk__in=rated.values("fight__campaign")).order_by("pk")
    tables = [_table(campaign, system, talk.known_player) for campaign in campaigns for system in REPORTERS]
    if not any(tables):
        raise Denied(_("Nobody is ranked yet. Duels called with /duel in a group count; sparring does not."))
    talk.reply(paragraphs(*tables, format_html("<i>{}</i>", _("Elo points, then wins–losses."))))


def _table(campaign: Campaign, system: str, asker: Player | None) -> SafeString:
    """The leaders, and the asker wherever he stands. Equal points share a place."""
    ranked: list[Any] = list(results.ratings(campaign, system).exclude(chat_id=None).values())
    rows = []
    for index, row in enumerate(ranked):
        if index < MOST_RANKED or (asker and row["id"] == asker.pk):
            place = 1 + sum(other["points"] > row["points"] for other in ranked)
            mark = MEDALS.get(place, f"{place}.")
            rows.append(format_html("{mark} {name} · <b>{points}</b> · {wins}–{losses}", mark=mark, **row))
    title = format_html("🏅 <b>{}</b> · {}", campaign.name, REPORTERS[system].title())
    return lines(title, *rows) if rows else SafeString()
