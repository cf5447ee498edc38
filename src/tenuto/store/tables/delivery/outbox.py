"""The outbox: events still to be sent to sinks. A row is deleted when its sink accepts it.

`due_at` is the time of the next try, and NULL for a dead delivery. A relay claims a row by moving that time
past the end of its try, so the claim of a relay that died expires by itself.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tenuto.domain.events import Event
from tenuto.domain.times import format_time
from tenuto.domain.views.reports.deliveries import Delivery
from tenuto.store.database import Transaction
from tenuto.store.tables.delivery import subscriptions

_ONE = "sink = ? AND run = ? AND seq = ?"


class Key(NamedTuple):
    sink: str
    run: str
    seq: int


class Claim(NamedTuple):
    key: Key
    tries: int
    until: int


class Selection(NamedTuple):
    """A filter on deliveries. A field that is None matches all."""

    dead_only: bool = False
    sink: str | None = None
    run: str | None = None
    seq: int | None = None


class Backlog(NamedTuple):
    pending: int = 0
    dead: int = 0
    lag_ms: int = 0  # The age of the oldest pending event.


def enqueue(tx: Transaction, events: Sequence[Event]) -> None:
    """Adds a row for each subscribed sink. The join needs no round trip, and is never out of date."""
    sql = """INSERT INTO outbox (sink, run, seq, due_at) WITH e (run, seq, type, at) AS (VALUES {rows})
             SELECT DISTINCT s.sink, e.run, e.seq, e.at FROM e JOIN subscriptions s ON s.type = e.type"""
    tx.execute_rows(sql, [(event.run, event.seq, str(event.type), tx.now) for event in events])


def due(tx: Transaction, sink: str, limit: int) -> list[Key]:
    sql = f"""SELECT sink, run, seq FROM outbox WHERE sink = ? AND due_at <= ?
              ORDER BY due_at, run, seq LIMIT ? {tx.skip_held("outbox")}"""
    return [Key(*row) for row in tx.query(sql, sink, tx.now, limit)]


def claim(tx: Transaction, key: Key, until: int) -> Claim | None:
    """Claims the delivery until that time. None if another relay was first."""
    sql = f"UPDATE outbox SET due_at = ? WHERE {_ONE} AND due_at <= ? RETURNING tries"
    rows = tx.query(sql, until, *key, tx.now)
    return Claim(key, rows[0][0], until) if rows else None


def put_back(tx: Transaction, claimed: Claim, tries: int, due_at: int | None, error: str) -> None:
    """Records a failed try, unless another relay has since claimed the row or an operator has changed it."""
    sql = f"UPDATE outbox SET tries = ?, due_at = ?, last_error = ? WHERE {_ONE} AND due_at = ?"
    tx.execute(sql, tries, due_at, error, *claimed.key, claimed.until)


def revive(tx: Transaction, key: Key) -> None:
    tx.execute(f"UPDATE outbox SET tries = 0, due_at = ? WHERE {_ONE}", tx.now, *key)


def remove(tx: Transaction, key: Key) -> None:
    tx.execute(f"DELETE FROM outbox WHERE {_ONE}", *key)


def any_owed(tx: Transaction, runs: Collection[str], configured: Collection[str]) -> bool:
    """Whether these runs have deliveries that must keep them from being pruned.

    One that is over a week old does not count if its sink is not `configured` and has had no sender for a
    week.
    """
    wanted, ids = tx.among("o.run", runs)
    sql = f"""SELECT o.sink, max(e.at) FROM outbox o JOIN events e ON e.run = o.run AND e.seq = o.seq
              WHERE {wanted} GROUP BY o.sink"""
    return any(
        sink in configured
        or tx.now - at < subscriptions.ABANDONED_AFTER_MS
        or sink in subscriptions.served(tx)
        for sink, at in tx.query(sql, ids)
    )


def sinks(tx: Transaction) -> list[str]:
    return [sink for (sink,) in tx.query("SELECT DISTINCT sink FROM outbox")]


def backlogs(tx: Transaction) -> dict[str, Backlog]:
    sql = """SELECT o.sink, count(o.due_at), count(*), min(CASE WHEN o.due_at IS NOT NULL THEN e.at END)
             FROM outbox o JOIN events e ON e.run = o.run AND e.seq = o.seq GROUP BY o.sink"""
    return {
        sink: Backlog(pending, total - pending, tx.now - (oldest_at or tx.now))
        for sink, pending, total, oldest_at in tx.query(sql)
    }


def keys(tx: Transaction, selection: Selection) -> list[Key]:
    condition, values = _where(selection)
    sql = f"SELECT sink, run, seq FROM outbox o WHERE {condition} ORDER BY run, seq"
    return [Key(*row) for row in tx.query(sql, *values)]


def oldest(tx: Transaction, selection: Selection, limit: int) -> list[Delivery]:
    condition, values = _where(selection)
    sql = f"""SELECT o.sink, o.run, o.seq, e.type, o.tries, o.due_at, o.last_error
              FROM outbox o JOIN events e ON e.run = o.run AND e.seq = o.seq
              WHERE {condition} ORDER BY e.at, o.run, o.seq, o.sink LIMIT ?"""
    return [
        Delivery(f"{run}-{seq}", sink, run, event_type, tries, at and format_time(at), error)
        for sink, run, seq, event_type, tries, at, error in tx.query(sql, *values, limit)
    ]


def _where(selection: Selection) -> tuple[str, list[object]]:
    given = {name: value for name in Key._fields if (value := getattr(selection, name)) is not None}
    state = "o.due_at IS NULL" if selection.dead_only else "TRUE"
    return " AND ".join([state, *(f"o.{name} = ?" for name in given)]), [*given.values()]
