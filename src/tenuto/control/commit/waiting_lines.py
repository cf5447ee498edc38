"""Stops the deadlines of a run that waits in line behind a held one, so that a pause cannot time it out.

A run waits in line for the earlier runs of its thread, or for a place in its parent's `forEach`.
"""

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.threads import order
from tenuto.domain.events.runs import RunHeld, RunReleased
from tenuto.domain.limits import MAX_UNFINISHED_ON_THREAD
from tenuto.store.tables import damaged


def follow_holds(batch: Batch, change: Change) -> None:
    """Follows the run's parent, and has the runs that wait behind this one follow it."""
    state = change.state
    is_queued = state.run_place and state.run_place.status == "queued"  # Then control/places sees to it.
    if state.parent_run and (state.root.held or state.root in state.held) and not is_queued:
        _follow(change, bool(state.root.held and batch.run(state.parent_run).state.held))
    if (is_held := bool(state.held)) == change.was_held:
        return
    change.was_held = is_held
    for node in state.nodes.values() if state.has_items or state.is_bounded else ():
        for child in node.child_runs:
            if child.waits_for == "place" and not child.ending:
                batch.run(child.id)
    if state.thread and not state.queued:
        line = order.unfinished(batch, state.thread, MAX_UNFINISHED_ON_THREAD)
        batch.tx.lock_runs(line)
        for other in (batch.run(run) for run in line if not damaged.reason(batch.tx, run)):
            if other.state.queued and other.state.root.step.deadline_ms is not None:
                _follow(other, is_held)


def join_line(batch: Batch, change: Change) -> None:
    """For a run that has just been started or retried, and may have to wait for its thread."""
    state = change.state
    if not (state.thread and state.queued and state.root.deadline_at is not None):
        return
    for first in order.unfinished(batch, state.thread, 1):
        batch.remembered.confirm(batch.tx)  # A pause may have held that run while this waited for the thread.
        if batch.remembered.pauses and not damaged.reason(batch.tx, first):
            _follow(change, bool(batch.run(first).state.held))


def _follow(change: Change, is_behind_held: bool) -> None:
    state = change.state
    if not state.ended and is_behind_held != (state.root in state.held):
        change.emit(None, RunHeld() if is_behind_held else RunReleased())
