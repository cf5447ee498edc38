"""Leasing queued steps to the worker of this process, in the transaction that made them ready."""

import math
import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.dispatch.fairness import Shares, Turns, newcomers
from tenuto.control.dispatch.leases import Lease, describe
from tenuto.domain.errors import ReadingRun
from tenuto.domain.events import Event
from tenuto.domain.statuses import Status
from tenuto.engine.nodes import Node
from tenuto.engine.steps import jobs as engine
from tenuto.store.database import Transaction
from tenuto.store.tables import jobs, journal, places, runs
from tenuto.store.tables.backlog import Queued
from tenuto.store.tables.jobs import JobId

# Bounds the time for which one rescue or one round of timers holds the write lock.
_MOST_AT_ONCE = 256
_ALONE_FROM = 6  # A suspect that has lost this many workers in a row never runs beside another suspect.


@dataclass(slots=True)
class Poller:
    """A worker, as Run Control sees it."""

    id: str
    slots: int
    queues: Sequence[str]
    lease_ms: int
    # What it lends when full, one to each flow that has none, so that long steps hold no other flow up.
    spare_slots: int = 0
    accepting: bool = True
    serves_all: bool = False
    brokered: bool = False  # Whether a broker brings it the steps of the runs that it has not adopted.
    # Only the writer's thread changes these.
    adopted: set[str] = field(default_factory=set)
    leases: dict[JobId, int] = field(default_factory=dict)
    shares: Shares = field(default_factory=Shares)
    backlog: bool = False
    has_newcomers: bool = False  # It is full, and a flow that has none of its slots is waiting.
    passes_broker: bool = False  # It takes all steps from the store, since a broker knows no turns.
    backlog_aside: bool = False  # Like `backlog`, for the steps that are kept out of the common queue.
    expires_at: int = 0
    safe_until: float = 0  # `expires_at`, by this machine's clock.
    lapsed: bool = False  # Its last renewal came late, so its leases may have been taken over.
    trial: tuple[JobId, int, float] | None = None  # A crash suspect, its token, and when another may join it.
    # For commits that reported failure but may have landed: the first event that each added to each run.
    unsure: list[Event] = field(default_factory=list)
    store_failed_at: float = -math.inf  # When it last failed or stalled, on the monotonic clock.
    did_beat: bool = False  # `beats`, as of its last commit.

    @property
    def beats(self) -> bool:
        """Whether it sends heartbeats."""
        return bool(self.leases) or self.serves_all

    @property
    def roots(self) -> set[str] | None:
        """The root runs whose families it works on, or None for all runs."""
        return None if self.serves_all else self.adopted

    @property
    def own_roots(self) -> set[str] | None:
        """Like `roots`, but only the runs whose steps and timers it polls for, with no broker."""
        return self.adopted if self.brokered else self.roots

    @property
    def queued_roots(self) -> set[str] | None:
        """Like `roots`, but only the runs whose steps it takes from the store's queue."""
        return self.roots if self.passes_broker else self.own_roots

    def may_try_suspect(self, now: int) -> bool:
        return not self.trial or self.leases.get(self.trial[0]) != self.trial[1] or now >= self.trial[2]

    def begin_trial(self, lease: Lease, now: int) -> None:
        """Crash suspects run one at a time, so that only the step that kills workers goes on losing them.

        A suspect that survives for a while lets the next one start. Otherwise two unlucky kills would make
        hours of long calls run one after another. The wait is one lease, and four times as long after each
        further loss.
        """
        alone_ms = (
            self.lease_ms * 4 ** (lease.takeovers - engine.SUSPECT_FROM)
            if lease.takeovers < _ALONE_FROM
            else math.inf
        )
        self.trial = (lease.run, lease.step), lease.token, now + alone_ms

    def surely_holds(self, job: JobId, token: int) -> bool:
        return time.time() < self.safe_until and not self.lapsed and self.leases.get(job) == token


def place(batch: Batch, poller: Poller) -> list[Lease]:
    """Fills the worker's free slots: from the queue if any jobs wait there, else with this batch's own."""
    if not poller.accepting:
        return []
    released = _released(batch, poller)
    free = poller.slots - len(poller.leases) + len(released)
    if poller.backlog_aside and free > 0:  # These have waited longest.
        aside = set_aside_for(batch.tx, poller, free)
        poller.backlog_aside = len(aside) == free
        batch.offered += _steps(batch, aside)
        poller.backlog |= bool(aside)
    if not poller.backlog:
        ready = _ready_in_batch(batch, poller, released)
        if len(ready) > free:
            poller.backlog = True
            ready = _in_turn(batch, Turns(poller.shares, released, batch.now), ready, max(free, 0))
    elif free > 0:
        batch.flush()
        turns = Turns(poller.shares, released, batch.now)
        queued = turns.from_store(batch.tx, poller.queues, poller.queued_roots, free)
        poller.backlog = len(queued) + len(batch.offered) >= free
        ready = list(_steps(batch, queued))
    else:
        ready = []
    leases = _lease(batch, poller, [*batch.offered, *ready], free)
    if poller.has_newcomers:
        leases += _lend(batch, poller, leases, free - len(leases) + poller.spare_slots)
    return leases


