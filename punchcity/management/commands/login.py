from typing import Any

from django.core.management import BaseCommand, CommandError

from combat.services import logins
from punchcity import database


class Command(BaseCommand):
    help = "Print a one-time link that logs the server's owner in to the admin. It lasts an hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        database.reach()
        if database.pending(database.migrations()):
            raise CommandError("The database is not ready. Start the server first.")
        return logins.owner_link()
