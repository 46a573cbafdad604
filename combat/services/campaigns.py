"""A campaign's GMs, and the characters that players bring to it."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from combat.models import Campaign, Character, Fight, Notice, Player, Seat
from combat.services import Denied, MovedOn, fights, membership, notices

Status = Character.Status
IN_PLAY = (Status.ACTIVE, Status.WAITING)


def run_by(gm: Player) -> QuerySet[Campaign]:
    return Campaign.objects.filter(gms=gm, admission=Campaign.Admission.ALLOWED)


def check_gm(campaign: Campaign, player: Player) -> None:
    if not (run_by(player).contains(campaign) or player.is_owner):
        raise Denied(_("Only a GM of this campaign can do that."))


def lock(campaign: Campaign) -> None:
    Campaign.objects.select_for_update(no_key=True).get(pk=campaign.pk)


@transaction.atomic
def claim(campaign: Campaign, player: Player) -> bool:
    """Only while it has no GM: otherwise one who was removed could let himself back in."""
    lock(campaign)
    if campaign.gms.exclude(chat_id=None).exists():
        return False
    campaign.gms.add(player)
    return True


@transaction.atomic
def set_gms(campaign: Campaign, gms: Collection[Player]) -> None:
    lock(campaign)
    before = set(campaign.gms.all())
    campaign.gms.set(gms)
    # A fight would go on showing its secrets to one whom it has announced.
    announced = Fight.gms.through.objects.filter(fight__campaign=campaign, player__in=before - set(gms))
    past = Fight.past_gms.through
    rows = [past(**row) for row in announced.values("fight_id", "player_id")]
    past.objects.bulk_create(rows, ignore_conflicts=True)
    announced.delete()
    for gm in set(gms) - before:
        _tell(gm, gettext_noop("You are now a GM of “{campaign}”. /admin opens your desk."), campaign)


@transaction.atomic
def enrol(campaign: Campaign, original: Character) -> Character:
    """The campaign's own copy. A player has one character in play for each game."""
    membership.check(campaign, original.player)
    lock(campaign)
    his = campaign.characters.filter(player=original.player, system=original.system)
    if rival := his.filter(status__in=IN_PLAY).first():
        raise Denied(
            _("You already have a character for this game here: {name}. To swap, ask the GM.").format(
                name=rival
            )
        )
    if his.filter(original=original).exists():
        raise Denied(_("{name} has left this campaign, and only its GM can undo that.").format(name=original))
    waits = campaign.approves_sheets and not campaign.gms.contains(original.player)
    copy = campaign.characters.create(
        player=original.player,
        original=original,
        system=original.system,
        name=original.name,
        sheet=original.sheet,
        status=Status.WAITING if waits else Status.ACTIVE,
    )
    if waits:
        notices.store(
            [
                Notice(chat_id=gm.chat_id, kind=Notice.Kind.SHEET_WAITS, facts={"character": copy.pk})
                for gm in campaign.gms.filter(reachable=True)
                if gm.chat_id
            ]
        )
    return copy


@transaction.atomic
def judge(character_id: int, gm: Player, *, approved: bool) -> Character:
    """A sheet that is turned down is forgotten, so that its player can offer it again."""
    character = Character.objects.select_for_update().filter(pk=character_id, status=Status.WAITING).first()
    if character is None or character.campaign is None:
        raise MovedOn(_("This sheet no longer waits for approval."))
    check_gm(character.campaign, gm)
    if approved:
        character.status = Status.ACTIVE
        character.save(update_fields=["status"])
        tell_in_play(character)
    else:
        text = gettext_noop("The GM of “{campaign}” turns down this sheet: {name}. Ask what to change.")
        _tell(character.player, text, character.campaign, character.name)
        character.delete()
    return character


def tell_in_play(character: Character) -> None:
    text = gettext_noop("✅ {name} is now in play in “{campaign}”.")
    _tell(character.player, text, character.campaign, character.name)


def _tell(player: Player, text: str, campaign: Campaign | None, name: str = "") -> None:
    with translation.override(player.language):
        notices.say(player, format_html(_(text), campaign=campaign, name=name))


def running_fights(character: Character) -> QuerySet[Fight]:
    return Fight.objects.filter(seats__in=fights.running(character.seats.all())).only("title", "lasting")


def stamp_of(data: object) -> str:
    """What a form or button carries, to notice that its subject has changed since it was drawn."""
    return f"{zlib.crc32(json.dumps(data, sort_keys=True, default=str).encode()):x}"


def stamp(character: Character) -> str:
    return stamp_of([character.name, character.sheet, character.status])


def records(characters: Sequence[Character]) -> dict[int, Counter[str]]:
    """Each copy's results in its campaign, with those that its original earned there before joining."""
    copies = {(one.campaign_id, pk): one.pk for one in characters for pk in (one.pk, one.original_id) if pk}
    seats = Seat.objects.filter(character__in=[pk for _campaign, pk in copies]).exclude(result="").order_by()
    found: dict[int, Counter[str]] = defaultdict(Counter)
    for campaign, pk, result, count in seats.values_list("fight__campaign", "character", "result").annotate(
        Count("pk")
    ):
        if (campaign, pk) in copies:
            found[copies[campaign, pk]][result] += count
    return found


@transaction.atomic
def dissolve(campaign: Campaign) -> None:
    """A fight that is still running stays, and so stops the deletion."""
    Fight.objects.filter(campaign=campaign, stage=Fight.Stage.ENDED).only("pk").delete()
    campaign.delete()
