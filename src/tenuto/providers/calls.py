"""One live call to a provider, and the fault that is worth another try."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Self, TypeAlias

from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import TenutoError
from tenuto.domain.times import format_duration
from tenuto.domain.usage import Usage
from tenuto.providers.messages import ModelRequest, Reply


class TransientError(Exception):
    """A provider fault that time may cure: 429, 5xx, a timeout, a dropped or unfinished stream."""

    def __init__(
        self,
        message: str,
        *,
        retry_after_ms: int | None = None,
        maybe_billed: bool = False,
        usage: Usage | None = None,
        is_throttled: bool = False,
    ) -> None:
        super().__init__(message)
        self.is_throttled = is_throttled or retry_after_ms is not None  # It asks all callers for fewer calls.
        self.retry_after_ms = retry_after_ms
        self.maybe_billed = maybe_billed
        self.usage = usage  # What the failed call consumed, if the provider said.
        self.discarded: Reply | None = None  # What came of the reply, by which the call is priced.

    def discarding(self, reply: Reply) -> Self:
        self.discarded, self.usage = reply, reply.usage
        return self


class FaultyReplyError(TransientError):
    """A reply that cannot be used. The next may be fine, but each is billed, so only a few are asked for."""

    def __init__(self, message: str) -> None:
        super().__init__(message, maybe_billed=True)


class EmptyReplyError(FaultyReplyError):
    """A reply that came to a proper end without an answer."""


class ContextOverflow(TenutoError):
    """The request is longer than the model's context."""


@dataclass(frozen=True, slots=True)
class ModelCall:
    """One request to a provider, which the gateway found in no ledger."""

    agent: str
    profile: ModelProfile
    request: ModelRequest
    on_text: Callable[[str], None]
    step: str
    # The agent's recorded replies before this one: in this step, and in the run when this step began.
    earlier_in_step: tuple[Reply, ...]
    earlier_in_run: int
    run: str = ""
    attempt: int = 1  # The step's try.


# Raises TransientError, or a TenutoError for a fault that waiting cannot cure.
LiveCall: TypeAlias = Callable[[ModelCall], Awaitable[Reply]]


async def within_timeout(live: LiveCall, call: ModelCall) -> Reply:
    try:
        async with asyncio.timeout(call.profile.timeout_ms / 1000):
            return await live(call)
    except TimeoutError:
        limit = format_duration(call.profile.timeout_ms)
        raise TransientError(f"the reply was not complete after {limit}", maybe_billed=True) from None
