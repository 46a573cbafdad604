"""Logging a spell of trouble in two lines, however many tries fail in between."""

import logging

from django.db import InterfaceError, OperationalError

log = logging.getLogger(__name__)

DATABASE_TROUBLE = (OperationalError, InterfaceError)  # no fault of the work in hand, which is tried again


class Spell:
    def __init__(self, trouble: str, relief: str) -> None:
        self.trouble, self.relief = trouble, relief
        self.lasts = False

    def begin(self, cause: object) -> None:
        if not self.lasts:
            self.lasts = True
            log.warning("%s (%s); trying again", self.trouble, cause)

    def end(self) -> None:
        if self.lasts:
            self.lasts = False
            log.info(self.relief)


class DatabaseSpell(Spell):
    def __init__(self) -> None:
        super().__init__("The database is in trouble", "The database is back")

    def begin(self, cause: object) -> None:
        """Only the error's name, such as SQLITE_FULL or DiskFull: its text may quote an order."""
        error = getattr(cause, "__cause__", None) or cause
        super().begin(getattr(error, "sqlite_errorname", type(error).__name__))
