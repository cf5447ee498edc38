"""The routes and the console's files, as one application."""

import asyncio
import mimetypes
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from tenuto.api.app import Tenuto
from tenuto.server import openapi, policy, problems
from tenuto.server.protocols.a2a import routes as a2a
from tenuto.server.protocols.ag_ui import routes as ag_ui
from tenuto.server.protocols.mcp import routes as mcp
from tenuto.server.routes import files, flows, health, hooks, limits, spending, threads, triggers
from tenuto.server.routes.access import auditing, sessions, sso
from tenuto.server.routes.runs import effects, erasing, parts, reading, recovery, requests, steering
from tenuto.server.transfers.large_events import LargeEvents

_CONSOLE = Path(__file__).with_name("console")


def create_api(app: Tenuto, closing: asyncio.Event) -> FastAPI:
    """Open streams end when `closing` is set."""
    api = FastAPI(
        title="Tenuto",
        summary="Clients must ignore fields and enum values that they do not know.",
        version=version("tenuto"),
        docs_url=None,  # Those pages load their scripts from a CDN.
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=problems.HANDLERS,
        generate_unique_id_function=lambda route: route.name,
        # An open console polls all day, and would bury the runs' traces under its own.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api.state.tenuto, api.state.closing = app, closing
    api.state.large_events = LargeEvents()
    api.state.hook_refusals = {}
    for module in (
        flows,
        reading,
        parts,
        requests,
        effects,
        spending,
        limits,
        steering,
        recovery,
        threads,
        triggers,
        files,
        hooks,
        erasing,
        auditing,
        sessions,
        sso,
    ):
        api.include_router(module.router, prefix=policy.PREFIX)
    api.include_router(health.router)
    api.include_router(hooks.inbound)
    api.include_router(mcp.router)
    api.include_router(a2a.router)
    api.include_router(ag_ui.router)
    # The registry of Windows may call these plain text, which a browser refuses to use.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    api.mount("/console", StaticFiles(directory=_CONSOLE))
    api.add_route("/", lambda request: FileResponse(_CONSOLE / "index.html"), include_in_schema=False)
    api.openapi = cache(lambda: openapi.describe(api))  # type: ignore[method-assign]
    return api
