"""An agent's tool calls. While the framework makes them, each tool is replaced by a stand-in.

The stand-in's `invoke` comes after all middleware, whoever added it. It has no approval flag, so the
framework makes the call, and the turn asks for the approval.
"""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import agent_framework as maf
from agent_framework._tools import _argument_comparison_token as snapshot
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from tenuto.adapters.maf.wrapped.messages import spec_of
from tenuto.adapters.maf.wrapped.scope import within
from tenuto.adapters.maf.wrapped.tools import results
from tenuto.adapters.maf.wrapped.tools.servers import sending_once
from tenuto.adapters.maf.wrapped.tools.state import ToolState
from tenuto.domain.data.copies import copied
from tenuto.domain.data.values import JsonObject
from tenuto.tools.base import Arguments
from tenuto.tools.native_files import described_if_files
from tenuto.wrapping.deps import TrackedDeps
from tenuto.wrapping.port import ToolInfo, ToolUse, Turn


def info_of(tool: maf.FunctionTool, agent: Any) -> ToolInfo:
    """Where rules may approve a call, only the call tells whether a person must."""
    needs_approval = tool.approval_mode == "always_require" and not _approval_rules(agent)
    return ToolInfo(spec_of(tool), partial(_validated, tool), needs_approval, tool.func)


@dataclass(slots=True)
class _Batch:
    """The calls of one reply."""

    calls: dict[str | None, maf.Content]
    tools: list[Any]  # The framework's own list, which a tool may change.
    session: TrackedDeps
    before_middleware: dict[str, object]  # A snapshot of each call's arguments.


class ToolCalls:
    """For one run of one agent."""

    def __init__(self, turn: Turn, member: str, agent: Any) -> None:
        self._turn = turn
        self._member = member
        self._agent = agent
        self._batch: _Batch

    def attach(self, client: Any) -> None:
        async def outermost(context: maf.FunctionInvocationContext, call_next: Any) -> None:
            """A middleware sees the tool's own flag. If it invokes the tool itself, that is recorded too."""
            if tool := getattr(context.function, "_stands_for", None):
                shown: Any = copy(tool)
                shown.invoke, context.function = partial(self._invoke, tool, context=context), shown
            context.tools = self._batch.tools
            self._batch.before_middleware[context.metadata["call_id"]] = snapshot(context.arguments)
            await call_next()

        client.function_middleware = [outermost, *client.function_middleware]
        for name in ("_get_response_with_function_invocation", "_stream_response_with_function_invocation"):
            setattr(client, name, partial(self._loop, getattr(client, name)))

    def _loop(self, really: Callable[..., Any], *, execute_function_calls: Any, **rest: Any) -> Any:
        execute = partial(self._execute, execute_function_calls, rest["invocation_session"])
        return really(execute_function_calls=execute, **rest)

    def _execute(
        self, really: Any, session: Any, *, function_calls: Sequence[maf.Content], options: dict[str, Any]
    ) -> Any:
        calls = (each.function_call or each for each in function_calls)  # An approval holds its call.
        tools = options.get("tools") or []
        state = TrackedDeps(session.state if session else {}, is_tracked=True)
        self._batch = _Batch({each.call_id: each for each in calls}, tools, state, {})
        stand_ins = [self._stand_in(each) for each in tools]
        return really(function_calls=function_calls, options=options | {"tools": stand_ins})

    def _stand_in(self, tool: Any) -> Any:
        if not isinstance(tool, maf.FunctionTool) or tool.name in {each.name for each in self._turn.handoffs}:
            return tool
        stand_in: Any = copy(tool)
        stand_in.approval_mode, stand_in._stands_for = "never_require", tool
        stand_in.invoke = partial(self._invoke, tool)
        return stand_in

    async def _invoke(
        self, tool: maf.FunctionTool, *, context: Any, arguments: Any = None, **_: object
    ) -> list[maf.Content]:
        tool_call_id, arguments = (
            context.metadata["call_id"],
            context.arguments if arguments is None else arguments,
        )
        batch, asked = self._batch, self._batch.calls[tool_call_id]
        is_as_asked = snapshot(arguments) == batch.before_middleware[tool_call_id]
        given = _as_json(asked.parse_arguments()) if is_as_asked else _as_json(arguments)
        tool._ensure_security_arguments_unchanged(context, tool._arguments_as_mapping(arguments))
        call = _Call(tool, context, given, tool._prepare_context_arguments(context, arguments))
        info = replace(
            info_of(tool, self._agent),
            validate=call.validate,
            needs_approval=await self._needs_approval(tool, asked),
        )
        run = partial(call.run, is_once=self._turn.is_once(tool.name))
        state = ToolState(batch.session, context, batch.tools)
        use = ToolUse(tool_call_id, info, given, run, results.told, state)
        outcome = await self._turn.tool(use, self._member)
        if outcome.told:
            raise call.raised or results.exception_from(outcome.told)
        return results.contents_from(outcome.error or outcome.result)

    async def _needs_approval(self, tool: maf.FunctionTool, asked: maf.Content) -> bool:
        if tool.approval_mode != "always_require":
            return False
        for rule in _approval_rules(self._agent):
            verdict = rule(asked)
            if await verdict if isinstance(verdict, Awaitable) else verdict:
                return False
        return True


