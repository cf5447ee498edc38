"""The HTTP client of one remote agent: it follows no redirect, and bounds what it reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import httpx2

from tenuto.domain.limits import MAX_REMOTE_RESPONSE_BYTES, MEGABYTE
from tenuto.domain.plumbing.variables import setting
from tenuto.domain.times import parse_retry_after
from tenuto.network.clients import client_options
from tenuto.remote.faults import TooLarge

_CONNECT_SECONDS = 30


@dataclass(slots=True)
class Heard:
    """The response to one request, which the SDK does not pass on."""

    status: int = 0
    retry_after_ms: int | None = None
    body: bytes = b""


_heard: ContextVar[Heard] = ContextVar("the response of a remote agent")


@contextmanager
def listening() -> Iterator[Heard]:
    with setting(_heard, heard := Heard()):
        yield heard


class BoundedClient(httpx2.AsyncClient):
    def __init__(self, url: str, headers: dict[str, str]) -> None:
        super().__init__(
            headers=headers,
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            # A kept connection that the server has just closed would leave a message's outcome unknown.
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=0),
            follow_redirects=False,
            **client_options(url),
        )

    async def send(self, request: httpx2.Request, *, stream: bool = False, **options: Any) -> httpx2.Response:
        response, heard = await super().send(request, stream=True, **options), _heard.get()
        heard.status = response.status_code
        heard.retry_after_ms = parse_retry_after(response.headers.get("retry-after", ""))
        if stream:
            return response
        body = bytearray()
        try:
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > MAX_REMOTE_RESPONSE_BYTES:
                    raise TooLarge(f"its response is over {MAX_REMOTE_RESPONSE_BYTES // MEGABYTE} MB")
        finally:
            await response.aclose()
        heard.body = bytes(body)
        return httpx2.Response(response.status_code, content=heard.body, request=request)
