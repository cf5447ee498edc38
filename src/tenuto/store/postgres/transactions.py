"""Transactions that buffer their statements, and send them when they need a result."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain

from tenuto.store.database import Row, values_list
from tenuto.store.postgres.connections import Connection
from tenuto.store.postgres.statements import from_json
from tenuto.store.tables.runs import COLUMNS as RUN_COLUMNS
from tenuto.store.tables.runs import RunRow

_ROOT_IN_HEAD = 1 + RunRow._fields.index("root")
_NOW = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
_ROWS_A_STATEMENT = 1000
_BYTES_A_MESSAGE = 1 << 20
_ROWS_A_FETCH = 64
_LEAST_TO_LOCK_MS = 250

# A family's lock is its root's row. Locking in id order prevents deadlocks.
_HOLD = """SELECT FROM runs WHERE id = ANY(ARRAY(SELECT root FROM runs WHERE id = ANY(?)))
           ORDER BY id FOR NO KEY UPDATE"""
_HOLD_ROOT = "SELECT FROM runs WHERE id = ? FOR NO KEY UPDATE"
_HOLD_ROOTS = "SELECT FROM runs WHERE id = ANY(?) ORDER BY id FOR NO KEY UPDATE"
_LOCK = """SELECT CASE WHEN shared::bool THEN pg_advisory_xact_lock_shared((?)::int, key::int)
                       ELSE pg_advisory_xact_lock((?)::int, key::int) END
           FROM unnest(?::text[], ?::text[]) AS wanted (key, shared)"""
# Separate from the locking statement, so that its snapshot has what the lock's last holder wrote.
_HEADS = f"""SELECT {_NOW}, wanted, (SELECT coalesce(max(seq), 0) FROM events WHERE run = wanted),
             {RUN_COLUMNS} FROM unnest(?::text[]) AS wanted LEFT JOIN runs ON id = wanted"""
_IS_AT = "(SELECT max(seq) FROM events WHERE run = ?) = ?"
_ARE_AT = """NOT EXISTS (SELECT FROM unnest(?::text[], ?::text[]) AS assumed (id, last)
             WHERE (SELECT max(seq) FROM events WHERE run = assumed.id) IS DISTINCT FROM last::bigint)"""


@dataclass(slots=True)
class Locks:
    runs: set[str] = field(default_factory=set)
    names: dict[str, bool] = field(default_factory=dict)  # Each with whether it is shared.


class Reading:
    epoch = 0

    def __init__(self, connection: Connection, begin: bytes) -> None:
        self._connection = connection
        self._unsent = [begin]
        self._unsent_bytes = 0
        self._presumed: list[str] = []  # The conditions that are checked before the next statement.
        self._presumed_values: list[object] = []
        self._now = 0

    @property
    def now(self) -> int:
        # On Python 3.11 a `cached_property` would hold up every transaction while this one waits for a lock.
        self._now = self._now or self.clock()
        return self._now

    def clock(self) -> int:
        now: int = self.query(f"SELECT {_NOW}")[0][0]
        return now

    def query(self, sql: str, *values: object) -> list[Row]:
        self._add(sql, values)
        return self._send()

    def execute(self, sql: str, *values: object) -> None:
        self._add(sql, values)
        if self._unsent_bytes > _BYTES_A_MESSAGE:
            self._send()

    def execute_rows(self, sql: str, rows: Sequence[Row]) -> None:
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            if packed := from_json(sql, some):
                self.execute(*packed)
            else:
                self.execute(values_list(sql, len(some), len(some[0])), *chain.from_iterable(some))

    def among(self, column: str, values: Collection[str] | None) -> tuple[str, object]:
        return ("? IS NULL", None) if values is None else (f"{column} = ANY(?)", [*map(str, values)])

    def columns(self, table: str) -> list[str]:
        sql = "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0"
        return [name for (name,) in self.query(f"{sql} AND NOT attisdropped", table)]

    def scan(self, query: str) -> Iterator[list[Row]]:
        self.execute(f"DECLARE scan CURSOR FOR {query}")
        while rows := self.query(f"FETCH {_ROWS_A_FETCH} FROM scan"):
            yield rows
        self.execute("CLOSE scan")

    def presume(self, condition: str, *values: object) -> bool:
        self._presumed.append(condition)
        self._presumed_values += values
        return True

    def lock_runs(self, runs: Collection[str]) -> None:
        pass

    def head(self, run: str) -> Row:
        return self.query(_HEADS, [run])[0][2:]

    def lock(self, name: str, *, shared: bool = False) -> None:
        pass

    def skip_held(self, tables: str) -> str:
        return ""

    def _add(self, sql: str, values: tuple[object, ...]) -> None:
        if self._presumed:
            self._add_presumed()
        self._unsent.append(statement := self._connection.statements.bind(sql, values))
        self._unsent_bytes += len(statement)

    def _add_presumed(self) -> None:
        sql, values = _failing_unless(*self._presumed), tuple(self._presumed_values)
        self._presumed, self._presumed_values = [], []
        self._add(sql, values)

    def _send(self) -> list[Row]:
        statements, self._unsent, self._unsent_bytes = self._unsent, [], 0
        return self._connection.run(statements)


class Writing(Reading):
    """A write transaction. It takes the locks that it knows of at the start, in order, and waits for them.

    A lock that it needs later is out of order and could deadlock, so it waits for that only briefly. If that
    wait runs out, it is interrupted, and the next try takes all of `locks` at the start.
    """

    def __init__(self, connection: Connection, begin: bytes, schema: str, epoch: int) -> None:
        super().__init__(connection, begin)
        self.epoch = epoch
        self.locks = Locks()
        self._schema = schema
        self._heads: dict[str, Row] = {}

    def start(self, locks: Locks, wait_ms: int, brief_wait_ms: int) -> None:
        self.locks.runs |= locks.runs
        if locks.runs or locks.names:
            # lock_timeout applies to each lock separately, so this bounds the total wait.
            self.execute(f"SET LOCAL statement_timeout = {max(wait_ms, _LEAST_TO_LOCK_MS)}")
            if locks.runs:
                self.execute(_HOLD, [*locks.runs])
            if locks.names:
                self._lock_all(locks.names)
            self.execute("SET LOCAL statement_timeout TO DEFAULT")
        self.execute(f"SET LOCAL lock_timeout = {brief_wait_ms}")
        self._now = self._read_heads(locks.runs) if locks.runs else self.now

    def assume(self, heads: Sequence[Row], now: int) -> None:
        """Starts from cached heads, with no round trip.

        The first statements that it sends take the locks, and fail if a run has moved past its head.
        """
        self._now, self._heads = now, {head[1]: head for head in heads}
        self.locks.runs.update(self._heads)
        if len(heads) == 1:  # Arrays would slow a lone chain of steps.
            self.execute(_HOLD_ROOT, heads[0][_ROOT_IN_HEAD])
            self.presume(_IS_AT, heads[0][1], heads[0][0])
        else:
            self.execute(_HOLD_ROOTS, [head[_ROOT_IN_HEAD] for head in heads])
            self.presume(_ARE_AT, [head[1] for head in heads], [str(head[0]) for head in heads])

    def commit(self) -> None:
        if self._presumed:
            self._add_presumed()
        self._unsent.append(b"COMMIT")
        self._send()

    def lock_runs(self, runs: Collection[str]) -> None:
        if new := set(runs) - self.locks.runs:
            self.locks.runs |= new
            self.execute(_HOLD, [*new])
            self._read_heads(new)

    def head(self, run: str) -> Row:
        if run not in self.locks.runs:
            self.lock_runs([run])
        # Use the cached head only once, since this write may change it.
        return self._heads.pop(run, None) or super().head(run)

    def lock(self, name: str, *, shared: bool = False) -> None:
        if name not in self.locks.names or (self.locks.names[name] and not shared):
            self._lock_all({name: shared})

    def skip_held(self, tables: str) -> str:
        return f"FOR NO KEY UPDATE OF {tables} SKIP LOCKED"

    def _lock_all(self, names: dict[str, bool]) -> None:
        self.locks.names |= names
        ordered = sorted(names)
        keys, shared = [str(_lock_key(name)) for name in ordered], [str(names[name]) for name in ordered]
        # Advisory locks span the database, which other stores and programs may share.
        self.execute(_LOCK, *[_lock_key(f"tenuto/{self._schema}")] * 2, keys, shared)

    def _read_heads(self, runs: set[str]) -> int:
        rows = self.query(_HEADS, [*runs])
        self._heads |= {row[1]: row[2:] for row in rows}
        now: int = rows[0][0]
        return now


@lru_cache(maxsize=64)
def _failing_unless(*conditions: str) -> str:
    return f"SELECT 1 / (({') AND ('.join(conditions)}) IS TRUE)::int"


def _lock_key(name: str) -> int:
    return zlib.crc32(name.encode()) - 2**31