def _in_turn(
    batch: Batch, turns: Turns, ready: list[tuple[Change, Node]], limit: int
) -> list[tuple[Change, Node]]:
    by_job = {(change.state.id, node.path): (change, node) for change, node in ready}
    queued = (
        Queued(change.state.root_flow, batch.now - (ms := change.state.priority * 1000), ms, *job)
        for job, (change, _) in by_job.items()
    )
    return [by_job[job] for job in islice(turns.in_order(queued), limit)]


def _lend(batch: Batch, poller: Poller, leases: list[Lease], spare: int) -> list[Lease]:
    poller.has_newcomers = False
    batch.flush()
    present = poller.shares.flows() | {batch.changes[each.run].state.root_flow for each in leases}
    found = newcomers(batch.tx, poller.queues, poller.queued_roots, present, spare)
    return _lease(batch, poller, list(_steps(batch, found)), spare)


def _lease(batch: Batch, poller: Poller, ready: list[tuple[Change, Node]], free: int) -> list[Lease]:
    leases: list[Lease] = []
    may_try_suspect = poller.may_try_suspect(batch.now)
    for change, node in ready:
        if len(leases) >= free or not (job := node.job) or not engine.can_lease(node):
            continue
        if (job.is_declined and poller.id in job.declined_by) or (
            engine.is_suspect(job) and not may_try_suspect
        ):
            continue
        may_try_suspect &= not engine.is_suspect(job)
        has_past = bool(job.attempts or job.model_calls)
        if change.state.held:  # The lease may end the hold, which other runs follow.
            batch.unsettled[change.state.id] = change
        engine.lease(change, node, poller.id)
        with ReadingRun(change.state.id):
            leases.append(describe(change.state, node, has_past))
    return leases


def put_behind(batch: Batch, runs: Sequence[str]) -> None:
    """Lets other work go before the queued steps of these runs' families, which keep this order."""
    batch.flush()
    order = {batch.changes[run].state.root_run: n for n, run in enumerate(runs) if run in batch.changes}
    ranked = [(order.get(batch.changes[run].state.root_run), run, step) for run, step in batch.queued]
    behind = [(run, step) for _, run, step in sorted(each for each in ranked if each[0] is not None)]
    jobs.put_behind(batch.tx, behind)
    for change, node in _steps(batch, behind):
        engine.note_behind(change, node)


def offer(batch: Batch, poller: Poller, job: JobId) -> bool:
    """A broker has brought this step. True if it is queued, and so is leased here if a slot is free."""
    queued = [(change, node) for change, node in _steps(batch, [job]) if _is_in_common_queue(node)]
    if poller.passes_broker:  # It waits for its turn with the others.
        poller.backlog = True
    else:
        batch.offered += [(change, node) for change, node in queued if node.step.queue in poller.queues]
    return bool(queued)


def _is_in_common_queue(node: Node) -> bool:
    return node.status is Status.PENDING and engine.can_lease(node)


def _steps(batch: Batch, wanted: Collection[JobId]) -> Iterator[tuple[Change, Node]]:
    batch.tx.lock_runs({run for run, _ in wanted if run not in batch.changes})
    for run, step in wanted:
        change = batch.find(run)
        # A timer that has just fired may have taken the step away.
        if change and (node := change.state.nodes.get(step)):
            yield change, node


def _ready_in_batch(batch: Batch, poller: Poller, released: list[JobId]) -> list[tuple[Change, Node]]:
    roots, ready = poller.own_roots, []
    freed = Counter(run for run, _ in released) if poller.brokered and poller.serves_all else None
    flushed: dict[str, dict[str, Node]] = {}  # A command's flush takes them out of `moved`.
    for change, node in _steps(batch, sorted(batch.queued)) if batch.queued else ():
        flushed.setdefault(change.state.id, {})[node.path] = node
    for run, change in batch.changes.items():
        state = change.state
        if roots is None or state.root_run in roots:
            for node in (flushed[run] | state.moved if run in flushed else state.moved).values():
                if _is_in_common_queue(node) and node.step.queue in poller.queues:
                    ready.append((change, node))
        elif freed:
            # When a step that a broker brought ends, its slot may go to any other step of the same run.
            queued = (n for n in state.active if _is_in_common_queue(n) and n.step.queue in poller.queues)
            ready += [(change, node) for node in islice(queued, freed[run])]
    return ready


