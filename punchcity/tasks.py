"""The server's own chores."""

import logging
from contextlib import suppress

from celery import shared_task
from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import Error
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext as _

from combat.models import Player
from combat.services import notices

log = logging.getLogger(__name__)

TELL_AGAIN_AFTER = 24 * 3600  # seconds; the backup itself is tried again far sooner
TOLD = "backup-failure-told"


@shared_task
def tidy_up() -> None:
    # Here, so that only the worker which does this loads the bot's modules.
    from punchcity import pruning
    from punchcity.backups import saving

    try:
        saving.daily()
    except (CommandError, OSError) as error:
        log.error("The daily backup failed. %s", error)
        with suppress(Error):  # a full disk may refuse the message too; the next try sends it
            _tell_owners(error)
    else:
        cache.delete(TOLD)
    pruning.prune()


def _tell_owners(error: Exception) -> None:
    if cache.get(TOLD):
        return
    for owner in Player.objects.filter(chat_id__in=settings.OWNERS):
        with translation.override(owner.language):
            text = _("💾 The daily backup has failed. Mend the cause, and try <code>punchcity backup</code>.")
            notices.say(owner, format_html(text + "\n<code>{}</code>", error))
    cache.set(TOLD, True, TELL_AGAIN_AFTER)
