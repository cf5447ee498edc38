"""One write transaction, and the runs that its commands touch."""

import weakref
from collections.abc import Callable, Mapping

from tenuto.control.commit.holding import follow_pause
from tenuto.control.commit.indexes import INDEXED_TYPES, index_events
from tenuto.control.commit.remembered import Remembered
from tenuto.control.commit.secret_keys import is_secret
from tenuto.control.commit.state_cache import Cached, StateCache
from tenuto.control.places.rows import line_in
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.masking import secret_note
from tenuto.domain.data.values import Json, decode, encode
from tenuto.domain.errors import NotFoundError, ReadingRun
from tenuto.domain.events.payload import Secrets
from tenuto.domain.events.runs import RunCreated, RunOrigin
from tenuto.domain.statuses import Status
from tenuto.domain.usage import NO_USAGE
from tenuto.engine.advance import advance
from tenuto.engine.decision import Decision
from tenuto.engine.evaluating import Allowance, Evaluator, Known
from tenuto.engine.nodes import Effect, Node
from tenuto.engine.state import RunState
from tenuto.engine.steps import concurrency
from tenuto.engine.steps.bindings import bound_secrets
from tenuto.engine.steps.jobs import is_suspect
from tenuto.flows.plan import Plan
from tenuto.store.database import Transaction
from tenuto.store.tables import calls, gates, intents, jobs, journal, pauses, runs
from tenuto.store.tables.delivery import outbox

_SOON_MS = 1000
_AT_WORK = frozenset({Status.PENDING, Status.RUNNING})
# While this process evaluates a run's heavy expression, others wait this long before they assume it died.
EVALUATION_MS = 2000
_NOTHING_KNOWN: Known = {}  # An evaluator replaces what it knows, and never changes it.
_NO_USAGE_TEXT = encode(NO_USAGE.to_json())


class Change(Decision):
    """A run inside a batch.

    It tracks how many of its new events have been reacted to, and how many written.
    """

    __slots__ = ("batch", "cached", "keep", "must_tell_parent", "reacted", "was_held", "written")

    def __init__(self, cached: Cached, now: int, evaluator: Evaluator) -> None:
        super().__init__(cached.state, now, evaluator)
        self.cached = cached
        self.reacted = 0
        self.written = 0
        self.keep = True
        self.must_tell_parent = False  # Even if it has no new event.
        self.was_held = bool(cached.state.held)  # As the runs that wait behind it last heard.
        self.batch: Batch | None = None

    def lacks_place_above(self) -> bool:
        state = self.state
        while state.parent_run and self.batch:
            path, state = state.parent_step or "", self.batch.run(state.parent_run).state
            if not (node := state.nodes.get(path)) or node.stop:
                return False
            if concurrency.unplaced_item(node):
                return True
        return False

    def is_below_unplaced_run(self) -> bool:
        state = self.state
        while state.parent_run and state.is_bounded and self.batch:
            if (state := self.batch.run(state.parent_run).state).lacks_place:
                return True
        return False

    def addressees(self, kind: str) -> tuple[str, ...]:
        if (own := super().addressees(kind)) or not (self.state.parent_run and self.batch):
            return own
        return self.batch.run(self.state.parent_run).addressees(kind)

    def effect(self, effect_id: str) -> Effect | None:
        if (own := super().effect(effect_id)) or not self.batch:
            return own
        found = intents.peek(self.batch.tx, effect_id)
        return found and Effect(found.id, found.tool, decode(found.arguments), found.idempotency_key)


