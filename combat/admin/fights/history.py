"""Played rounds and what the GMs did, in words and pictures."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.http import HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.admin.fights.table import Table
from combat.models import Intervention, Round
from combat.reports.endings import ending
from combat.reports.interventions import intervention, reseeding
from combat.reports.reporter import Played
from combat.reports.words import language, lines, paragraphs
from combat.services import secrets

Kind = Intervention.Kind
MOST_ACTS = 50  # shown for one round


class Act(NamedTuple):
    made_at: datetime
    text: SafeString
    undone: bool


class Told(NamedTuple):
    story: SafeString
    orders: list[tuple[str, str]]
    acts: list[Act]
    picture: str


def round_title(number: int) -> str:
    return _("Round {round}").format(round=number) if number else _("Preparation")


def told(table: Table, round: Round) -> Told:
    story = paragraphs(*table.reporter.story(secrets.played(table.bout, None, round)))
    picture = reverse("admin:combat_round_picture", args=[round.pk]) if round.number else ""
    return Told(story, list(order_texts(table, round).values()), acts(table, number=round.number), picture)


def order_texts(table: Table, round: Round) -> dict[int, tuple[str, str]]:
    """Each fighter's name and order, by seat."""
    before, game = secrets.view(table.bout, None, table.fight.load(round.before)), table.game
    orders = sorted(secrets.past_orders(table.bout, table.viewer, round.number).items())
    return {
        seat: (before.fighters[seat].name, game.write(before, seat, order, language()))
        for seat, order in orders
    }


def acts(table: Table, number: int | None = None) -> list[Act]:
    """Of one round, or else of the open one and any later that was undone."""
    logged = secrets.acts(table.fight, table.gm)
    logged = logged.filter(round__gte=table.fight.round) if number is None else logged.filter(round=number)
    latest: Iterable[Intervention] = logged.order_by("-pk")[:MOST_ACTS]
    return [Act(act.made_at, _act(table, act), act.undone) for act in latest][::-1]


def _act(table: Table, act: Intervention) -> SafeString:
    text = intervention(act.kind, act.gm.name if act.gm else None, act.facts)
    if act.kind == Kind.EDIT:
        # A story closes with how everyone stands, which the page shows anyway.
        played = secrets.played(table.bout, None, act)
        return lines(text, *table.reporter.story(played)[:-1], ending(played.after))
    return lines(text, "old_seed" in act.facts and table.game.rolls_dice(table.view) and reseeding(act.facts))


def present_picture(table: Table) -> bytes | None:
    """The last round if nothing has changed since, or if the game cannot draw a fight at rest."""
    last = table.fight.rounds.order_by("number").last()
    view = secrets.view(table.bout, None)
    if last is None or last.after != table.fight.state:
        at_rest = table.reporter.picture(Played(view, [], view), None)
        if at_rest or last is None:
            return at_rest
    return table.reporter.picture(secrets.played(table.bout, None, last), None)


def png(picture: bytes | None) -> HttpResponse:
    return HttpResponse(picture, "image/png") if picture else HttpResponse(status=204)
