from typing import Any

from django.conf import settings

from bot import running
from combat.reports.warming import warm_up
from punchcity import pausing
from punchcity.lifetime import run_until_stopped
from punchcity.parts import Part


class Command(Part):
    help = "Run the bot alone, beside separate workers."

    def handle(self, *args: Any, **options: Any) -> None:
        self.need("TELEGRAM_BOT_TOKEN")
        warm_up()
        run_until_stopped(
            pausing.between_restores(
                lambda: running.run(settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL)
            )
        )
