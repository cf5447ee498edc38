"""Erasing runs and threads."""

from fastapi import APIRouter

from tenuto.server import bodies, shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.parameters import RunId, ThreadId
from tenuto.server.replies import Reply

router = APIRouter(tags=["erasing"], route_class=Guarded)


@router.post("/runs/{id}/erase", response_model=shapes.Erased)
async def erase_run(
    app: App,
    caller: Caller,
    id: RunId,
    body: bodies.Erase | None = None,
) -> Reply:
    """Removes the data of the run's family and forks for good. The run may have been pruned."""
    return Reply((await app.erase(id, plan=bool(body and body.plan), by=caller.person)).to_json())


@router.post("/thread/erase", response_model=shapes.Erased)
async def erase_thread(
    app: App, caller: Caller, internals: AppInternals, id: ThreadId, body: bodies.Erase | None = None
) -> Reply:
    """Removes the thread, and the data of all its runs and their forks, for good."""
    await internals.require_thread(id)  # Another flow may have joined it while the body came.
    return Reply((await app.threads.erase(id, plan=bool(body and body.plan), by=caller.person)).to_json())
