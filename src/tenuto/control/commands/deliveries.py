"""What relays and operators do to the outbox."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tenuto.control.commit.batch import Batch
from tenuto.store.database import Transaction
from tenuto.store.tables.delivery import outbox
from tenuto.store.tables.delivery.outbox import Claim, Key


class FailedSend(NamedTuple):
    error: str
    tries: int
    wait_ms: int | None  # None makes the delivery dead.


Outcome = tuple[Claim, FailedSend | None]


def trade(batch: Batch, sink: str, outcomes: Sequence[Outcome], wanted: int, hold_ms: int) -> list[Claim]:
    """Records the outcomes of tries, and claims up to `wanted` more deliveries for `hold_ms`."""
    tx = batch.tx
    due = outbox.due(tx, sink, wanted)
    for claimed, failed in outcomes:
        if failed:
            due_at = None if failed.wait_ms is None else batch.now + failed.wait_ms
            outbox.put_back(tx, claimed, failed.tries, due_at, failed.error)
        else:
            outbox.remove(tx, claimed.key)
    return [claim for key in due if (claim := outbox.claim(tx, key, batch.now + hold_ms))]


def change(batch: Batch, keys: Sequence[Key], how: Callable[[Transaction, Key], None]) -> None:
    for key in keys:
        how(batch.tx, key)
