"""The parameters of a path or a query that several routes take."""

from typing import Annotated

from fastapi import Depends, Path, Query

from tenuto.api.handle import RunHandle
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.statuses import RUN_STATUSES
from tenuto.flows.fields import FLOW_NAME
from tenuto.server.access import App, Caller

LARGEST_SEQ = 2**53

Limit = Annotated[int, Query(ge=1, le=500, description="At most so many.")]
Cursor = Annotated[str | None, Query(description="The `next` of the page before.")]
ThreadId = Annotated[str, Query(description="The thread's id.")]
RunId = Annotated[str, Path(description="Or its unique prefix.")]
FlowName = Annotated[str | None, Query(pattern=f"^{FLOW_NAME}$")]
Since = Annotated[
    str | None, Query(description="Then or later: how long ago (`2d`), a day in UTC, or an RFC 3339 time.")
]
Until = Annotated[str | None, Query(description="Before then. It is written as `since` is.")]


async def _the_filter(
    caller: Caller,
    status: Annotated[str | None, Query(json_schema_extra={"enum": [*RUN_STATUSES]})] = None,
    flow: FlowName = None,
    key: Annotated[str | None, Query(description="A run key or a business key, or its start.")] = None,
    exact: Annotated[
        bool | None, Query(description="Only the whole `key` matches: false for a list, true for a plan.")
    ] = None,
    since: Since = None,
    until: Until = None,
    thread: Annotated[str | None, Query(description="A thread's id.")] = None,
) -> RunFilter:
    wanted = RunFilter.read(status, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread)
    return wanted.within(caller.flows)


Filter = Annotated[RunFilter, Depends(_the_filter)]


async def _the_run(app: App, id: RunId) -> RunHandle:
    return await app.handle(id)


Handle = Annotated[RunHandle, Depends(_the_run)]
