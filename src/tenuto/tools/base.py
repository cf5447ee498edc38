"""What the tool gateway needs of any tool, Python or MCP."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tenuto.domain.config.rates import Limit
from tenuto.domain.contracts import ToolContract
from tenuto.domain.data.arguments import filled_from, same_arguments
from tenuto.domain.data.business_keys import KeyFormat
from tenuto.domain.data.masking import MASK, has_secrets, secret_paths
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.plumbing.variables import setting
from tenuto.domain.schemas.walk import part_at
from tenuto.domain.times import parse_duration, parse_retry_after
from tenuto.flows.catalog import ToolSpec

if TYPE_CHECKING:
    from tenuto.tools.approval.rule import Rule


class NotPerformed(Exception):
    """Raised by a `once` tool or its `reconcile` when the effect surely did not happen and never will."""


class Unavailable(Exception):
    """Raised by a tool, or its `reconcile`, to have an outage waited out as a provider's is.

    Args:
        retry_after: The least time before the next try: seconds, a timedelta, "30s" or an HTTP date.
        retry_for: How long the outage is waited out, before the step fails with `tool_unavailable`.
        maybe_performed: False only if this call surely had no effect. Otherwise a `once` call is in doubt.
    """

    def __init__(
        self,
        message: str = "",
        *,
        retry_after: float | str | timedelta | None = None,
        retry_for: float | str | timedelta = "6h",
        maybe_performed: bool = True,
    ) -> None:
        super().__init__(message)
        self.retry_after_ms = None if retry_after is None else _milliseconds(retry_after)
        self.retry_for_ms = _milliseconds(retry_for)
        self.maybe_performed = maybe_performed is not False


def _milliseconds(duration: float | str | timedelta) -> int:
    if isinstance(duration, str) and (ms := parse_retry_after(duration)) is not None:
        duration = ms / 1000
    duration = duration.total_seconds() if isinstance(duration, timedelta) else duration
    # A time that was worked out from a date may have passed already.
    return parse_duration(max(duration, 0) if isinstance(duration, int | float) else duration)


class ServerAway(TenutoError):
    """A tool's server takes no call for now. Unless `maybe_performed`, this one surely did not act.

    It is no NotPerformed, since it says nothing about an earlier call that is being reconciled.
    """

    def __init__(
        self,
        message: str,
        server: str,
        retry_for_ms: int,
        *,
        retry_after_ms: int | None = None,
        maybe_performed: bool = False,
        is_throttled: bool = False,
    ) -> None:
        super().__init__(Code.TOOL_UNAVAILABLE, message)
        self.server = server
        self.retry_for_ms = retry_for_ms
        self.retry_after_ms = retry_after_ms
        self.maybe_performed = maybe_performed
        self.is_throttled = is_throttled  # It has asked all its callers for fewer calls.


class ToolAway(ServerAway):
    """A Python tool has raised Unavailable. `server` is the tool's name."""


class AgentAway(ServerAway):
    """`server` is the name of a remote agent."""


@dataclass(frozen=True, slots=True)
class ToolContext:
    """Given to a tool that has a parameter of this type. The model never sees that parameter."""

    idempotency_key: str
    run_id: str
    step: str
    attempt: int

    @staticmethod
    def current() -> "ToolContext":
        """For a wrapped agent's tool, whose parameters are its framework's business."""
        if context := _current.get():
            return context
        raise LookupError("ToolContext.current() works only inside a tool of a wrapped agent")


_current: ContextVar[ToolContext | None] = ContextVar("tool_context", default=None)


def calling_with(context: ToolContext) -> AbstractContextManager[None]:
    return setting(_current, context)


# Set while a wrapped agent runs. It may raise to keep a guarded tool from being called as a plain function.
plain_call_check: ContextVar[Callable[["Tool"], None] | None] = ContextVar("plain_call_check", default=None)


def checking_plain_calls(check: Callable[["Tool"], None]) -> AbstractContextManager[None]:
    return setting(plain_call_check, check)


class WrongArguments(TenutoError):
    def __init__(self, tool: str, problems: list[str], names: Collection[str] = ()) -> None:
        super().__init__(Code.INVALID_ARGUMENTS, f'wrong arguments for "{tool}": {"; ".join(problems)}')
        self.names = names  # The parameters at fault, as far as they are known.


def needs_run(tool: str, why: str) -> TypeError:
    """The refusal of a tool that works only inside a run of its own framework."""
    advice = "wrap the whole agent with tenuto.agent(...), or write the tool as a function with @tenuto.tool"
    return TypeError(f'tool "{tool}" {why}, so only that framework can call it; {advice}')


@dataclass(frozen=True, slots=True)
class Arguments:
    """Those of one call. Only `given` is ever converted: converting twice turns 12 EUR into 120000 cents."""

    given: JsonObject  # As the caller wrote them.
    shown: JsonObject  # What the tool gets, as JSON: converted, with defaults, and with secrets masked.
    values: dict[str, Any]  # What the tool gets. It may change them, so they serve one call.


class Tool(ABC):
    spec: ToolSpec
    once: bool
    approval: bool  # Whether every call needs one.
    rule: "Rule | None" = None
    key: KeyFormat | None = None
    former_names: tuple[str, ...] = ()
    limit: Limit | None = None
    reconciles = False  # Whether `find_outcome` can tell anything.
    is_recorded = False  # Whether a past run's record stands in for its body.

    @property
    def contract(self) -> ToolContract:
        key = self.key.text if self.key else None
        return ToolContract(
            self.spec.parameters, self.once, key, self.approval, self.rule.stated if self.rule else None
        )

    @cached_property
    def _may_take_secrets(self) -> bool:
        return has_secrets(self.spec.parameters)

    def prepare(self, given: JsonObject, shown_before: JsonObject | None = None) -> Arguments:
        """Raises WrongArguments. With `shown_before`, a default such as a fresh id is as it was then."""
        for path in secret_paths(self.spec.parameters, given) if self._may_take_secrets else ():
            if part_at(given, path) == MASK:
                problem = "is the mask of a secret; pass the secret itself, as text"
                raise WrongArguments(self.spec.name, [f"{'.'.join(map(str, path))}: {problem}"])
        arguments = self._convert(given)
        if shown_before is not None and not same_arguments(arguments.shown, shown_before):
            with suppress(WrongArguments):
                pinned = self.prepare(filled_from(given, shown_before))
                if same_arguments(pinned.shown, shown_before):
                    return pinned
        return arguments

    @abstractmethod
    def _convert(self, given: JsonObject) -> Arguments:
        """Raises WrongArguments."""

    @abstractmethod
    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        """Calls the tool, without blocking the event loop."""

    def for_agents(self) -> "Tool":
        """The same tool, with the result that an agent is told, where that is more than a step's output."""
        return self

    async def find_outcome(self, arguments: Arguments, context: ToolContext) -> object | None:
        """The result of an earlier call, or None when that cannot be told. May raise NotPerformed."""
        return None
