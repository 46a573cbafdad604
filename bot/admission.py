"""Keeping out the groups that the server's owner has not let in."""

from django.utils.translation import gettext as _

from bot.talk import Talk
from combat.models import Campaign, Server

Admission = Campaign.Admission


def admitted(talk: Talk) -> bool:
    """A group that is not is told so, and a new one is put before the owner."""
    if talk.is_private:
        return True
    known = talk.known_campaign
    if known.admission == Admission.ALLOWED if known else Server.get().admits_all:
        return True
    campaign = talk.campaign
    if known is None or known.admission == Admission.ASKING:
        campaign.admission = Admission.ALLOWED if talk.player.is_owner else Admission.ASKING
        campaign.save(update_fields=["admission"])
    if campaign.admission == Admission.ASKING:
        talk.note(
            _("This bot serves only groups that its owner has let in. Yours is now on the waiting list.")
        )
    elif campaign.admission == Admission.BARRED:
        talk.note(_("The bot's owner has closed it to this group. Ask the owner to let it in."))
    return campaign.admission == Admission.ALLOWED
