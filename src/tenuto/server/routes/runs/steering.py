"""Starting and steering runs. Each route only records, and a worker goes on."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header

from tenuto.control.commands.start_guards import StartGuards
from tenuto.server import bodies, shapes
from tenuto.server.access import AppInternals, Caller, Guarded
from tenuto.server.parameters import Handle
from tenuto.server.replies import AsItStands, Reply
from tenuto.server.strictness import refuse_idempotency_key

router = APIRouter(prefix="/runs", tags=["runs"], route_class=Guarded)

_ACTS_EACH_TIME = [Depends(refuse_idempotency_key)]


@router.post(
    "",
    status_code=201,
    response_model=shapes.Run,
    responses={200: {"model": shapes.Run, "description": "The earlier run that has this key."}},
)
async def start_run(
    internals: AppInternals,
    body: bodies.Start,
    as_it_stands: AsItStands,
    key: Annotated[str | None, Header(alias="Idempotency-Key", description="Overrides `runKey`.")] = None,
) -> Reply:
    """Starts a run of a stored flow. The same key with another input is refused."""
    thread = None if body.thread is None else str(body.thread)
    guards = StartGuards(body.start_id, body.if_active)
    run = await internals.start(body.flow, body.input, key, thread, body.on_busy, guards, body.priority)
    return await as_it_stands(run, "runs")


@router.post(
    "/{id}/signals/{name:path}",
    response_model=shapes.Run,
    dependencies=_ACTS_EACH_TIME,
)
async def send_signal(
    run: Handle, name: str, caller: Caller, as_it_stands: AsItStands, body: bodies.Signal | None = None
) -> Reply:
    """Sends a signal, which is kept until a step waits for it."""
    await run.signal(name, body and body.data, by=caller.person)
    return await as_it_stands(run)


@router.post("/{id}/cancel", response_model=shapes.Run | shapes.CancelPlan)
async def cancel_run(
    run: Handle, caller: Caller, as_it_stands: AsItStands, body: bodies.Cancel | None = None
) -> Reply:
    """The run ends once its effects are settled and its steps compensated; `plan` only says how."""
    if body and body.plan:
        return Reply((await run.plan_cancel()).to_json())
    await run.cancel(expect=body.expect if body else None, by=caller.person)
    return await as_it_stands(run)


@router.post(
    "/{id}/restore",
    response_model=shapes.Run | shapes.RestorePlan,
    dependencies=_ACTS_EACH_TIME,
)
async def restore_run(run: Handle, body: bodies.Restore, caller: Caller, as_it_stands: AsItStands) -> Reply:
    """Takes the run back to steps or to a checkpoint, and gives the run; with `plan`, only the plan."""
    if body.plan:
        return Reply((await run.plan_restore(body.from_, to=body.to)).to_json())
    await run.restore(body.from_, to=body.to, expect=body.expect, by=caller.person)
    return await as_it_stands(run)


@router.post(
    "/{id}/fork",
    status_code=201,
    response_model=shapes.Run,
    responses={200: {"model": shapes.RestorePlan, "description": "With `plan`."}},
    dependencies=_ACTS_EACH_TIME,
)
async def fork_run(
    internals: AppInternals, run: Handle, body: bodies.Fork, caller: Caller, as_it_stands: AsItStands
) -> Reply:
    """Starts a new run, of `flow` or the same release, that reuses the results before those steps."""
    await internals.require_forkable(run.id, into_another=body.flow is not None)
    if body.plan:
        return Reply((await run.plan_fork(body.from_, flow=body.flow)).to_json())
    return await as_it_stands(
        await run.fork(body.from_, flow=body.flow, detach=True, expect=body.expect, by=caller.person)
    )
