"""The state of the fleet-wide limits."""

from tenuto.control.limits.commands import read
from tenuto.control.limits.lines import reclaim
from tenuto.domain.times import format_time
from tenuto.domain.views.reports.limits import LimitState
from tenuto.store.database import Transaction
from tenuto.store.tables import gates


def states(tx: Transaction) -> list[LimitState]:
    """Each limit as a worker last applied it, and each profile or server that a 429 slows."""
    found = []
    for name in gates.names(tx):
        gate, waiting = read(tx, name), gates.line_length(tx, name)
        if not (gate.limit.is_set or waiting or gate.is_slowed(tx.now)):
            continue
        reclaim(tx, gate, None)
        limit, (calls, tokens) = gate.limit, gate.counted(tx.now)
        state = LimitState(
            name=name,
            rate=limit.rate,
            calls=calls if limit.rate else None,
            token_rate=limit.token_rate,
            tokens=tokens if limit.token_rate else None,
            max_concurrent=limit.max_concurrent,
            in_flight=sum(bool(use.worker) for use in gate.uses.values()),
            waiting=waiting,
            paused_until=format_time(gate.closed_until) if gate.closed_until > tx.now else None,
        )
        found.append(state)
    return found