class Batch:
    """The commands of one transaction. They lock what they read, so it is still true at the commit."""

    def __init__(
        self,
        tx: Transaction,
        cache: StateCache,
        should_yield: Callable[[], bool],
        allowance: Allowance,
        known: Mapping[str, Known],
        new_change: type[Change] = Change,
        remembered: Remembered | None = None,
    ) -> None:
        self.tx = tx
        self.now = tx.now
        self.remembered = remembered or Remembered()
        self.should_yield = should_yield
        self.allowance = allowance
        self.changes: dict[str, Change] = {}
        self.unsettled: dict[str, Change] = {}
        self.calls: list[calls.CallRow] = []
        # For each job that changed: its fencing token, or None if it is no longer leased.
        self.tokens: dict[jobs.JobId, int | None] = {}
        self.queued: set[jobs.JobId] = set()  # Of those, the ones that now wait for a worker.
        self.offered: list[tuple[Change, Node]] = []  # Steps to lease that do not come from the common queue.
        # For control/places: the runs under a `concurrency` that have changed, and the lines to look at.
        self.bounded: dict[str, Change] = {}
        self.lines: set[str] = set()
        self.has_timer = False  # Whether it set a timer that is due soon.
        self._cache = cache
        self._known = known
        self._new_change = new_change

    def find(self, run: str) -> Change | None:
        """Locks and loads the run, or gives None.

        Its due timers fire first, before any command acts on it.
        """
        change = self.changes.get(run)
        if not change:
            with ReadingRun(run):
                cached = self._cache.current(self.tx, run)
                if not cached:
                    return None
                change = self._begin_change(cached)
                if cached.state.run_place:
                    self._note_line_if_due(cached)
                # If it waited for a place in a forEach above, another process may have given it one.
                if cached.state.root.held:
                    concurrency.release(cached.state, cached.state.root)
                if self.remembered.pauses or cached.state.held:
                    follow_pause(self, change)  # First, so that a held step passes no deadline.
                advance(change, self.should_yield)
        self.unsettled[run] = change
        return change

    def run(self, run: str) -> Change:
        change = self.find(run)
        if not change:
            raise NotFoundError(f"there is no run {run}")
        return change

    def create(
        self, run: str, plan: Plan, contracts: Contracts, model: str | None, value: Json, origin: RunOrigin
    ) -> Change:
        release = self.remembered.release(self.tx, plan, contracts)
        cached = Cached(RunState(run, self._cache.plans.keep(plan), contracts), None, self.tx.epoch)
        change = self.unsettled[run] = self._begin_change(cached)
        if parent := origin.get("parent"):
            origin = origin | _passed_down(self.changes[parent["run"]].state)
        created = RunCreated(
            flow=plan.name,
            release=release,
            digest=plan.digest,
            input=value,
            **origin,
            contracts=contracts.digest if contracts.tools else None,
            model=model or None,
            secrets=_secrets(plan, contracts, value, origin),
        )
        change.emit(None, created)
        return change

    def _note_line_if_due(self, cached: Cached) -> None:
        """A commit that runs out of time stops at a queued run that is due, and leaves its line to that."""
        state, due_at = cached.state, cached.row and cached.row.wake_at
        if state.run_place and state.run_place.status == "queued" and due_at and due_at <= self.now:
            self.lines.add(line_in(state))

    def _begin_change(self, cached: Cached) -> Change:
        run = cached.state.id
        evaluator = Evaluator(run, self.allowance, self._known.get(run, _NOTHING_KNOWN))
        change = self.changes[run] = self._new_change(cached, self.now, evaluator)
        change.batch = weakref.proxy(self)  # A cycle would keep the states in memory until a full collection.
        return change

    def forget(self, run: str) -> None:
        """For a run whose rows are about to be deleted, and that this batch has not changed."""
        self._cache.take(run)
        self.changes.pop(run, None)
        self.unsettled.pop(run, None)
        self.bounded.pop(run, None)

    def flush(self) -> None:
        """Writes what has been decided so far, in a few statements however many runs there are."""
        events, run_rows, job_rows, gone = [], [], [], []
        for change in self.changes.values():
            state = change.state
            events += change.events[change.written :]
            change.written = len(change.events)
            row = run_row(state, self.now)
            if change.evaluator.awaited and state.agenda:
                due_at = min(filter(None, (self.now + EVALUATION_MS, state.next_timer())))
                row = row._replace(wake_at=due_at, resume_at=due_at)
            if row != (before := change.cached.row):
                run_rows.append(row)
                self.has_timer |= _wakes_sooner(row, before, self.now)
                change.cached.row = row
            for path, node in state.moved.items():
                job_id = state.id, path
                self.tokens[job_id] = node.job.token if node.job else None
                if job := job_row(state, node, self.now):
                    job_rows.append(job)
                else:
                    gone.append(job_id)
                if job and not job.worker:
                    self.queued.add(job_id)
                else:
                    self.queued.discard(job_id)
            state.moved.clear()
        # Before the first statement, so that it is checked together with what else the commit presumes.
        has_sinks = self.remembered.may_have_sinks(self.tx)
        for run, size in journal.append(self.tx, events).items():
            self.changes[run].state.data_bytes += size
        if has_sinks:
            outbox.enqueue(self.tx, events)
        if run_rows:
            runs.save(self.tx, run_rows)
        if indexed := [(each, self.changes[each.run].state) for each in events if each.type in INDEXED_TYPES]:
            index_events(self.tx, indexed)
        jobs.remove(self.tx, gone)
        jobs.save(self.tx, job_rows)
        self.flush_calls()

    def flush_calls(self) -> None:
        if self.calls:
            calls.record(self.tx, self.calls)
            self.calls = []


