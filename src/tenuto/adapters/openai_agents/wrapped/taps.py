"""Two facts that the SDK reads and drops: why a chat completion ended, and that an MCP result is an error.

It has no hook for either, so the two functions that see them are wrapped. Other callers see no change.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from agents.mcp._compat import result_is_error
from agents.mcp.util import MCPUtil
from agents.models.chatcmpl_stream_handler import ChatCmplStreamHandler

from tenuto.domain.plumbing.variables import setting

T = TypeVar("T")

_finishes: ContextVar[list[str | None] | None] = ContextVar("chat_finishes", default=None)
_errors: ContextVar[list[bool] | None] = ContextVar("mcp_errors", default=None)


def chat_finishes() -> AbstractContextManager[list[str | None]]:
    """The finish reason of each stream that is read inside, or None for a stream that has none."""
    return _collecting(_finishes)


def mcp_errors() -> AbstractContextManager[list[bool]]:
    return _collecting(_errors)


@contextmanager
def _collecting(variable: ContextVar[list[T] | None]) -> Iterator[list[T]]:
    found: list[T] = []
    with setting(variable, found):
        yield found


async def _noting(chunks: AsyncIterator[Any], finishes: list[str | None]) -> AsyncIterator[Any]:
    finishes.append(None)
    async for chunk in chunks:
        if chunk.choices and chunk.choices[0].finish_reason:
            finishes[-1] = chunk.choices[0].finish_reason
        yield chunk


def _install(handler: Any, util: Any) -> None:
    handle_stream, extract = handler.handle_stream.__func__, util._extract_custom_data.__func__

    def tapped_stream(cls: type, response: object, stream: Any, *more: Any, **options: Any) -> Any:
        finishes = _finishes.get()
        return handle_stream(
            cls, response, stream if finishes is None else _noting(stream, finishes), *more, **options
        )

    def tapped_result(cls: type, /, **given: Any) -> Any:
        if (errors := _errors.get()) is not None:
            errors.append(bool(result_is_error(given["result"])))
        return extract(cls, **given)

    handler.handle_stream, util._extract_custom_data = classmethod(tapped_stream), classmethod(tapped_result)


_install(ChatCmplStreamHandler, MCPUtil)
