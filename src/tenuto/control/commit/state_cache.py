"""Run states, read from their journals and kept between transitions."""

from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain

from tenuto.domain.contracts import NO_CONTRACTS, Contracts
from tenuto.domain.errors import UNREADABLE, DamagedRunError, failure_text
from tenuto.domain.events import Event, payload_of
from tenuto.domain.limits import MEGABYTE
from tenuto.engine.fold import STREAM_EVENTS, apply
from tenuto.engine.state import RunState
from tenuto.flows.compiling import compile_plan
from tenuto.flows.plan import Plan
from tenuto.store.database import Row, Transaction
from tenuto.store.tables import contracts, journal, releases, runs
from tenuto.store.tables.runs import RunRow

_PLANS_KEPT = 128
# These two limits count JSON text. The objects in memory can take several times as much.
_MOST_PLAN_BYTES = 16 * MEGABYTE
_MOST_IDLE_BYTES = 16 * MEGABYTE
_SHORT_JOURNAL = 16  # Reading so few events again costs about as much as a step.
# A run with more events may have thousands of answers to come, and must not be reloaded for each.
_LONG_JOURNAL = 1000
_MOST_BUSY_BYTES = 512 * MEGABYTE
_BYTES_AN_EVENT = 300  # About how much one event adds to a state, beside its data.
_BUSY_KEPT_MS = 600_000  # After this long, other workers have probably taken the run over.


class Plans:
    """Compiled releases and contracts, by digest. A digest's content never changes, so no entry is stale."""

    def __init__(self) -> None:
        self._by_digest: dict[str, Plan] = {}
        self._plan_bytes = 0
        self._contracts: dict[str, Contracts] = {}

    def contracts(self, tx: Transaction, digest: str | None) -> Contracts:
        if not digest:
            return NO_CONTRACTS
        if not (found := self._contracts.get(digest)):
            if len(self._contracts) >= _PLANS_KEPT:
                self._contracts = {}
            found = self._contracts[digest] = contracts.get(tx, digest)
        return found

    def get(self, tx: Transaction, digest: str) -> Plan:
        return self._by_digest.get(digest) or self.keep(compile_plan(releases.document_by_digest(tx, digest)))

    def keep(self, plan: Plan) -> Plan:
        if plan.digest not in self._by_digest:
            self._plan_bytes += len(plan.document)
            if len(self._by_digest) >= _PLANS_KEPT or self._plan_bytes > _MOST_PLAN_BYTES:
                self._by_digest, self._plan_bytes = {}, len(plan.document)
        self._by_digest[plan.digest] = plan
        return plan


def load_state(tx: Transaction, plans: Plans, run: str, last_seq: int | None = None) -> RunState | None:
    last = journal.last_seq(tx, run) if last_seq is None else last_seq
    if not last:
        return None
    first = next(pages := journal.whole(tx, run, last, STREAM_EVENTS))
    created = first[0][0].data
    try:
        state = RunState(run, plans.get(tx, created["digest"]), plans.contracts(tx, created.get("contracts")))
    except UNREADABLE as error:
        raise DamagedRunError(run, "event 1 names no release and contracts that can be read") from error
    _apply_pages(state, chain([first], pages), last)
    return state


def catch_up(tx: Transaction, state: RunState, last: int) -> None:
    _apply_pages(state, journal.pages(tx, state.id, state.seq, last, STREAM_EVENTS), last)


def _apply_pages(state: RunState, pages: Iterable[tuple[list[Event], int]], last: int) -> None:
    for events, size in pages:
        state.data_bytes += size
        for event in events:
            try:
                apply(state, event, payload_of(event))
            except UNREADABLE as error:
                cause = f"event {event.seq}, of type {event.type[:40]}, is wrong: {failure_text(error)}"
                raise DamagedRunError(state.id, cause) from error
    state.seq = last
    state.moved.clear()


@dataclass(slots=True)
class Cached:
    state: RunState
    row: RunRow | None  # As it stands in the store.
    epoch: int


def weight(state: RunState) -> int:
    return state.data_bytes + state.seq * _BYTES_AN_EVENT


def _is_needed_soon(state: RunState) -> bool:
    if state.seq <= _SHORT_JOURNAL:
        return any(node.job and node.job.token for node in state.active)
    return bool(state.active or state.agenda or state.in_line) or (
        state.seq > _LONG_JOURNAL and not state.ended
    )


class _Busy:
    """A second cache, for runs that are running or queued.

    Reloading one for each change would be quadratic.
    """

    def __init__(self) -> None:
        # Each with the time at which it was added.
        self._entries: OrderedDict[str, tuple[Cached, int]] = OrderedDict()
        self._bytes = 0

    def offer(self, entry: Cached, now: int) -> None:
        """When full, it refuses the new entry. The queue runs in order, so the oldest is needed next."""
        state = entry.state
        if _is_needed_soon(state) and (not self._bytes or self._bytes + weight(state) <= _MOST_BUSY_BYTES):
            self._entries[state.id] = entry, now
            self._bytes += weight(state)

    def take(self, run: str) -> Cached | None:
        entry, _ = self._entries.pop(run, (None, 0))
        self._bytes -= weight(entry.state) if entry else 0
        return entry

    def expire(self, now: int) -> None:
        while self._entries and (oldest := next(iter(self._entries.values())))[1] < now - _BUSY_KEPT_MS:
            self.take(oldest[0].state.id)


class StateCache:
    """For the writer's thread alone."""

    def __init__(self, plans: Plans) -> None:
        self.plans = plans
        self._entries: OrderedDict[str, Cached] = OrderedDict()
        self._bytes = 0
        self._busy = _Busy()

    def current(self, tx: Transaction, run: str) -> Cached | None:
        # Take it out of the cache while it changes, so that a failed transaction leaves no wrong state there.
        entry = self.take(run)
        if entry and entry.epoch == tx.epoch:
            return entry
        seq, row = runs.head(tx, run)
        # If the cache is ahead, the run was pruned or the store was put back.
        if entry and entry.state.seq <= seq:
            if entry.state.seq < seq:
                catch_up(tx, entry.state, seq)
            entry.row, entry.epoch = row, tx.epoch
            return entry
        state = load_state(tx, self.plans, run, seq) if seq else None
        return Cached(state, row, tx.epoch) if state else None

    def likely_heads(self, runs: Collection[str]) -> list[Row]:
        """Their cached heads, if each run's only step at work is leased. Others seldom write to those."""
        heads = []
        for run in runs:
            if not (entry := self._entries.get(run)) or not entry.row or len(entry.state.active) != 1:
                return []
            [node] = entry.state.active
            if not (node.job and node.job.token):
                return []
            heads.append((entry.state.seq, *entry.row))
        return heads

    def take(self, run: str) -> Cached | None:
        if entry := self._entries.pop(run, None):
            self._bytes -= weight(entry.state)
        return entry or self._busy.take(run)

    def keep(self, entries: list[Cached], capacity: int, now: int) -> None:
        self._busy.expire(now)
        for entry in entries:
            self._entries[entry.state.id] = entry
            self._bytes += weight(entry.state)
        while len(self._entries) > capacity or self._bytes > _MOST_IDLE_BYTES:
            oldest = self._entries.popitem(last=False)[1]
            self._bytes -= weight(oldest.state)
            self._busy.offer(oldest, now)
