"""The border with a user's tool, which may raise anything."""

import asyncio

from tenuto.control.leases import Lease
from tenuto.domain.errors import TenutoError
from tenuto.domain.limits import MAX_ERROR_CHARS
from tenuto.domain.values import JsonObject
from tenuto.tools.base import Tool, ToolContext


def context_for(lease: Lease, idempotency_key: str) -> ToolContext:
    return ToolContext(idempotency_key, lease.run, lease.step, lease.attempt)


async def invoke(tool: Tool, arguments: JsonObject, context: ToolContext) -> object:
    """Whatever the tool raises comes out as an Exception, so that it can end only its own call."""
    try:
        return await tool.invoke(arguments, context)
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise RuntimeError("something that the tool waited for was cancelled") from None
    except SystemExit as error:
        raise RuntimeError(f"the tool tried to exit the process, with {error.code!r}") from None


def failure_text(error: Exception) -> str:
    if isinstance(error, TenutoError):
        return error.info.message
    return f"{type(error).__name__}: {str(error)[:MAX_ERROR_CHARS]}".removesuffix(": ")
