"""A real MCP server. As a program it speaks stdio."""

import gc
import os
import socket
import sys

import anyio
import uvicorn
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

NUMBERS = {
    "type": "object",
    "required": ["a"],
    "properties": {"a": {"type": "integer"}, "b": {"type": "integer", "default": 10}},
}
TOOLS = [
    types.Tool(
        name=name, description=f"Does {name}.", input_schema=NUMBERS if name == "add" else {"type": "object"}
    )
    for name in ("whoami", "add", "greet", "refuse", "die", "large")
]
PAGE = 2


async def list_tools(context, params):
    start = int(params.cursor or 0) if params else 0
    more = str(start + PAGE) if start + PAGE < len(TOOLS) else None
    return types.ListToolsResult(tools=TOOLS[start : start + PAGE], next_cursor=more)


async def call_tool(context, params):
    print(f"\x1b[31mcalled {params.name}", file=sys.stderr, flush=True)
    match params.name:
        case "add":
            return result("a sum", structured_content={"sum": params.arguments["a"] + params.arguments["b"]})
        case "whoami":
            seen = {name: value for name, value in os.environ.items() if name.startswith("KIT_")}
            return result(structured_content={"pid": os.getpid(), "env": seen, "meta": params.meta})
        case "refuse":
            return result(f"no such page for {os.environ.get('KIT_SECRET')}", is_error=True)
        case "greet" if params.arguments:  # The caller dictates the result.
            return types.CallToolResult.model_validate(params.arguments)
        case "die":
            os._exit(1)
        case "large":
            return result("x" * 2_000_000)
    return result("hello", "world")


def result(*texts, **fields):
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text) for text in texts], **fields
    )


server = Server("kit", on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio():
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def refusal(request):
    headers = dict(request["headers"])
    if request["query_string"].isdigit():  # As a proxy in front of it might.
        return int(request["query_string"])
    if headers.get(b"authorization") != b"Bearer open-sesame":
        return 401
    # With `?older`, it acts as a server of the earlier protocol, which has a handshake and sessions.
    return (
        400
        if request["query_string"] == b"older" and headers.get(b"mcp-method") == b"server/discover"
        else None
    )


def serve_http():
    """On the listening socket that is its standard input."""
    app = server.streamable_http_app()

    async def guarded(scope, receive, send):
        if status := scope["type"] == "http" and refusal(scope):
            await send({"type": "http.response.start", "status": status})
            await send({"type": "http.response.body"})
        else:
            await app(scope, receive, send)

    uvicorn.Server(uvicorn.Config(guarded, log_level="error")).run([socket.socket(fileno=0)])


def serve(*, http=False):
    if http:
        serve_http()
    else:
        anyio.run(serve_stdio)


if __name__ == "__main__":
    gc.freeze()  # Or its exit takes half a second.
    serve()
