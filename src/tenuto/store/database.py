"""The `Database` and `Transaction` protocols. Statements are plain SQL with `?` placeholders.

SQLite admits one writer at a time. PostgreSQL admits many, so a write first locks what it will read: one lock
for each family of runs, and named locks for what families share, such as a business key.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tenuto.domain.errors import StoreError

Row = tuple[Any, ...]
T = TypeVar("T")

# A transaction's `now` may be an estimate. It is never ahead of the database's clock by more than this.
CLOCK_LEAD_SECONDS = 0.02

_TRIES = 20


class Interrupted(StoreError):
    """The transaction met a lock or lost its connection, and wrote nothing. It is safe to try again."""


class NotYet(StoreError):
    """The store cannot be used now, but waiting may help, as during a restart or while the disk is full."""


class Barred(StoreError):
    """The store is sealed, or has a newer format than this process knows. Waiting does not help."""


class NoStore(Exception):
    """The store does not exist, and the caller did not ask to create it."""


class UnknownCommit(StoreError):
    """The database failed during a commit, so it is unknown whether the commit took effect."""

    def __init__(self, cause: StoreError) -> None:
        advice = "the last change may or may not have been recorded, so look before you repeat it"
        super().__init__(cause.code, f"{cause.message}; {advice}")


class Transaction(Protocol):
    @property
    def now(self) -> int:
        """The database's time when the transaction began."""

    @property
    def epoch(self) -> int:
        """In a write: equal to an earlier write's epoch only if nobody else has written since."""

    def clock(self) -> int:
        """The database's time at this very moment. It may cost a round trip."""

    def query(self, sql: str, *values: object) -> list[Row]: ...

    def execute(self, sql: str, *values: object) -> None:
        """The statement may be buffered until the next query or the commit, and fail only then."""

    def execute_rows(self, sql: str, rows: Sequence[Row]) -> None:
        """Runs a statement whose `{rows}` stands for a VALUES list."""

    def among(self, column: str, values: Collection[str] | None) -> tuple[str, object]:
        """The condition `column IN values` with one placeholder, and its value. None matches all rows."""

    def columns(self, table: str) -> list[str]: ...

    def scan(self, query: str) -> Iterator[list[Row]]:
        """The query's rows, in small batches."""

    def presume(self, condition: str, *values: object) -> bool:
        """In a write: whether the SQL condition holds.

        To save a round trip it may say True without looking. The write is then interrupted if that was wrong.
        """

    def lock_runs(self, runs: Collection[str]) -> None:
        """In a write: locks the families of these runs against other writers."""

    def head(self, run: str) -> Row:
        """In a write: locks the run, and gives its last seq and its row's columns, or NULLs for those."""

    def lock(self, name: str, *, shared: bool = False) -> None:
        """In a write: takes the lock of that name until the commit. In a read it does nothing."""

    def skip_held(self, tables: str) -> str:
        """In a write: a SELECT suffix that locks the rows of these tables, and skips locked ones."""


# Gives what `Transaction.head` would for each run of a write, from a cache. Or else no head at all.
Heads = Callable[[], Sequence[Row]] | None
# Adds what lies outside the database to a backup or a copy, in the transaction that writes that.
Complete = Callable[[Transaction], None] | None


class Database(Protocol):
    """Every method raises StoreError when the database fails.

    A store of an older format is read and backed up as it is. Its first write migrates it.
    """

    @property
    def is_current(self) -> bool:
        """Whether it is known to need no migration."""

    @property
    def name(self) -> str:
        """For messages. It contains no password."""

    @property
    def poll_seconds(self) -> float:
        """How often to poll for work, since an `announce` may be lost."""

    def write(
        self,
        runs: Collection[str] = (),
        meanwhile: Callable[[], None] | None = None,
        heads: Heads = None,
    ) -> AbstractContextManager[Transaction]:
        """A write transaction, for one thread at a time. It is on disk when the block ends without error.

        `runs` are the runs that it will change. Naming them saves round trips and interruptions.

        `meanwhile` is called four times a lease while it waits for their locks. It may write, as to renew the
        worker's leases.

        The write may assume the `heads` to save a round trip, and raises Interrupted if one was out of date.

        Raises Barred, with nothing written, if the store is sealed or newer than this program.
        """

    def write_alone(self) -> AbstractContextManager[Transaction]:
        """A write that excludes all other writers. It works on a sealed store too."""

    def read(self) -> AbstractContextManager[Transaction]:
        """A read-only snapshot, for any thread."""

    def announce(self) -> None:
        """From the writing thread: tells listeners that a commit has left work. The message may be lost."""

    def listen(self, on_news: Callable[[], None]) -> None:
        """`on_news` is called on any thread, until the database is closed."""

    def backup(self, target: Path, complete: Complete = None) -> None:
        """Writes one snapshot to a new SQLite file that is marked as a backup, while others go on writing."""

    def compact(self, most_bytes: int | None = None) -> bool:
        """Writes the store's files afresh, so that they keep no byte of a deleted row. Writers wait for it.

        A store above `most_bytes` is not written afresh, and gives False.
        """

    def flaws(self) -> list[str]:
        """What the database's own check finds wrong with its files."""

    def close(self) -> None: ...


@lru_cache(maxsize=128)
def values_list(sql: str, rows: int, columns: int) -> str:
    """The statement, with placeholders for so many rows in place of `{rows}`."""
    return sql.replace("{rows}", ",".join([f"({','.join('?' * columns)})"] * rows))


def persistently(transact: Callable[[], T]) -> T:
    """Retries an interrupted transaction. It needs no pause: each try waits for the lock that it lacked."""
    for _ in range(_TRIES - 1):
        try:
            return transact()
        except Interrupted:
            continue
    return transact()
