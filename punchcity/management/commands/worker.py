from argparse import ArgumentParser
from typing import Any

from punchcity.celery import HEAVY, QUICK, app
from punchcity.parts import Part


class Command(Part):
    help = "Run one worker. Start as many as you like, and at least one for each queue."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queue",
            choices=[QUICK, HEAVY],
            default=QUICK,
            help="quick: rounds and deadlines (the default); heavy: the computer, simulations and backups",
        )

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        self.need()
        app.Worker(
            hostname=f"{queue}@%h",
            queues=[queue],
            pool_cls="threads",
            concurrency=3,
            prefetch_multiplier=0,  # a limit would make the threads wait for the loop's next turn
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
            redirect_stdouts=False,
            quiet=True,
        ).start()
