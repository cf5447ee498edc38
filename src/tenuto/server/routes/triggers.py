"""Listing triggers, and steering schedules."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from tenuto.domain.views import triggers as views
from tenuto.server import bodies
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.parameters import Limit
from tenuto.server.replies import Reply
from tenuto.server.strictness import refuse_idempotency_key
from tenuto.server.view_models import Shape, model_of

router = APIRouter(tags=["triggers"], route_class=Guarded)

_ONE = "/flows/{name}/triggers/{trigger}"
Firing, Trigger = model_of(views.Firing), model_of(views.Trigger)


class FiringPage(Shape):
    items: list[Firing]  # type: ignore[valid-type]
    next: str | None


@router.get("/triggers", response_model=list[Trigger])  # type: ignore[valid-type]
async def list_triggers(
    app: App, internals: AppInternals, flow: Annotated[str | None, Query(description="Only its own.")] = None
) -> Reply:
    """Those of each flow's active release."""
    if flow is not None:
        await internals.require_flow(flow)
    return Reply([each.to_json() for each in await app.triggers.list(flow)])


@router.get(f"{_ONE}/firings", response_model=FiringPage)
async def list_firings(
    app: App,
    name: str,
    trigger: str,
    limit: Limit = 50,
    cursor: Annotated[int | None, Query(ge=0, description="The `next` of the page before.")] = None,
) -> Reply:
    """What became of the schedule's times, newest first."""
    found = await app.triggers.history(name, trigger, limit=limit + 1, before=cursor)
    more = str(found[limit - 1].serial) if len(found) > limit else None
    return Reply.page(found[:limit], more)


@router.post(f"{_ONE}/pause", response_model=Trigger)
async def pause_trigger(
    app: App, caller: Caller, name: str, trigger: str, body: bodies.Pausing | None = None
) -> Reply:
    """A schedule skips its queued and due times. A trigger on a hook keeps its posts back. Runs go on."""
    reason = body.reason if body else None
    return Reply((await app.triggers.pause(name, trigger, reason=reason, by=caller.person)).to_json())


@router.post(f"{_ONE}/resume", response_model=Trigger)
async def resume_trigger(app: App, caller: Caller, name: str, trigger: str) -> Reply:
    """Goes on with the next due time, or with the posts that were kept back."""
    return Reply((await app.triggers.resume(name, trigger, by=caller.person)).to_json())


@router.post(f"{_ONE}/fire", response_model=Firing, dependencies=[Depends(refuse_idempotency_key)])
async def fire_trigger(app: App, caller: Caller, name: str, trigger: str) -> Reply:
    """Does what a due time would do now. The `outcome` says whether that started a run."""
    return Reply((await app.triggers.fire(name, trigger, by=caller.person)).to_json())


@router.post(f"{_ONE}/backfill", response_model=model_of(views.Backfill))
async def backfill_trigger(
    app: App, caller: Caller, name: str, trigger: str, body: bodies.Backfilling
) -> Reply:
    """Queues a run for each due time of the span that has had none; `plan` only lists them."""
    done = await app.triggers.backfill(
        name, trigger, since=body.since, until=body.until, plan=body.plan, by=caller.person
    )
    return Reply(done.to_json())
