"""A run's journal as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from weakref import WeakKeyDictionary

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from tenuto.control.feeds import Page
from tenuto.domain.errors import StoreError
from tenuto.domain.values import encode
from tenuto.server.access import identify

# Often enough for a proxy to keep a quiet stream open. A revoked token's streams last no longer either.
PULSE_SECONDS = 15.0

_OPENING = b"retry: 1000\n\n"
# Followers share pages, so each page is written out once, however many watch.
_written: WeakKeyDictionary[Page, bytes] = WeakKeyDictionary()


class EventStream(Response):
    """Sends pages as fast as this client takes them, and holds just the one that it is sending."""

    media_type = "text/event-stream"

    def __init__(self, first: Page, rest: AsyncGenerator[Page, None]) -> None:
        self.status_code, self.background = 200, None
        self.init_headers({"X-Accel-Buffering": "no"})
        self._first: list[Page] = [first]
        self._rest = rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        endings = (
            self._send_pages(send),
            _pulse(request, send),
            _until_gone(receive),
            request.app.state.closing.wait(),
        )
        async with aclosing(self._rest):
            tasks = list(map(asyncio.create_task, endings))
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
        for task in done:
            with suppress(StoreError):  # The client comes back with its last id, and is told then.
                task.result()
        await send({"type": "http.response.body"})

    async def _send_pages(self, send: Send) -> None:
        await _write(send, _OPENING + _lines(self._first.pop()))
        async for page in self._rest:
            await _write(send, _lines(page))


async def _pulse(request: Request, send: Send) -> None:
    while True:
        await asyncio.sleep(PULSE_SECONDS)
        if not await identify(request):
            return
        await _write(send, b":\n\n")


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})


def _lines(page: Page) -> bytes:
    if page not in _written:  # `encode` writes one line of ASCII, so no data can pass for a field.
        lines = (f"id: {event.seq}\ndata: {encode(event.to_json())}\n\n" for event in page.events)
        _written[page] = "".join(lines).encode()
    return _written[page]
