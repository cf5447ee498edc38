"""Holds the steps of a run whose flow is paused, and releases them once it is not.

Every commit that touches a run does this before it leases anything, so no worker starts a held step.
"""

from typing import TYPE_CHECKING

from tenuto.domain.statuses import Status
from tenuto.domain.views.runs import Pause
from tenuto.engine.nodes import Node
from tenuto.engine.state import RunState
from tenuto.engine.steps import jobs

if TYPE_CHECKING:
    from tenuto.control.commit.batch import Batch, Change

# Holding a step takes it shared, and unpausing takes it alone. So no step is held after its release began.
LOCK = "pauses"


def pause_of(batch: "Batch", state: RunState) -> Pause | None:
    """That of the run's flow, or of a run above it. A cancelled run has none, so that it can be undone."""
    if not (paused := batch.remembered.pauses):
        return None
    line = [state]
    while parent := line[-1].parent_run:
        line.append(batch.run(parent).state)
    if any(map(_was_cancelled, line, [*line[1:], None])):
        return None
    return next((paused[each.plan.name] for each in line if each.plan.name in paused), None)


def _was_cancelled(state: RunState, parent: RunState | None) -> bool:
    """A parent also stops its child run when it fails, times out or is restored. That is no cancel."""
    if not (state.ending and state.ending.status is Status.CANCELLED):
        return False
    node = parent and parent.nodes.get(state.parent_step or "")
    known = node and node.child_run_with(state.id)
    return not (known and known.told_to_stop)


def revisit_children(batch: "Batch", state: RunState) -> None:
    """For a run that was just cancelled. A child run that was ending already would not hear of that."""
    for child in [each for node in state.held for each in node.child_runs if not each.ending]:
        revisit_children(batch, batch.run(child.id).state)


def follow_pause(batch: "Batch", change: "Change") -> bool:
    """Whether it held or released a step."""
    state, before = change.state, len(change.events)
    pause = None if state.ended else pause_of(batch, state)
    for node in list(state.held):
        if node.job and node.job.held_for not in (None, pause and pause.flow):
            jobs.release(change, node)
    if pause and (queued := [n for n in (*state.active, *state.parked) if _would_call(n)]):
        batch.tx.lock(LOCK, shared=True)
        batch.remembered.confirm(batch.tx)
        for node in sorted(queued, key=lambda each: each.scope):
            jobs.hold(change, node, pause.flow, pause.by)
    return len(change.events) > before


def _would_call(node: Node) -> bool:
    """A step that is stopping needs a worker only to learn what it has done, unless that takes a repeat."""
    return jobs.can_lease(node) and (not node.stop or jobs.must_repeat_call(node))
