"""Which sinks get which events. It is in the store, so it applies whichever process records an event.

A sender is a process that delivers to a sink. A sink gets every type that a running sender lists for it.
While none runs, the last lists stay in force. A process never removes a sink just because its own
configuration lacks it.
"""

from collections.abc import Collection, Mapping

from tenuto.store.database import Transaction

# The event types that each sink wants, as one process has them configured.
Subscriptions = Mapping[str, Collection[str]]

# A sink is abandoned when an event has waited this long for it, and no sender was seen in that time. Both are
# needed: a store may be idle for weeks, and its next event must still be sent.
ABANDONED_AFTER_MS = 7 * 24 * 3600 * 1000

NONE = "NOT EXISTS (SELECT 1 FROM subscriptions)"

_INSERT = "INSERT INTO subscriptions (type, sink, sender, seen_at, held_until) VALUES {rows}"
_LOCK = "subscriptions"


def introduce(tx: Transaction, wanted: Subscriptions) -> None:
    """For any process that writes: adds the sinks that the store does not know, and changes no other."""
    tx.lock(_LOCK)
    known = sinks(tx)
    rows = [(each, sink, "", 0, 0) for sink, types in wanted.items() if sink not in known for each in types]
    tx.execute_rows(_INSERT, rows)


def renew(tx: Transaction, sender: str, wanted: Subscriptions, hold_ms: int) -> None:
    """Renews this sender's subscriptions, and deletes those of senders that have stopped."""
    tx.lock(_LOCK)
    among, names = tx.among("sink", wanted)
    # If its own hold has run out, the store may have been away for the others too. They get one more round.
    is_late = tx.query("SELECT 1 FROM subscriptions WHERE sender = ? AND held_until <= ?", sender, tx.now)
    sql = f"DELETE FROM subscriptions WHERE {among} AND (sender = ? OR held_until <= ?)"
    tx.execute(sql, names, sender, 0 if is_late else tx.now)
    held = (sender, tx.now, tx.now + hold_ms)
    tx.execute_rows(_INSERT, [(each, sink, *held) for sink, types in wanted.items() for each in types])


def release(tx: Transaction, sender: str) -> None:
    """Marks the sender as stopped. Its subscriptions stay in force until another sender renews."""
    tx.lock(_LOCK)
    tx.execute("UPDATE subscriptions SET held_until = 0 WHERE sender = ?", sender)


def remove(tx: Transaction, sink: str) -> None:
    tx.lock(_LOCK)
    tx.execute("DELETE FROM subscriptions WHERE sink = ?", sink)


def sinks(tx: Transaction) -> set[str]:
    return {sink for (sink,) in tx.query("SELECT DISTINCT sink FROM subscriptions")}


def served(tx: Transaction) -> set[str]:
    """The sinks that have had a sender in the last week."""
    sql = "SELECT DISTINCT sink FROM subscriptions WHERE seen_at > ?"
    return {sink for (sink,) in tx.query(sql, tx.now - ABANDONED_AFTER_MS)}


def abandoned(tx: Transaction) -> list[str]:
    sql = "SELECT 1 FROM outbox WHERE sink = ? AND due_at <= ? LIMIT 1"
    since = tx.now - ABANDONED_AFTER_MS
    return [sink for sink in sorted(sinks(tx) - served(tx)) if tx.query(sql, sink, since)]


def remove_abandoned(tx: Transaction) -> list[str]:
    """Unsubscribes the abandoned sinks. Their deliveries stay until their runs are pruned."""
    tx.lock(_LOCK)
    for sink in (gone := abandoned(tx)):
        remove(tx, sink)
    return gone
