"""Calls that never return. A cancel, a deadline or the step's timeout ends them."""

import asyncio
from collections.abc import Awaitable
from typing import NoReturn

from tenuto.control.dispatch.leases import Lease
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.times import format_duration
from tenuto.providers.calls import ModelCall
from tenuto.providers.messages import Reply
from tenuto.providers.script.playing import Hanging
from tenuto.worker.probe import Probe, ToolResult


class Stalls(Probe):
    def __init__(self) -> None:
        # Each by its run and step.
        self.hanging: list[tuple[str, str]] = []
        self.timed_out: set[tuple[str, str]] = set()

    async def hang(self, run: str, step: str) -> NoReturn:
        self.hanging.append((run, step))
        try:
            await asyncio.Event().wait()
        finally:
            self.hanging.remove((run, step))
        raise AssertionError

    async def model(self, lease: Lease, call: ModelCall, reply: Awaitable[Reply]) -> Reply:
        try:
            return await reply
        except Hanging:
            await self.hang(lease.run, lease.step)

    async def tool(
        self, lease: Lease, name: str, agent: str | None, arguments: JsonObject, result: Awaitable[ToolResult]
    ) -> ToolResult:
        try:
            return await result
        except TenutoError:
            if (lease.run, lease.step) not in self.timed_out:
                raise
        self.timed_out.discard((lease.run, lease.step))
        limit = format_duration(lease.timeout_ms)
        raise TenutoError(Code.TIMEOUT, f'step "{lease.step}" reached its timeout of {limit}')
