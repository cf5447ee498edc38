"""Retrying a run, retrying or cancelling many, and pausing a flow."""

from fastapi import APIRouter, Depends

from tenuto.server import bodies, shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.parameters import Filter, Handle
from tenuto.server.replies import AsItStands, Reply
from tenuto.server.strictness import refuse_idempotency_key

router = APIRouter(route_class=Guarded)


@router.post(
    "/runs/{id}/retry",
    tags=["runs"],
    response_model=shapes.Run | shapes.RetryPlan,
    dependencies=[Depends(refuse_idempotency_key)],
)
async def retry_run(
    run: Handle, caller: Caller, as_it_stands: AsItStands, body: bodies.Retry | None = None
) -> Reply:
    """Takes a failed run on from what failed, with its recorded calls; `plan` only says how."""
    if body and body.plan:
        return Reply((await run.plan_retry()).to_json())
    await run.retry(expect=body.expect if body else None, by=caller.person)
    return await as_it_stands(run)


@router.post("/bulk/plan", tags=["runs"], response_model=shapes.BulkPlan)
async def plan_bulk(internals: AppInternals, wanted: Filter, body: bodies.BulkChoice) -> Reply:
    """What a retry or a cancel would do to the runs that match, or that are named. It changes nothing."""
    return Reply((await internals.plan_bulk(body.action, body.runs, wanted)).to_json())


@router.post("/bulk/apply", tags=["runs"], response_model=shapes.BulkReport)
async def apply_bulk(internals: AppInternals, caller: Caller, body: bodies.BulkApply) -> Reply:
    """Acts on each of these runs whose plan still holds, and reports on each."""
    planned = [(each.run, each.digest) for each in body.runs]
    return Reply((await internals.apply_bulk(body.action, planned, caller.person)).to_json())


@router.post("/flows/{name}/pause", tags=["flows"], response_model=shapes.Pause)
async def pause_flow(app: App, caller: Caller, name: str, body: bodies.Pausing | None = None) -> Reply:
    """Holds the flow's steps on every worker. A flow that is paused already keeps that pause."""
    return Reply((await app.pause(name, reason=body.reason if body else None, by=caller.person)).to_json())


@router.post("/flows/{name}/unpause", tags=["flows"], response_model=shapes.Unpaused)
async def unpause_flow(app: App, caller: Caller, name: str) -> Reply:
    """Lets the flow's steps go on."""
    lifted = await app.unpause(name, by=caller.person)
    return Reply({"lifted": lifted and lifted.to_json()})
