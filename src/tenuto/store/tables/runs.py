"""One row for each run: what listings, watchers and timers need without reading its journal."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tenuto.domain.run_filter import RunFilter
from tenuto.store.database import Transaction
from tenuto.store.search import listing

_LAST_SEQ = "(SELECT max(seq) FROM events WHERE run = runs.id)"
_A_CHILD = "SELECT 1 FROM runs child WHERE child.root = runs.root AND child.parent IS NOT NULL LIMIT 1"


class RunRow(NamedTuple):
    id: str
    flow: str
    release: int
    parent: str | None
    root: str
    created_at: int
    generation: int
    status: str
    usage: str
    scripted: int
    wake_at: int | None
    resume_at: int | None
    ended_at: int | None
    fork_of: str | None
    outage: int
    thread: str | None = None
    position: int | None = None


_OWN, _OF_THREAD = RunRow._fields[:-2], RunRow._fields[-2:]
COLUMNS = ", ".join(
    [f"runs.{name}" for name in _OWN]
    + [f"(SELECT {name} FROM thread_runs WHERE run = runs.id)" for name in _OF_THREAD]
)
_INSERT = f"INSERT INTO runs ({', '.join(_OWN)}) VALUES {{rows}}"
_SAVE = f"""{_INSERT} ON CONFLICT (id) DO UPDATE SET
            generation = excluded.generation, status = excluded.status, usage = excluded.usage,
            scripted = excluded.scripted, wake_at = excluded.wake_at, resume_at = excluded.resume_at,
            ended_at = excluded.ended_at, outage = excluded.outage"""


def save(tx: Transaction, rows: Sequence[RunRow]) -> None:
    tx.execute_rows(_SAVE, [row[: len(_OWN)] for row in rows])
    _save_positions(tx, rows)


def replace(tx: Transaction, row: RunRow) -> None:
    """Updates the row in place. Deleting it would drop the family's lock, which is the root's row."""
    columns = ", ".join(f"{name} = excluded.{name}" for name in _OWN[1:])
    tx.execute_rows(f"{_INSERT} ON CONFLICT (id) DO UPDATE SET {columns}", [row[: len(_OWN)]])
    tx.execute("DELETE FROM thread_runs WHERE run = ?", row.id)
    _save_positions(tx, [row])


def _save_positions(tx: Transaction, rows: Sequence[RunRow]) -> None:
    if found := [
        (row.id, row.thread, row.position, int(row.ended_at is not None)) for row in rows if row.thread
    ]:
        sql = """INSERT INTO thread_runs (run, thread, position, ended) VALUES {rows}
                 ON CONFLICT (run) DO UPDATE SET ended = excluded.ended"""
        tx.execute_rows(sql, found)


def head(tx: Transaction, run: str) -> tuple[int, RunRow | None]:
    """The run's last seq and its row, which nobody else can change until this write ends."""
    seq, *row = tx.head(run)
    return seq, RunRow(*row) if row[0] else None


def get(tx: Transaction, run: str) -> RunRow | None:
    return next((RunRow(*row) for row in tx.query(f"SELECT {COLUMNS} FROM runs WHERE id = ?", run)), None)


def with_prefix(tx: Transaction, prefix: str, limit: int) -> list[str]:
    """The ids that start with `prefix`. Ids are hexadecimal, so "g" sorts after every one."""
    sql = "SELECT id FROM runs WHERE id >= ? AND id < ? ORDER BY id LIMIT ?"
    return [run for (run,) in tx.query(sql, prefix, prefix + "g", limit)]


def newest(
    tx: Transaction, wanted: RunFilter, limit: int, before: tuple[int, str] | None
) -> list[tuple[RunRow, int]]:
    """A page of runs, newest first, each with the seq of its last event."""
    ids = listing.newest(tx, wanted, limit, before)
    found = {row.id: (row, seq) for row, seq in several(tx, ids)}
    return [found[run] for run in ids]


def in_larger_families(tx: Transaction, runs: Collection[str]) -> list[str]:
    """Those of these runs that are child runs, or have any."""
    wanted, ids = tx.among("id", runs)
    return [run for (run,) in tx.query(f"SELECT id FROM runs WHERE {wanted} AND ({_A_CHILD}) = 1", ids)]


def without_intents(tx: Transaction, runs: Collection[str]) -> set[str]:
    """Those of these runs that are alone in their families, and have made no `once` call."""
    wanted, ids = tx.among("id", runs)
    an_intent = "SELECT 1 FROM intents WHERE run = runs.id LIMIT 1"
    sql = f"SELECT id FROM runs WHERE {wanted} AND ({_A_CHILD}) IS NULL AND ({an_intent}) IS NULL"
    return {run for (run,) in tx.query(sql, ids)}


def several(tx: Transaction, runs: Collection[str]) -> list[tuple[RunRow, int]]:
    """The rows of these runs, each with the seq of its last event."""
    wanted, ids = tx.among("id", runs)
    rows = tx.query(f"SELECT {COLUMNS}, {_LAST_SEQ} FROM runs WHERE {wanted}", ids)
    return [(RunRow(*row[:-1]), row[-1]) for row in rows]


def heads(tx: Transaction, runs: Collection[str]) -> list[tuple[str, int, str]]:
    """The id, last seq and status of each."""
    wanted, ids = tx.among("id", runs)
    return tx.query(f"SELECT id, {_LAST_SEQ}, status FROM runs WHERE {wanted}", ids)


def child_heads(tx: Transaction, run: str) -> dict[str, int]:
    """The last seq of each child run in this run's family."""
    sql = f"""SELECT id, {_LAST_SEQ} FROM runs
              WHERE root = (SELECT root FROM runs WHERE id = ?) AND parent IS NOT NULL"""
    return dict(tx.query(sql, run))


def due(tx: Transaction, roots: Collection[str] | None, by: int, limit: int) -> list[tuple[str, int]]:
    """The runs with a timer due by then, each with its time; earliest first."""
    in_scope, ids = tx.among("r.root", roots)
    sql = f"""SELECT r.id, r.wake_at FROM runs r JOIN runs family ON family.id = r.root
              WHERE r.wake_at <= ? AND {in_scope} ORDER BY r.wake_at LIMIT ? {tx.skip_held("family")}"""
    return tx.query(sql, by, ids, limit)


def unfinished_children(tx: Transaction, root: str) -> list[str]:
    """The unfinished runs below `root`, at any depth."""
    sql = """SELECT id FROM runs WHERE root = ? AND parent IS NOT NULL
             AND status IN ('pending', 'running', 'waiting', 'compensating')"""
    return [run for (run,) in tx.query(sql, root)]


def next_timer(tx: Transaction, root: str | None, horizon: int) -> int | None:
    """The earliest timer worth waiting for, in `root`'s family or in any run.

    That is one which is due now, or one in a run whose sleep or backoff ends by `horizon`.
    """
    family = "(id = ? OR (root = ? AND parent IS NOT NULL))" if root else "coalesce(?, ?) IS NULL"
    sql = (
        f"SELECT min(wake_at) FROM runs WHERE {family} AND wake_at <= ? AND (wake_at <= ? OR resume_at <= ?)"
    )
    due_at: int | None = tx.query(sql, root, root, horizon, tx.now, horizon)[0][0]
    return due_at
