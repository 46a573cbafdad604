"""Logging a spell of trouble in two lines, however many tries fail in between."""

import logging

log = logging.getLogger(__name__)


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
