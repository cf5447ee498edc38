"""Runs as callers see them. Views get copies of values, since a state shares its values with its plan."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.reactions import settle
from tenuto.control.commit.state_cache import Plans, load_state
from tenuto.control.effects import leftovers
from tenuto.control.places import queries as places
from tenuto.control.queries.origins import completed
from tenuto.control.queries.prefetching import NOTHING, RUNS_AT_ONCE, Prefetched, prefetch
from tenuto.domain.cursors import id_starting_with
from tenuto.domain.data.copies import copied
from tenuto.domain.data.masking import masked
from tenuto.domain.data.values import Json, JsonObject, decode
from tenuto.domain.errors import (
    DamagedRunError,
    ErrorInfo,
    NoSuchRunError,
    NotFoundError,
    ReadingRun,
)
from tenuto.domain.events import Event
from tenuto.domain.people.requests import Request
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.times import format_time
from tenuto.domain.usage import Usage
from tenuto.domain.views.runs import Attempt, Run, Step
from tenuto.engine.nodes import Node
from tenuto.engine.state import RunState
from tenuto.store.database import Transaction
from tenuto.store.tables import damaged, gates, jobs, journal, pauses, requests, runs, threads

_SOON_MS = 60_000


def resolve(tx: Transaction, prefix: str) -> runs.RunRow:
    """The run with this id, or the only one whose id has this prefix."""
    found = id_starting_with(prefix, "runs", partial(runs.with_prefix, tx))
    row = runs.get(tx, found) if found else None
    if not row:
        raise NoSuchRunError(prefix)
    return row


def find_run(tx: Transaction, plans: Plans, prefix: str, with_root: bool) -> tuple[str, RunState | None]:
    """The run's id and, if wanted and it has not ended, the state of its family's root."""
    row = resolve(tx, prefix)
    return row.id, state_of(tx, plans, row.root) if with_root and row.status in UNFINISHED else None


def rests(
    tx: Transaction, run: str, until_end: bool, own_worker: str | None, seen: set[str] | None = None
) -> bool:
    """Whether the run has ended or, unless `until_end`, waits for something more than a minute away."""
    row = resolve(tx, run)
    if row.status != Status.WAITING:
        return row.status not in UNFINISHED
    if not until_end and (ahead := _ahead(tx, row)):
        return damaged.in_family(tx, ahead) or rests(tx, ahead, False, own_worker, seen)
    if until_end or runs.next_timer(tx, row.root, tx.now + _SOON_MS) is not None:
        return False
    seen = seen or {row.root}
    for holder in places.awaited_roots(tx, row) - seen:
        seen.add(holder)
        if not (damaged.in_family(tx, holder) or rests(tx, holder, False, own_worker, seen)):
            return False
    return not jobs.may_find_worker(tx, row.root, own_worker)


def _ahead(tx: Transaction, row: runs.RunRow) -> str | None:
    """The run of its thread that it waits for."""
    if not row.thread or row.status != Status.WAITING:
        return None
    return next((first for first in threads.unfinished(tx, row.thread, 1) if first != row.id), None)


def idle(tx: Transaction, queues: Sequence[str], worker: str) -> bool:
    if jobs.any_in(tx, queues, worker) or gates.anyone_waits(tx):
        return False
    return runs.next_timer(tx, None, tx.now + _SOON_MS) is None


def state_of(tx: Transaction, plans: Plans, run: str) -> RunState:
    with ReadingRun(run):
        state = load_state(tx, plans, run)
    if not state:
        raise NotFoundError(f"there is no run {run}")
    return state


def summaries(tx: Transaction, roots: Sequence[str], wanted: RunFilter) -> dict[str, Run]:
    """The summaries of these unfinished root runs, by id."""
    asked = requests.of_families(tx, roots)
    found = [summary(tx, row, seq, asked) for row, seq in runs.several(tx, roots)]
    return {run.id: run for run in completed(tx, found, wanted)}


def read_run(tx: Transaction, plans: Plans, run: str) -> Run:
    row = resolve(tx, run)
    return _whole(tx, state_of(tx, plans, row.id), row)


def run_in(tx: Transaction, state: RunState) -> Run:
    return _whole(tx, state, resolve(tx, state.id))


def take_run(batch: Batch, run: str) -> Run:
    """`read_run` from the writer's cache, which saves reloading a run that this process has just run."""
    change = batch.run(run)
    change.keep = False  # The run has ended or waits, so its state would only take up memory.
    if change.events or not change.cached.row:
        settle(batch)
        batch.flush()
    assert change.cached.row
    return _whole(batch.tx, change.state, change.cached.row)


def list_runs(tx: Transaction, wanted: RunFilter, limit: int, before: tuple[int, str] | None) -> list[Run]:
    return completed(tx, [*all_listed(tx, runs.newest(tx, wanted, limit, before))], wanted)


def all_listed(tx: Transaction, rows: Sequence[tuple[runs.RunRow, int]]) -> Iterator[Run]:
    for start in range(0, len(rows), RUNS_AT_ONCE):
        some = rows[start : start + RUNS_AT_ONCE]
        known = prefetch(tx, [row for row, _ in some])
        yield from (listed(tx, row, seq, known) for row, seq in some)


