"""A player's own characters."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.engine.game import Data
from combat.engine.names import clean_name
from combat.models import Campaign, Challenge, Character, Entry, Player
from combat.services import Denied

MOST_CHARACTERS = 20


def own(player: Player) -> QuerySet[Character]:
    """The latest chosen comes first."""
    return player.characters.filter(campaign=None, status=Character.Status.ACTIVE).order_by("-chosen_at")


def create(player: Player, system: str, name: str, sheet: Data) -> Character:
    if own(player).count() >= MOST_CHARACTERS:
        raise Denied(
            _("You have {most} characters. Retire one in /sheet first.").format(most=MOST_CHARACTERS)
        )
    return player.characters.create(system=system, name=clean_name(name), sheet=sheet)


def choose(character: Character) -> None:
    character.chosen_at = timezone.now()
    character.save(update_fields=["chosen_at"])


def for_fight(player: Player, system: str, campaign: Campaign | None) -> Character | None:
    """His chosen character, as the campaign knows it if it does."""
    character = own(player).filter(system=system).first()
    if character is None or campaign is None:
        return character
    return character.copies.filter(campaign=campaign, status=Character.Status.ACTIVE).first() or character


def prepare_ahead(character: Character, text: str) -> None:
    character.preparation, character.prepared_ahead = text, True
    character.save(update_fields=["preparation", "prepared_ahead"])


def retire(character: Character) -> None:
    """His running fights go on, and campaigns keep their copies."""
    if Entry.objects.filter(character=character, challenge__status=Challenge.Status.OPEN).exists():
        raise Denied(_("{name} is in an open challenge. Leave it first.").format(name=character.name))
    character.status = Character.Status.RETIRED
    character.save(update_fields=["status"])


def rename(character: Character, name: str) -> None:
    character.name = name
    character.save(update_fields=["name"])
