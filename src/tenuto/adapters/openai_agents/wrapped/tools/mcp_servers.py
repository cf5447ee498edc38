"""An agent's MCP servers. A worker has no place where the user could connect them, so a turn does that."""

import asyncio
from collections.abc import Iterable
from typing import Any, ClassVar, Self

import agents as sdk

from tenuto.domain.errors import Code, TenutoError


class Connections:
    """For one turn. A server that the user has connected is left alone."""

    def __init__(self) -> None:
        self._used: list[_Connection] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if closing := [each.task for each in self._used if each.leave()]:
            await asyncio.wait(closing)

    async def open(self, servers: Iterable[Any]) -> None:
        for server in servers:
            while (shared := _Connection.by_server.get(id(server))) and not shared.users:
                await asyncio.wait([shared.task])
            if shared or getattr(server, "session", True) is None:
                shared = shared or _Connection(server)
                if shared not in self._used:
                    shared.users += 1
                    self._used.append(shared)
                await shared.ready()


class _Connection:
    """Shared by the turns that run at one time. The MCP client must be closed by the task that opened it."""

    by_server: ClassVar[dict[int, "_Connection"]] = {}

    def __init__(self, server: Any) -> None:
        self.users = 0
        self.by_server[id(server)] = self
        self._settled, self._unused = asyncio.Event(), asyncio.Event()
        self._failure: Exception | None = None
        self.task = asyncio.create_task(self._hold(server))

    async def ready(self) -> None:
        await self._settled.wait()
        if self._failure:
            raise self._failure

    def leave(self) -> bool:
        """Whether that was its last user."""
        self.users -= 1
        if not self.users:
            self._unused.set()
            if not self._settled.is_set():
                self.task.cancel()
        return not self.users

    async def _hold(self, server: Any) -> None:
        try:
            async with server:
                self._settled.set()
                await self._unused.wait()
        except Exception as error:
            self._failure = error
        finally:
            del self.by_server[id(server)]
            self._settled.set()


def refuse_retries(tool: sdk.FunctionTool) -> None:
    """For a `once` tool."""
    server = tool._mcp_server_ref and tool._mcp_server_ref()
    if getattr(server, "max_retry_attempts", 0):
        cause = f'its MCP server would send a failed call of the `once` tool "{tool.name}" again'
        raise TenutoError(
            Code.AGENT_FAILED, f"the agent was stopped, since {cause}; set max_retry_attempts=0"
        )