def _released(batch: Batch, poller: Poller) -> list[JobId]:
    """The worker's leases that end in this batch."""
    tokens = batch.tokens.copy()
    for run, change in batch.changes.items():
        for path, node in change.state.moved.items():
            tokens[run, path] = node.job.token if node.job else None
    return [job for job, token in tokens.items() if poller.leases.get(job, token) != token]


def adopt(batch: Batch, poller: Poller, run: str) -> None:
    """Lets the worker take the steps of that run's family, and fires its timers that are due."""
    state = batch.run(run).state
    if not state.ended:
        poller.adopted.add(state.root_run)
        if batch.changes[run].cached.row is not None:
            look_for_work(batch, poller)


def adopt_awaited(batch: Batch, poller: Poller) -> None:
    """Takes on the runs whose places its own runs wait for, since their own process may be gone."""
    batch.flush()
    poller.adopted.update(places.awaited_by(batch.tx, poller.adopted))
    look_for_work(batch, poller)


def look_for_work(batch: Batch, poller: Poller) -> None:
    poller.backlog = poller.backlog_aside = True


def look_in_queue(batch: Batch, poller: Poller) -> None:
    poller.backlog = True


def let_newcomers_in(batch: Batch, poller: Poller) -> None:
    poller.has_newcomers = True


def pass_broker(batch: Batch, poller: Poller, passes: bool) -> None:
    poller.passes_broker = passes
    poller.backlog |= passes


def set_aside_for(tx: Transaction, poller: Poller, limit: int) -> list[JobId]:
    """Crash suspects, and steps that others have declined. No broker brings these."""
    suspects = poller.may_try_suspect(tx.now)
    return jobs.set_aside(tx, poller.id, poller.queues, poller.roots, suspects, limit)


def fire_timers(batch: Batch, poller: Poller, overdue_ms: int = 0) -> None:
    """Fires the timers that are due. With `overdue_ms`, only those that a broker is that late in bringing."""
    batch.flush()
    roots = poller.roots if overdue_ms else poller.own_roots
    due = [run for run, _ in runs.due(batch.tx, roots, batch.now - overdue_ms, _MOST_AT_ONCE)]
    batch.tx.lock_runs(due)
    for run in due:
        batch.find(run)


def wake(batch: Batch, run: str) -> int:
    """Fires the run's timers that are due, and returns the time that it compared them with."""
    batch.find(run)
    return batch.now


def rescue(batch: Batch, poller: Poller) -> None:
    """Takes back the leases of workers whose time has run out, and the steps that wait for a turn there."""
    batch.flush()
    expired = jobs.expired(batch.tx, poller.id, poller.roots, _MOST_AT_ONCE)
    for change, node in _steps(batch, expired):
        # Another rescue may have come between the query's snapshot and its lock.
        if node.job and node.job.token and node.job.worker == expired[change.state.id, node.path]:
            engine.cut_off(change, node, "leaseExpired")
            if poller.brokered and node.step.queue in poller.queues:  # A takeover waits for no broker.
                batch.offered.append((change, node))
        elif node.job and node.job.in_line_at == expired[change.state.id, node.path]:
            engine.wake(change, node)
    poller.backlog = True


def audit(batch: Batch, poller: Poller) -> None:
    """Notices the leases that another process ended, by a cancel or a takeover."""
    batch.flush()
    stored = jobs.leases_of(batch.tx, poller.id)
    for job, token in poller.leases.items():
        if stored.get(job) != token:
            batch.tokens[job] = None
    # A commit that was reported as failed may have landed all the same, with leases that nobody runs.
    _hand_back(batch, poller, [job for job, token in stored.items() if poller.leases.get(job) != token])


def resolve_unsure(batch: Batch, poller: Poller) -> None:
    """Hands back the leases of runs whose failed commit did land, so that no attempt writes it twice."""
    batch.tx.lock_runs({event.run for event in poller.unsure})
    landed = {event.run for event in poller.unsure if journal.holds(batch.tx, event)}
    _hand_back(batch, poller, [job for job in poller.leases if job[0] in landed])


def retire(batch: Batch, poller: Poller) -> None:
    """Hands back every lease, so that no other worker has to wait for them to expire."""
    batch.flush()
    _hand_back(batch, poller, list(jobs.leases_of(batch.tx, poller.id)))
    batch.flush()
    jobs.forget_worker(batch.tx, poller.id)


def _hand_back(batch: Batch, poller: Poller, leased: list[JobId]) -> None:
    for change, node in _steps(batch, leased):
        if node.job and node.job.worker == poller.id:
            engine.cut_off(change, node, "handedBack")
