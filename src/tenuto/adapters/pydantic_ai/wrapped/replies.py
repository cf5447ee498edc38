"""The framework's requests and responses in our shape, and back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pydantic_ai as pai
from pydantic_ai.models import ModelRequestParameters

from tenuto.domain.data.repeated_keys import repeated_key
from tenuto.domain.data.values import Json, JsonObject, decode, encode
from tenuto.domain.usage import Usage
from tenuto.flows.catalog import ToolSpec
from tenuto.providers.messages import Message, ModelRequest, Reply, ToolCall
from tenuto.worker.model_calls.structured_output import misfit
from tenuto.wrapping.port import FINISHES

SCRIPTED_CALL = "scripted_output_"  # Begins the id of a call that stands for a script's text.


def request_of(
    messages: Sequence[pai.ModelMessage], parameters: ModelRequestParameters, tools: Mapping[str, str]
) -> ModelRequest:
    """It offers only `tools`, whose calls are recorded, so that `once` cannot name another to no effect."""
    offered = tuple(
        ToolSpec(tools[each.name], each.description or "", each.parameters_json_schema)
        for each in parameters.function_tools
        if each.name in tools
    )
    instructions = "\n\n".join(each.content for each in parameters.instruction_parts or ())
    return ModelRequest(tuple(said for each in messages for said in _said(each)), instructions, offered)


def reply_of(response: pai.ModelResponse, *, has_fallback: bool) -> Reply:
    """A reply that was cut off or refused fails the step, unless the user's fallback is to judge it."""
    used = response.usage
    usage = Usage(
        used.input_tokens,
        used.output_tokens,
        cached_tokens=used.cache_read_tokens,
        cache_write_tokens=used.cache_write_tokens,
        reasoning_tokens=used.output_reasoning_tokens or used.details.get("reasoning_tokens", 0),
    )
    return Reply(
        response.text or str((response.provider_details or {}).get("refusal", "")),
        _calls(response),
        "stop" if has_fallback else FINISHES.get(response.finish_reason, "stop"),
        response.model_name or "",
        usage if usage.tokens else None,
        extras=pai.ModelMessagesTypeAdapter.dump_python([response], mode="json", fallback=_kind_of),
        long_cache_tokens=used.cache_write_1h_tokens,
    )


def response_of(reply: Reply) -> pai.ModelResponse:
    with suppress(ValueError, LookupError):  # A script's reply, or one that this version cannot read.
        [response] = pai.ModelMessagesTypeAdapter.validate_python(reply.extras)
        if isinstance(response, pai.ModelResponse):
            for part, call in zip(response.tool_calls, reply.tool_calls, strict=True):
                part.tool_call_id = call.id
            return response
    calls = [pai.ToolCallPart(each.name, each.arguments, each.id) for each in reply.tool_calls]
    used = reply.usage or Usage()
    return pai.ModelResponse(
        [*([pai.TextPart(reply.text)] if reply.text else []), *calls],
        usage=pai.RequestUsage(input_tokens=used.input_tokens, output_tokens=used.output_tokens),
        model_name=reply.model or None,
    )


def as_output(
    response: pai.ModelResponse, parameters: ModelRequestParameters, call_id: str
) -> pai.ModelResponse:
    """A script gives the bare output as text. This puts it as the agent's output mode wants it."""
    if response.tool_calls or response.text is None:
        return response
    values: list[Json] = (
        [] if parameters.output_mode == "text" or parameters.allow_text_output else [response.text]
    )
    with suppress(ValueError):
        values.insert(0, decode(response.text))
    for value in values:
        for tool in parameters.output_tools:
            for shaped in _fitting(value, tool.parameters_json_schema):
                return replace(response, parts=[pai.ToolCallPart(tool.name, encode(shaped), call_id)])
    if parameters.output_object:
        for value in (*values, response.text):
            for shaped in _fitting(value, parameters.output_object.json_schema):
                return replace(response, parts=[pai.TextPart(encode(shaped))])
    return response


def _fitting(value: Json, schema: JsonObject) -> Iterator[Json]:
    """The framework puts what is no object under "response", and a member of a union under "result"."""
    shapes = [value, {"response": value}]
    members = schema.get("properties", {}).get("result", {}).get("anyOf", ())
    kinds = [each.get("properties", {}).get("kind", {}) for each in members]
    names = [name for kind in kinds for name in kind.get("enum") or [kind.get("const")]]
    shapes += [{"result": {"kind": name, "data": shape}} for name in names for shape in shapes]
    return (each for each in shapes if not misfit(schema, encode(each)))


def _said(message: pai.ModelMessage) -> Iterator[Message]:
    if isinstance(message, pai.ModelResponse):
        yield Message("assistant", message.text or "", tool_calls=_calls(message))
        return
    for part in message.parts:
        if isinstance(part, pai.ToolReturnPart):
            yield Message("tool", part.model_response_str(), call_id=part.tool_call_id)
        else:
            content: Any = getattr(part, "content", "")
            pieces = content if isinstance(content, list | tuple) else [content]
            text = "\n".join(each for each in pieces if isinstance(each, str))
            yield Message("system" if isinstance(part, pai.SystemPromptPart) else "user", text)


def _calls(response: pai.ModelResponse) -> tuple[ToolCall, ...]:
    return tuple(
        ToolCall(each.tool_call_id, each.tool_name, _arguments(each)) for each in response.tool_calls
    )


def _kind_of(value: object) -> str:
    """For an SDK's own object among the provider's details, which may hold a client and its key."""
    return f"<{type(value).__name__}>"


def _arguments(call: pai.ToolCallPart) -> str:
    """The framework's rendering would hide a repeated key, for which the call must be refused."""
    with suppress(ValueError, RecursionError):
        if isinstance(call.args, str) and repeated_key(call.args) is not None:
            return call.args
    return call.args_as_json_str()
