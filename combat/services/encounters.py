"""Keeping a prepared fight, and starting it."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from combat.engine.library import Shelf
from combat.engine.names import SetupCause, folded
from combat.engine.refusals import Illegal, Malformed, Refused, at
from combat.models import Character, Encounter, Fight, Player, Seat
from combat.reports.refusals import refusal
from combat.reports.words import plain
from combat.services import Denied, campaigns, fights, gm, names, secrets
from combat.services.bout import locked
from combat.services.fights import Entrant

MOST_ENCOUNTERS = 200  # of one campaign
LONGEST_TITLE = 64
EMOJI_JOINER = "\u200d"


@transaction.atomic
def save(encounter: Encounter) -> None:
    """`Refused` has its place in the scene, or at `name`."""
    campaign = encounter.campaign
    campaigns.lock(campaign)
    shelf = Shelf(encounter.system, campaign.content_for(encounter.system))
    with at("name"):
        encounter.name = checked_title(encounter.name)
    others = campaign.encounters.exclude(pk=encounter.pk).values_list("system", "name")
    check_count(len(others) + 1)
    if any(system == encounter.system and folded(name) == folded(encounter.name) for system, name in others):
        raise Illegal(shelf.library.NAME_TAKEN, name=encounter.name).at("name")
    encounter.scene = shelf.library.tidy(encounter.scene)
    shelf.check_scene(encounter.scene)
    names.check_interactions(encounter.scene)
    encounter.save()


def checked_title(text: str) -> str:
    shown = (char for char in text if char.isprintable() or char.isspace() or char == EMOJI_JOINER)
    title = " ".join("".join(shown).split())
    if not folded(title):
        raise Malformed(SetupCause.EMPTY_NAME)
    if len(title) > LONGEST_TITLE:
        raise Illegal(SetupCause.LONG_NAME, most=LONGEST_TITLE)
    return title


def check_count(count: int) -> None:
    if count > MOST_ENCOUNTERS:
        raise Denied(
            _("A campaign can keep {most} encounters. Delete some first.").format(most=MOST_ENCOUNTERS)
        )


def check_unsealed(encounters: QuerySet[Encounter], reader: Player) -> None:
    if sealed := encounters.filter(pk__in=secrets.sealed_encounters(reader)).first():
        raise Denied(
            _(
                "You are fighting in “{name}”, so what that encounter hides is closed to you."
                " Wait until the fight ends, or ask another GM."
            ).format(name=sealed.name)
        )


def candidates(encounter: Encounter) -> QuerySet[Character]:
    """Who may take part. One who is `busy` can join only a fight from which nothing carries over."""
    # Not a subquery for each character: PostgreSQL takes that for costly, and first compiles it at length.
    lasting = Seat.objects.filter(fight__ended_at=None, fight__lasting=True, character__isnull=False)
    characters = Character.objects.filter(
        campaign=encounter.campaign_id, system=encounter.system, status=Character.Status.ACTIVE
    )
    return (
        characters.annotate(busy=Q(pk__in=lasting.values("character")))
        .select_related("player")
        .order_by("name", "pk")
    )


def check_party(encounter: Encounter, size: int) -> None:
    seating = encounter.seating
    if size < seating.fewest:
        raise Denied(
            _("Too few characters. This encounter needs at least {count}.").format(count=seating.fewest)
        )
    if size > seating.most:
        raise Denied(
            _("Too many characters. This encounter has room for {count}.").format(count=seating.most)
        )


@transaction.atomic
def start(
    encounter: Encounter,
    starter: Player,
    entrants: Sequence[Entrant],
    *,
    round_time: timedelta | None = None,
    lasting: bool = True,
    hold: bool = False,
    topic: int | None = None,
) -> Fight:
    """One who has no side joins the smallest. Every refusal is a `Denied`."""
    campaign = encounter.campaign
    campaigns.check_gm(campaign, starter)
    check_unsealed(campaign.encounters.filter(pk=encounter.pk), starter)
    campaigns.lock(campaign)
    check_party(encounter, len(entrants))
    # Locked as they are read, or a thing given away meanwhile would come into the fight as well.
    chosen = candidates(encounter).filter(pk__in=[character.pk for character, _side in entrants])
    in_play = chosen.order_by("pk").select_for_update(of=["self"]).in_bulk()
    for character, _side in entrants:
        if character.pk not in in_play:
            raise Denied(_("{name} is not in play. Choose another character.").format(name=character.name))
        # This also stops a button that is tapped twice.
        if fights.running(character.seats.filter(fight__title=encounter.name)).exists():
            raise Denied(
                _(
                    "{name} is already fighting in this encounter. Wait until that fight ends, or choose another character."
                ).format(name=character.name)
            )
        if fights.running(character.player.seats.all()).count() >= fights.MOST_FIGHTS:
            raise Denied(
                _(
                    "{name} is in too many fights at once. Wait until one ends, or choose another character."
                ).format(name=character.player.name)
            )
    try:
        fight = fights.begin(
            encounter.system,
            encounter.scene,
            [Entrant(in_play[character.pk], side) for character, side in entrants],
            language=campaign.language,
            round_time=round_time or campaign.round_time,
            campaign=campaign,
            topic=topic,
            title=encounter.name,
            lasting=lasting,
            hold=hold,
        )
    except Refused as error:
        raise Denied(plain(refusal(error))) from None
    with locked(fight.pk) as bout:
        if bout.state != secrets.view(bout, None):
            bout.fight.encounter = encounter
            for player in bout.players():
                gm.declare_insider(bout, player)
    return bout.fight
