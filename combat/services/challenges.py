"""Gathering fighters for a friendly fight."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.engine.games import GAMES
from combat.engine.refusals import Refused
from combat.models import Campaign, Challenge, Entry, Fight, Notice, Player
from combat.models.fields import USUAL_ROUND
from combat.reports.refusals import refusal
from combat.reports.words import named, plain
from combat.services import Denied, characters, fights, membership, notices
from combat.services.bout import Bout
from combat.services.spells import DATABASE_TROUBLE

log = logging.getLogger(__name__)

MOST_OPEN = 3  # of one host
SHORTEST_WAIT = timedelta(minutes=5)
LONGEST_WAIT = timedelta(days=3)


@transaction.atomic
def issue(
    host: Player,
    system: str,
    campaign: Campaign | None,
    *,
    topic: int | None = None,
    invited: Player | None = None,
    round_time: timedelta | None = None,
    offer_id: str = "",
    rematch_of: Fight | None = None,
) -> Challenge:
    if invited == host:
        raise Denied(_("You cannot challenge yourself. To fight the computer, send me /spar in private."))
    if host.challenges.filter(status=Challenge.Status.OPEN).count() >= MOST_OPEN:
        raise Denied(_("You have {most} open challenges. Withdraw one first.").format(most=MOST_OPEN))
    challenge = Challenge(
        host=host,
        system=system,
        campaign=campaign,
        topic=topic,
        invited=invited,
        rematch_of=rematch_of,
        offer_id=offer_id or GAMES[system].OFFERS[0].id,
    )
    _set_time(challenge, round_time or (campaign.round_time if campaign else USUAL_ROUND))
    challenge.save()
    _enter(challenge, host, "")
    _show(challenge, menu="" if offer_id or is_one_on_one(challenge) else "offers", widely=True)
    return challenge


@transaction.atomic
def rematch(fight: Fight, player: Player) -> Entry:
    """The first to ask calls the same fight again, and the others join it. It starts when all are back."""
    Fight.objects.select_for_update(no_key=True).only("pk").get(pk=fight.pk)
    if latest := fight.rematches.filter(status__in=[Challenge.Status.OPEN, Challenge.Status.STARTED]).last():
        if latest.status == Challenge.Status.STARTED:
            raise Denied(_("This fight has had its rematch. See /status."))
        return join(latest.token, player)
    others = list(_veterans(fight).exclude(pk=player.pk))
    one_on_one = is_one_on_one(Challenge(system=fight.system, offer_id=fight.offer_id))
    challenge = issue(
        player,
        fight.system,
        fight.campaign,
        topic=fight.topic,
        invited=others[0] if one_on_one and others else None,
        round_time=fight.round_time,
        offer_id=fight.offer_id,
        rematch_of=fight,
    )
    if _is_complete(challenge):
        _start(challenge)
    return challenge.entries.get()


def _veterans(fight: Fight | None) -> QuerySet[Player]:
    if fight is None:
        return Player.objects.none()
    seated = Player.objects.filter(seats__fight=fight).exclude(chat_id=None)
    return seated.exclude(campaigns_left=fight.campaign_id or 0)


def _is_complete(challenge: Challenge) -> bool:
    ready, seating = [entry.player_id for entry in _ready(challenge)], challenge.seating
    all_back = challenge.rematch_of and not _veterans(challenge.rematch_of).exclude(pk__in=ready).exists()
    return len(ready) >= (seating.fewest if all_back else seating.most)


def _former_side(challenge: Challenge, player: Player) -> str:
    bout = challenge.rematch_of and Bout(challenge.rematch_of)
    seat = bout and bout.seat_of(player)
    return bout.state.fighters[seat.number].side if bout and seat else ""


def is_one_on_one(challenge: Challenge) -> bool:
    return challenge.seating.fewest == challenge.seating.most == 2


def _set_time(challenge: Challenge, round_time: timedelta) -> None:
    challenge.round_time = round_time
    challenge.expires_at = timezone.now() + min(max(round_time, SHORTEST_WAIT), LONGEST_WAIT)


@contextmanager
def _open(token: str) -> Iterator[Challenge]:
    with transaction.atomic():
        challenge = (
            Challenge.objects.select_for_update().filter(token=token, status=Challenge.Status.OPEN).first()
        )
        if challenge is None:
            raise Denied(_("This challenge is no longer open."))
        yield challenge


def _show(challenge: Challenge, menu: str = "", *, widely: bool = False) -> None:
    """The players of the last fight hear of a rematch in private too, as it opens and as it closes."""
    chats = {(challenge.campaign or challenge.host).chat_id}
    if widely or challenge.status != Challenge.Status.OPEN:
        chats |= set(_veterans(challenge.rematch_of).filter(reachable=True).values_list("chat_id", flat=True))
    facts = {"challenge": challenge.pk, "menu": menu}
    notices.store([Notice(chat_id=chat, kind=Notice.Kind.CHALLENGE, facts=facts) for chat in chats if chat])


def _ready(challenge: Challenge) -> list[Entry]:
    return list(challenge.entries.exclude(character=None).select_related("character"))


def _enter(challenge: Challenge, player: Player, side: str) -> Entry:
    membership.check(challenge.campaign, player)
    fights.check_room(player)
    seating = challenge.seating
    taken = {entry.player_id for entry in _ready(challenge)} | {challenge.host_id}
    if player.pk not in taken and len(taken) >= seating.most:
        raise Denied(_("Every place in this fight is taken. Call your own with /duel or /brawl."))
    character = (
        characters.for_fight(player, challenge.system, challenge.campaign) if player.reachable else None
    )
    side = side or _former_side(challenge, player)
    chosen = {"side": side} if side in seating.sides else {}
    return challenge.entries.update_or_create(player=player, defaults={"character": character, **chosen})[0]


def join(token: str, player: Player, side: str = "", *, from_chat: int | None = None) -> Entry:
    """An entry with no character waits until he has opened the bot and made one."""
    with _open(token) as challenge:
        if challenge.invited_id and player.pk not in (challenge.invited_id, challenge.host_id):
            raise Denied(_("This challenge is for someone else. Send /duel to issue your own."))
        check_called(challenge, player, from_chat)
        before = challenge.entries.filter(player=player).exclude(character=None).first()
        if before and side in ("", before.side):
            raise Denied(_("You are in this fight already. It waits for the others."))
        entry = _enter(challenge, player, side)
        if _is_complete(challenge):
            _start(challenge)
        elif entry.character:
            _show(challenge)
        return entry


def check_called(challenge: Challenge, player: Player, from_chat: int | None) -> None:
    """A link can be passed on, so a group's fight takes only those who were seen in the group."""
    campaign = challenge.campaign
    if campaign is None or campaign.chat_id == from_chat or player.pk == challenge.invited_id:
        return
    membership.check(campaign, player)
    if not (
        challenge.entries.filter(player=player).exists() or _veterans(challenge.rematch_of).contains(player)
    ):
        raise Denied(
            _("This fight is for the group “{campaign}”. Tap the button under its challenge there.").format(
                campaign=campaign
            )
        )


