"""What an agent or a workflow gives as its step's output, and the schema of that."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, get_args

import agent_framework as maf
from agent_framework._tools import _FUNCTION_INVOCATION_LIMIT_FALLBACK_TEXT
from pydantic import ValidationError

from tenuto.domain.data.values import JsonObject, encode
from tenuto.domain.errors import Code, TenutoError, field_problems
from tenuto.tools.python.json_schemas import result_schema
from tenuto.worker.model_calls import structured_output

_SAID = (str, maf.AgentResponse, maf.AgentResponseUpdate, maf.AgentExecutorResponse, maf.Message)
_OUT_OF = "Workflow terminated due to reaching maximum "


def agent_schema(shape: Any) -> JsonObject | None:
    """`shape` is a `response_format`: a model class, a JSON Schema, or a provider's wrapper around one."""
    if not isinstance(shape, Mapping):
        return (result_schema("response_format", shape) or {}) if isinstance(shape, type) else None
    shape = shape["format"] if isinstance(shape.get("format"), Mapping) else shape
    if shape.get("type") == "json_schema":
        return dict(shape.get("json_schema", shape).get("schema", {}))
    return {"text": None, "json_object": {"type": "object"}}.get(str(shape.get("type")), dict(shape))


def agent_output(response: maf.AgentResponse[Any], shape: Any) -> object:
    text = _text(response)
    if (schema := agent_schema(shape)) is None:
        return text
    try:
        value = response.value if response.value is not None else _parsed(text, shape)
    except ValidationError as error:
        why = "; ".join(field_problems(error))
    except ValueError as error:
        why = str(error)
    else:  # The framework checks a model class, and no schema.
        why = (isinstance(shape, Mapping) and structured_output.misfit(schema, encode(value))) or ""
        why = why or ("" if text else "it has no text")
    if why:
        raise TenutoError(Code.INVALID_MODEL_OUTPUT, f"the reply does not fit the response_format: {why}")
    return value


def workflow_schema(workflow: maf.Workflow) -> JsonObject | None:
    declared = [kind for each in workflow.get_output_executors() for kind in _yielded_by(each)]
    kinds = [str if _is_said(each) else each for each in declared]
    if set(kinds) <= {str}:
        return None
    try:
        return result_schema("the workflow", reduce(or_, kinds)) or {}
    except TypeError:
        return {}


def workflow_output(outputs: Sequence[object]) -> object:
    """`outputs` are those of the last superstep that gave any."""
    values = [_text(each) if _is_said(type(each)) or _are_messages(each) else each for each in outputs]
    if all(isinstance(each, str) for each in values):
        return "\n\n".join(str(each) for each in values if each)
    if len(values) > 1:
        what = f"the workflow ended with {len(values)} outputs at once, and a step has one"
        raise TenutoError(Code.AGENT_FAILED, f"{what}; join them in one executor, or choose with output_from")
    return values[0]


def _parsed(text: str, shape: Any) -> object:
    """A middleware that makes its own response gives it no format."""
    return maf.AgentResponse(messages=[maf.Message("assistant", [text])], response_format=shape).value


def _text(said: Any) -> str:
    said = said.agent_response if isinstance(said, maf.AgentExecutorResponse) else said
    if isinstance(said, str | maf.Message | maf.AgentResponseUpdate):
        return said if isinstance(said, str) else said.text
    messages: list[maf.Message] = said if isinstance(said, list) else said.messages
    text = "\n\n".join(each.text for each in _answer(messages) if each.text)
    if text == _FUNCTION_INVOCATION_LIMIT_FALLBACK_TEXT:
        raise TenutoError(Code.LIMIT_REACHED, "the agent reached its client's limit of tool calls")
    if text.startswith(_OUT_OF) and messages[-1].author_name == "magentic_manager":
        limit = text.removeprefix(_OUT_OF).rstrip(".")
        raise TenutoError(Code.LIMIT_REACHED, f"the Magentic manager reached its maximum {limit}")
    return text


def _answer(messages: list[maf.Message]) -> list[maf.Message]:
    """Without what an agent said on its way to a tool, unless it said nothing afterwards."""
    start = max((place for place, each in enumerate(messages) if each.role == "tool"), default=0)
    return messages[start:] if any(each.text for each in messages[start:]) else messages


def _yielded_by(executor: maf.Executor) -> list[Any]:
    if isinstance(executor, maf.WorkflowExecutor):
        inner = executor.workflow.get_output_executors() if executor.allow_direct_output else []
        return [kind for each in inner for kind in _yielded_by(each)]
    return list(executor.workflow_output_types)


def _is_said(kind: Any) -> bool:
    return (isinstance(kind, type) and issubclass(kind, _SAID)) or get_args(kind) == (maf.Message,)


def _are_messages(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, maf.Message) for each in value)
