"""Making backups, and keeping the latest."""

import gzip
import logging
import os
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils import timezone
from filelock import FileLock

from punchcity import database
from punchcity.backups.layout import BATCH, FORMAT, LEFT_OUT, Header, Rows, Table, is_json, models_after

log = logging.getLogger(__name__)

DAILY, BEFORE_MIGRATION, BEFORE_RESTORE, BY_HAND = "daily", "before-migration", "before-restore", "by-hand"
STAMP = "%Y-%m-%d-%H%M%S"


def folder() -> Path:
    return settings.DATA / "backups" / ("playground" if settings.PLAYGROUND else "")


def one_at_a_time() -> FileLock:
    return FileLock(settings.DATA / "backups.lock", mode=0o600, is_singleton=True)


def kept(kind: str) -> list[Path]:
    """Oldest first."""
    return sorted(folder().glob(f"????-??-??-??????-{kind}.jsonl.gz"))


def age(backup: Path) -> timedelta:
    return timezone.now() - datetime.strptime(backup.name[:17], STAMP).replace(tzinfo=UTC)


def daily() -> None:
    with one_at_a_time():
        if not any(timedelta(0) <= age(backup) < timedelta(days=1) for backup in kept(DAILY)):
            rotate(DAILY)


def rotate(kind: str) -> None:
    """Make one more, and only then drop the oldest."""
    with one_at_a_time():
        new = keep(kind)
        log.info("Backed up to %s", new)
        earlier = [backup for backup in reversed(kept(kind)) if backup != new]
        for backup in earlier[settings.BACKUPS_KEPT - 1 :]:
            backup.unlink()


def keep(kind: str, place: Path | None = None) -> Path:
    with one_at_a_time():
        place, moment = place or folder(), timezone.now()
        while (target := place / f"{moment:{STAMP}}-{kind}.jsonl.gz").exists():
            moment += timedelta(seconds=1)
        save(target)
        return target


def save(target: Path) -> None:
    """The file appears whole or not at all."""
    if target.exists():
        raise CommandError(f"{target} exists. Choose another name.")
    try:
        with one_at_a_time():
            folder().parent.mkdir(exist_ok=True, mode=0o700)
            folder().mkdir(exist_ok=True, mode=0o700)
            for cut_short in folder().glob("unfinished-*"):
                cut_short.unlink()
            _write(target)
    except OSError as error:
        raise CommandError(f"Cannot write a backup in {target.parent}: {error.strerror}.") from None
    except Error as error:
        raise CommandError(f"Cannot back up the database: {database.reason(error)}.") from None


def _write(target: Path) -> None:
    handle, name = tempfile.mkstemp(prefix="unfinished-", dir=target.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.open(file, "wb", compresslevel=3) as packed, _snapshot(), closing(_lines()) as lines:
                for line in lines:
                    packed.write(msgspec.json.encode(line) + b"\n")
            file.flush()
            os.fsync(handle)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite would keep every writer waiting."""
    with connection.cursor() as cursor:
        on_postgres = connection.vendor == "postgresql"
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if on_postgres else "BEGIN DEFERRED")
        try:
            if on_postgres:
                cursor.execute(database.NO_HURRY)
            yield
        finally:
            cursor.execute("ROLLBACK")


def _lines() -> Generator[Header | Table | Rows]:
    loader = database.migrations()
    applied = sorted(loader.applied_migrations)
    if not applied:
        raise CommandError("This database is empty: there is nothing to back up.")
    yield Header(FORMAT, timezone.now(), settings.PLAYGROUND, applied)
    for label, model in models_after(loader, applied).items():
        if label.startswith(LEFT_OUT):
            continue
        fields = model._meta.local_concrete_fields
        yield Table(label, [field.attname for field in fields])
        columns = [Cast(field.attname, TextField()) if is_json(field) else field.attname for field in fields]
        with closing(model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH)) as rows:
            while batch := list(islice(rows, BATCH)):
                yield batch
