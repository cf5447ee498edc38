"""Reading threads. An id goes in the query, since clients and proxies rewrite a path's dots and slashes."""

from typing import Annotated

from fastapi import APIRouter, Query

from tenuto.domain.people.answering import as_seen_by
from tenuto.server import shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.parameters import Cursor, Limit, ThreadId
from tenuto.server.replies import Reply

router = APIRouter(tags=["threads"], route_class=Guarded)


@router.get("/threads", response_model=shapes.ThreadPage)
async def list_threads(app: App, limit: Limit = 50, cursor: Cursor = None) -> Reply:
    """The most recently active first."""
    found = await app.threads.list(limit=limit + 1, after=cursor)
    more = found[limit - 1].cursor if len(found) > limit else None
    return Reply.page(found[:limit], more)


@router.get("/thread", response_model=shapes.ThreadHistory)
async def get_thread(
    internals: AppInternals,
    caller: Caller,
    id: ThreadId,
    limit: Limit = 50,
    cursor: Annotated[
        str | None, Query(pattern="^[0-9]{1,15}$", description="The `next` of the page before.")
    ] = None,
) -> Reply:
    """The thread, and a page of its runs, newest first, each with all that it said."""
    thread, runs, has_more = await internals.thread_page(id, limit, None if cursor is None else int(cursor))
    for each in runs:
        each.run.requests = [as_seen_by(caller, request) for request in each.run.requests]
    more = str(runs[-1].position) if has_more else None
    return Reply(thread.to_json() | {"items": [each.to_json() for each in runs], "next": more})
