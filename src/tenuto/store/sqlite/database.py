"""The embedded store: one SQLite file, shared by any number of processes on one machine."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from tenuto.domain.data.values import encode
from tenuto.domain.errors import Code, StoreError
from tenuto.domain.times import now_ms
from tenuto.store.database import (
    Complete,
    Heads,
    NoStore,
    NotYet,
    Row,
    Transaction,
    UnknownCommit,
    values_list,
)
from tenuto.store.maintenance import copying, restorations, seal
from tenuto.store.migrate import VERSION_TABLE, checked_version, is_current, migrate, stored_version
from tenuto.store.older_format import as_migrated
from tenuto.store.sqlite.files import drafting
from tenuto.store.sqlite.wal import Log
from tenuto.store.tables.runs import COLUMNS as RUN_COLUMNS

LOCK_TIMEOUT_SECONDS = 15.0

# Python gives up the GIL for every statement and may wait 5 ms to get it back, so rows go in bulk.
_ROWS_A_STATEMENT = 128
_ROWS_A_FETCH = 64
# The name of an SQL function that triggers refer to. A process of format 1 lacks it, so its writes fail with
# an error that quotes this text.
_FORMAT_2_FUNCTION = "this Tenuto is older than the store's format; upgrade Tenuto"
# Format 1 has no table in which to mark a backup. So the file's `user_version` does, until it is migrated.
_OLD_BACKUP = 1
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)

_ADVICE = {
    sqlite3.SQLITE_BUSY: "another process holds its write lock; end that process's transaction",
    sqlite3.SQLITE_FULL: "free some disk space",
    sqlite3.SQLITE_IOERR: "check that the disk has space and works",
    sqlite3.SQLITE_READONLY: "check the permissions of the file and its folder",
    sqlite3.SQLITE_CANTOPEN: "check the path and its permissions",
    sqlite3.SQLITE_CORRUPT: "restore it from a backup",
}


def teach_format(connection: sqlite3.Connection) -> None:
    """Defines the function that format 2's triggers need, so this connection can write."""
    connection.create_function(_FORMAT_2_FUNCTION, 0, lambda: None)


class SqliteTransaction:
    __slots__ = ("_clock", "_connection", "epoch", "now")

    def __init__(self, connection: sqlite3.Connection, clock: Callable[[], int], epoch: int = 0) -> None:
        self._connection = connection
        self._clock = clock
        self.now = clock()
        self.epoch = epoch

    def clock(self) -> int:
        return self._clock()

    def query(self, sql: str, *values: object) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()

    def execute(self, sql: str, *values: object) -> None:
        self._connection.execute(sql, values)

    def execute_rows(self, sql: str, rows: Sequence[Row]) -> None:
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            self._connection.execute(values_list(sql, len(some), len(some[0])), [*chain.from_iterable(some)])

    def among(self, column: str, values: Collection[str] | None) -> tuple[str, object]:
        if values is None:
            return "? IS NULL", None
        return f"{column} IN (SELECT value FROM json_each(?))", encode(list(values))

    def columns(self, table: str) -> list[str]:
        return [name for (name,) in self.query("SELECT name FROM pragma_table_info(?)", table)]

    def scan(self, query: str) -> Iterator[list[Row]]:
        cursor = self._connection.execute(query)
        while rows := cursor.fetchmany(_ROWS_A_FETCH):
            yield rows

    def presume(self, condition: str, *values: object) -> bool:
        return self.query(f"SELECT {condition}", *values) == [(1,)]

    def head(self, run: str) -> Row:
        sql = f"""SELECT (SELECT coalesce(max(seq), 0) FROM events WHERE run = ?1), {RUN_COLUMNS}
                  FROM (SELECT 1) LEFT JOIN runs ON id = ?1"""
        return self.query(sql, run)[0]

    # A write holds the whole file, so there is nothing finer to lock.

    def lock_runs(self, runs: Collection[str]) -> None:
        pass

    def lock(self, name: str, *, shared: bool = False) -> None:
        pass

    def skip_held(self, tables: str) -> str:
        return ""


