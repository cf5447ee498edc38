"""Whose step gets a worker's next free slot. Flows take turns, and each flow's steps go in order.

The turn is that of the flow which has gone longest without a slot here. Among flows that all have slots, it
is that of the one with the fewest. A step joins in once it has waited out the others' head start. Each worker
decides alone, and stores nothing.
"""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from tenuto.store.database import CLOCK_LEAD_SECONDS, Transaction
from tenuto.store.tables import backlog
from tenuto.store.tables.backlog import Head, Queued
from tenuto.store.tables.jobs import JobId

_First = TypeVar("_First", Head, Queued)


class Shares:
    """Which flows have a worker's slots, and when each last had one. Only the writer's thread changes it."""

    def __init__(self) -> None:
        self.flow_of: dict[JobId, str] = {}
        self.last_served: dict[str, tuple[int, int]] = {}  # The time, and a number for ties.
        self._ends = self._last_end = 0

    def steadied(self, now: int) -> int:
        """PostgreSQL's time is often estimated, so a commit's may be a little before that of the last one."""
        return self._last_end if 0 < self._last_end - now <= CLOCK_LEAD_SECONDS * 1000 else now

    def note_end(self, job: JobId, now: int) -> None:
        if flow := self.flow_of.pop(job, None):
            self._ends += 1
            self._last_end = self.steadied(now)
            self.last_served[flow] = self._last_end, self._ends

    def flows(self) -> set[str]:
        """For any thread."""
        return set(self.flow_of.copy().values())


class Turns:
    """The order of one commit, in which the leases `released` end."""

    def __init__(self, shares: Shares, released: Iterable[JobId], now: int) -> None:
        self._shares = shares
        self._now = shares.steadied(now)
        self._leaving = Counter(shares.flow_of.get(job, "") for job in released)

    def from_store(
        self, tx: Transaction, queues: Sequence[str], roots: Collection[str] | None, limit: int
    ) -> list[JobId]:
        found: list[Queued] = []
        for queue in queues:
            if (whole := backlog.of_all_flows(tx, queue, roots, limit)) is not None:
                found += whole
                continue
            heads = self._in_turn(backlog.heads(tx, queue))
            each_flow = (backlog.of_flow(tx, queue, head.flow, roots, limit) for head in heads)
            found += [job for jobs in islice(filter(None, each_flow), limit) for job in jobs]
        return list(islice(self.in_order(found), limit))

    def in_order(self, found: Iterable[Queued]) -> Iterator[JobId]:
        return ((job.run, job.step) for job in self._in_turn(found))

    def _in_turn(self, found: Iterable[_First]) -> Iterator[_First]:
        by_flow: dict[str, deque[_First]] = defaultdict(deque)
        for job in sorted(found, key=lambda each: each.since):
            by_flow[job.flow].append(job)
        if len(by_flow) == 1:
            yield from by_flow.popitem()[1]
            return
        slots = Counter(self._shares.flow_of.values()) - self._leaving
        while by_flow:
            head_starts = Counter(jobs[0].head_start for jobs in by_flow.values())
            lead = max(head_starts)
            heap = sorted((self._rank(jobs[0], slots, lead), flow) for flow, jobs in by_flow.items())
            while heap and max(+head_starts) == lead:
                jobs = by_flow[flow := heapq.heappop(heap)[1]]
                yield (job := jobs.popleft())
                slots[flow] += 1
                head_starts[job.head_start] -= 1
                if jobs:
                    head_starts[jobs[0].head_start] += 1
                    heapq.heappush(heap, (self._rank(jobs[0], slots, lead), flow))
                else:
                    del by_flow[flow]

    def _rank(self, first: Head | Queued, slots: Counter[str], lead: int) -> tuple[int, int, bool, int]:
        """`lead` is the longest head start in the contest. Steps that have waited it out all rank alike."""
        flow = first.flow
        served_at, tie = self._shares.last_served.get(flow, (0, 0))
        if is_served := bool(slots[flow]) or flow in self._leaving:
            served_at = self._now
        return max(first.since, served_at - lead), slots[flow], is_served, tie


def newcomers(
    tx: Transaction, queues: Sequence[str], roots: Collection[str] | None, present: set[str], limit: int
) -> list[JobId]:
    """The first step of each flow that is not `present`, unless that step was put behind other work."""
    found: list[JobId] = []
    heads = [(head.since, head.flow, queue) for queue in queues for head in backlog.heads(tx, queue)]
    for since, flow, queue in sorted(heads):
        if len(found) < limit and since <= tx.now and flow not in present:
            for job in backlog.of_flow(tx, queue, flow, roots, 1):
                found.append((job.run, job.step))
                present = present | {flow}
    return found
