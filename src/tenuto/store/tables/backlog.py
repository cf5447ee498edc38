"""Reading the queued jobs. Each flow has its own order, so that a long one hides no other."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tenuto.store.database import Transaction

_IN_QUEUE = "worker IS NULL AND aside IS NULL AND queue = ?"


class Head(NamedTuple):
    """A flow, with the times of its first job."""

    flow: str
    since: int
    head_start: int


class Queued(NamedTuple):
    flow: str
    since: int
    head_start: int
    run: str
    step: str


def _select(tx: Transaction, roots: Collection[str] | None, more: str = "") -> tuple[str, object]:
    in_scope, ids = tx.among("j.root", roots)
    sql = f"""SELECT j.flow, since, head_start, run, step{more}
              FROM jobs j JOIN runs family ON family.id = j.root WHERE {_IN_QUEUE} AND {in_scope}"""
    return sql, ids


def has_any(tx: Transaction, queues: Sequence[str], roots: Collection[str] | None) -> bool:
    sql, ids = _select(tx, roots)
    return any(tx.query(f"{sql} LIMIT 1", queue, ids) for queue in queues)


def of_flow(
    tx: Transaction, queue: str, flow: str, roots: Collection[str] | None, limit: int
) -> list[Queued]:
    """The flow's jobs that have waited longest."""
    sql, ids = _select(tx, roots)
    sql += f" AND j.flow = ? ORDER BY since LIMIT ? {tx.skip_held('family')}"
    return [Queued(*row) for row in tx.query(sql, queue, ids, flow, limit)]


def of_all_flows(
    tx: Transaction, queue: str, roots: Collection[str] | None, limit: int
) -> list[Queued] | None:
    """`of_flow` for every flow, in one statement. None if several flows have too many jobs for that."""
    last_flow = f", (SELECT flow FROM jobs WHERE {_IN_QUEUE} ORDER BY flow DESC LIMIT 1)"
    sql, ids = _select(tx, roots, last_flow)
    # The limit is in the text, so that PostgreSQL can keep the plan.
    rows = tx.query(
        f"{sql} ORDER BY j.flow, since LIMIT {limit:d} {tx.skip_held('family')}", queue, queue, ids
    )
    is_whole = len(rows) < limit or rows[0][0] == rows[0][-1]
    return [Queued(*row[:-1]) for row in rows] if is_whole else None


def heads(tx: Transaction, queue: str) -> list[Head]:
    """It costs a few seeks for each flow, however many jobs they have."""
    first = f"FROM jobs WHERE {_IN_QUEUE} AND flow = name ORDER BY since LIMIT 1"
    sql = f"""WITH RECURSIVE names (name) AS (
                  SELECT (SELECT flow FROM jobs WHERE {_IN_QUEUE} ORDER BY flow LIMIT 1)
                  UNION ALL
                  SELECT (SELECT flow FROM jobs WHERE {_IN_QUEUE} AND flow > name ORDER BY flow LIMIT 1)
                  FROM names WHERE name IS NOT NULL
              ) SELECT name, (SELECT since {first}), (SELECT head_start {first})
              FROM names WHERE name IS NOT NULL"""
    return [Head(*row) for row in tx.query(sql, *[queue] * 4)]


def is_longer(tx: Transaction, queue: str, than: int) -> bool:
    return bool(tx.query(f"SELECT 1 FROM jobs WHERE {_IN_QUEUE} LIMIT 1 OFFSET ?", queue, than))
