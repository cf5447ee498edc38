"""Events that are owed to sinks outside the store."""

from collections.abc import Collection, Mapping, Sequence

from tenuto.domain.events import Event
from tenuto.store.database import Transaction

# The event types that each sink wants.
Subscriptions = Mapping[str, Collection[str]]


def enqueue(tx: Transaction, events: Sequence[Event], subscriptions: Subscriptions) -> None:
    rows = [
        (sink, event.run, event.seq, tx.now)
        for sink, types in subscriptions.items()
        for event in events
        if event.type in types
    ]
    tx.execute_rows("INSERT INTO outbox (sink, run, seq, due_at) VALUES {rows}", rows)
