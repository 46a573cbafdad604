"""Who is at the desk, and which rows are his."""

from typing import TypeVar, cast

from django.contrib.auth.models import User
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from combat.models import Campaign, Character, Player, Seat
from combat.services.campaigns import run_by
from combat.services.logins import player_of

M = TypeVar("M", bound=Model)
ERASED = Q(chat_id=None, user=None)  # all that is left of a player who asked to be forgotten


def gm_of(request: HttpRequest) -> Player:
    return player_of(cast(User, request.user))


def campaigns_of(gm: Player) -> QuerySet[Campaign]:
    return Campaign.objects.all() if gm.is_owner else run_by(gm)


def visible(model: type[M], gm: Player) -> QuerySet[M]:
    """The rows of his campaigns. A table that leads to no campaign is the owner's alone."""
    rows = model._default_manager.all()
    if issubclass(model, Character):
        rows = rows.filter(campaign__isnull=False)  # a player's own character is nobody else's to edit
    if issubclass(model, Player):
        rows = rows.exclude(ERASED)
    if gm.is_owner:
        return rows
    his = campaigns_of(gm)
    columns = {field.name for field in model._meta.fields}
    if issubclass(model, Campaign):
        return rows.filter(pk__in=his)
    if issubclass(model, Player):
        return rows.filter(members(his))
    if "campaign" in columns:
        return rows.filter(campaign__in=his)
    if "fight" in columns:
        return rows.filter(fight__campaign__in=his)
    return rows.none()


def members(campaigns: QuerySet[Campaign]) -> Q:
    """Players who run these campaigns, have a character in them or have fought there."""
    return ~ERASED & (
        Q(pk__in=Campaign.gms.through.objects.filter(campaign__in=campaigns).values("player"))
        | Q(pk__in=Character.objects.filter(campaign__in=campaigns).values("player"))
        | Q(pk__in=Seat.objects.filter(fight__campaign__in=campaigns).values("player"))
    )


def campaign_of(row: object) -> Campaign | None:
    if isinstance(row, Campaign):
        return row
    return getattr(getattr(row, "fight", row), "campaign", None)
