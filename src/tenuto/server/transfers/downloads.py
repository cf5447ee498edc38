"""Sending a file so that a browser saves it, and never runs it."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Self, cast
from urllib.parse import quote

from fastapi import Response
from starlette.types import Receive, Scope, Send

from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import TenutoError
from tenuto.domain.files import File
from tenuto.server.transfers.streams import until_gone, write

BYTES = {"schema": {"type": "string", "format": "binary"}}
FILE_REPLY: dict[int | str, JsonObject] = {200: {"description": "The bytes.", "content": {"*/*": BYTES}}}

_log = logging.getLogger(__name__)
# Any other type is withheld. Under its own, a script or a style would count as one of the console's.
_HARMLESS = {
    *(f"image/{kind}" for kind in ("avif", "gif", "jpeg", "png", "webp")),
    "application/pdf",
    "text/csv",
    "text/plain",
}


class Download(Response):
    @classmethod
    async def of(cls, file: File) -> Self:
        """Reads the first piece now, so that a file that cannot be read gets an error's status."""
        pieces = cast(AsyncGenerator[bytes, None], file.chunks())
        return cls(file, await anext(pieces, b""), pieces)

    def __init__(self, file: File, first: bytes, rest: AsyncGenerator[bytes, None]) -> None:
        plain = re.sub(r"[^A-Za-z0-9 ._()-]", "_", file.name)
        headers = {
            "Content-Type": file.media_type if file.media_type in _HARMLESS else "application/octet-stream",
            "Content-Length": str(file.size),
            "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file.name)}",
            "Content-Security-Policy": "sandbox; default-src 'none'",
        }
        super().__init__(headers=headers)
        self._first, self._rest = first, rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        gone, piece = asyncio.create_task(until_gone(receive)), self._first
        try:
            async with aclosing(self._rest):
                while piece and not gone.done():
                    await write(send, piece)
                    piece = await anext(self._rest, b"")
        except TenutoError as error:  # The body falls short of its length, which tells the client.
            _log.warning("a download broke off: %s", error.message)
            return
        finally:
            gone.cancel()
        await send({"type": "http.response.body"})
