"""The service's database, read with plain SQL rather than through its own models and services."""

import asyncio
import sqlite3
from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime
from typing import Any

import msgspec
import psycopg

from combat.engine.game import AnyGame, Data
from drill.stack import Stack

SEATS = "(combat_seat s JOIN combat_player p ON p.id = s.player_id)"


class Database:
    def __init__(self, stack: Stack) -> None:
        self.url = stack.environment.get("DATABASE_URL")
        self.file = stack.data / "punchcity.sqlite3"
        self._connection: Any = None
        self._turn = asyncio.Lock()

    def _connect(self) -> Any:
        if self.url:
            return psycopg.connect(self.url, autocommit=True, connect_timeout=5)
        return sqlite3.connect(self.file, timeout=60, isolation_level=None, check_same_thread=False)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def select(self, columns: str, source: str) -> list[tuple[Any, ...]]:
        """Every value comes as text, which both databases write alike."""
        self._connection = self._connection or self._connect()
        texts = ", ".join(f"CAST({column} AS TEXT)" for column in columns.split())
        return list(self._connection.execute(f"SELECT {texts} FROM {source}"))

    async def state(self, game: AnyGame, fight: int, user: int) -> tuple[Any, int]:
        """The fight's state and this person's seat. Waits for as long as the database is away."""
        source = (
            f"combat_fight f JOIN {SEATS} ON s.fight_id = f.id WHERE f.id = {fight} AND p.chat_id = {user}"
        )
        async with self._turn:
            while True:
                try:
                    [(state, rules, seat)] = await asyncio.to_thread(
                        self.select, "state rules number", source
                    )
                    return load(game, msgspec.json.decode(state), msgspec.json.decode(rules)), int(seat)
                except psycopg.OperationalError:
                    self.close()
                    await asyncio.sleep(0.2)

    def block_inbox(self) -> AbstractContextManager[object]:
        """No update can be stored until this is closed."""
        connection = self._connect()
        connection.execute("BEGIN; LOCK bot_update IN EXCLUSIVE MODE" if self.url else "BEGIN IMMEDIATE")
        return closing(connection)


def load(game: AnyGame, state: Data, rules: Data) -> Any:
    return msgspec.convert({**state, "rules": rules}, game.STATE, str_keys=True)


def moment(text: str) -> float:
    when = datetime.fromisoformat(text)
    return (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()
