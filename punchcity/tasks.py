"""The server's own chores."""

import logging

from celery import shared_task
from django.core.management import CommandError

log = logging.getLogger(__name__)


@shared_task
def tidy_up() -> None:
    # Here, so that only the worker which does this loads the bot's modules.
    from punchcity import pruning
    from punchcity.backups import saving

    try:
        saving.daily()
    except CommandError as error:
        log.error("The daily backup failed. %s", error)
    pruning.prune()
