"""Pausing and unpausing a flow.

One commit makes either take effect. A sweep then holds or releases the queued steps, a few runs to a commit.
The store says how far it has come, so any worker finishes a sweep whose process was killed.
"""

from tenuto.control import audit
from tenuto.control.commands import publishing
from tenuto.control.commit import holding
from tenuto.control.commit.batch import Batch
from tenuto.control.commit.reactions import settle
from tenuto.control.dispatch.placement import put_behind
from tenuto.domain.views.runs import Pause
from tenuto.store.tables import pauses, places

_RUNS_A_COMMIT = 25


def pause(batch: Batch, flow: str, by: str | None, reason: str | None) -> Pause:
    """A flow that is paused already keeps that pause."""
    if not _current(batch, flow):
        pauses.put(batch.tx, flow, by, reason)
        audit.note(batch, "pause", by, flow=flow, reason=reason)
        _take_effect(batch)
    return batch.remembered.pauses[flow]


def unpause(batch: Batch, flow: str, by: str | None) -> Pause | None:
    """Gives the pause that it lifted, if there was one."""
    if lifted := _current(batch, flow):
        pauses.lift(batch.tx, flow)
        audit.note(batch, "unpause", by, flow=flow)
        _take_effect(batch)
    return lifted


def sweep(batch: Batch, flow: str) -> bool:
    """Holds or releases the steps of some more runs. True if any may be left."""
    batch.tx.lock(f"sweep/{flow}")
    batch.flush()
    if not (so_far := pauses.unswept(batch.tx).get(flow)):
        return False
    _take_effect(batch)
    held = pauses.held_runs(batch.tx, flow, _RUNS_A_COMMIT) if so_far.is_lifted else []
    found = held or _next_by_id(batch, flow, so_far)
    batch.tx.lock_runs(found)
    for run in found:
        batch.find(run)
    settle(batch)
    if held:
        put_behind(batch, held)
    elif found or not so_far.is_lifted:
        pauses.note_swept(batch.tx, flow, found[-1] if found else None)
    else:
        pauses.remove(batch.tx, flow)
    return bool(found)


def _next_by_id(batch: Batch, flow: str, so_far: pauses.Sweep) -> list[str]:
    """The runs to hold, and those that wait for a place, whose deadlines stop or go on."""
    found = set(places.queued_after(batch.tx, so_far.after, _RUNS_A_COMMIT))
    if not so_far.is_lifted:
        found.update(pauses.runs_to_hold(batch.tx, flow, so_far.after, _RUNS_A_COMMIT))
    return sorted(found)[:_RUNS_A_COMMIT]


def _current(batch: Batch, flow: str) -> Pause | None:
    publishing.listed(batch.tx, flow)  # Refuses a misspelt name, which would hold nothing.
    batch.tx.lock(f"sweep/{flow}")
    batch.tx.lock(holding.LOCK)
    _take_effect(batch)
    return batch.remembered.pauses.get(flow)


def _take_effect(batch: Batch) -> None:
    batch.remembered.read(batch.tx)
    batch.unsettled |= batch.changes  # Earlier commands of this commit may have queued or held a step.
