"""A `BaseTool` of LangChain: one made by `@tool`, a `StructuredTool`, a one-input `Tool` or a subclass."""

import asyncio
import dis
import json
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool, Tool
from langchain_core.tools.base import get_all_basemodel_annotations
from langsmith import tracing_context
from pydantic import BaseModel

from tenuto.domain.schemas.fields import written_name
from tenuto.tools.base import ToolContext, needs_run
from tenuto.tools.frameworks.definition import Converted, Definition, Schema, parameters_of, refuse_overrides
from tenuto.tools.python.annotations import hint_of, is_framework_context
from tenuto.tools.python.calling import is_async, whole_result


def read(tool: BaseTool) -> Definition:
    refuse_overrides(
        tool, tool.name, "langchain_core", "invoke", "ainvoke", "run", "arun", "_to_args_and_kwargs"
    )
    return _LangChainTool(tool)


class _LangChainTool(Definition):
    def __init__(self, tool: BaseTool) -> None:
        # It caches its schema. The user's own object is still the one that is called.
        self._tool = copy(tool)
        self.name, self.description = tool.name, tool.description
        self.function = _function_of(tool)
        self._model = _model_of(self._tool)
        hints = _hints(self.function) | (get_all_basemodel_annotations(self._model) if self._model else {})
        for name, hint in hints.items():
            if is_framework_context(hint) or hint is RunnableConfig:
                raise needs_run(tool.name, f'has LangChain fill in "{name}"')
        if self._model:
            self.schema = Schema.of_model(self._model, is_enforced=tool.args_schema is not None)
        elif isinstance(tool.args_schema, dict):
            self.schema = Schema(tool.args_schema)
        else:
            self.schema = Schema(
                {"properties": tool.args, "required": [*tool.args], "additionalProperties": False}
            )

    @property
    def result_type(self) -> Any:
        hint = super().result_type
        return Any if "langchain_core." in str(hint) or self._tool.response_format != "content" else hint

    def validate(self, text: str) -> Converted:
        values = self._with_defaults(BaseTool._to_args_and_kwargs(self._tool, json.loads(text), None)[1])
        if isinstance(self._tool, Tool) and len(values) != 1:
            raise ValueError("this kind of tool takes exactly one argument")
        model = self._model or BaseModel
        return Converted(values, {written_name(model, name): value for name, value in values.items()})

    async def call(self, values: dict[str, Any], context: ToolContext) -> object:
        tool = self._tool
        args, kwargs = (tuple(values.values()), {}) if isinstance(tool, Tool) else ((), values)
        prepared = _Prepared(
            name=tool.name,
            description=tool.description,
            callbacks=tool.callbacks,
            tags=tool.tags,
            metadata=tool.metadata,
            verbose=tool.verbose,
            response_format=tool.response_format,
            method=partial(self.function, *args, **kwargs),
        )
        start: Callable[[], object] = partial(
            prepared.arun if is_async(self.function) else prepared.run, values
        )
        blocks = not is_async(self.function)
        if not blocks and _only_calls_run(self.function):
            start, blocks = lambda: asyncio.run(prepared.arun(values)), True
        with tracing_context(enabled=False):  # Or LANGSMITH_TRACING would send the arguments away.
            return _as_data(await whole_result(start, is_async=not blocks))


class _Prepared(BaseTool):
    """One call whose arguments are already converted. It serves the tool's callbacks, and hides no error."""

    method: Any

    def _to_args_and_kwargs(
        self, tool_input: Any, tool_call_id: str | None
    ) -> tuple[tuple[()], dict[str, Any]]:
        return (), {}

    def _run(self, run_manager: Any = None) -> Any:
        takes = {each.name for each in parameters_of(self.method.func)} - self.method.keywords.keys()
        extra = {"run_manager": run_manager, "callbacks": run_manager.get_child()}
        return self.method(**{name: value for name, value in extra.items() if name in takes})

    async def _arun(self, run_manager: Any = None) -> Any:
        return await self._run(run_manager)


def _function_of(tool: BaseTool) -> Callable[..., Any]:
    """The user's code. As in LangChain's own async calls, the async form goes first."""
    kind = type(tool)
    if isinstance(tool, StructuredTool | Tool) and kind._arun in (StructuredTool._arun, Tool._arun):
        is_plain = kind._run in (StructuredTool._run, Tool._run)
        return tool.coroutine or (tool.func if is_plain else None) or tool._run
    return tool._run if kind._arun is BaseTool._arun or _is_unimplemented(tool._arun) else tool._arun


def _model_of(tool: BaseTool) -> type[BaseModel] | None:
    if isinstance(tool.args_schema, dict) or (tool.args_schema is None and isinstance(tool, Tool)):
        return None
    model = tool.get_input_schema()
    if not issubclass(model, BaseModel):
        raise TypeError(f'the args_schema of tool "{tool.name}" is of pydantic.v1; use pydantic.BaseModel')
    return model


def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    hints = {}
    for parameter in parameters_of(function):
        try:
            hints[parameter.name] = hint_of(function, parameter.annotation)
        except Exception:  # A name under TYPE_CHECKING. LangChain fills in no such parameter.
            continue
    return hints


def _is_unimplemented(method: Any) -> bool:
    """Whether it does nothing but raise. Trying it and then `_run` could repeat an effect."""
    return getattr(getattr(method, "__code__", None), "co_names", ()) == ("NotImplementedError",)


def _only_calls_run(method: Any) -> bool:
    """Whether this `_arun` calls the blocking `_run` and awaits nothing, as LangChain's guide has it."""
    code = getattr(method, "__code__", None)
    return (
        code is not None
        and "_run" in code.co_names
        and all(each.opname != "SEND" for each in dis.get_instructions(code))
    )


def _as_data(result: object) -> object:
    if isinstance(result, ToolMessage):
        if result.status == "error":
            raise RuntimeError(result.content)
        return result.content
    if isinstance(result, ToolOutputMixin):
        raise TypeError(
            f"it returned a {type(result).__name__}, which only LangGraph can act on; return data"
        )
    return result
