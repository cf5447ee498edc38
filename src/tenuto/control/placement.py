"""Leasing queued steps to the worker of this process, in the transaction that made them ready."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tenuto.control.batch import Batch, Change
from tenuto.control.leases import Lease, describe
from tenuto.engine import jobs as engine
from tenuto.engine.nodes import Node
from tenuto.store import jobs, runs
from tenuto.store.jobs import JobId

# Bounds the time for which one rescue or one round of timers holds the write lock.
_MOST_AT_ONCE = 256


@dataclass(slots=True)
class Claimant:
    """A worker, as Run Control sees it."""

    id: str
    slots: int
    queues: Sequence[str]
    lease_ms: int
    accepting: bool = True
    serves_all: bool = False
    # Only the writer's thread changes these.
    adopted: set[str] = field(default_factory=set)
    held: dict[JobId, int] = field(default_factory=dict)
    backlog: bool = False
    expires_at: int = 0
    safe_until: float = 0  # The same moment by this machine's clock.

    @property
    def roots(self) -> set[str] | None:
        """The root runs whose families it works on, or None for all runs."""
        return None if self.serves_all else self.adopted

    def wants(self, change: Change, node: Node) -> bool:
        return node.step.queue in self.queues and (self.serves_all or change.state.root_run in self.adopted)

    def surely_holds(self, job: JobId, token: int) -> bool:
        return time.time() < self.safe_until and self.held.get(job) == token


def place(batch: Batch, claimant: Claimant) -> list[Lease]:
    """Fills the worker's free slots: with the oldest jobs if any are queued, else with this batch's own."""
    if not claimant.accepting:
        return []
    ready = [] if claimant.backlog else _ready_in_batch(batch, claimant)
    if claimant.backlog:
        batch.flush()
    free = claimant.slots - len(claimant.held) + _count_released(batch, claimant)
    if not claimant.backlog:
        claimant.backlog = len(ready) > free
    elif free > 0:
        queued = jobs.queued(batch.tx, claimant.queues, claimant.roots, free)
        claimant.backlog = len(queued) == free
        ready = list(_steps(batch, queued))
    leases = []
    for change, node in ready[: max(free, 0)]:
        if node.job and engine.can_lease(node):
            has_past = bool(node.job.attempts)
            engine.lease(change, node, claimant.id)
            leases.append(describe(change.state, node, has_past))
    return leases


def _steps(batch: Batch, wanted: list[JobId]) -> Iterator[tuple[Change, Node]]:
    for run, step in wanted:
        change = batch.run(run)
        if node := change.state.nodes.get(step):  # A timer that has just fired may have taken it away.
            yield change, node


def _ready_in_batch(batch: Batch, claimant: Claimant) -> list[tuple[Change, Node]]:
    return [
        (change, node)
        for change in batch.changes.values()
        for node in change.state.moved.values()
        if engine.can_lease(node) and claimant.wants(change, node)
    ]


def _count_released(batch: Batch, claimant: Claimant) -> int:
    tokens = batch.tokens | {
        (run, path): node.job and node.job.token
        for run, change in batch.changes.items()
        for path, node in change.state.moved.items()
    }
    return sum(job in claimant.held and claimant.held[job] != token for job, token in tokens.items())


def adopt(batch: Batch, claimant: Claimant, run: str) -> None:
    """Lets the worker take the steps of that run's family, and fires its timers that are due."""
    state = batch.run(run).state
    if not state.ended:
        claimant.adopted.add(state.root_run)
        claimant.backlog |= batch.changes[run].cached.row is not None


def look_for_work(batch: Batch, claimant: Claimant) -> None:
    claimant.backlog = True


def fire_timers(batch: Batch, claimant: Claimant) -> None:
    batch.flush()
    for run in runs.due(batch.tx, claimant.roots, _MOST_AT_ONCE):
        batch.run(run)


def rescue(batch: Batch, claimant: Claimant) -> None:
    """Takes back the leases of workers whose time has run out."""
    batch.flush()
    for change, node in _steps(batch, jobs.expired(batch.tx, claimant.id, claimant.roots, _MOST_AT_ONCE)):
        if node.job and node.job.token:
            engine.expire(change, node)
    claimant.backlog = True


def audit(batch: Batch, claimant: Claimant) -> None:
    """Notices the leases that another process ended, by a cancel or a takeover."""
    batch.flush()
    stored = jobs.held_by(batch.tx, claimant.id)
    for job, token in claimant.held.items():
        if stored.get(job) != token:
            batch.tokens[job] = None
    # A commit that was reported as failed may have landed all the same, with leases that nobody runs.
    _hand_back(batch, claimant, [job for job, token in stored.items() if claimant.held.get(job) != token])


def retire(batch: Batch, claimant: Claimant) -> None:
    """Hands back every lease, so that no other worker has to wait for them to expire."""
    batch.flush()
    _hand_back(batch, claimant, list(jobs.held_by(batch.tx, claimant.id)))
    batch.flush()
    jobs.renew(batch.tx, claimant.id, claimant.queues, 0)
    jobs.forget_dead_workers(batch.tx)


def _hand_back(batch: Batch, claimant: Claimant, held: list[JobId]) -> None:
    for change, node in _steps(batch, held):
        if node.job and node.job.worker == claimant.id:
            engine.hand_back(change, node, node.job.worked_ms)
