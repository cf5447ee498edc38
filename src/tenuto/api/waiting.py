"""Waiting until a run is at rest: it has ended, or waits for a person, a signal or a distant timer."""

from tenuto.api.runtime import Runtime
from tenuto.control.commit.batch import Batch
from tenuto.control.queries import views
from tenuto.control.queries.endings import Endings
from tenuto.control.queries.observers import Watch
from tenuto.domain.people.links import linking_to
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.views.runs import Run

_RECHECK_SECONDS = 0.25


async def until_at_rest(
    runtime: Runtime, run_id: str, watch: Watch, *, worked_here: bool, until_end: bool
) -> Run:
    """With `until_end`, only the run's end counts. `worked_here` says that this process works on it."""
    read = runtime.observers.read
    own_worker = runtime.worker_id if worked_here else None
    with (runtime.writer.control.endings if worked_here else Endings()).awaiting(run_id) as ending:
        while not ending:
            if watch.status not in UNFINISHED or (
                not watch.at_work and await read(views.rests, run_id, until_end, own_worker)
            ):
                run = await _as_it_stands(runtime, run_id, worked_here)
                if run.ended or (run.status is Status.WAITING and not until_end):
                    return run
            # A child run's timer can fire without any event in this run, so a waiting run is polled too.
            await watch.changed(None if until_end or watch.status != Status.WAITING else _RECHECK_SECONDS)
    return ending[0]


async def _as_it_stands(runtime: Runtime, run_id: str, worked_here: bool) -> Run:
    if worked_here:
        return await runtime.writer.submit_for(run_id, _take_run, run_id, runtime.settings.public_url)
    return await runtime.observers.read(views.read_run, runtime.plans, run_id)


def _take_run(batch: Batch, run_id: str, public_url: str | None) -> Run:
    with linking_to(public_url):
        return views.take_run(batch, run_id)
