"""Holding a connection open, for as long as the caller is there and their token is good."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from typing import TypeVar

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from tenuto.domain.data.values import JsonObject, encode
from tenuto.domain.errors import Code, RefusedError, TenutoError
from tenuto.server.access import identify
from tenuto.server.transfers import streams

T = TypeVar("T")


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    result = await _first_ending(request, work, None)
    await _require_caller(request)
    return result


async def _first_ending(request: Request, work: Awaitable[T], send: Send | None) -> T:
    """The work's result. A stream gives its `send`, and gets comment lines that keep proxies patient."""
    working = asyncio.ensure_future(work)
    pulse = asyncio.create_task(_pulse(request, send))
    done = await streams.first_to_end(request, working, pulse)
    if working in done:
        return working.result()
    if pulse in done:
        pulse.result()
    raise HTTPException(503, "the server is stopping; send the same message again", {"Retry-After": "1"})


class Stream(streams.ServerSentEvents):
    """`broken` ends a stream that is cut short, or it would pass for a finished one."""

    def __init__(
        self, first: JsonObject, rest: AsyncGenerator[list[JsonObject], None], broken: JsonObject
    ) -> None:
        super().__init__()
        self._first, self._rest, self._broken = first, rest, broken

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        await _write(send, _lines([self._first]))
        async with aclosing(self._rest):
            try:
                await _first_ending(request, self._send_rest(request, send), send)
            except (TenutoError, HTTPException):
                await _write(send, _lines([self._broken]))
        await send({"type": "http.response.body"})

    async def _send_rest(self, request: Request, send: Send) -> None:
        async for events in self._rest:
            await _require_caller(request)  # After the read, so nothing newer than a revocation goes out.
            await _write(send, _lines(events))


def _lines(events: list[JsonObject]) -> str:
    return "\n\n".join(f"data: {encode(each)}" for each in events)


async def _pulse(request: Request, send: Send | None) -> None:
    while True:
        await asyncio.sleep(streams.PULSE_SECONDS)
        await _require_caller(request)
        if send:
            await _write(send, ":")


async def _require_caller(request: Request) -> None:
    if not await identify(request):
        raise RefusedError(Code.UNAUTHENTICATED, "the token has expired or was revoked")


async def _write(send: Send, line: str) -> None:
    await streams.write(send, f"{line}\n\n".encode())
