"""Starting a fight."""

from collections.abc import Sequence
from datetime import timedelta
from random import SystemRandom
from typing import NamedTuple, cast

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from combat.engine.dice import SeededDice
from combat.engine.game import Data, Language, Level
from combat.engine.games import GAMES
from combat.models import Campaign, Character, Fight, Notice, Order, Player, Seat
from combat.models.fields import LONGEST_ROUND
from combat.models.fights import new_seed, stored, stored_state
from combat.services import Denied, orders, rounds
from combat.services.bout import Bout, locked

MOST_FIGHTS = 20  # of one player at a time
LEVELS: tuple[Level, ...] = ("gentle", "strong")


class Entrant(NamedTuple):
    character: Character
    side: str = ""


@transaction.atomic
def begin(
    system: str,
    scene: Data,
    entrants: Sequence[Entrant],
    *,
    language: str,
    round_time: timedelta,
    campaign: Campaign | None = None,
    topic: int | None = None,
    title: str = "",
    offer_id: str = "",
    lasting: bool = False,
    hold: bool = False,
) -> Fight:
    game = GAMES[system]
    characters = [entrant.character for entrant in entrants]
    check_free(characters, lasting)
    gms = list(campaign.gms.exclude(characters__in=characters)) if campaign else []
    scene = {**scene, "gm": bool(gms)}
    if campaign:
        scene["content"] = campaign.content_for(system)
        scene["options"] = campaign.options.get(system, {}) | scene.get("options", {})
    sheets = [
        {"name": character.name, **character.sheet, **({"side": side} if side else {})}
        for character, side in entrants
    ]
    setup = game.set_up(scene, sheets, cast(Language, language))
    seed = new_seed()
    state = game.start(setup, SeededDice(seed))
    fight = Fight.objects.create(
        campaign=campaign,
        topic=topic,
        system=system,
        title=(title or " — ".join(fighter.name for fighter in state.fighters))[:128],
        offer_id=offer_id,
        language=language,
        lasting=lasting,
        hold=hold,
        setup=stored(setup),
        rules=stored(state.rules),
        state=stored_state(state),
        round=state.round,
        first_seed=seed,
        seed=seed,
        round_time=round_time,
    )
    fight.gms.set(gms)
    seats = [
        Seat(fight=fight, number=number, name=fighter.name) for number, fighter in enumerate(state.fighters)
    ]
    for seat, character in zip(seats, characters, strict=False):
        seat.player_id, seat.character = character.player_id, character
    Seat.objects.bulk_create(seats)
    with locked(fight.pk) as bout:
        _use_preparation(bout, characters)
        rounds.open_round(bout, Notice.Kind.OPENING)
        for gm in gms:
            bout.tell(gm, Notice.Kind.GM_NEEDED)
    return bout.fight


def check_free(characters: list[Character], lasting: bool) -> None:
    if len({character.player_id for character in characters}) < len(characters):
        raise Denied(_("A player can bring only one character to a fight. Leave one out."))
    if lasting:
        # The lock keeps two fights that start together from sharing a character.
        for character in (
            Character.objects.select_for_update().filter(pk__in=[c.pk for c in characters]).order_by("pk")
        ):
            if character.status != Character.Status.ACTIVE:
                raise Denied(_("{name} is not in play.").format(name=character.name))
            if running(character.seats.filter(fight__lasting=True)).exists():
                raise Denied(
                    _(
                        "{name} is already in a fight of this campaign. Wait until it ends, or choose another "
                        "character."
                    ).format(name=character.name)
                )


def _use_preparation(bout: Bout, characters: list[Character]) -> None:
    if bout.fight.round != 0:
        return
    for seat, character in zip(bout.seats, characters, strict=False):
        # He prepares on his own character, and may then fight as a campaign's copy of it.
        owner = character if character.prepared_ahead else character.original
        if owner and owner.prepared_ahead:
            order = orders.read_if_legal(bout, seat, owner.preparation)
            # One that does not suit this fight, or that he has only just sent, waits for the next.
            as_read = Character.objects.filter(pk=owner.pk, preparation=owner.preparation)
            if order is not None:
                as_read.update(prepared_ahead=False)
                orders.put(bout, seat, order, Order.Author.PLAYER)


def running(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.exclude(fight__stage=Fight.Stage.ENDED)


def check_room(player: Player) -> None:
    if running(player.seats.all()).count() >= MOST_FIGHTS:
        raise Denied(_("You are in {most} fights already. Finish one first.").format(most=MOST_FIGHTS))


def sparring_level(fight: Fight) -> Level | None:
    return next((level for level in LEVELS if fight.offer_id == level and not fight.campaign_id), None)


def spar(character: Character, level: Level) -> Fight:
    """A fight against the computer, which is in no hurry."""
    player = character.player
    check_room(player)
    language = cast(Language, player.language)
    scene = GAMES[character.system].sparring(character.sheet, level, language, SystemRandom())
    return begin(
        character.system,
        scene,
        [Entrant(character)],
        language=language,
        round_time=LONGEST_ROUND,
        offer_id=level,
    )
