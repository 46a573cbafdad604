from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from combat.services import logins


class Command(BaseCommand):
    help = "Print a one-time link that logs the server's owner in to the admin. It lasts an hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            return logins.owner_link()
        except DatabaseError as error:
            raise CommandError(f"The database is not ready ({error}). Start the server first.") from None
