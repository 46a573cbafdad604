"""What a campaign's characters do between fights. Only the brawl has gear and dice."""

from random import SystemRandom
from typing import Literal, TypeAlias

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from combat.engine.brawl import downtime
from combat.engine.brawl.content import Content
from combat.engine.brawl.setup.catalogue import load_content
from combat.engine.dice import SpareDice
from combat.models import Campaign, Character
from combat.services import Denied, MovedOn, campaigns

Act: TypeAlias = Literal["use", "give", "drop"]
ACTS = {"use": downtime.use, "give": downtime.give, "drop": downtime.drop}
SYSTEM = "brawl"


def in_play() -> QuerySet[Character]:
    return Character.objects.filter(
        system=SYSTEM, status=Character.Status.ACTIVE, campaign__admission=Campaign.Admission.ALLOWED
    ).order_by("pk")


def content_of(character: Character) -> Content:
    return load_content(character.campaign.content_for(SYSTEM) if character.campaign else None)


@transaction.atomic
def handle(character: Character, act: Act, thing: str, other: Character | None = None) -> None:
    """It is refused if the character has changed since it was read, so a repeated tap spends nothing."""
    wanted = [character] if other in (None, character) else [character, other]
    party = in_play().filter(campaign=character.campaign).select_for_update(of=["self"])
    locked = party.in_bulk([each.pk for each in wanted if each])
    if len(locked) < len(wanted) or campaigns.stamp(locked[character.pk]) != campaigns.stamp(character):
        raise MovedOn(_("The gear has changed since then. See /gear."))
    if act == "give" and len(wanted) < 2:
        raise Denied(_("Name another character to give it to."))
    present = sorted(locked.values(), key=lambda each: each != character)
    for each in present:
        if campaigns.running_fights(each).filter(lasting=True).exists():
            raise Denied(
                _("{name} is in a fight. Until it ends, gear is handled by orders.").format(name=each.name)
            )
    sheets = ACTS[act]([each.sheet for each in present], thing, content_of(character))
    for each, sheet in zip(present, sheets, strict=True):
        each.sheet = sheet
        each.save(update_fields=["sheet"])


def roll(count: int) -> tuple[int, ...]:
    dice = SpareDice(SystemRandom())
    return tuple(dice.roll(0) for _die in range(count))
