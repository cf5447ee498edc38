"""A run's journal as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from tenuto.api.internals import Internals
from tenuto.control.queries.feeds import Page
from tenuto.domain.data.values import encode
from tenuto.domain.errors import DamagedRunError, RefusedError, StoreError
from tenuto.domain.events import Event
from tenuto.server.access import identify
from tenuto.server.transfers.large_events import LargeEvents
from tenuto.sso.errors import IssuerError

# How often a stream gets a comment line, so that proxies keep it open, and has its token checked again.
PULSE_SECONDS = 15.0

_OPENING = b"retry: 1000\n\n"
# Followers share pages, so each page is written out once, however many watch.
_written: WeakKeyDictionary[Page, bytes] = WeakKeyDictionary()


class ServerSentEvents(Response):
    media_type = "text/event-stream"

    def __init__(self) -> None:
        self.status_code, self.background = 200, None
        self.init_headers({"X-Accel-Buffering": "no"})


class EventStream(ServerSentEvents):
    """Sends pages as fast as this client takes them, and holds just the one that it is sending."""

    def __init__(self, internals: Internals, run: str, first: Page, rest: AsyncGenerator[Page, None]) -> None:
        super().__init__()
        self._first: list[Page] = [first]
        self._rest = rest
        self._internals = internals
        self._run = run
        self._sending = asyncio.Lock()  # A pulse must not land between two pieces of an event.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        async with aclosing(self._rest):
            sending = asyncio.create_task(self._send_pages(request, send, request.app.state.large_events))
            done = await first_to_end(request, sending, asyncio.create_task(self._pulse(request, send)))
        for task in done:
            # The status is already sent. The client reconnects with its last id, and gets the error then.
            with suppress(StoreError, RefusedError, DamagedRunError, IssuerError):
                task.result()
        await send({"type": "http.response.body"})

    async def _send_pages(self, request: Request, send: Send, large: LargeEvents) -> None:
        await write(send, _OPENING)
        await self._send_page(send, large, self._first.pop())
        async for page in self._rest:
            # After the page was read, so that nothing recorded since a revocation goes out.
            if not await identify(request):
                return
            await self._send_page(send, large, page)

    async def _send_page(self, send: Send, large: LargeEvents, page: Page) -> None:
        if not page.is_large:
            await write(send, _lines(page))
            return
        read = partial(self._large_line, page.end)
        async with self._sending, aclosing(large.pieces((self._run, page.end), read)) as pieces:
            async for piece in pieces:
                await write(send, piece)

    async def _large_line(self, seq: int) -> bytes:
        return _line(await self._internals.event(self._run, seq))

    async def _pulse(self, request: Request, send: Send) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            if not await identify(request):
                return
            if not self._sending.locked():
                async with self._sending:
                    await write(send, b":\n\n")


async def first_to_end(request: Request, *work: asyncio.Future[Any]) -> set[asyncio.Future[Any]]:
    """Waits until one ends, the client goes or the server stops. It cancels the rest."""
    endings = until_gone(request.receive), request.app.state.closing.wait()
    tasks = [*work, *map(asyncio.create_task, endings)]
    try:
        return (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})


def _lines(page: Page) -> bytes:
    if page not in _written:
        _written[page] = b"".join(map(_line, page.events))
    return _written[page]


def _line(event: Event) -> bytes:
    """`encode` writes one line of ASCII, so a newline in the data cannot start an SSE field."""
    return f"id: {event.seq}\ndata: {encode(event.to_json())}\n\n".encode()
