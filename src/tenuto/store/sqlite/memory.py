"""A store that exists only in this process's memory, so that a kill leaves nothing of it."""

import sqlite3
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from functools import cache

from tenuto.store.database import Heads
from tenuto.store.migrate import migrate
from tenuto.store.sqlite.database import SqliteTransaction, teach_format


class MemoryDatabase:
    """The part of `Database` that runs need. It has one connection, on which transactions take turns."""

    is_current = True
    name = "the scratch store"
    poll_seconds = 1.0

    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._turn = threading.Lock()
        self._connection = _connect()
        self._connection.deserialize(_empty_store())

    @contextmanager
    def write(
        self,
        runs: Collection[str] = (),
        meanwhile: Callable[[], None] | None = None,
        heads: Heads = None,
    ) -> Iterator[SqliteTransaction]:
        with self._turn, self._connection:
            self._connection.execute("BEGIN")
            yield SqliteTransaction(self._connection, self._clock, epoch=1)

    @contextmanager
    def read(self) -> Iterator[SqliteTransaction]:
        with self._turn:
            yield SqliteTransaction(self._connection, self._clock)

    def announce(self) -> None:
        """No other process can see it."""

    def close(self) -> None:
        with self._turn:
            self._connection.close()


def _connect() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    connection.executescript("PRAGMA trusted_schema = ON; PRAGMA temp_store = MEMORY")
    teach_format(connection)
    return connection


@cache
def _empty_store() -> bytes:
    with closing(_connect()) as connection:
        migrate(SqliteTransaction(connection, lambda: 0), MemoryDatabase.name, "sqlite")
        return connection.serialize()
