"""The border with a user's tool, which may raise anything."""

import asyncio
from collections.abc import Awaitable

from tenuto.control.leases import Lease
from tenuto.domain.errors import TenutoError
from tenuto.domain.limits import MAX_ERROR_CHARS
from tenuto.tools.base import ToolContext


def context_for(lease: Lease, idempotency_key: str) -> ToolContext:
    return ToolContext(idempotency_key, lease.run, lease.step, lease.attempt)


async def guarded(users_code: Awaitable[object]) -> object:
    """Whatever it raises comes out as an Exception, so that it can end only its own call."""
    try:
        return await users_code
    except (Exception, KeyboardInterrupt, GeneratorExit):
        raise
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise RuntimeError("something that the tool waited for was cancelled") from None
    except SystemExit as error:
        raise RuntimeError(f"the tool tried to exit the process, with {error.code!r}") from None
    except BaseException as error:
        raise RuntimeError(f"the tool raised {type(error).__name__}") from None


def failure_text(error: Exception) -> str:
    if isinstance(error, TenutoError):
        return error.info.message
    return f"{type(error).__name__}: {str(error)[:MAX_ERROR_CHARS]}".removesuffix(": ")
