"""The buttons under a finished fight."""

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot import routes, wording
from bot.handlers.challenges import lead_in
from bot.handlers.sparring import spar
from bot.letters import Letter
from bot.talk import Talk
from combat.models import Campaign, Fight
from combat.services import Denied, challenges, exports, fights, membership, notices


def _ended(talk: Talk) -> QuerySet[Fight]:
    """Those that this chat has been told of, the latest first."""
    here = Q(seats__player=talk.player) if talk.is_private else Q(campaign__chat_id=talk.chat_id)
    return Fight.objects.filter(here).exclude(ended_at=None).defer("setup").order_by("-ended_at")


def _latest(talk: Talk) -> int:
    fight = _ended(talk).filter(pk__in=talk.player.seats.values("fight")).first()
    if fight is None:
        raise Denied(_("You have not finished a fight here yet. Call one with /duel or /brawl."))
    return fight.pk


@routes.tap("rematch", anywhere=True)
def rematch(talk: Talk, fight_id: int) -> None:
    fight, player = _ended(talk).filter(pk=fight_id).first(), talk.player
    if fight is None:
        raise routes.stale()
    if not fight.seats.filter(player=player).exists():
        raise Denied(_("Only those who fought can call a rematch. Call your own fight with /duel or /brawl."))
    if fight.campaign and fight.campaign.admission != Campaign.Admission.ALLOWED:
        raise Denied(_("The bot's owner has closed it to this group."))
    membership.check(fight.campaign, player)
    if level := fights.sparring_level(fight):
        spar(talk, fight.system, level)
    elif any(offer.id == fight.offer_id for offer in fight.game.OFFERS):
        lead_in(talk.apart() if talk.is_private else talk, challenges.rematch(fight, player))
    else:
        _ask_the_gms(talk, fight)


def _ask_the_gms(talk: Talk, fight: Fight) -> None:
    """A GM's encounter may cost gear and Continues, so only a GM starts it again."""
    gms = list(fight.campaign.gms.filter(reachable=True)) if fight.campaign else []
    if not gms:
        raise Denied(
            _("Only a GM can start this encounter again, and I can reach none. Try /duel or /brawl.")
        )
    if talk.player.drafts.get_or_create(subject=f"rematch {fight.pk}", defaults={"path": []})[1]:
        for gm in gms:
            with translation.override(gm.language):
                text = _("🔁 {name} asks for a rematch: {fight}. You can start it with /gm.")
                notices.say(gm, format_html(text, name=talk.player.name, fight=wording.fight_name(fight)))
    talk.note(_("The GM starts this encounter, and has been asked for a rematch."))


@routes.tap("file", anywhere=True)
def fight_file(talk: Talk, fight_id: int) -> None:
    """To the tapper in private, so that a group is not filled with copies."""
    player = talk.player
    fight = _ended(talk).filter(pk=fight_id).first()
    if fight is None:
        raise routes.stale()
    if not player.reachable:
        raise Denied(_("Open our private chat first, so that I can send you the file."))
    document = (f"fight-{fight.pk}.yaml", exports.fight_file(fight.pk, None).encode())
    text = format_html(
        _("Anyone can check this fight: {command}"), command=wording.code(f"punchcity resolve {document[0]}")
    )
    talk.send(Letter(text, document=document), player.chat_id)
    if not talk.is_private:
        talk.note(_("The file is in our private chat."))


for where in ("private", "group"):
    routes.command("rematch", where)(lambda talk: rematch(talk, _latest(talk)))
    routes.command("file", where)(lambda talk: fight_file(talk, _latest(talk)))