def write_backup(source: Transaction, draft: Path, complete: Complete = None) -> None:
    """Fills an empty file with another database's store, in the format that this has."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as file:
        file.execute("PRAGMA trusted_schema = ON")
        teach_format(file)
        copy = SqliteTransaction(file, now_ms)
        copy.execute("BEGIN")
        migrate(copy, str(draft), "sqlite", up_to=stored_version(source))
        copying.copy_tables(source, copy)
        _finish_backup(copy, complete)
        file.commit()


def _finish_backup(tx: Transaction, complete: Complete) -> None:
    tx.execute("UPDATE workers SET expires_at = 0")  # No worker is alive in a backup.
    if stored_version(tx) > 1:
        restorations.mark(tx)
        if complete:
            complete(tx)
    else:
        tx.execute(f"PRAGMA user_version = {_OLD_BACKUP}")


class SqliteDatabase:
    poll_seconds = 0.05

    def __init__(
        self,
        path: Path,
        clock: Callable[[], int] = now_ms,
        lock_timeout_seconds: float = LOCK_TIMEOUT_SECONDS,
        *,
        create: bool = True,
        upgrade: bool = True,
    ) -> None:
        self.is_current = False
        self._is_prepared = False
        self.name = str(path)
        self._path = path
        self._log: Log | None = None
        self._writable_at: int | None = None  # The epoch in which the format and the seal were last checked.
        self._clock = clock
        self._lock_timeout_seconds = lock_timeout_seconds
        self._readers: list[sqlite3.Connection] = []
        self._listeners: list[Callable[[], None]] = []
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = self._connect()
        except (OSError, sqlite3.Error) as error:
            raise failure(self._path, error) from error
        try:
            exists = self._inspect()
            if not (exists or create):
                raise NoStore(self.name)
            if upgrade or not exists:
                self._prepare()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def write(
        self,
        runs: Collection[str] = (),
        meanwhile: Callable[[], None] | None = None,
        heads: Heads = None,
    ) -> Iterator[SqliteTransaction]:
        self._prepare()
        with self._writing() as tx:
            if tx.epoch != self._writable_at:
                seal.require_writable(tx, self.name)
                self._writable_at = tx.epoch
            yield tx

    @contextmanager
    def write_alone(self) -> Iterator[SqliteTransaction]:
        self._prepare()
        self._writable_at = None
        with self._writing() as tx:
            checked_version(tx, self.name)
            yield tx

    @contextmanager
    def _writing(self) -> Iterator[SqliteTransaction]:
        connection = self._writer
        try:
            self._when_unlocked("BEGIN IMMEDIATE")
            try:
                epoch = connection.execute("PRAGMA data_version").fetchone()[0]
                yield SqliteTransaction(connection, self._clock, epoch)
                self._commit()
            except BaseException:
                connection.rollback()
                raise
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
                raise  # The command is at fault, so this must not be retried as an outage.
            raise failure(self._path, error) from error
        if self._log:
            self._log.checkpoint_if_long()

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._reading() as tx:
            yield tx if self.is_current or stored_version(tx) > 1 else as_migrated(tx, "main")

    @contextmanager
    def _reading(self) -> Iterator[SqliteTransaction]:
        try:
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = self._connect()
            try:
                connection.execute("BEGIN")
                yield SqliteTransaction(connection, self._clock)
            finally:
                connection.rollback()
                self._readers.append(connection)
        except sqlite3.DatabaseError as error:
            raise failure(self._path, error) from error

    def announce(self) -> None:
        for on_news in self._listeners:  # Other processes find it with their next poll.
            on_news()

    def listen(self, on_news: Callable[[], None]) -> None:
        self._listeners.append(on_news)

    def backup(self, target: Path, complete: Complete = None) -> None:
        with drafting(target) as draft, closing(self._connect()) as source:
            source.execute("VACUUM INTO ?", [str(draft)])
            with closing(sqlite3.connect(draft)) as file, file:
                _finish_backup(SqliteTransaction(file, self._clock), complete)

    def compact(self, most_bytes: int | None = None) -> bool:
        with self.write() as tx:
            [(size,)] = tx.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        is_small = most_bytes is None or size <= most_bytes
        try:
            # `secure_delete` is not enough: a page that was once split may keep a copy of a row that left it.
            if is_small:
                self._when_unlocked("VACUUM")
            self._empty_log()
        except sqlite3.DatabaseError as error:
            raise failure(self._path, error) from error
        return is_small

    def flaws(self) -> list[str]:
        with self.read() as tx:
            return [flaw for (flaw,) in tx.query("PRAGMA integrity_check") if flaw != "ok"]

    def close(self) -> None:
        while self._readers:
            self._readers.pop().close()
        if self._log:
            self._log.close()
        self._writer.close()

    def _empty_log(self) -> None:
        assert self._log
        give_up_at = time.monotonic() + self._lock_timeout_seconds
        while not self._log.try_to_empty(lambda: self._when_unlocked("BEGIN IMMEDIATE")):
            if time.monotonic() > give_up_at:
                cause = "a long read, such as a backup, still needs its write-ahead log; let that end"
                raise NotYet(Code.STORE_UNAVAILABLE, f"the store {self.name} cannot be compacted: {cause}")
            time.sleep(0.01)

    def _commit(self) -> None:
        try:
            self._writer.commit()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_IOERR:
                raise
            # The commit may be in the log all the same.
            raise UnknownCommit(failure(self._path, error)) from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path,
            timeout=self._lock_timeout_seconds,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=64,  # Each number of rows makes a different statement, and long ones are large.
        )
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone does not reach the disk.
        return connection

    def _inspect(self) -> bool:
        """False if the file is empty. Nothing is changed until it is known to be that, or ours."""
        with self._reading() as tx:
            exists = has_tables(tx, self._path)
            self.is_current = exists and is_current(tx, self.name)
        return exists

    def _prepare(self) -> None:
        """Readies the file for writing. That changes it, so a process that only reads never does this."""
        if self._is_prepared:
            return
        try:
            self._when_unlocked("PRAGMA journal_mode = WAL")
            self._writer.execute("PRAGMA synchronous = FULL")
            self._writer.execute("PRAGMA secure_delete = ON")  # Only some builds overwrite what they delete.
            self._writer.execute("PRAGMA trusted_schema = ON")  # Needed for triggers to name our function.
            teach_format(self._writer)
            self._log = self._log or Log(self._writer, self._connect)
            # Last, since the statements above may meet the lock of another process that opens the file.
            # From here on, `_when_unlocked` does the waiting.
            self._writer.execute("PRAGMA busy_timeout = 0")
        except sqlite3.DatabaseError as error:
            raise failure(self._path, error) from error
        if not self.is_current:
            with self._writing() as tx:
                migrate(tx, self.name, "sqlite")
                if tx.query("PRAGMA user_version") == [(_OLD_BACKUP,)]:
                    restorations.mark(tx)
                    tx.execute("PRAGMA user_version = 0")
        self.is_current = self._is_prepared = True

    def _when_unlocked(self, statement: str) -> None:
        # SQLite's busy handler backs off to 100 ms, which lets one busy process starve the others'
        # heartbeats.
        give_up_at = time.monotonic() + self._lock_timeout_seconds
        while True:
            try:
                self._writer.execute(statement)
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise
            time.sleep(0.001)


def has_tables(tx: SqliteTransaction, path: Path) -> bool:
    """Raises StoreError if they are another program's."""
    tables = {table for (table,) in tx.query("SELECT name FROM sqlite_master")}
    if tables and VERSION_TABLE not in tables:
        raise _not_ours(path)
    return bool(tables)


def _not_ours(path: Path) -> StoreError:
    message = f"{path} is not a Tenuto store, and was left as it is; point `store` at another file"
    return StoreError(Code.STORE_INCOMPATIBLE, message)


def failure(path: Path, error: Exception) -> StoreError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CANTOPEN) & 0xFF
    if code == sqlite3.SQLITE_NOTADB:
        return _not_ours(path)
    advice = f"; {_ADVICE[code]}" if code in _ADVICE else ""
    kind = NotYet if code in _PASSING else StoreError
    return kind(Code.STORE_UNAVAILABLE, f"the store {path} cannot be used: {error}{advice}")
