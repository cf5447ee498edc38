"""The library's server, with the handlers of one caller."""

from collections.abc import Awaitable, Callable
from functools import cache
from importlib.metadata import version
from typing import Any

from mcp import MCPError
from mcp.server.lowlevel import Server
from mcp.types import INTERNAL_ERROR, INVALID_PARAMS, ReadResourceRequestParams

from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import InvalidError, RefusedError
from tenuto.server.problems import for_caller
from tenuto.server.protocols.mcp import client, files, results, tasks, tools
from tenuto.server.protocols.mcp.runs import CallersRuns

_INSTRUCTIONS = (
    "Each tool starts a durable run, which goes on without this connection. If a result says that the run "
    f"has not ended, keep its id and call {results.GET_RUN} later. Only a person can answer a run's requests."
)
# What is listed depends on the caller, and changes whenever a flow is published.
_UNCACHED = {"ttlMs": 0, "cacheScope": "private", "resultType": "complete"}
_FILE_TEMPLATE = {
    "name": "file",
    "description": "A file that a run holds.",
    "uriTemplate": files.URI_TEMPLATE,
}
_version = cache(version)


def server_for(runs: CallersRuns) -> Server[Any]:
    def bound(handler: Callable[..., Awaitable[JsonObject]], more: JsonObject | None = None) -> Any:
        async def handle(ctx: client.Context, params: object) -> JsonObject:
            try:
                return results.sendable(await handler(runs, ctx, params) | (more or {}))
            except MCPError:
                raise
            except Exception as error:
                raise _as_sent(ctx, error) from None

        return handle

    server: Server[Any] = Server(
        "tenuto",
        version=_version("tenuto"),
        instructions=_INSTRUCTIONS,
        on_list_tools=bound(tools.listed, _UNCACHED),
        on_call_tool=bound(tools.call),
        on_list_resources=bound(_no_resources, _UNCACHED),
        on_list_resource_templates=bound(_templates, _UNCACHED),
        on_read_resource=bound(_read, _UNCACHED),
    )
    server.middleware.clear()  # It traces each message, and polls would bury the runs' own traces.
    server.extensions[client.TASKS] = {}
    server.add_method(tasks.GET, bound(tasks.get))
    server.add_method(tasks.UPDATE, bound(tasks.update))
    server.add_method(tasks.CANCEL, bound(tasks.cancel))
    return server


async def _no_resources(*_: object) -> JsonObject:
    """A file is reached by the link in a result."""
    return {"resources": []}


async def _templates(*_: object) -> JsonObject:
    return {"resourceTemplates": [_FILE_TEMPLATE]}


async def _read(runs: CallersRuns, ctx: client.Context, params: ReadResourceRequestParams) -> JsonObject:
    run, digest = files.run_and_digest(params.uri)
    handle, _ = await runs.find(run)
    return {"contents": [await files.resource(params.uri, await runs.app.files.get(handle.id, digest))]}


def _as_sent(ctx: client.Context, error: Exception) -> MCPError:
    info = for_caller(error, ctx.method)
    about = {"uri": ctx.params["uri"]} if ctx.params and ctx.method == "resources/read" else {}
    number = INVALID_PARAMS if isinstance(error, InvalidError | RefusedError) else INTERNAL_ERROR
    return MCPError(
        number, **results.sendable({"message": info.message, "data": {"code": info.code} | about})
    )
