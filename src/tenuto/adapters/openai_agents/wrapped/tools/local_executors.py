"""The other tools that run in this process: shells, patches, and those that take free text."""

import copy
import inspect
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from types import SimpleNamespace
from typing import Any

import agents as sdk
from agents.run_internal.tool_execution import (
    format_shell_error,
    normalize_apply_patch_result,
    normalize_shell_output,
)
from agents.util._approvals import evaluate_needs_approval_setting
from pydantic import TypeAdapter

from tenuto.adapters.openai_agents.wrapped.tools.calls import call
from tenuto.domain.data.values import Json, JsonObject, as_text
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import Arguments
from tenuto.tools.python.threads import in_thread
from tenuto.wrapping.port import ToolInfo, ToolUse, Turn

_TEXT, _TEXTS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}
_PARAMETERS: dict[type, JsonObject] = {
    sdk.ShellTool: {"commands": _TEXTS},
    sdk.LocalShellTool: {"command": _TEXTS},
    sdk.ApplyPatchTool: {"type": _TEXT, "path": _TEXT},
    sdk.CustomTool: {"input": _TEXT},
}
_SHELL_RESULT = TypeAdapter(sdk.ShellResult)


def info_of(tool: Any) -> ToolInfo | None:
    """None for a tool that runs at the provider."""
    known = next((each for kind, each in _PARAMETERS.items() if isinstance(tool, kind)), None)
    if not known or (isinstance(tool, sdk.ShellTool) and not tool.executor):
        return None
    parameters = {"type": "object", "properties": known, "required": [*known]}
    return ToolInfo(ToolSpec(tool.name, "", parameters), needs_approval=_approval_setting(tool) is True)


def recorded(tool: Any, turn: Turn) -> Any:
    if not (info := info_of(tool)):
        return tool
    made, executor = copy.copy(tool), _Executor(tool, info, turn)
    if _approval_setting(tool):
        made.needs_approval = False
    if isinstance(tool, sdk.ApplyPatchTool):
        made.editor = SimpleNamespace(
            create_file=executor.patch, update_file=executor.patch, delete_file=executor.patch
        )
    elif isinstance(tool, sdk.CustomTool):
        made.on_invoke_tool = executor.custom
    else:
        made.executor = executor.shell if isinstance(tool, sdk.ShellTool) else executor.local_shell
    return made


def _approval_setting(tool: Any) -> Any:
    """A tool with `on_approval` decides by itself, before the call reaches Tenuto."""
    return False if getattr(tool, "on_approval", None) else getattr(tool, "needs_approval", False)


class _Executor:
    def __init__(self, tool: Any, info: ToolInfo, turn: Turn) -> None:
        self._tool, self._info, self._turn = tool, info, turn
        self._patched: set[str] = set()

    async def shell(self, request: sdk.ShellCommandRequest) -> sdk.ShellResult | str:
        data = request.data

        async def run(given: JsonObject) -> Json:
            asked = replace(request, data=replace(data, action=sdk.ShellActionRequest(**given)))
            result = await _called(self._tool.executor, asked)
            if not isinstance(result, sdk.ShellResult):
                return str(result)
            return asdict(replace(result, output=[normalize_shell_output(each) for each in result.output]))

        result = await self._call(data.call_id, asdict(data.action), run, request.ctx_wrapper, data.action)
        is_structured = isinstance(result, dict) and "output" in result
        return _SHELL_RESULT.validate_python(result) if is_structured else as_text(result)

    async def local_shell(self, request: sdk.LocalShellCommandRequest) -> str:
        data = request.data

        async def run(given: JsonObject) -> object:
            edited = data.model_copy(update={"action": data.action.model_copy(update=given)})
            return await _called(self._tool.executor, replace(request, data=edited))

        # For this tool the SDK ends the run on an exception, and has no way to report a denial.
        use = self._use(data.call_id, data.action.to_dict(), run, self._info)
        outcome = await call(self._turn, replace(use, told=lambda _: None))
        return outcome.error or as_text(outcome.result)

    async def patch(self, operation: sdk.ApplyPatchOperation) -> sdk.ApplyPatchResult:
        call_id = str(operation.call_id)
        if call_id in self._patched:  # It would share the first one's approval and idempotency key.
            raise RuntimeError(f"{operation.path} was not changed: send one operation in each call")
        self._patched.add(call_id)

        async def run(given: JsonObject) -> Json:
            edited = replace(operation, **given)
            result = await _called(getattr(self._tool.editor, edited.type), edited)
            return asdict(normalize_apply_patch_result(result) or sdk.ApplyPatchResult())  # type: ignore[arg-type]

        given = {name: getattr(operation, name) for name in ("type", "path", "diff", "move_to")}
        result = await self._call(call_id, given, run, operation.ctx_wrapper, operation)
        if isinstance(result, dict) and result.keys() == {"status", "output"}:
            return sdk.ApplyPatchResult(**result)
        return sdk.ApplyPatchResult(output=as_text(result))

    async def custom(self, context: Any, text: str) -> str:
        async def run(given: JsonObject) -> str:
            return str(await _called(self._tool.on_invoke_tool, context, given["input"]))

        return as_text(await self._call(context.tool_call_id, {"input": text}, run, context, text))

    async def _call(
        self, call_id: str, given: JsonObject, run: Callable[..., Any], context: object, asked: object
    ) -> Json:
        needed = await evaluate_needs_approval_setting(_approval_setting(self._tool), context, asked, call_id)
        outcome = await call(
            self._turn, self._use(call_id, given, run, replace(self._info, needs_approval=needed))
        )
        if outcome.error:  # The SDK tells the model its text, and marks the call as failed.
            raise RuntimeError(outcome.told or outcome.error)
        return outcome.result

    def _use(self, call_id: str, given: JsonObject, run: Callable[..., Any], info: ToolInfo) -> ToolUse:
        async def with_values(arguments: Arguments, _approved: bool) -> object:
            return await run(arguments.values)

        return ToolUse(call_id, info, given, with_values, format_shell_error)


async def _called(function: Callable[..., object], *arguments: object) -> object:
    """The SDK would run a blocking function on the event loop, which other runs share."""
    work = partial(function, *arguments)
    result = work() if inspect.iscoroutinefunction(function) else await in_thread(work)
    return await result if inspect.isawaitable(result) else result