@dataclass(slots=True)
class _Call:
    tool: maf.FunctionTool
    context: maf.FunctionInvocationContext
    given: JsonObject
    values: dict[str, Any]  # What the framework made of `given`. A second conversion might differ.
    raised: Exception | None = None

    def validate(self, given: JsonObject) -> dict[str, Any]:
        return _defaults(self.tool) | self.values if self._has_values(given) else _validated(self.tool, given)

    def _has_values(self, given: JsonObject) -> bool:
        """A person may have edited the arguments, and an earlier try may have changed the values."""
        return given == self.given and not self.raised

    async def run(self, arguments: Arguments, approved: bool, *, is_once: bool) -> object:
        tool, context, values, shown = self.tool, self.context, self.values, self.context.function
        if not self._has_values(arguments.given):
            values = tool._prepare_context_arguments(context, copied(arguments.given))
        # The framework's own parser would turn a `File` into the text of its repr.
        is_raw = (
            tool.result_parser is None and getattr(tool.invoke, "__func__", None) is maf.FunctionTool.invoke
        )
        how: dict[str, Any] = {"skip_parsing": True} if is_raw else {}
        try:
            with within(None), sending_once(is_once):
                result = await tool.invoke(
                    arguments=values, context=context, tool_call_id=context.metadata["call_id"], **how
                )
        except Exception as error:
            self.raised = error
            raise
        finally:
            context.function = shown
        return described_if_files(result) or results.to_json(results.parsed(result) if is_raw else result)


def _validated(tool: maf.FunctionTool, given: JsonObject) -> dict[str, Any]:
    return _defaults(tool) | tool._prepare_arguments(given)


def _defaults(tool: maf.FunctionTool) -> dict[str, Any]:
    """The framework leaves these to Python, but an approval and a business key must show them."""
    declared = tool.parameters().get("properties", {})
    parameters = inspect.signature(tool.func).parameters.values() if tool.func else ()
    return {
        each.name: each.default
        for each in parameters
        if each.name in declared
        and each.default is not each.empty
        and not isinstance(each.default, FieldInfo)
    }


def _as_json(arguments: object) -> JsonObject:
    given: JsonObject = to_jsonable_python(
        maf.FunctionTool._arguments_as_mapping(arguments) or {}, fallback=lambda each: type(each).__name__
    )
    return given


def _approval_rules(agent: Any) -> list[Callable[[maf.Content], object]]:
    deciders = (
        each
        for each in getattr(agent, "middleware", None) or ()
        if isinstance(each, maf.ToolApprovalMiddleware)
    )
    return [rule for each in deciders for rule in each.auto_approval_rules]
