"""The `Database` protocol on PostgreSQL."""

import itertools
import re
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path

from psycopg import DataError

from tenuto.domain.errors import Code, StoreError
from tenuto.store import migrate
from tenuto.store.database import (
    Complete,
    Heads,
    Interrupted,
    NoStore,
    NotYet,
    Row,
    Transaction,
    UnknownCommit,
    persistently,
)
from tenuto.store.migrate import VERSION_TABLE
from tenuto.store.older_format import as_migrated
from tenuto.store.postgres import compacting, listening
from tenuto.store.postgres.clock import ServerClock
from tenuto.store.postgres.connections import Cancelled, Connection, Contended, Lost, Server
from tenuto.store.postgres.receipts import Receipts
from tenuto.store.postgres.transactions import Locks, Reading, Writing
from tenuto.store.sqlite.database import write_backup
from tenuto.store.sqlite.files import drafting

_OLDEST_VERSION = 150000
_BRIEF_WAIT_MS = 100
_LEAST_IDLE_MS = 2000
_MOST_READERS = 8
# Queue tables fill and empty faster than their statistics are updated, so the planner would pick bad scans.
# Every query here has an index.
_PLANNER = "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off"
_GENERIC_PLANS = "SET LOCAL plan_cache_mode = force_generic_plan"
_ADMIT = "SELECT admit_writer(?)", migrate.known_version()
# Conflicts with the lock that `admit_writer` takes, but blocks no reader.
_EXCLUDE_WRITERS = f"LOCK TABLE {VERSION_TABLE} IN EXCLUSIVE MODE"
_MIGRATION_WAIT_MS = 1000  # Readers queue behind a migration that waits, so it gives way and tries again.
# A process that froze inside a read would block ALTER TABLE for ever. Ending a read is safe: it can be
# retried.
_END_FROZEN_READERS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = 'tenuto' AND usename = current_user AND datname = current_database()
    AND pid IN (SELECT pid FROM pg_locks JOIN pg_class c ON c.oid = relation
                JOIN pg_namespace n ON n.oid = c.relnamespace WHERE nspname = ?)
    AND state = 'idle in transaction' AND state_change < clock_timestamp() - ? * interval '1 ms'"""
# "C" orders text by its bytes, as SQLite does.
_DIALECT = {"TEXT": 'TEXT COLLATE "C"', "BLOB": "BYTEA", "WITHOUT ROWID": ""}


class PostgresDatabase:
    poll_seconds = 0.25

    def __init__(
        self,
        url: str,
        schema: str,
        lock_timeout_seconds: float,
        lease_ms: int,
        *,
        create: bool,
        upgrade: bool = True,
    ) -> None:
        self.is_current = False
        self._server = Server(url, lock_timeout_seconds)
        self._schema = schema
        self.name = store_name(self._server, schema)
        self._settings = f'SET LOCAL search_path = "{schema}"; {_PLANNER}'
        self._write_settings = _GENERIC_PLANS
        self._patience_ms = max(1, int(lock_timeout_seconds * 1000))
        self._wait_ms = min(self._patience_ms, lease_ms // 4)
        # The server aborts a frozen worker's transaction before others lose their leases waiting for its
        # locks.
        self._idle_ms = self._usual_idle_ms = max(lease_ms // 2, _LEAST_IDLE_MS)
        self._epochs = itertools.count(1)
        self._wanted: Locks | None = None  # Those that the last write needed, if it was interrupted.
        self._receipts = Receipts()
        self._clock = ServerClock()
        self._listeners: list[Callable[[], None]] = []
        self._readers: list[Connection] = []
        self._reading = threading.BoundedSemaphore(_MOST_READERS)
        self._writer = self._server.connect()
        try:
            self._prepare(create=create, upgrade=upgrade)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def write(
        self,
        runs: Collection[str] = (),
        meanwhile: Callable[[], None] | None = None,
        heads: Heads = None,
    ) -> Iterator[Writing]:
        if not self.is_current:
            self._prepare()
        wanted, self._wanted = self._wanted, None
        if heads and not wanted and (now := self._clock.estimate()) and (assumed := heads()):
            with self._writing(_BRIEF_WAIT_MS) as tx, self._committing(tx):
                tx.assume(assumed, now)
                yield tx
            return
        wanted = wanted or Locks()
        wanted.runs.update(runs)
        give_up_at = time.monotonic() + self._patience_ms / 1000
        while True:
            with self._writing(self._wait_ms) as tx:
                if self._has_started(tx, wanted, give_up_at):
                    with self._committing(tx):
                        yield tx
                    return
            if meanwhile:
                meanwhile()

    @contextmanager
    def write_alone(self) -> Iterator[Writing]:
        self._prepare()
        with self._writing(first=(_EXCLUDE_WRITERS,)) as tx, self._committing(tx):
            migrate.checked_version(tx, self.name)
            yield tx

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._snapshot() as tx:
            is_old = not self.is_current and migrate.stored_version(tx) == 1
            yield as_migrated(tx, f'"{self._schema}"') if is_old else tx

    @contextmanager
    def _snapshot(self) -> Iterator[Reading]:
        with self._reading:
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = self._server.connect()
            begin = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {self._settings}"
            try:
                yield Reading(connection, begin.encode())
            finally:
                if connection.roll_back() and not self._server.closed.is_set():
                    self._readers.append(connection)
                else:  # The server is gone, so the other idle readers are dead too.
                    connection.close()
                    self._close_readers()

    def announce(self) -> None:
        for on_news in self._listeners:
            on_news()
        # After the commit, because a transaction that notifies takes one lock for the whole server.
        with suppress(StoreError, DataError):
            self._writer.run([f'NOTIFY "{self._schema}"'.encode()])

    def listen(self, on_news: Callable[[], None]) -> None:
        self._listeners.append(on_news)
        listening.listen(self._server, self._schema, on_news)

    def backup(self, target: Path, complete: Complete = None) -> None:
        with drafting(target) as draft, self._snapshot() as source:
            write_backup(source, draft, complete)

    def compact(self, most_bytes: int | None = None) -> bool:
        with self.write() as tx:
            size, moment, rewrites = compacting.size(tx), compacting.moment(tx), compacting.rewrites(tx)
        if most_bytes is not None and size > most_bytes:
            return False
        self._past_long_reads(partial(self._is_seen_by_all, moment))
        for statement in rewrites:
            self._past_long_reads(partial(self._has_rewritten, statement))
        return True

    def flaws(self) -> list[str]:
        return []  # The server checks its pages as it reads them.

    def close(self) -> None:
        self._server.closed.set()
        self._close_readers()
        if self._receipts.number and not self._writer.raw.closed:
            with suppress(StoreError), self._writing() as tx:
                self._receipts.discard(tx)
                tx.commit()
        self._writer.close()

    @contextmanager
    def _writing(self, wait_ms: int | None = None, first: Row = _ADMIT) -> Iterator[Writing]:
        """`first` is a statement with its values. It is sent with the BEGIN, and so costs no round trip."""
        if self._writer.raw.closed:
            self._writer = self._server.connect()
        connection = self._writer
        connection.statements.may_prepare = connection.is_direct
        begin = connection.begin(_timed(self._settings, self._write_settings, self._idle_ms))
        if wait_ms != _BRIEF_WAIT_MS:
            begin += b";SET LOCAL lock_timeout = %d" % (wait_ms or self._patience_ms)
        try:
            tx = Writing(connection, begin, self._schema, next(self._epochs))
            if first:
                tx.execute(*first)
            yield tx
        except BaseException:
            connection.statements.forget()
            raise
        finally:
            connection.roll_back()

    def _past_long_reads(self, succeeds: Callable[[], bool]) -> None:
        give_up_at = time.monotonic() + self._patience_ms / 1000
        while not succeeds():
            if time.monotonic() > give_up_at:
                cause = "a long transaction, such as a backup's, or a standby still needs its old rows"
                message = f"the store {self.name} cannot be compacted: {cause}; let that end"
                raise NotYet(Code.STORE_UNAVAILABLE, message)
            time.sleep(_BRIEF_WAIT_MS / 1000)

    def _is_seen_by_all(self, moment: str) -> bool:
        with self._snapshot() as tx:
            return compacting.is_seen_by_all(tx, moment)

    def _has_rewritten(self, statement: str) -> bool:
        try:
            with self.write_alone() as tx:
                tx.execute(f"SET LOCAL lock_timeout = {_BRIEF_WAIT_MS}")  # Every writer waits behind this.
                tx.execute(statement)
        except Interrupted:
            return False
        return True

    def _has_started(self, tx: Writing, wanted: Locks, give_up_at: float) -> bool:
        try:
            asked_at = time.monotonic()
            tx.start(wanted, self._wait_ms, _BRIEF_WAIT_MS)
            self._clock.note(asked_at, tx.now)
        except (Contended, Cancelled) as error:
            self._writer.statements.forget()
            if time.monotonic() < give_up_at:
                return False
            advice = "another transaction holds the lock of one of its runs; end that one"
            raise StoreError(Code.STORE_UNAVAILABLE, f"{error.message}; {advice}") from None
        return True

    @contextmanager
    def _committing(self, tx: Writing) -> Iterator[None]:
        """Commits at the end of the block.

        After an interruption it remembers the locks that were needed, so the next try takes them at its
        start.
        """
        began = time.monotonic()
        try:
            yield
            self._receipts.leave(tx)
            try:
                tx.commit()
            except Lost as error:
                if not self._landed(error):
                    raise
        except Interrupted:
            self._wanted = tx.locks
            # Or a slow command would be aborted on every try.
            if (time.monotonic() - began) * 1000 > self._idle_ms:
                self._idle_ms *= 2
            raise
        self._idle_ms = self._usual_idle_ms

    def _landed(self, lost: Lost) -> bool:
        def ask() -> bool:
            # Skips `admit_writer`, since the store may have been sealed or migrated since.
            with self._writing(first=()) as tx:
                landed = self._receipts.landed(tx)
                tx.commit()
            return landed

        try:
            return persistently(ask)
        except StoreError:
            raise UnknownCommit(lost) from None

    def _prepare(self, *, create: bool = False, upgrade: bool = True) -> None:
        try:
            self.is_current = self.is_current or persistently(lambda: self._set_up(create, upgrade))
        except Interrupted as error:
            raise NotYet(error.code, error.message) from None

    def _set_up(self, create: bool, upgrade: bool) -> bool:
        """Whether the store then has the newest format."""
        # Nothing is changed until the schema is known to be ours, or empty.
        with self._writing(first=()) as tx:
            require_server_version(tx, self.name)
            if tx.query("SELECT current_setting('synchronous_commit')") == [("off",)]:
                self._write_settings = f"{_GENERIC_PLANS}; SET LOCAL synchronous_commit = on"
            if has_tables(tx, self._schema, self.name):
                if (is_current := migrate.is_current(tx, self.name)) or not upgrade:
                    return is_current
                self._clear_for_upgrade(tx)
            elif not create:
                raise NoStore(self.name)
            tx.lock("migrations")
            if not tx.query("SELECT 1 FROM pg_namespace WHERE nspname = ?", self._schema):
                tx.execute(f'CREATE SCHEMA "{self._schema}"')
            migrate.migrate(tx, self.name, "postgres", _translated)
            tx.commit()
        return True

    def _clear_for_upgrade(self, tx: Writing) -> None:
        # Checked before locking too, so that a migration which must wait blocks nobody.
        migrate.require_no_workers(tx, self.name)
        tx.execute(_END_FROZEN_READERS, self._schema, self._usual_idle_ms)
        tx.execute(f"SET LOCAL lock_timeout = {_MIGRATION_WAIT_MS}")
        tx.execute(_EXCLUDE_WRITERS)
        # The only lock that every writer of format 1 takes.
        tx.execute("LOCK TABLE receipts IN EXCLUSIVE MODE")

    def _close_readers(self) -> None:
        with suppress(IndexError):
            while True:
                self._readers.pop().close()


@lru_cache(maxsize=16)
def _timed(settings: str, write_settings: str, idle_ms: int) -> str:
    return (
        f"{settings}; {write_settings}; SET LOCAL lock_timeout = {_BRIEF_WAIT_MS}; "
        # The first ends a frozen writer that has stopped sending, the second one that has stopped reading.
        f"SET LOCAL idle_in_transaction_session_timeout = {idle_ms}; SET LOCAL tcp_user_timeout = {idle_ms}"
    )


def store_name(server: Server, schema: str) -> str:
    return f"{server.name} (schema {schema})"


def require_server_version(tx: Reading, name: str) -> None:
    if tx.query("SELECT current_setting('server_version_num')::int")[0][0] < _OLDEST_VERSION:
        raise StoreError(Code.STORE_INCOMPATIBLE, f"{name} needs PostgreSQL 15 or newer")


def has_tables(tx: Reading, schema: str, name: str) -> bool:
    """Raises StoreError if they are another program's."""
    tables = {table for (table,) in tx.query("SELECT tablename FROM pg_tables WHERE schemaname = ?", schema)}
    if tables and VERSION_TABLE not in tables:
        advice = "add ?schema=NAME to `store` to use another schema"
        raise StoreError(
            Code.STORE_INCOMPATIBLE, f"{name} is not a Tenuto store, and was left as it is; {advice}"
        )
    return bool(tables)


def _translated(statement: str) -> str:
    return re.sub(rf"\b({'|'.join(_DIALECT)})\b", lambda word: _DIALECT[word[0]], statement)
