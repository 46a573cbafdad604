"""Chats that come and go: a player blocks us and returns, a group moves, or loses us or a player."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q

from combat.models import Campaign, Challenge, Fight, Notice, Player
from combat.services import Denied, campaigns, challenges, fights, gm, orders
from combat.services.bout import locked


def fight_ids(player: Player) -> list[int]:
    return list(fights.running(player.seats.all()).order_by("fight_id").values_list("fight_id", flat=True))


@transaction.atomic
def lost(chat_id: int) -> None:
    """Nothing can be sent there. Fights go on."""
    if Campaign.objects.filter(chat_id=chat_id, reachable=True).update(reachable=False):
        running = Fight.objects.filter(campaign__chat_id=chat_id, ended_at=None).order_by("pk")
        for fight_id in running.values_list("pk", flat=True):
            with locked(fight_id) as bout:
                for person in (*bout.players(), *bout.gms):
                    bout.tell(person, Notice.Kind.UNREACHABLE)
    if Player.objects.filter(chat_id=chat_id, reachable=True).update(reachable=False):
        player = Player.objects.get(chat_id=chat_id)
        for fight_id in fight_ids(player):
            with locked(fight_id) as bout:
                bout.tell_group(Notice.Kind.UNREACHABLE, player=player.pk)


@transaction.atomic
def found(player: Player) -> None:
    player.reachable = True
    player.save(update_fields=["reachable"])
    for fight_id in fight_ids(player):
        with locked(fight_id) as bout:
            orders.prompt(bout, player)


@transaction.atomic
def left(campaign: Campaign, player: Player) -> None:
    """One who leaves the group, or is shown out, leaves its challenges and fights, and stops being its GM."""
    campaign.leavers.add(player)
    if campaign.gms.contains(player):
        campaigns.set_gms(campaign, list(campaign.gms.exclude(pk=player.pk)))
    his = campaign.challenges.filter(Q(entries__player=player) | Q(invited=player))
    for token in sorted(set(his.filter(status=Challenge.Status.OPEN).values_list("token", flat=True))):
        with suppress(Denied):
            challenges.leave(token, player)
    seats = fights.running(player.seats.filter(fight__campaign=campaign)).order_by("fight_id")
    for fight_id in seats.values_list("fight_id", flat=True):
        with suppress(Denied), locked(fight_id) as bout:
            seat = bout.seat_of(player)
            if seat and bout.game.may_order(bout.state, seat.number):
                gm.apply_edit(bout, None, {"remove": seat.name})
                act = bout.fight.interventions.latest("pk")
                act.facts["left"] = player.name
                act.save(update_fields=["facts"])


def group_found(campaign: Campaign) -> None:
    campaign.reachable = True
    campaign.save(update_fields=["reachable"])


@transaction.atomic
def group_moved(old: int, new: int) -> None:
    if found := list(Campaign.objects.select_for_update().filter(chat_id__in=(old, new)).order_by("pk")):
        # A command from the new address before the news, or from the old one after it, makes a second campaign.
        campaign, *strays = found
        for stray in strays:
            stray.fights.update(campaign=campaign)
            stray.challenges.update(campaign=campaign)
            Campaign.objects.filter(pk=stray.pk).update(chat_id=None)
        Campaign.objects.filter(pk=campaign.pk).update(chat_id=new, reachable=True)
    for notice in Notice.objects.select_for_update().filter(chat_id=old, sent_at=None):
        # In the new chat, the old one's message numbers belong to other messages.
        facts = {key: value for key, value in notice.facts.items() if key not in ("message_id", "reply_to")}
        Notice.objects.filter(pk=notice.pk).update(chat_id=new, facts=facts)


def topic_gone(chat_id: int, topic: int) -> None:
    Fight.objects.filter(campaign__chat_id=chat_id, topic=topic).update(topic=None)
    Challenge.objects.filter(campaign__chat_id=chat_id, topic=topic).update(topic=None)
