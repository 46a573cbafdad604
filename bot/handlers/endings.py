"""The buttons under a finished fight."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot import routes, wording
from bot.letters import Letter
from bot.talk import Talk
from combat.models import Fight
from combat.services import Denied, exports


@routes.tap("file", anywhere=True)
def fight_file(talk: Talk, fight_id: int) -> None:
    """To the tapper in private, so that a group is not filled with copies."""
    player = talk.player
    fights = Fight.objects.filter(pk=fight_id).exclude(ended_at=None)
    fight = (
        fights.filter(seats__player=player)
        if talk.is_private
        else fights.filter(campaign__chat_id=talk.chat_id)
    ).first()
    if fight is None:
        raise routes.stale()
    if not player.reachable:
        raise Denied(_("Open our private chat first, so that I can send you the file."))
    document = (f"fight-{fight.pk}.yaml", exports.fight_file(fight.pk, None).encode())
    text = format_html(
        _("Anyone can check this fight: {command}"), command=wording.code(f"punchcity resolve {document[0]}")
    )
    talk.send(Letter(text, document=document), player.chat_id)
    talk.note(_("The file is in our private chat."))
