from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from punchcity import database
from punchcity.backups import saving


class Command(BaseCommand):
    help = "Save everything in one file, and print its name. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            type=Path,
            help="a new file, or a folder (default: backups in the data folder)",
        )

    def handle(self, *args: Any, target: Path | None, **options: Any) -> str:
        database.reach()
        if target is None or target.is_dir():
            target = saving.keep(saving.BY_HAND, target)
        else:
            saving.save(target)
        return str(target)
