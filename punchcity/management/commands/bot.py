from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from bot import running
from punchcity.lifetime import run_until_stopped


class Command(BaseCommand):
    help = "Run the bot alone, beside separate workers."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("TELEGRAM_BOT_TOKEN", "DATABASE_URL", "REDIS_URL"):
            if not getattr(settings, name):
                raise CommandError(
                    f"Set {name}, or run `punchcity` with no arguments for everything in one process."
                )
        run_until_stopped(running.run(settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL))
