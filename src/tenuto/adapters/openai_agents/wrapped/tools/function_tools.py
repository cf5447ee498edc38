"""A `FunctionTool`, whether it is made from a function, an agent or an MCP server's tool."""

import copy
import inspect
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import agents as sdk
from agents import tool as sdk_tool
from agents._function_tool_arguments import PreparedFunctionArguments
from agents.agent_tool_state import consume_agent_tool_run_result, get_agent_tool_state_scope
from agents.tool_context import ToolContext
from agents.util._approvals import evaluate_function_tool_approval

from tenuto.adapters.openai_agents.wrapped import taps
from tenuto.adapters.openai_agents.wrapped.tools import mcp_servers
from tenuto.adapters.openai_agents.wrapped.tools.calls import call
from tenuto.adapters.openai_agents.wrapped.tools.results import Results
from tenuto.domain.data.values import Json, JsonObject, encode, json_object, readable
from tenuto.domain.files import files_in
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import Arguments, NotPerformed
from tenuto.tools.native_files import described_if_files
from tenuto.wrapping.port import ToolInfo, ToolUse, Turn

_BINDS = "__agents_bind_function_tool__"  # Marks the SDK's invokers, which apply `failure_error_function`.


class _ReportedError(Exception):
    """A failure that came back as a result. It must not pass for the result of a `once` call."""

    def __init__(self, output: object) -> None:
        super().__init__(output)
        self.output = output


class _InnerApproval(Exception):
    """It fails the step: the model could do nothing about it."""


class _Signature:
    """The SDK's conversion of arguments, which `function_tool` keeps only in a closure."""

    def __init__(self, tool: sdk.FunctionTool, closure: dict[str, Any]) -> None:
        self._name, self._schema, self._prepare = tool.name, closure["schema"], closure["_prepare_arguments"]
        self.returns = self._schema.return_annotation

    @classmethod
    def of(cls, tool: sdk.FunctionTool) -> "_Signature | None":
        made = getattr(tool.on_invoke_tool, "_invoke_tool_impl", None)
        if not (inspect.isfunction(made) and hasattr(made, "__agents_prepare_arguments__")):
            return None
        return cls(tool, dict(inspect.getclosurevars(made).nonlocals))

    def convert(self, text: str) -> dict[str, Any]:
        prepared, signature = self._prepare(text, self._name), self._schema.signature
        takes_context = int(self._schema.takes_context)
        bound = signature.bind(*[None] * takes_context, *prepared.args, **prepared.kwargs)
        return dict(list(bound.arguments.items())[takes_context:])

    def prepared(self, values: dict[str, Any], text: str) -> PreparedFunctionArguments:
        """What makes the SDK pass these values on, and not convert the text again."""
        return PreparedFunctionArguments(
            self._prepare, text, *self._schema.to_call_args(SimpleNamespace(**values))
        )


def info_of(tool: sdk.FunctionTool) -> ToolInfo:
    signature = _Signature.of(tool)
    return ToolInfo(
        ToolSpec(tool.qualified_name, tool.description, tool.params_json_schema),
        (lambda given: signature.convert(encode(given))) if signature else None,
        tool.needs_approval is True,
        getattr(tool, "__wrapped__", None),
    )


def inner_approval(outer: str, inner: str) -> str:
    cure = f'list "{outer}" under approval instead, or wrap its agent too and make that a tool in a flow'
    return f'"{inner}" needs approval inside the tool "{outer}", where a run cannot wait; {cure}'


def recorded(tool: sdk.FunctionTool, turn: Turn, users_config: sdk.RunConfig) -> sdk.FunctionTool:
    """A copy whose approval and timeout have moved inside the recorded call."""

    async def invoke(context: ToolContext[Any], arguments: str) -> object:
        return await _Call(tool, context, arguments, users_config).through(turn)

    made = copy.copy(tool)
    made.on_invoke_tool, made.needs_approval = invoke, False
    made.timeout_seconds, made.timeout_error_function = None, None
    return made


