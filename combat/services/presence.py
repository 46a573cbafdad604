"""Chats that come and go: a player blocks us and returns, a group moves or shows us out."""

from django.db import transaction

from combat.models import Campaign, Challenge, Fight, Notice, Player
from combat.services import fights
from combat.services.bout import locked


def fight_ids(player: Player) -> list[int]:
    return list(fights.running(player.seats.all()).order_by("fight_id").values_list("fight_id", flat=True))


@transaction.atomic
def lost(chat_id: int) -> None:
    """Nothing can be sent there. Fights go on."""
    Campaign.objects.filter(chat_id=chat_id).update(reachable=False)
    if Player.objects.filter(chat_id=chat_id, reachable=True).update(reachable=False):
        player = Player.objects.get(chat_id=chat_id)
        for fight_id in fight_ids(player):
            with locked(fight_id) as bout:
                bout.tell_group(Notice.Kind.UNREACHABLE, name=player.name)


@transaction.atomic
def found(player: Player) -> None:
    player.reachable = True
    player.save(update_fields=["reachable"])
    for fight_id in fight_ids(player):
        with locked(fight_id) as bout:
            bout.tell(player, Notice.Kind.PROMPT)


def group_found(campaign: Campaign) -> None:
    campaign.reachable = True
    campaign.save(update_fields=["reachable"])


@transaction.atomic
def group_moved(old: int, new: int) -> None:
    if campaign := Campaign.objects.select_for_update().filter(chat_id=old).first():
        # A command may have come from the new address before the news did.
        for early in Campaign.objects.filter(chat_id=new):
            early.fights.update(campaign=campaign)
            early.challenges.update(campaign=campaign)
            Campaign.objects.filter(pk=early.pk).update(chat_id=None)
        Campaign.objects.filter(pk=campaign.pk).update(chat_id=new, reachable=True)
    Notice.objects.filter(chat_id=old, sent_at=None).update(chat_id=new)


def topic_gone(chat_id: int, topic: int) -> None:
    Fight.objects.filter(campaign__chat_id=chat_id, topic=topic).update(topic=None)
    Challenge.objects.filter(campaign__chat_id=chat_id, topic=topic).update(topic=None)
