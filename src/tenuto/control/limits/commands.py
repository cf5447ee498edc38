"""The commands by which a call passes its gate. On PostgreSQL each locks runs first, and then the gate."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch.leases import Lease, fence
from tenuto.control.limits.gate import Gate, Use
from tenuto.domain.config.rates import Limit
from tenuto.engine.nodes import Node
from tenuto.engine.state import RunState
from tenuto.store.database import Transaction
from tenuto.store.tables import gates, jobs

QUIET_MS = 15_000  # A gate stays busy for this long, since every change of that makes all workers read anew.
_KEPT = "\n"  # Ends the key of room that is only kept free, and may not be there yet.


@dataclass(frozen=True, slots=True)
class Wanted:
    limit: Limit
    use: str  # Chosen by the worker, so that a command which is repeated counts the call once.
    worker: str
    tokens: int
    lead_ms: int  # How long the call may wait inside the worker.
    needs_place: bool = True
    stays: bool = False  # If it is refused, it asks again instead of getting in line.


@dataclass(frozen=True, slots=True)
class Admitted:
    """The store's clock was read between two readings of the worker's monotonic one.

    So the worker can tell the store's time safely, and no wait for a commit is taken out of the rate.
    """

    start: int
    store_time: int
    before: float
    after: float

    @property
    def seconds_left(self) -> float:
        return self.after + (self.start - self.store_time) / 1000 - time.monotonic()

    def latest_now(self) -> int:
        """The store's time is no later than this."""
        return self.store_time + 1 + math.ceil((time.monotonic() - self.before) * 1000)


@dataclass(frozen=True, slots=True)
class Refused:
    closed_ms: int  # What is left of the pause after a 429.


@dataclass(frozen=True, slots=True)
class Throttled:
    """The receiver has asked for fewer calls."""

    retry_after_ms: int | None
    retry_for_ms: int


@dataclass(frozen=True, slots=True)
class Ending:
    sent_by: int | None  # When the receiver had the call at the latest. None if not sent or counted.
    was_answered: bool = False
    tokens: int | None = None
    throttled: Throttled | None = None


def promise_key(run: str, step: str) -> str:
    return f"{run} {step}"


def step_of(key: str) -> jobs.JobId:
    """That of a promise, or of the room that is kept for a step which stays."""
    run, _, step = key.removesuffix(_KEPT).partition(" ")
    return run, step


def read(tx: Transaction, name: str) -> Gate:
    text = gates.get(tx, name)
    return Gate.decoded(text) if text else Gate(Limit(name))


@contextmanager
def changing(batch: Batch, name: str) -> Iterator[Gate]:
    gates.lock(batch.tx, name)
    text = gates.get(batch.tx, name)
    gate = Gate.decoded(text) if text else Gate(Limit(name))
    was_busy = bool(gate.busy_at)
    yield gate
    if (changed := gate.encoded(batch.now)) != text:
        gates.save(batch.tx, name, changed)
    if bool(gate.busy_at) != was_busy:
        gates.set_busy(batch.tx, name, not was_busy)
        batch.remembered.read(batch.tx)


def enter(batch: Batch, lease: Lease, wanted: Wanted) -> Admitted | Refused:
    flow = fence(batch, lease)[0].state.root_flow
    limit = wanted.limit
    with changing(batch, limit.name) as gate:
        before, now, after = time.monotonic(), batch.tx.clock(), time.monotonic()
        # A worker that knows of no limit keeps to that of the others, while they live.
        if limit.is_set or not gate.limit.is_set or not jobs.is_alive(batch.tx, gate.set_by):
            gate.adopt(limit, wanted.worker)
        if earlier := gate.uses.get(wanted.use):
            return Admitted(earlier.start, now, before, after)
        key, latest = promise_key(lease.run, lease.step), now + wanted.lead_ms
        gate.uses.pop(key + _KEPT, None)
        promise, is_late = gate.uses.pop(key, None), key in gate.late
        gate.late = [each for each in gate.late if each != key]
        if promise and promise.tokens >= wanted.tokens and now >= gate.closed_until:
            start: int | None = max(promise.start, now)
        # The line may be waiting for the very call that one which needs no place is about to settle.
        elif promise or is_late or wanted.stays or not wanted.needs_place:
            start = gate.earliest_in_turn(now, wanted.tokens, latest, needs_place=wanted.needs_place)
        elif (start := gate.earliest(now, wanted.tokens)) and (
            start > latest
            or (gate.busy_at and gates.has_anyone_ahead(batch.tx, limit.name, flow, lease.run, lease.step))
        ):
            start = None
        if start is None:
            if wanted.stays:  # Being busy also has the places of dead workers freed.
                gate.uses[key + _KEPT], gate.busy_at = Use(None, now, wanted.tokens), now
            return Refused(max(gate.closed_until - now, 0))
        gate.uses[wanted.use] = Use(wanted.worker, start, wanted.tokens)
        return Admitted(start, now, before, after)


def note_received(batch: Batch, name: str, use: str, at: int) -> None:
    with changing(batch, name) as gate:
        gate.note_received(use, min(at, batch.now))


def leave(batch: Batch, limit: Limit, use: str, ending: Ending) -> None:
    """It passes no fence, since a call may outlast its lease."""
    with changing(batch, limit.name) as gate:
        if ending.sent_by:
            # If its worker was taken for dead, the call was counted too early, and so counts again.
            gate.uses.setdefault(use, Use(None, 0, 0))
            gate.end(use, min(ending.sent_by, batch.now), ending.tokens)
        gate.uses.pop(use, None)
        if throttled := ending.throttled:
            gate.close(batch.now, throttled.retry_after_ms or 0, throttled.retry_for_ms)
            gate.busy_at = batch.now
        elif ending.was_answered:
            gate.note_reply(batch.now)


def note_waiter(batch: Batch, state: RunState, node: Node, name: str) -> None:
    """In the commit that parks a step, so that no line is ever without workers who look after it."""
    gates.lock(batch.tx, name)  # Or, if this commit stalls, another could find the line empty and go quiet.
    if read(batch.tx, name).busy_at < batch.now - QUIET_MS // 3:
        with changing(batch, name) as gate:
            gate.busy_at = batch.now
    if arrival := _arrival_as_item(node):
        gates.put_back(batch.tx, state.id, node.path, arrival - state.priority * 1000)


def _arrival_as_item(node: Node) -> int:
    """The items of a forEach all arrive at once. To keep their order, they count as a millisecond apart."""
    arrival = 0
    while node.parent:
        if isinstance(node.key, int):
            arrival = max(arrival, node.parent.started_at + node.key)
        node = node.parent
    return arrival
