"""The queue of steps that need a worker, and the workers' leases on them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tenuto.domain.data.values import decode, encode
from tenuto.store.database import Transaction

JobId = tuple[str, str]  # A run and a step's path.
COLUMNS = "run, step, root, queue, since, worker, token, aside, flow, head_start"

# Offers in the same round share one workflow id, so a slow broker does not pile up repeats of one job.
OFFERS_A_ROUND = 4
_FORGOTTEN_AFTER_MS = 3_600_000
# In place of a token: the step has no lease, but is parked in that worker's waiting room. If the worker dies,
# the step is rescued with its leases.
IN_LINE = 0
# Steps that are put behind count as arriving this far apart. So other work goes first, and yet they are not
# starved by a queue that never empties.
_BEHIND_MS = 60_000
_SAVE = f"""INSERT INTO jobs ({COLUMNS}) VALUES {{rows}} ON CONFLICT (run, step) DO UPDATE SET
            since = CASE WHEN excluded.worker IS NOT NULL AND jobs.since > excluded.since
                    THEN excluded.since ELSE jobs.since END,
            queue = excluded.queue, worker = excluded.worker, token = excluded.token, aside = excluded.aside,
            flow = excluded.flow, offer_at = 0,
            offers = (jobs.offers / {OFFERS_A_ROUND} + 1) * {OFFERS_A_ROUND}"""


class JobRow(NamedTuple):
    run: str
    step: str
    root: str
    queue: str
    since: int
    worker: str | None
    token: int | None
    # If set, the job is kept out of the common queue. It lists the workers that declined it, or is empty for
    # a suspect.
    aside: str | None = None
    flow: str = ""  # That of the root run.
    head_start: int = 0  # In milliseconds. `since` is earlier by this much.


def save(tx: Transaction, rows: Sequence[JobRow]) -> None:
    tx.execute_rows(_SAVE, rows)


def put_behind(tx: Transaction, jobs: Sequence[JobId]) -> None:
    """Moves each of these queued jobs behind the others of its flow, and behind what will arrive soon."""
    sql = f"""UPDATE jobs SET since = {_BEHIND_MS} + (
                  SELECT CASE WHEN max(since) > ? THEN max(since) ELSE ? END FROM jobs others
                  WHERE others.queue = jobs.queue AND others.flow = jobs.flow
                  AND others.worker IS NULL AND others.aside IS NULL
              ) WHERE run = ? AND step = ?"""
    for run, step in jobs:
        tx.execute(sql, tx.now, tx.now, run, step)


def remove(tx: Transaction, jobs: Sequence[JobId]) -> None:
    tx.execute_rows("DELETE FROM jobs WHERE (run, step) IN (SELECT * FROM (VALUES {rows}) AS gone)", jobs)


def set_aside(
    tx: Transaction,
    worker: str,
    queues: Sequence[str],
    roots: Collection[str] | None,
    suspects: bool,
    limit: int,
) -> list[JobId]:
    """The declined steps and suspects that this worker may take."""
    (in_scope, ids), (wanted, names) = tx.among("j.root", roots), tx.among("j.queue", queues)
    sql = f"""SELECT run, step FROM jobs j JOIN runs family ON family.id = j.root
              WHERE aside IS NOT NULL AND {wanted} AND {in_scope} AND aside NOT LIKE ?
              {"" if suspects else "AND aside <> ''"} LIMIT ? {tx.skip_held("family")}"""
    return tx.query(sql, names, ids, f"%{worker}%", limit)


def may_find_worker(tx: Transaction, root: str, own_worker: str | None) -> bool:
    """Whether the family has a declined step that some live worker of its queue has not tried yet."""
    declined = tx.query("SELECT queue, aside FROM jobs WHERE aside IS NOT NULL AND root = ?", root)
    live = declined and tx.query("SELECT id, queues FROM workers WHERE expires_at >= ?", tx.now)
    return any(
        worker not in aside and (worker == own_worker or queue in decode(queues))
        for queue, aside in declined
        for worker, queues in live
    )


def any_in(tx: Transaction, queues: Sequence[str], worker: str) -> bool:
    """Whether a job of these queues is leased, in line, or queued and not declined by this worker."""
    wanted, names = tx.among("queue", queues)
    sql = f"SELECT 1 FROM jobs WHERE {wanted} AND coalesce(aside, '') NOT LIKE ? LIMIT 1"
    return bool(tx.query(sql, names, f"%{worker}%"))


def leases_of(tx: Transaction, worker: str) -> dict[JobId, int]:
    rows = tx.query(f"SELECT run, step, token FROM jobs WHERE worker = ? AND token > {IN_LINE}", worker)
    return {(run, step): token for run, step, token in rows}


def holdings(tx: Transaction, worker: str) -> tuple[int, int]:
    """The count of a worker's leases and the sum of their tokens: a cheap way to notice a change."""
    sql = f"SELECT count(*), coalesce(sum(token), 0) FROM jobs WHERE worker = ? AND token > {IN_LINE}"
    count, total = tx.query(sql, worker)[0]
    return count, total


def expired(tx: Transaction, but: str, roots: Collection[str] | None, limit: int) -> dict[JobId, str]:
    """The jobs of workers whose leases have expired, each with its worker.

    That worker's row stays locked, so its renewal comes either wholly before the takeover or after it.
    """
    in_scope, ids = tx.among("j.root", roots)
    sql = f"""SELECT run, step, w.id FROM workers w CROSS JOIN jobs j JOIN runs family ON family.id = j.root
              WHERE j.worker = w.id AND w.expires_at < ? AND w.id <> ? AND {in_scope}
              LIMIT ? {tx.skip_held("w, family")}"""
    return {(run, step): worker for run, step, worker in tx.query(sql, tx.now, but, ids, limit)}


def renew(tx: Transaction, worker: str, queues: Sequence[str], expires_at: int) -> None:
    """Renews all of a worker's leases, which share one row. `queues` are those it serves for all runs."""
    sql = """INSERT INTO workers (id, queues, expires_at) VALUES (?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET queues = excluded.queues, expires_at = excluded.expires_at"""
    tx.execute(sql, worker, encode(queues), expires_at)


def is_alive(tx: Transaction, worker: str) -> bool:
    return bool(tx.query("SELECT 1 FROM workers WHERE id = ? AND expires_at >= ?", worker, tx.now))


def forget_worker(tx: Transaction, worker: str) -> None:
    """Deletes this worker's row, and those of workers that died over an hour ago.

    One that has only just expired may be about to commit a lease, so its row stays.
    """
    # Steps that are still parked in its waiting room are then rescued.
    tx.execute("UPDATE workers SET expires_at = 0 WHERE id = ?", worker)
    sql = """DELETE FROM workers WHERE (id = ? OR expires_at < ?)
             AND NOT EXISTS (SELECT 1 FROM jobs WHERE worker = workers.id)"""
    tx.execute(sql, worker, tx.now - _FORGOTTEN_AFTER_MS)


def any_worker_alive(tx: Transaction) -> bool:
    return bool(tx.query("SELECT 1 FROM workers WHERE expires_at >= ? LIMIT 1", tx.now))


def tokens(tx: Transaction) -> set[tuple[str, str, int | None]]:
    """The run, step and token of every job that is queued or leased. For a small store."""
    return set(tx.query("SELECT run, step, token FROM jobs"))
