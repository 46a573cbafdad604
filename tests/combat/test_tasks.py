import logging
import sqlite3

from django.db import OperationalError

from combat import tasks


def test_a_spell_of_database_trouble_takes_two_lines_and_names_its_cause(db, monkeypatch, caplog):
    def full():
        cause = sqlite3.OperationalError("a secret order")
        cause.sqlite_errorname = "SQLITE_FULL"
        raise OperationalError from cause

    tasks.sweep()
    caplog.clear()
    with caplog.at_level(logging.INFO, "combat"):
        with monkeypatch.context() as patch:
            patch.setattr(tasks.sweeping, "sweep", full)
            for _ in range(3):
                tasks.sweep()
        tasks.sweep()
        tasks.sweep()
    assert caplog.messages == [
        "The database is in trouble (SQLITE_FULL); trying again",
        "The database is back",
    ]
