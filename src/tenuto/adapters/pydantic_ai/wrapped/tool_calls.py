"""Calls of tools and output functions, handed to the turn."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import pydantic_ai as pai
from pydantic import ValidationError
from pydantic_ai.capabilities import Hooks
from pydantic_ai.toolsets import ToolsetTool

from tenuto.adapters.pydantic_ai.wrapped import arguments, results, run_effects
from tenuto.adapters.pydantic_ai.wrapped.arguments import Converter, Values
from tenuto.adapters.pydantic_ai.wrapped.inspection import DeclaredTools, leaves, overrides
from tenuto.domain.data.masking import masked, without_secrets
from tenuto.domain.data.values import Json, JsonObject, decode, encode, map_texts, readable
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import Arguments, NotPerformed
from tenuto.wrapping.port import ApprovalNeeded, ToolInfo, ToolUse, Turn

Context = pai.RunContext[Any]
_TOLD_BY_THE_FRAMEWORK = (pai.ModelRetry, pai.ToolFailed, pai.RunCancelled, ValidationError)
_ERROR_HOOKS = (
    "on_tool_execute_error",
    "wrap_tool_execute",
    "on_output_process_error",
    "wrap_output_process",
)


@dataclass
class Call:
    """One call, whose arguments the framework has validated and the user's hooks may have changed."""

    call_id: str | None
    info: ToolInfo
    given: JsonObject
    values: dict[str, Any]
    ctx: Context
    invoke: Callable[[dict[str, Any], Context], Awaitable[object]]
    check: Callable[..., object] | None = None  # The tool's `args_validator`.
    ask_handlers: Callable[[pai.ApprovalRequired], Awaitable[object]] | None = None  # None is no answer.
    _has_run: bool = field(default=False, init=False)
    _effects: JsonObject = field(default_factory=dict, init=False)
    _record: Json = field(default=None, init=False)
    _result: object = field(default=None, init=False)

    async def through(self, turn: Turn) -> object:
        # Showing an `Iterable` argument would use it up.
        self.values = {
            key: list(each) if isinstance(each, Iterator) else each for key, each in self.values.items()
        }
        info = replace(self.info, validate=self._convert)
        outcome = await turn.tool(ToolUse(self.call_id, info, self.given, self._run, self._told))
        if not self._has_run:
            await run_effects.replay(outcome.told or results.effects_in(outcome.result), self.ctx)
        if outcome.told:
            is_live = isinstance(self._result, Exception) and not isinstance(self._result, _TOLD_AS_RECORDED)
            raise self._result if is_live else results.restored_error(outcome.told)  # type: ignore[misc]
        if outcome.error:
            raise pai.ToolFailed(outcome.error.removeprefix("Error: "))
        is_own = self._has_run and self._record == outcome.result
        if is_own and not isinstance(self._result, Exception | Iterator):
            return self._result
        return results.restored(outcome.result, self.info.function)

    def _convert(self, given: JsonObject) -> dict[str, Any]:
        if given == self.given and not self._has_run:
            return Values(self.values, self.info.spec.parameters)
        assert self.info.validate
        return self.info.validate(given)

    async def _run(self, converted: Arguments, approved: bool) -> Json:
        assert isinstance(converted.values, Values)
        values = converted.values.native
        effects = run_effects.RunEffects(self.ctx, approved=approved or self.ctx.tool_call_approved)
        if values is not self.values:
            await self._check_edit(values, effects.ctx)
        had_run, self._has_run = self._has_run, True
        try:
            self._result = results.described(await self._invoke(values, effects.ctx))
        except pai.CallDeferred as deferred:  # It may have started a job, so it must not run again.
            self._result = deferred
        except pai.ApprovalRequired:
            self._has_run = had_run
            raise ApprovalNeeded from None
        except Exception as error:
            self._result = error
            raise
        finally:
            self._effects = effects.close()
        self._record = results.recorded(self._result, self._effects)
        return self._record

    async def _invoke(self, values: dict[str, Any], ctx: Context) -> object:
        """A call that asks for approval goes to the user's own handler first, as in the framework alone."""
        try:
            return await self.invoke(values, ctx)
        except pai.ApprovalRequired as asked:
            if ctx.tool_call_approved or not self.ask_handlers:
                raise
            answer = await self.ask_handlers(asked)
            if answer is None:
                raise
        if isinstance(answer, pai.ToolDenied):
            raise NotPerformed(answer.message)
        return await self.invoke(values, replace(ctx, tool_call_approved=True))

    async def _check_edit(self, values: dict[str, Any], ctx: Context) -> None:
        try:
            if self.check and inspect.isawaitable(checking := self.check(ctx, **values)):
                await checking
        except (pai.ModelRetry, pai.ToolFailed) as error:
            raise NotPerformed(error.message) from None

    def _told(self, error: Exception) -> Json:
        if isinstance(error, NotPerformed):
            error = self._result = pai.ToolFailed(str(error))
        if not (isinstance(error, _TOLD_BY_THE_FRAMEWORK) or _may_be_handled(self.ctx)):
            return None
        scrub = partial(without_secrets, self.info.spec.parameters, self.given)
        return map_texts(results.recorded_error(error), scrub) | self._effects


# The model reads these, so they are rebuilt from the record in a live call too: secrets are masked there.
_TOLD_AS_RECORDED = (pai.ModelRetry, pai.ToolFailed, ValidationError)


