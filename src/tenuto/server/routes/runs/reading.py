"""Reading runs and their events."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Response

from tenuto.domain.data.values import JsonObject
from tenuto.server import shapes
from tenuto.server.access import AppInternals, Guarded
from tenuto.server.openapi import reference
from tenuto.server.parameters import LARGEST_SEQ, Cursor, Filter, Handle, Limit
from tenuto.server.replies import Reply
from tenuto.server.transfers.streams import EventStream

router = APIRouter(tags=["runs"], route_class=Guarded)

_DATA = {"type": "string", "contentMediaType": "application/json", "contentSchema": reference("Event")}
_MESSAGE = {"type": "object", "properties": {"id": {"type": "string"}, "data": _DATA}}
_EVENTS: dict[int | str, JsonObject] = {
    200: {
        "description": "The schema is that of one message: its `data` is an Event, and its `id` the `seq`.",
        "content": {"text/event-stream": {"schema": _MESSAGE}},
    },
    204: {"description": "The run has ended, and the caller has seen its last event."},
}


@router.get("/runs", response_model=shapes.RunPage)
async def list_runs(
    internals: AppInternals, wanted: Filter, limit: Limit = 50, cursor: Cursor = None
) -> Reply:
    """Newest first, without their steps. With `key`, those that have the whole key come first."""
    runs, has_more = await internals.run_page(wanted, limit, cursor)
    return Reply.page(runs, runs[-1].cursor if has_more else None)


@router.get("/stuck", response_model=list[shapes.StuckRun])
async def list_stuck_runs(internals: AppInternals, wanted: Filter, limit: Limit = 50) -> Reply:
    """The newest runs that will not go on unless someone acts, each with the reason."""
    return Reply([each.to_json() for each in await internals.stuck(wanted, limit)])


@router.get("/runs/{id}", response_model=shapes.Run)
async def get_run(run: Handle) -> Reply:
    """The run, with its steps and open requests."""
    return Reply((await run.get()).to_json())


@router.get("/runs/{id}/steps/{step}", response_model=shapes.Transcript)
async def get_step(run: Handle, step: str) -> Reply:
    """One step, with its prompt, replies and tool calls."""
    return Reply((await run.transcript(step)).to_json())


@router.get("/runs/{id}/checkpoints", response_model=list[shapes.Checkpoint])
async def list_checkpoints(run: Handle) -> Reply:
    """The points that the run can be restored to, oldest first."""
    return Reply([each.to_json() for each in await run.checkpoints()])


@router.get("/runs/{id}/events", response_class=Response, responses=_EVENTS)
async def stream_events(
    internals: AppInternals,
    run: Handle,
    after: Annotated[int, Query(ge=0, le=LARGEST_SEQ, description="Begin after this `seq`.")] = 0,
    last_id: Annotated[
        int | None, Header(alias="Last-Event-ID", ge=0, le=LARGEST_SEQ, description="Overrides `after`.")
    ] = None,
) -> Response:
    """The journal as server-sent events, until its last event is a terminal one."""
    pages = internals.event_pages(run.id, after if last_id is None else last_id)
    first = await anext(pages)
    if first.is_last and first.end == first.after:
        await pages.aclose()
        return Response(status_code=204)
    return EventStream(internals, run.id, first, pages)
