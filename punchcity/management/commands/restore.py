import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from punchcity import database
from punchcity.backups import restoring


class Command(BaseCommand):
    help = "Load a backup, whole or not at all. A running bot waits, and then plays on."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a backup, or - for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite a database that has data, after backing it up"
        )

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        database.reach()
        try:
            stream = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        with stream:
            restoring.restore(stream, replace=replace, say=self.stdout.write)
