"""The HTTP answer to one request. The SDK turns most error statuses into one and the same error."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass

import httpx2

from tenuto.domain.plumbing.variables import setting
from tenuto.domain.times import parse_retry_after


@dataclass(slots=True)
class HttpStatus:
    code: int = 0  # Until an answer comes, and always over stdio.
    retry_after_ms: int | None = None
    # Whether the body may be the MCP server's own reply to the request, and not that of a gate before it.
    is_reply: bool = True


# The SDK sends each request in the context of the task that made it.
_current: ContextVar[HttpStatus | None] = ContextVar("the status of an MCP request", default=None)


@contextmanager
def recording_status() -> Iterator[HttpStatus]:
    """For a block that makes one request."""
    with setting(_current, status := HttpStatus()):
        yield status


async def record_status(response: httpx2.Response) -> None:
    """A response hook. Only the first answer counts: a later one, as to a resumed stream, refuses no call."""
    status = _current.get()
    if status is None or status.code or response.status_code in (307, 308):
        return
    status.code, status.retry_after_ms = response.status_code, retry_after_ms(response)
    if response.is_error:
        status.is_reply = await _is_reply(response)


def retry_after_ms(response: httpx2.Response) -> int | None:
    return parse_retry_after(response.headers.get("retry-after", ""))


async def _is_reply(response: httpx2.Response) -> bool:
    content_type = response.headers.get("content-type", "").lower()
    if not content_type.startswith("application/json"):
        return content_type.startswith("text/event-stream")
    await response.aread()
    with suppress(ValueError, RecursionError):
        body = response.json()
        return isinstance(body, dict) and "jsonrpc" in body and body.get("id") is not None
    return False
