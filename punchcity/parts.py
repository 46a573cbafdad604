"""The commands that each run one part of the service, beside the others."""

import logging
from importlib.metadata import version

from django.conf import settings
from django.core.management import BaseCommand, CommandError

log = logging.getLogger(__name__)


class Part(BaseCommand):
    requires_system_checks = []

    def need(self, *names: str) -> None:
        for name in ("DATABASE_URL", "REDIS_URL", *names):
            if not getattr(settings, name):
                raise CommandError(
                    f"Set {name}, or run `punchcity` with no arguments for everything in one process."
                )
        log.info("Punch City %s: starting %s", version("punchcity"), self.__module__.rpartition(".")[2])
