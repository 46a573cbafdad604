"""Which fight a typed command is about."""

from collections.abc import Callable
from typing import TypeAlias

from django.utils.translation import gettext as _

from bot import routes
from bot.pads.pad import accepted, proposal
from bot.talk import Talk
from combat.models import Fight
from combat.services import Denied

Act: TypeAlias = Callable[[Talk, Fight, str], None]
_acts: dict[str, Act] = {}


def fight_command(name: str, about: str = "", place: int = 50) -> Callable[[Act], Act]:
    """A private command for a running fight. The fight and the command's argument follow `talk`."""

    def register(act: Act) -> Act:
        _acts[name] = act
        routes.command(name, "private", about, place)(lambda talk: _choose(talk, name))
        return act

    return register


def _choose(talk: Talk, name: str) -> None:
    running = list(
        Fight.objects.filter(seats__player=talk.player, ended_at=None).defer("setup").order_by("pk")
    )
    original = talk.message and talk.message.reply_to_message
    quoted = (original.text or original.caption or "").split() if original else []
    running = [fight for fight in running if {f"№{fight.pk}", f"#{fight.pk}"} & set(quoted)] or running
    if not running:
        raise Denied(_("No fight is waiting for your order. Try /spar, or see /help."))
    if len(running) == 1:
        _acts[name](talk, running[0], talk.argument)
        return
    rows = [[proposal(talk.player, fight.label, "which", name, fight.pk, talk.argument)] for fight in running]
    talk.reply(_("Which fight is this for?"), rows)


@routes.tap("which")
def chosen(talk: Talk, key: str) -> None:
    name, fight_id, text = accepted(talk.player, "which", key)
    fight = Fight.objects.filter(pk=fight_id, ended_at=None).defer("setup").first()
    if fight is None:
        raise Denied(_("This fight is over."))
    _acts[name](talk, fight, text)
