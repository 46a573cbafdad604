"""Round-0 orders that a player keeps under names. They stay with his own character, not a campaign's copy."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from combat.engine.names import checked_name, folded
from combat.models import Character, Loadout
from combat.services import Denied

MOST_LOADOUTS = 10


def of(character: Character) -> QuerySet[Loadout]:
    return Loadout.objects.filter(character=character.original_id or character.pk).order_by("pk")


def named(character: Character, name: str) -> Loadout | None:
    return next((each for each in of(character) if folded(each.name) == folded(name)), None)


def save(character: Character, name: str, text: str) -> Loadout:
    """In place of one with the same name."""
    name = checked_name(name)
    loadout = named(character, name)
    if loadout is None and of(character).count() >= MOST_LOADOUTS:
        raise Denied(
            _("You have {most} saved loadouts. Delete one in /loadouts first.").format(most=MOST_LOADOUTS)
        )
    loadout = loadout or Loadout(character_id=character.original_id or character.pk)
    loadout.name, loadout.text = name, text
    loadout.save()
    return loadout
