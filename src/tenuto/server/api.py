"""The routes and the console's files, as one application."""

import asyncio
from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.routing import BaseRoute

from tenuto.api.app import Tenuto
from tenuto.server import console_files, openapi, policy, problems
from tenuto.server.protocols.a2a import routes as a2a
from tenuto.server.protocols.ag_ui import routes as ag_ui
from tenuto.server.protocols.mcp import routes as mcp
from tenuto.server.routes import files, flows, health, hooks, limits, spending, threads, triggers
from tenuto.server.routes.access import auditing, sessions, sso
from tenuto.server.routes.runs import effects, erasing, parts, reading, recovery, requests, steering
from tenuto.server.transfers.large_events import LargeEvents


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
        # An open console polls all day, and would bury the runs' traces under its own.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api.state.tenuto, api.state.closing = app, closing
    api.state.large_events = LargeEvents()
    api.state.hook_refusals = {}
    api.router.routes += [*console_files.ROUTES, *_routes()]
    api.openapi = cache(lambda: openapi.describe(api))  # type: ignore[method-assign]
    return api


@cache
def _routes() -> list[BaseRoute]:
    """They hold no state and are slow to build, so all the servers of a process share them."""
    router = APIRouter(generate_unique_id_function=lambda route: route.name)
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
        router.include_router(module.router, prefix=policy.PREFIX)
    router.include_router(health.router)
    router.include_router(hooks.inbound)
    router.include_router(mcp.router)
    router.include_router(a2a.router)
    router.include_router(ag_ui.router)
    return router.routes
