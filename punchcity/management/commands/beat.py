from typing import Any

from punchcity.celery import app
from punchcity.parts import Part


class Command(Part):
    help = "Send the sweep and the other timed tasks to the workers. Run one."

    def handle(self, *args: Any, **options: Any) -> None:
        self.need()
        app.Beat(redirect_stdouts=False, quiet=True).run()
