"""Publishing flows, and reading them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from tenuto.domain.errors import FlowError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.flows.reading.formats import parse
from tenuto.server import shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.openapi import reference
from tenuto.server.replies import Reply

router = APIRouter(prefix="/flows", tags=["flows"], route_class=Guarded)

_FLOW = {"schema": reference("Flow")}
_BODY = {"requestBody": {"required": True, "content": {"application/json": _FLOW, "application/yaml": _FLOW}}}


@router.post("", status_code=201, response_model=shapes.Published, openapi_extra=_BODY)
async def publish_flow(app: App, request: Request, caller: Caller) -> Reply:
    """Stores the flow as a release, and makes that the active one. It may name no files."""
    name = "flow.json" if "json" in request.headers.get("content-type", "") else "flow.yaml"
    # A parsed source has no folder, so a flow that names a file is refused, and no file here is read.
    flow, faults = await app.check(await off_loop(parse, await request.body(), name))
    if flow is None:
        raise FlowError(faults)
    release = await app.publish(flow, by=caller.person)
    return Reply(release.to_json() | {"warnings": [warning.to_json() for warning in faults]}, 201)


@router.get("", response_model=list[shapes.Release])
async def list_flows(app: App) -> Reply:
    """The active release of each flow."""
    return Reply([release.to_json() for release in await app.flows()])


@router.get("/{name}", response_model=shapes.Outline)
async def get_flow(
    internals: AppInternals,
    name: str,
    release: Annotated[int | None, Query(description="Else the active one.")] = None,
) -> Reply:
    """A release, with its document and the graph of its steps."""
    return Reply((await internals.outline(name, release)).to_json())


@router.get("/{name}/releases", response_model=list[shapes.Release])
async def list_releases(app: App, name: str) -> Reply:
    """Oldest first."""
    return Reply([release.to_json() for release in await app.releases(name)])


@router.post("/{name}/releases/{release}/activate", response_model=shapes.Release)
async def activate_release(app: App, name: str, release: int, caller: Caller) -> Reply:
    """Makes new runs start from this release. Runs in flight keep their own."""
    return Reply((await app.activate(name, release, by=caller.person)).to_json())
