"""Whether the database can be used, and which release made it."""

from typing import TYPE_CHECKING

from django.core.management import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader

if TYPE_CHECKING:
    import psycopg

Migration = tuple[str, str]  # an app and a name

# For a transaction that takes as long as the club is large.
NO_HURRY = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"


def connect() -> "psycopg.Connection":
    """To PostgreSQL, past the pool."""
    import psycopg  # a process on SQLite does without it

    return psycopg.connect(autocommit=True, **connection.get_connection_params())


def reach() -> None:
    """The pool would wait, and then tell only that it had waited."""
    if connection.vendor == "postgresql":
        try:
            with connection.wrap_database_errors:
                connect().close()
        except Error as error:
            raise CommandError(
                f"Cannot reach the database ({reason(error)}). Start PostgreSQL, or correct DATABASE_URL."
            ) from None
    try:
        connection.introspection.table_names()
    except Error as error:
        raise CommandError(
            f"Cannot open {connection.settings_dict['NAME']} ({reason(error)})."
            " If it is damaged, move it away and run `punchcity restore`."
        ) from None


def reason(error: BaseException) -> str:
    """Later lines may quote a row."""
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")


def migrations() -> MigrationLoader:
    loader = MigrationLoader(connection)
    if unknown(loader, list(loader.applied_migrations)):
        raise CommandError(
            "A later release of Punch City made this database. Install that release,"
            " or restore an earlier backup into an empty database."
        )
    return loader


def unknown(loader: MigrationLoader, applied: list[Migration]) -> bool:
    known = {*loader.disk_migrations, *(old for new in loader.replacements.values() for old in new.replaces)}
    return any(migration not in known for migration in applied)


def pending(loader: MigrationLoader) -> bool:
    return any(migration not in loader.applied_migrations for migration in loader.graph.nodes)
