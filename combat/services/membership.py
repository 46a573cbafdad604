"""Who has left a campaign's group. Its links and buttons outlast that, and must not let him back in."""

from django.utils.translation import gettext as _

from combat.models import Campaign, Player
from combat.services import Denied


def check(campaign: Campaign | None, player: Player) -> None:
    if campaign and campaign.leavers.contains(player):
        raise Denied(
            _("You are no longer in the group “{campaign}”. If you are back, send /status there.").format(
                campaign=campaign
            )
        )


def restore(campaign: Campaign, chat_ids: list[int]) -> None:
    Campaign.leavers.through.objects.filter(campaign=campaign, player__chat_id__in=chat_ids).delete()
