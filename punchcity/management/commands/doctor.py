import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from punchcity import doctor


class Command(BaseCommand):
    help = "Check the server, and say how to mend what is wrong."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--delete-webhook", action="store_true", help="take the bot's messages back from another program"
        )

    def handle(self, *args: Any, delete_webhook: bool, **options: Any) -> None:
        failed = False
        for verdict, subject, words in doctor.examine(delete_webhook=delete_webhook):
            self.stdout.write(f"{verdict:5}{subject:14}{words}")
            failed |= verdict == "FAIL"
        if failed:
            sys.exit(1)
