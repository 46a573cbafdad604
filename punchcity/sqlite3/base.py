"""Django's SQLite backend, with a queue for this process's writers.

SQLite makes a waiting writer sleep and try again, so under load a busy thread can keep another out for good.
"""

import threading
from collections import defaultdict

from django.db.backends.sqlite3 import base

_turns: dict[str, threading.Lock] = defaultdict(threading.Lock)  # by file


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: "threading.Lock | None" = None

    def _start_transaction_under_autocommit(self) -> None:
        turn = _turns[str(self.settings_dict["NAME"])]
        # One who tires of the queue goes on: it is SQLite's own lock that keeps the data safe.
        if turn.acquire(timeout=self.settings_dict["OPTIONS"].get("timeout", 5)):
            self._turn = turn
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._pass_turn()
            raise

    def _pass_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn:
            turn.release()

    def commit(self) -> None:
        super().commit()  # if this fails, a rollback follows
        self._pass_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._pass_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._pass_turn()