def waiting_for(player: Player) -> list[Challenge]:
    """Open challenges that he wanted to join before he had a character."""
    entries = player.entries.filter(character=None, challenge__status=Challenge.Status.OPEN)
    return [entry.challenge for entry in entries.select_related("challenge")]


def leave(token: str, player: Player) -> None:
    """The host withdraws the challenge, the one challenged declines it, anyone else just steps out."""
    with _open(token) as challenge:
        if player.pk == challenge.host_id:
            challenge.status = Challenge.Status.WITHDRAWN
        elif player.pk == challenge.invited_id:
            challenge.status = Challenge.Status.DECLINED
        elif not challenge.entries.filter(player=player).delete()[0]:
            raise Denied(_("You are not in this fight."))
        challenge.save(update_fields=["status"])
        _show(challenge)


def adjust(
    token: str, player: Player, *, menu: str = "", offer_id: str = "", round_time: timedelta | None = None
) -> None:
    with _open(token) as challenge:
        _check_host(challenge, player)
        if offer_id:
            if all(offer.id != offer_id for offer in GAMES[challenge.system].OFFERS):
                raise Denied(_("There is no such place. Pick one from the list."))
            challenge.offer_id = offer_id
            if len(_ready(challenge)) > challenge.seating.most:
                raise Denied(
                    _("That one has room for only {most}. Pick another place.").format(
                        most=challenge.seating.most
                    )
                )
            challenge.entries.exclude(side__in=challenge.seating.sides).update(side="")
        if round_time:
            _set_time(challenge, round_time)
        challenge.save()
        _show(challenge, menu)


def go(token: str, player: Player) -> None:
    with _open(token) as challenge:
        _check_host(challenge, player)
        _start(challenge)


def _check_host(challenge: Challenge, player: Player) -> None:
    if player.pk != challenge.host_id and not (
        challenge.campaign and challenge.campaign.gms.contains(player)
    ):
        raise Denied(_("Only {name}, who called this fight, can do that.").format(name=challenge.host.name))


def time_is_up(token: str) -> None:
    """It starts with those who came, or else expires."""
    try:
        with suppress(Denied), _open(token) as challenge:
            _start(challenge)
    except DATABASE_TROUBLE:
        raise
    except Exception:
        log.exception("A challenge could not start")  # it must not hold up the sweep
    with suppress(Denied), _open(token) as challenge:
        challenge.status = Challenge.Status.EXPIRED
        challenge.save(update_fields=["status"])
        _show(challenge)


def _start(challenge: Challenge) -> None:
    entrants = [fights.Entrant(entry.character, entry.side) for entry in _ready(challenge) if entry.character]
    if len(entrants) < (fewest := challenge.seating.fewest):
        raise Denied(
            _("Not enough fighters yet: {count} of {fewest}. Wait for others to join.").format(
                count=len(entrants), fewest=fewest
            )
        )
    challenge.status = Challenge.Status.STARTED
    challenge.save(update_fields=["status"])
    _show(challenge)
    language = (challenge.campaign or challenge.host).language
    try:
        fights.begin(
            challenge.system,
            challenge.offer.scene,
            entrants,
            language=language,
            round_time=challenge.round_time,
            campaign=challenge.campaign,
            topic=challenge.topic,
            title="" if is_one_on_one(challenge) else challenge.offer.names.of(language),
            offer_id=challenge.offer_id,
        )
    except Refused as error:
        raise Denied(f"{named(challenge.offer.names)}: {plain(refusal(error))}") from None
