"""Reading and answering requests. Besides signing in and uploading, these are an approver's only routes."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from tenuto.domain.people.access import Role
from tenuto.server import bodies, shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.answering import answer_as
from tenuto.server.parameters import Cursor, FlowName, Limit, RunId
from tenuto.server.replies import AsItStands, Reply
from tenuto.server.transfers.downloads import FILE_REPLY, Download

router = APIRouter(tags=["runs"], route_class=Guarded)


@router.get("/requests", response_model=shapes.RequestPage)
async def list_requests(
    internals: AppInternals,
    mine: Annotated[bool, Query(description="Only those that the caller may answer now.")] = False,
    flow: FlowName = None,
    limit: Limit = 50,
    cursor: Cursor = None,
) -> Reply:
    """The open requests of all runs, oldest first. An approver gets only those addressed to them."""
    inbox, has_more = await internals.requests.page(limit, cursor, flow, mine, is_cut_short=True)
    items = [inbox.entry(each) for each in inbox.requests]
    more = inbox.requests[-1].cursor if has_more else None
    return Reply({"items": items, "next": more, "total": inbox.total})


@router.get("/requests/{request}", response_model=shapes.FoundRequest)
async def get_request(internals: AppInternals, request: str) -> Reply:
    """One request, open or not. An answered one says who answered, and what."""
    return Reply((await internals.requests.get(request)).to_json())


@router.get("/requests/{request}/files/{digest}", response_class=Response, responses=FILE_REPLY)
async def download_request_file(
    internals: AppInternals, request: str, digest: Annotated[str, Path(description="The file's `$file`.")]
) -> Response:
    """A file that the request shows, as an attachment."""
    return await Download.of(await internals.requests.file(request, digest))


@router.post("/runs/{id}/requests/{request}", response_model=shapes.Run)
async def answer_request(
    app: App,
    internals: AppInternals,
    id: RunId,
    request: str,
    body: bodies.Answer,
    as_it_stands: AsItStands,
    caller: Caller,
) -> Reply:
    """Answers in the caller's name. The first answer wins, and a later one is told who answered.

    An approver, who may not see the run, gets a `FoundRequest` in its place.
    """
    run = await answer_as(
        app, caller, id, request, body.value, data=body.data, comment=body.comment, asked_at=body.asked_at
    )
    if caller.has(Role.VIEWER):
        return await as_it_stands(run)
    return Reply((await internals.requests.get(request)).to_json())