def _passed_down(parent: RunState) -> RunOrigin:
    return RunOrigin(
        root_flow=parent.root_flow, priority=parent.priority or None, bounded_above=parent.is_bounded
    )


def _secrets(plan: Plan, contracts: Contracts, value: Json, origin: RunOrigin) -> Secrets:
    caller = origin.get("caller")
    return [
        *(secret_note("input", plan.input_schema, value) or ()),
        *([["key"]] if is_secret(plan, value, origin.get("key")) else ()),
        *(bound_secrets(plan.bindings, contracts, origin.get("bound")) or ()),
        *(["caller", "input", *path] for path in (caller["secretPaths"] if caller else ())),
    ] or None


def _wakes_sooner(row: runs.RunRow, before: runs.RunRow | None, now: int) -> bool:
    """Whether to notify workers of this timer. One that is further off is found by their polls."""
    return (
        row.wake_at is not None
        and row.wake_at < now + _SOON_MS
        and row.wake_at != (before and before.wake_at)
    )


def job_row(state: RunState, node: Node, now: int) -> jobs.JobRow | None:
    if not (job := node.job) or not (job.parked or node.status in _AT_WORK):
        return None
    queue, flow, worker, token, aside = node.step.queue, state.root_flow, job.worker, job.token, None
    if job.in_line_at:
        worker, token = job.in_line_at, jobs.IN_LINE
    elif job.held_for:
        queue, flow = pauses.HELD + job.held_for, ""  # Held steps are released in one order.
    elif job.parked and job.parked.limit:
        queue = gates.LINE + job.parked.limit
    elif job.is_declined:
        aside = " ".join(job.declined_by)
    elif node.status not in _AT_WORK:
        return None
    elif not worker and is_suspect(job):
        aside = ""
    head_start = state.priority * 1000
    return jobs.JobRow(
        state.id, node.path, state.root_run, queue, now - head_start, worker, token, aside, flow, head_start
    )


def run_row(state: RunState, now: int) -> runs.RunRow:
    ended = state.ended
    return runs.RunRow(
        state.id,
        state.plan.name,
        state.release,
        state.parent_run,
        state.root_run,
        state.created_at,
        state.generation,
        str(state.status),
        _NO_USAGE_TEXT if state.usage is NO_USAGE else encode(state.usage.to_json()),
        int(state.scripted),
        None if ended else state.wake_at(now),
        None if ended else state.pauses.earliest(),
        state.root.ended_at,
        state.fork_of,
        int(bool(state.outages)),
        thread := state.thread,
        state.position if thread else None,
    )
