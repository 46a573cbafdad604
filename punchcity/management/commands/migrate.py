from typing import Any

from django.core.management.commands import migrate

from punchcity import database
from punchcity.backups import saving


class Command(migrate.Command):
    help = "Back the database up, and bring it up to date with this release."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        database.reach()
        with saving.one_at_a_time():
            loader = database.migrations()
            changes = database.pending(loader) or options["migration_name"]
            if (
                loader.applied_migrations
                and changes
                and not options["plan"]
                and not options["check_unapplied"]
            ):
                saving.rotate(saving.BEFORE_MIGRATION)
            super().handle(*args, **options)
