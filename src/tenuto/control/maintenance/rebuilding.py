"""Rebuilding a run's state row, queue entries, timers and requests from its journal."""

from tenuto.control.commit.batch import EVALUATION_MS, Batch, job_row, run_row
from tenuto.control.commit.reactions import settle
from tenuto.control.limits.commands import note_waiter
from tenuto.control.places.rows import place_row
from tenuto.control.threads import entries
from tenuto.domain.data.values import decode
from tenuto.domain.errors import Code
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.engine.advance import advance
from tenuto.engine.decision import Decision
from tenuto.engine.nodes import RequestState
from tenuto.engine.state import RunState
from tenuto.store.database import Interrupted, Transaction
from tenuto.store.maintenance import derived, indexing
from tenuto.store.maintenance.derived import Derived
from tenuto.store.older_format import request_data
from tenuto.store.tables import damaged, intents, journal
from tenuto.store.tables.requests import RequestRow
from tenuto.store.tables.runs import RunRow


def rebuild(batch: Batch, run: str) -> None:
    batch.tx.lock("rebuild")  # A run that has lost its row has no lock of its own.
    change = batch.find(run)
    settle(batch)  # Fires the timers that came due meanwhile.
    batch.flush()
    if change:
        # A run that had lost its row could not be locked until now, so check that nobody wrote to it.
        if journal.last_seq(batch.tx, run) != change.state.seq:
            raise Interrupted(Code.STORE_UNAVAILABLE, f"run {run} keeps changing; rebuild again")
        derived.replace(batch.tx, _derive(batch.tx, change.state, batch.now))
        for node in change.state.in_line:  # While it was out of its line, the gate may have gone quiet.
            if node.job and node.job.parked and (limit := node.job.parked.limit):
                note_waiter(batch, change.state, node, limit)
        indexing.rebuild(batch.tx, run, change.state.root_run, change.state.plan.name)
        if change.state.thread:
            entries.rebuild(batch, change.state, change.state.thread)
    else:
        derived.remove(batch.tx, run)


def differences(tx: Transaction, state: RunState) -> list[str]:
    """The stored parts that disagree with the journal. Changes `state`, which must not be used again."""
    try:
        stored = derived.read(tx, state.id)
    except ValueError:
        return ["requests"]
    wanted = _derive(tx, state, tx.now)
    assert wanted.run
    agrees = {
        "state row": stored.run is not None and _row_agrees(tx, state, wanted.run, stored.run),
        "queue": _jobs(stored) == _jobs(wanted) and not derived.has_lease_without_worker(tx, state.id),
        "listing as damaged": damaged.reason(tx, state.id) is None,
        "messages in its thread": entries.are_readable(tx, state),
        "keys and spend": indexing.agrees(tx, state.id),
        "place": stored.place == wanted.place,
        "requests": _requests(tx, stored) == _requests(tx, wanted),
    }
    return [part for part, same in agrees.items() if not same]


def _derive(tx: Transaction, state: RunState, now: int) -> Derived:
    return Derived(
        run_row(state, now),
        [row for node in state.nodes.values() if (row := job_row(state, node, now))],
        [_request(tx, state, request) for request in state.requests.values() if request.is_open],
        place_row(state),
    )


def _request(tx: Transaction, state: RunState, request: RequestState) -> RequestRow:
    event, data = journal.read(tx, state.id, request.seq - 1, 1)[0], request.asked.json
    effect = request.asked.effect
    if effect and (late := intents.get(tx, effect).late_result):
        data = {**data, "lateResult": decode(late)}
    return RequestRow(event.id, state.id, event.seq, state.root_run, event.step, event.at_ms, effect, data)


class _MaybeHeld(Decision):
    """Assumes that a waiting child run is held back by the `concurrency` of a `forEach` or a run above."""

    def lacks_place_above(self) -> bool:
        return True

    def is_below_unplaced_run(self) -> bool:
        return True


def _row_agrees(tx: Transaction, state: RunState, folded: RunRow, stored: RunRow) -> bool:
    if state.ended:
        return stored == folded
    may_be_evaluating = stored.status != Status.WAITING and stored.wake_at == stored.resume_at
    due_by = tx.now + EVALUATION_MS * may_be_evaluating
    if stored.status in UNFINISHED and stored.wake_at is not None and stored.wake_at <= due_by:
        # It is due, so the next worker to look writes its status and timers afresh.
        return stored == folded._replace(
            status=stored.status, wake_at=stored.wake_at, resume_at=stored.resume_at
        )
    # The row was written once the engine had found nothing more to do after the last event.
    # During a restore it is also written later: a timer that comes due is put off, with no event.
    then = tx.now if state.restoring else journal.read(tx, state.id, state.seq - 1, 1)[0].at_ms
    decision = (_MaybeHeld if state.parent_run and stored.status == Status.WAITING else Decision)(state, then)
    advance(decision, lambda: bool(decision.events))
    return not decision.events and stored == run_row(state, then)


def _jobs(rows: Derived) -> object:
    return {job._replace(since=0) for job in rows.jobs}


def _requests(tx: Transaction, rows: Derived) -> object:
    """Ignores `lateResult`, which only the requests that were open when it arrived have."""
    return {
        row.id: row._replace(data=request_data(tx, row.id, row.data) | {"lateResult": None})
        for row in rows.requests
    }
