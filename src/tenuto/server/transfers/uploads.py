"""Taking a file as a request's whole body, and turning one away before it has all come."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from tenuto.domain.errors import Code, TenutoError
from tenuto.server import problems
from tenuto.server.access import Guarded

# What clients send when they were given no type.
_UNTYPED = ("", "application/octet-stream", "application/x-www-form-urlencoded")
_LINGER_SECONDS = 2.0


class Uploading(Guarded):
    max_body_bytes = None  # `app.files` has its own limit.

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def uploading(request: Request) -> Response:
            try:
                return await handler(request)
            except TenutoError as error:
                if error.code is Code.VALUE_TOO_LARGE:
                    return _Closing(await problems.of_http(request, HTTPException(413, error.message)))
                return _Closing(await problems.of_error(request, error))

        return uploading


def media_type(request: Request) -> str | None:
    """Refuses a body that only wraps the file, since the wrapping would be stored as its content."""
    given = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if given == "multipart/form-data":
        raise HTTPException(415, "send the file itself as the body, and not a form: curl -X POST -T FILE")
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise HTTPException(415, "send the file as it is, with no Content-Encoding")
    return None if given in _UNTYPED else given


class _Closing(Response):
    """Answers at once and then hangs up, or the server would read the rest of the body, however long.

    It reads on for a moment first. Closing on unread bytes resets the connection, and may lose the answer.
    """

    def __init__(self, answer: Response) -> None:
        super().__init__(answer.body, answer.status_code, {**answer.headers, "connection": "close"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS):
                while (await receive()).get("more_body"):
                    pass
        await send({"type": "http.response.body"})
