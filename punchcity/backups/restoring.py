"""Putting a backup in the database's place, in one transaction."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from types import NoneType
from typing import IO, Any

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.core.management.commands.migrate import Command as DjangosMigrate
from django.db import Error, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BooleanField, CharField, IntegerField, TextField
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot import wording
from bot.models import Post, Question
from combat.models import Fight, Player
from combat.services import gm, notices
from punchcity import database, pausing
from punchcity.backups import saving
from punchcity.backups.layout import FORMAT, FURNITURE, LEFT_OUT, Header, Rows, Table, is_json, models_after

LONGEST_HEADER = 1_000_000
ROOM_FOR_INDEXES = "PRAGMA cache_size=-16000"  # KiB
DAMAGE = (OSError, EOFError, zlib.error, msgspec.DecodeError, ValidationError, LookupError, ValueError)


class Migrate(DjangosMigrate):
    def migration_progress_callback(self, *args: Any, **options: Any) -> None:
        """Here migrations share a transaction, and PostgreSQL alters no table that has checks pending."""
        connection.check_constraints()


def restore(file: IO[bytes], *, replace: bool, say: Callable[[str], None]) -> None:
    with gzip.open(file, "rb") as lines:
        header = _header(lines)
        _check(header, replace)
        with pausing.bot_paused(), saving.one_at_a_time():
            if _check(header, replace):  # again: the bot may have had its first visitor since
                say(f"The present data is saved in {saving.keep(saving.BEFORE_RESTORE)}")
            with _whole_or_nothing():
                _drop_tables()
                _load(header, lines)
                call_command(Migrate(), verbosity=0, skip_checks=True)
                _tell_players(header.made_at)
                _resume_fights(header.made_at)
    say(
        f"Restored as of {header.made_at:%Y-%m-%d %H:%M} UTC. Players: {Player.objects.exclude(chat_id=None).count()};"
        f" fights: {Fight.objects.count()}, running: {Fight.objects.filter(ended_at=None).count()}."
    )


def _header(lines: gzip.GzipFile) -> Header:
    try:
        return msgspec.json.decode(lines.readline(LONGEST_HEADER), type=Header)
    except DAMAGE:
        raise CommandError(
            "This is not a backup as `punchcity backup` wrote it. Give the .gz file."
        ) from None


def _check(header: Header, replace: bool) -> bool:
    """Whether there is data to replace."""
    loader = database.migrations()
    if header.format != FORMAT or database.unknown(loader, header.migrations):
        raise CommandError("A later release of Punch City made this backup. Install that release first.")
    if header.playground and not settings.PLAYGROUND:
        raise CommandError("This is the playground's backup, and its people must not mix with real ones.")
    if settings.PLAYGROUND and not header.playground:
        raise CommandError("Set TELEGRAM_BOT_TOKEN first: without it, this would go into the playground.")
    holds_data = any(
        model._base_manager.exists()
        for label, model in models_after(loader, list(loader.applied_migrations)).items()
        if not label.startswith(LEFT_OUT + FURNITURE)
    )
    if holds_data and not replace:
        raise CommandError("This database is not empty. Add --replace to back it up and then overwrite it.")
    return holds_data


@contextmanager
def _whole_or_nothing() -> Iterator[None]:
    try:
        # SQLite changes its schema inside a transaction only with foreign keys off. `_load` checks them.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if connection.vendor == "postgresql":
                connection.cursor().execute(database.NO_HURRY)
            else:
                connection.cursor().execute(ROOM_FOR_INDEXES)
            yield
    except Error as error:
        raise CommandError(f"Nothing was changed: the database refused ({database.reason(error)}).") from None


def _drop_tables() -> None:
    loader = database.migrations()
    ours = {model._meta.db_table for model in models_after(loader, list(loader.applied_migrations)).values()}
    present = set(connection.introspection.table_names())
    with connection.schema_editor() as editor:
        for table in sorted(present & {*ours, "django_migrations"}):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _load(header: Header, lines: gzip.GzipFile) -> None:
    executor = MigrationExecutor(connection)
    graph, applied = executor.loader.graph, set(header.migrations)
    order = dict.fromkeys(node for leaf in graph.leaf_nodes() for node in graph.forwards_plan(leaf))
    executor.migrate([], plan=[(graph.nodes[node], False) for node in order if node in applied])
    models = models_after(executor.loader, header.migrations)
    tables = [model._meta.db_table for model in models.values()]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))  # what migrations put in
    connection.check_constraints()  # defers again those that a migration made immediate
    decoder = msgspec.json.Decoder(Table | Rows)
    insert: Callable[[Rows], None] | None = None
    try:
        for line in lines:  # gzip checks the length and the checksum at the end
            if isinstance(part := decoder.decode(line), Table):
                insert = _inserter(models[part.model], part.columns)
            elif insert:
                insert(part)
    except DAMAGE:
        raise CommandError("Nothing was changed: this backup is damaged or cut short. Try another.") from None
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _inserter(model: Any, columns: list[str]) -> Callable[[Rows], None]:
    """Plain SQL, since saving a model would stamp it with the present time."""
    own = connections["default"]
    fields = [model._meta.get_field(column) for column in columns]
    names = ", ".join(own.ops.quote_name(field.column) for field in fields)
    table = f"{own.ops.quote_name(model._meta.db_table)} ({names})"
    typed = [(place, field, _as_it_is(field)) for place, field in enumerate(fields) if not is_json(field)]

    def insert(rows: Rows) -> None:
        for row in rows:
            for place, field, ready in typed:
                if type(row[place]) not in ready:
                    row[place] = field.get_db_prep_save(field.to_python(row[place]), own)
        with own.cursor() as cursor:
            if own.vendor != "postgresql":
                cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(fields))})", rows)
                return
            with own.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)

    return insert


def _as_it_is(field: Any) -> tuple[type, ...]:
    """The types of value that this column takes with no conversion, which would be half of a restore's work."""
    column = field.target_field if field.is_relation else field
    plain = {IntegerField: int, CharField: str, TextField: str, BooleanField: bool}
    return NoneType, *(kind for of, kind in plain.items() if isinstance(column, of))


def _tell_players(made_at: datetime) -> None:
    """An order confirmed since the backup is gone, and only its author can send it again."""
    running = Fight.objects.filter(ended_at=None)
    for player in Player.objects.filter(seats__fight__in=running).distinct():
        with translation.override(player.language):
            text = _(
                "💾 The server was restored from a backup made {when}. Anything that happened in your fights"
                " after that is undone, so check your order."
            )
            notices.say(player, format_html(text, when=wording.moment(made_at, player)))


def _resume_fights(made_at: datetime) -> None:
    """What people are typing now answers prompts that the backup never saw, so only new ones count."""
    Question.objects.all().delete()
    running = list(Fight.objects.filter(ended_at=None).values_list("pk", flat=True))
    for fight_id in running:
        gm.resume_restored(fight_id, timezone.now() - made_at)
    Post.objects.filter(about__in=[wording.about_fight(pk) for pk in running]).update(
        asked_round=None, asked_in=None
    )