class ToolCalls:
    """For one turn."""

    def __init__(self, turn: Turn, declared: DeclaredTools) -> None:
        self.turn = turn
        # The name of each tool that comes through here, and our name for it.
        self.recorded: dict[str, str] = {}
        self.guardable: set[str] = set()  # The model's names for those tools.
        self._validators: dict[int, object] = {}  # Theirs, by id. A tool keeps its own under any name.
        # By call id: the arguments that validation was given, and what it made of them.
        self.raw: dict[str, str | JsonObject] = {}
        self.validated: dict[str, JsonObject] = {}
        self._declared = declared
        self._to_approve: set[tuple[int, str | None]] = set()

    def note(self, tools: dict[str, ToolsetTool[Any]]) -> None:
        run_here = {name: tool for name, tool in tools.items() if tool.tool_def.kind != "external"}
        self.recorded |= {name: self._declared.name_of(name, tool) for name, tool in run_here.items()}
        self._validators |= {id(each.args_validator): each.args_validator for each in run_here.values()}
        self.turn.lists(self.recorded.values())

    def is_noted(self, name: str, tool: ToolsetTool[Any]) -> bool:
        return name in self.recorded or id(tool.args_validator) in self._validators

    async def call(
        self, toolset: pai.AbstractToolset[Any], name: str, values: dict[str, Any], ctx: Context, tool: Any
    ) -> object:
        if any(each.name == name for each in self.turn.handoffs):
            return await toolset.call_tool(name, values, ctx, tool)
        call_id, parameters = ctx.tool_call_id or "", tool.tool_def.parameters_json_schema
        given, now = as_object(self.raw.get(call_id)), arguments.snapshot(values, parameters)
        given = arguments.with_changes(given, self.validated.get(call_id, {}), now)
        info = ToolInfo(
            ToolSpec(self._declared.name_of(name, tool), tool.tool_def.description or "", parameters),
            Converter(tool.args_validator, parameters, ctx.validation_context),
            (ctx.run_step, call_id) in self._to_approve,
            _function_of(tool),
        )

        async def invoke(values: dict[str, Any], ctx: Context) -> object:
            return await toolset.call_tool(name, values, ctx, tool)

        call = Call(call_id, info, given, values, ctx, invoke, tool.args_validator_func)
        call.ask_handlers = partial(self._ask_handlers, ctx, pai.ToolCallPart(name, given, call_id))
        return await call.through(self.turn)

    async def resolve(self, ctx: Context, requests: pai.DeferredToolRequests) -> pai.DeferredToolResults:
        """A call that needs approval is let through to `call`, which waits for a person."""
        self._to_approve.update((ctx.run_step, each.tool_call_id) for each in requests.approvals)
        async with asyncio.TaskGroup() as group:
            calls = {
                each.tool_call_id: group.create_task(self._ask(ctx, each, requests.metadata))
                for each in requests.calls
            }
        # Nothing would stop a call that does not come through here, so it is not let through.
        denial = pai.ToolDenied("This tool needs an approval, which cannot be asked for.")
        return requests.build_results(
            calls={key: each.result() for key, each in calls.items()},
            approvals={
                each.tool_call_id: each.tool_name in self.guardable or denial for each in requests.approvals
            },
        )

    async def _ask_handlers(
        self, ctx: Context, call: pai.ToolCallPart, asked: pai.ApprovalRequired
    ) -> object:
        """An approval with other arguments is left to a person, since the call is recorded with these."""
        assert ctx.root_capability
        metadata = {call.tool_call_id: asked.metadata} if asked.metadata else {}
        requests = pai.DeferredToolRequests(approvals=[call], metadata=metadata)
        answers = await ctx.root_capability.handle_deferred_tool_calls(ctx, requests=requests)
        answer = answers.to_tool_call_results().get(call.tool_call_id) if answers else None
        is_open = (ctx.run_step, call.tool_call_id) in self._to_approve
        return None if is_open or getattr(answer, "override_args", None) is not None else answer

    async def _ask(self, ctx: Context, call: pai.ToolCallPart, metadata: dict[str, Any]) -> Json:
        tool = ctx.tools.get(call.tool_name)
        shown = masked(tool.parameters_json_schema if tool else {}, as_object(call.args))
        prompt = f"What is the result of {call.tool_name} with {readable(shown)}?"
        if noted := metadata.get(call.tool_call_id):
            prompt += f" The tool noted: {readable(results.recorded(noted, {}))}"
        return await self.turn.ask(f"{ctx.run_step}/{call.tool_call_id}", prompt, None)


def as_object(given: object) -> JsonObject:
    try:
        found = decode(given if isinstance(given, str) else encode(given))
    except (ValueError, TypeError):  # A hook has made values of what is no JSON.
        return {}
    return found if isinstance(found, dict) else {}


def _function_of(tool: Any) -> object:
    while hasattr(tool, "source_tool"):
        tool = tool.source_tool
    return getattr(getattr(getattr(tool, "call_func", None), "__self__", None), "function", None)


def _may_be_handled(ctx: Context) -> bool:
    """Whether the user has code that could catch a tool's exception, and let the turn go on."""
    return any(
        overrides(each, "get_wrapper_toolset", *_ERROR_HOOKS)
        or (isinstance(each, Hooks) and any(map(each._registry.get, _ERROR_HOOKS)))  # noqa: SLF001
        for each in leaves(ctx.root_capability)
        if not type(each).__module__.startswith("tenuto.")
    )
