"""Handling one stored update, in one transaction that also marks it done and stores the replies."""

import logging
import re
from typing import Any, Literal, TypeAlias

import telegram
from django.db import transaction
from django.utils import translation
from django.utils.html import escape
from django.utils.translation import gettext as _

from bot import (
    handlers,  # noqa: F401  # importing the handlers registers their routes
    routes,
)
from bot.inbox import repeats
from bot.letters import Letter
from bot.models import Update
from bot.talk import Talk
from combat.engine.refusals import Refused
from combat.reports.refusals import refusal
from combat.services import Denied
from combat.services.spells import DATABASE_TROUBLE

log = logging.getLogger(__name__)

Pace: TypeAlias = Literal["usual", "warned", "ignored"]  # for one who sends too much
Trouble: TypeAlias = Exception | Pace | Literal["repeat"]
NEWS = {"left_chat_member", "new_chat_members", "migrate_from_chat_id", "migrate_to_chat_id"}
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(data: Any) -> Any:
    """Without the characters that PostgreSQL refuses."""
    if isinstance(data, dict):
        return {key: storable(value) for key, value in data.items()}
    if isinstance(data, list):
        return [storable(value) for value in data]
    return UNSTORABLE.sub("\ufffd", data) if isinstance(data, str) else data


def handle(bot: telegram.Bot, row: Update, pace: Pace) -> dict[str, Any] | None:
    """Returns the answer to a tap. A failed handler's work is rolled back, and a second transaction says why."""
    if _is_news(row.data):
        pace = "usual"
    try:
        answer = _once(bot, row, pace if pace != "usual" else "repeat" if repeats.is_repeat(row) else None)
        repeats.remember(row, done=pace == "usual")
        return answer
    except DATABASE_TROUBLE:
        raise
    except (Denied, Refused) as error:
        trouble: Exception = error
    except Exception as error:
        log.exception("Update %s could not be handled", row.update_id)
        trouble = error
    repeats.remember(row, done=False)
    try:
        return _once(bot, row, trouble)
    except DATABASE_TROUBLE:
        raise
    except Exception:
        log.exception("Update %s is dropped", row.update_id)
        return _once(bot, row, "ignored")


def _is_news(data: Any) -> bool:
    """Telegram's word of a group is never skipped, however busy the person behind it."""
    match data:
        case {"message": dict(message)}:
            return not NEWS.isdisjoint(message)
        case {"my_chat_member": {"chat": {"id": int(chat)}}} | {"chat_member": {"chat": {"id": int(chat)}}}:
            return chat < 0
    return False


@transaction.atomic
def _once(bot: telegram.Bot, row: Update, trouble: Trouble | None) -> dict[str, Any] | None:
    unhandled = Update.objects.filter(update_id=row.update_id, data__isnull=False)
    if not unhandled.update(data=None) or trouble == "ignored":
        return None
    update = telegram.Update.de_json(row.data or {}, bot)
    handler = routes.find(update)
    if handler is None:
        return None
    talk = Talk(update)
    with translation.override(talk.language):
        if trouble is None:
            handler(talk)
        elif trouble == "warned" and not talk.tap and talk.known_player and talk.known_player.reachable:
            talk.send(Letter(escape(_why(trouble))), talk.known_player.chat_id)  # the group need not hear it
        else:
            talk.note(_why(trouble))
    return talk.finish()


def _why(trouble: Trouble) -> str:
    if isinstance(trouble, Refused):
        return refusal(trouble)
    if isinstance(trouble, Denied):
        return str(trouble)
    if trouble == "repeat":
        return _("Done already.")
    if trouble == "warned":
        return _("That is too fast for me, so I am skipping messages. Wait a minute, then send again.")
    return _("Something went wrong on my side, and nothing was changed. Please try again.")
