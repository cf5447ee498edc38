"""An agent's MCP servers: connected while a turn needs them, and never sent a `once` call twice."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from agent_framework._mcp import MCPTool

from tenuto.adapters.maf.wrapped.scope import within
from tenuto.domain.plumbing.variables import setting
from tenuto.wrapping.models.http_watch import watching
from tenuto.wrapping.port import Turn

_sends_once = ContextVar("mcp_sends_once", default=False)


@dataclass(slots=True)
class _Use:
    turns: int = 0
    is_ours: bool = False  # Whether a turn connected it. The user's own connection is left open.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_uses: dict[MCPTool, _Use] = {}


@asynccontextmanager
async def connected(
    servers: Iterable[MCPTool], turn: Turn, keywords: Mapping[str, Any]
) -> AsyncIterator[None]:
    """`keywords` are those for the tools, from which a server's `header_provider` makes its headers."""
    async with AsyncExitStack() as stack:
        for server in servers:
            turn.before_reaching(f'the MCP server "{server.name}"')
            await stack.enter_async_context(_shared(server, keywords))
            turn.lists(each.name for each in server._filtered_functions())
        yield


@asynccontextmanager
async def _shared(server: MCPTool, keywords: Mapping[str, Any]) -> AsyncIterator[None]:
    use = _uses.setdefault(server, _Use())
    use.turns += 1
    try:
        async with use.lock:
            if not server.is_connected:
                use.is_ours = True
                with within(None), watching(None):  # The connection's tasks may outlive this turn.
                    await server._prepare_for_run(keywords)
                    await server.connect()
        yield
    finally:
        use.turns -= 1
        async with use.lock:
            if not use.turns and use.is_ours:
                use.is_ours = False
                await server.close()
            if not use.turns:
                _uses.pop(server, None)


def sending_once(is_once: bool) -> AbstractContextManager[None]:
    return setting(_sends_once, is_once or _sends_once.get())


def recover_without_resending(recover: Any) -> Any:
    """After a lost connection the framework connects again and repeats the call, which may have acted."""

    @wraps(recover)
    async def recovering(server: MCPTool, *, operation: str, **rest: Any) -> None:
        await recover(server, operation=operation, **rest)
        if operation == "tool call" and _sends_once.get():
            raise ConnectionError(f'the connection to the MCP server "{server.name}" was lost in the call')

    return recovering
