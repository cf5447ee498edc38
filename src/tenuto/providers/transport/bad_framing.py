"""Mends what aiohttp does with bytes that break a response's framing, such as a chunk with no length.

It closes the connection without telling the body's reader, who would wait until the call's timeout. And it
drops a response that came in the same read as those bytes, though the reply may be whole and paid for.
"""

import asyncio

from aiohttp import ClientPayloadError
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection

_END_OF_HEAD = b"\r\n\r\n"


def expect_response(connection: Connection) -> None:
    """Call it before each request."""
    if connection.transport is not None and connection.protocol is not None:
        connection.transport.set_protocol(_Relay(connection.protocol))


class _Relay(asyncio.Protocol):
    """Stands between the socket and aiohttp's protocol."""

    def __init__(self, handler: ResponseHandler) -> None:
        self._handler = handler
        self._awaits_head = True

    def data_received(self, data: bytes) -> None:
        if self._awaits_head:
            head, end, data = data.partition(_END_OF_HEAD)
            self._awaits_head = not end
            self._handler.data_received(head + end)
        if data:
            self._handler.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        body = self._handler._payload
        self._handler.connection_lost(exc)
        if body is not None and not (body.is_eof() or body.exception()):
            body.set_exception(ClientPayloadError("the response's framing is broken"))

    def eof_received(self) -> None:
        self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
