"""Calling the GM."""

from bot import panel
from bot.letters import Letter
from bot.notices.reader import Reader, composes
from combat.models import Notice
from combat.services import gm, secrets


@composes(Notice.Kind.GM_NEEDED)
def needed(reader: Reader) -> list[Letter]:
    bout, fight, player = reader.bout, reader.bout.fight, reader.player
    if player is None or bout.state.ending or not gm.may_steer(fight, player):
        return []
    # A round that is about to close calls him again if it must, and a later call shows the same panel.
    later = fight.notices.filter(
        kind=reader.notice.kind, chat_id=reader.notice.chat_id, pk__gt=reader.notice.pk
    )
    if (fight.ready and secrets.requests(bout, player)) or later.filter(sent_at=None).exists():
        return []
    text, buttons = panel.draw(bout, player)
    # An edit makes no sound, so whatever waits for him is a new message.
    return [Letter(text, buttons, about=panel.about(fight), edits=not panel.is_needed(bout, player))]