def listed(tx: Transaction, row: runs.RunRow, seq: int, known: Prefetched = NOTHING) -> Run:
    """It has no key or input until it is `completed`."""
    asked = requests.of_run(tx, row.root, row.id) if row.status in UNFINISHED else []
    run = summary(tx, row, seq, asked, known)
    if run.ended:
        run.output, run.error = outcome(tx, row.id, seq, known.endings.get(row.id))
    return run


def outcome(
    tx: Transaction, run: str, last_seq: int, last: Event | None = None
) -> tuple[Json, ErrorInfo | None]:
    """An ended run's output and error. A damaged run gives its error, so it cannot fail a whole listing."""
    try:
        with ReadingRun(run):
            data = (last or journal.read(tx, run, last_seq - 1, 1)[0]).data
            return data.get("output"), ErrorInfo(**data["error"]) if "error" in data else None
    except DamagedRunError as error:
        return None, error.info


def summary(
    tx: Transaction, row: runs.RunRow, seq: int, asked: list[tuple[str, Request]], known: Prefetched = NOTHING
) -> Run:
    run = _of_row(row, seq)
    run.requests = [request for root, request in asked if row.id in (root, request.run)]
    run.behind = _ahead(tx, row)
    run.effects_left = 0 if row.id in known.without_effects else leftovers.count(tx, row)
    if known.may_be_paused and row.status in UNFINISHED:
        run.paused = pauses.of_run(tx, row.id, row.flow)
    run.queued = places.wait_of(tx, row) if known.may_be_queued else None
    run.awaited_limit = _awaited_limit(tx, row, known)
    return run


def _of_row(row: runs.RunRow, seq: int) -> Run:
    return Run(
        id=row.id,
        flow=row.flow,
        release=row.release,
        generation=row.generation,
        status=Status(row.status),
        output=None,
        error=None,
        usage=(usage := Usage.from_json(decode(row.usage))),
        own_usage=usage,
        scripted=bool(row.scripted),
        parent=row.parent,
        fork_of=row.fork_of,
        created_at=format_time(row.created_at),
        last_seq=seq,
        requests=[],
        steps=None,
        thread=row.thread,
    )


def _awaited_limit(tx: Transaction, row: runs.RunRow, known: Prefetched) -> str | None:
    if row.status not in UNFINISHED:
        return None
    return (gates.awaited_by(tx, [row.id]) if known.awaited_limits is None else known.awaited_limits).get(
        row.id
    )


def succeeded_run(state: RunState, row: runs.RunRow) -> Run:
    """It waits for nothing and left nothing behind, so the store has nothing to add."""
    return _with_state(_of_row(row, state.seq), state)


def _whole(tx: Transaction, state: RunState, row: runs.RunRow) -> Run:
    asked = [] if state.ended else requests.of_families(tx, [row.root])
    return _with_state(summary(tx, row, state.seq, asked), state)


def _with_state(run: Run, state: RunState) -> Run:
    run.output, run.error = copied(state.root.output), state.root.error
    run.key, run.input = state.key, copied(masked(state.plan.input_schema, state.input))
    run.own_usage = state.own_usage
    run.steps = steps(state, state.nodes.values())
    return run


def steps(state: RunState, nodes: Iterable[Node]) -> list[Step]:
    busy = busy_nodes(state)
    return [step_of(node, busy) for node in nodes]


def busy_nodes(state: RunState) -> set[Node]:
    """Those at work or queued, and the groups around them."""
    busy: set[Node] = set()
    for active in (*state.active, *state.in_line):
        node: Node | None = active
        while node and node not in busy:
            busy.add(node)
            node = node.parent
    return busy


def shown_status(node: Node, busy: set[Node]) -> Status:
    return Status.WAITING if node.branch and not node.ended and node not in busy else node.status


def step_of(node: Node, busy: set[Node]) -> Step:
    return Step(
        id=node.path,
        kind=node.kind,
        status=shown_status(node, busy),
        output=copied(masked(form, node.output) if (form := node.form) else node.output),
        error=node.error,
        attempts=[Attempt(a.number, a.status, a.error) for a in node.job.attempts] if node.job else [],
        model_calls=node.job.paid_calls if node.job else 0,
        tool_calls=node.job.made_calls if node.job else 0,
        inherited=node.inherited is not None,
        usage=node.usage,
        artifact=node.artifact,
        duration_ms=None if node.ended_at is None else node.ended_at - node.started_at,
        child_run=node.child_run.id if node.child_run else None,
        waiting=_waiting(node) if node.status is Status.WAITING else None,
        tool_runs=[child.id for child in node.child_runs if child.tool],
    )


def _waiting(node: Node) -> JsonObject:
    if parked := node.job and node.job.parked:
        reason = parked.reason
    elif node.open_requests():
        reason = "input"
    elif node.last_failure is not None:
        reason = "retry"
    else:
        reason = "child" if node.child_run else node.kind
    lacks = {"lacks": parked.lacks} if parked and reason == "worker" else {}
    limit = {"limit": parked.limit} if parked and parked.limit else {}
    until = None if node.resume_at is None else format_time(node.resume_at)
    signal = node.input if reason == "signal" else None
    return {"reason": reason, "until": until, "signal": signal} | lacks | limit