class _Call:
    def __init__(
        self, tool: sdk.FunctionTool, context: ToolContext[Any], text: str, config: sdk.RunConfig
    ) -> None:
        self._tool, self._context, self._text, self._config = tool, context, text, config
        self._signature = _Signature.of(tool)
        agent = tool._agent_instance
        self._results = Results(self._signature.returns if self._signature else agent and agent.output_type)
        self._given = json_object(text or "{}")
        self._converted: dict[str, Any] | None = None
        self._live: tuple[Json, object] | None = None  # What the tool gave: as recorded, and as it was.
        self._told: Json = None

    async def through(self, turn: Turn) -> object:
        tool, context = self._tool, self._context
        try:
            self._converted = self._signature.convert(self._text) if self._signature else None
            if self._given is None:
                raise sdk.ModelBehaviorError(f"Invalid JSON input for tool {tool.name}")
        except Exception as error:
            if (told := await self._tell(error, is_handled=True)) is None:
                raise
            return self._as_error(told)
        if turn.is_once(tool.qualified_name):
            mcp_servers.refuse_retries(tool)
        verdict = await evaluate_function_tool_approval(tool, context, self._text, context.tool_call_id)
        info = replace(
            info_of(tool),
            validate=self._validate if self._signature else None,
            needs_approval=verdict.outcome != "invoke",
        )
        outcome = await call(
            turn, ToolUse(context.tool_call_id, info, self._given, self._run, lambda _: self._told)
        )
        if outcome.error:
            return self._as_error(
                outcome.error if outcome.told is None else Results(None).restored(outcome.told)
            )
        if self._live and self._live[0] == outcome.result:
            return self._live[1]
        return (
            readable(outcome.result) if files_in(outcome.result) else self._results.restored(outcome.result)
        )

    def _validate(self, given: JsonObject) -> dict[str, Any]:
        assert self._signature
        converted, self._converted = self._converted, None
        return (
            converted
            if converted is not None and given == self._given
            else self._signature.convert(encode(given))
        )

    async def _run(self, arguments: Arguments, _approved: bool) -> Json:
        context, text = self._context, self._text
        if arguments.given != self._given:
            context.tool_arguments = text = encode(arguments.given)
            await self._guard_the_edit()
        # An agent inside the tool inherits it, and its calls are a part of this one.
        outer, context.run_config = context.run_config, self._config
        if self._signature:
            context._function_tool_arguments = self._signature.prepared(arguments.values, text)
        try:
            output = await self._invoke(text)
        except Exception as error:
            told = await self._tell(error, is_handled=hasattr(self._tool.on_invoke_tool, _BINDS))
            self._told = None if told is None else Results(None).recorded(told)
            raise
        finally:
            context.run_config = outer
        if described := described_if_files(output):  # As text, since the SDK would print an object's repr.
            self._live = described, readable(described)
        else:
            self._live = self._results.recorded(output), output
        return self._live[0]

    async def _invoke(self, text: str) -> object:
        """Raises where the SDK would turn an exception or a timeout into text for the model."""
        tool, context = self._tool, self._context
        bare = sdk_tool.set_function_tool_failure_error_function(copy.copy(tool), None)
        bare.timeout_behavior, bare._is_agent_tool = "raise_exception", False
        if not hasattr(tool.on_invoke_tool, _BINDS):
            bare.on_invoke_tool = tool.on_invoke_tool  # A subclass's method keeps its own object.
        with taps.mcp_errors() as is_error:
            result = await sdk_tool._invoke_function_tool_with_metadata(
                function_tool=bare, context=context, arguments=text
            )
        if result.is_sdk_generated_error or (tool._mcp_tool_binding and any(is_error)):
            raise _ReportedError(result.output)
        scope = get_agent_tool_state_scope(context)
        paused = context.tool_call and consume_agent_tool_run_result(context.tool_call, scope_id=scope)
        if paused and paused.interruptions:
            raise _InnerApproval(inner_approval(tool.name, str(paused.interruptions[0].tool_name)))
        return result.output

    async def _tell(self, error: Exception, *, is_handled: bool) -> object:
        """What the SDK tells the model of the error, or None if it ends the run."""
        tool, context = self._tool, self._context
        if isinstance(error, _ReportedError):
            return error.output
        if isinstance(error, sdk.ToolTimeoutError) and error.tool_name == tool.name:
            if tool.timeout_behavior == "raise_exception":
                return None
            if not tool.timeout_error_function:
                return sdk_tool.default_tool_timeout_error_message(
                    tool_name=tool.name, timeout_seconds=error.timeout_seconds
                )
            told = tool.timeout_error_function(context, error)
            return await told if inspect.isawaitable(told) else told
        if not is_handled or isinstance(error, _InnerApproval):
            return None
        text = await sdk_tool.maybe_invoke_function_tool_failure_error_function(
            function_tool=tool, context=context, error=error
        )
        if text is not None and (log := getattr(tool.on_invoke_tool, "_on_handled_error", None)):
            log(tool, error, self._text, context)
        return text

    async def _guard_the_edit(self) -> None:
        """The tool's guardrails have seen only what the model asked for."""
        assert self._context.agent
        for guardrail in self._tool.tool_input_guardrails or ():
            data = sdk.ToolInputGuardrailData(context=self._context, agent=self._context.agent)  # type: ignore[arg-type]
            if (behavior := (await guardrail.run(data)).behavior)["type"] != "allow":
                self._told = str(
                    behavior.get("message") or f'guardrail "{guardrail.get_name()}" refused the call'
                )
                raise NotPerformed(self._told)

    def _as_error(self, told: object) -> object:
        """Keeps the SDK from holding the text to the tool's output schema."""
        setattr(self._context, sdk_tool._DEFAULT_FAILURE_HANDLED_ATTR, True)
        return told
