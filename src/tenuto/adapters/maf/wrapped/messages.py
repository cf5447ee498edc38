"""Between a user's agent's messages and the ledger's."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from uuid import uuid4

import agent_framework as maf

from tenuto.domain.data.values import Json
from tenuto.domain.usage import Usage
from tenuto.flows.catalog import ToolSpec
from tenuto.providers.messages import Message, ModelRequest, Reply, ToolCall
from tenuto.providers.wire.usage import consistent
from tenuto.wrapping.port import FINISHES


def spec_of(tool: maf.FunctionTool) -> ToolSpec:
    return ToolSpec(tool.name, tool.description, tool.parameters())


def request_of(messages: Sequence[maf.Message], options: Mapping[str, Any]) -> ModelRequest:
    tools = (each for each in maf.normalize_tools(options.get("tools")) if isinstance(each, maf.FunctionTool))
    return ModelRequest(
        tuple(each for message in messages for each in _said(message)),
        str(options.get("instructions") or ""),
        tuple(map(spec_of, tools)),
        max_output_tokens=options.get("max_tokens"),
    )


def reply_of(response: maf.ChatResponse[Any]) -> Reply:
    parts = [each for message in response.messages for each in message.contents]
    refuses = any(each.additional_properties.get("model_output_kind") == "refusal" for each in parts)
    return Reply(
        response.text,
        tuple(map(_call, _calls_in(response.messages))),
        "refusal" if refuses else FINISHES.get(response.finish_reason, "stop"),
        response.model or "",
        _usage(response.usage_details or {}),
        extras=without_objects(
            response.to_dict() | {"additional_properties": response.additional_properties}
        ),
    )


def response_of(reply: Reply, live: maf.ChatResponse[Any] | None, shape: Any) -> maf.ChatResponse[Any]:
    """`live` is the client's own response, if the reply has just come from it."""
    response = live or _recorded(reply) or _rebuilt(reply)
    response._response_format = shape
    for content, call in zip(_calls_in(response.messages), reply.tool_calls, strict=True):
        content.call_id = call.id
    return response


def without_objects(value: object) -> Json:
    """An SDK's object may hold its client, and so a key."""
    return json.loads(json.dumps(value, default=lambda _: None, skipkeys=True), parse_constant=str)


def _recorded(reply: Reply) -> maf.ChatResponse[Any] | None:
    with suppress(Exception):  # It is scripted, or another version of the framework wrote it.
        response = maf.ChatResponse.from_dict(json.loads(json.dumps(reply.extras)))
        if response.text == reply.text and len(_calls_in(response.messages)) == len(reply.tool_calls):
            return response
    return None


def _rebuilt(reply: Reply) -> maf.ChatResponse[Any]:
    contents = [maf.Content.from_text(reply.text)] if reply.text or not reply.tool_calls else []
    for call in reply.tool_calls:
        contents.append(maf.Content.from_function_call(call.id, call.name, arguments=call.arguments))
    # Without an id, the framework's history takes a repeated reply for a duplicate and drops it.
    message = maf.Message("assistant", contents, message_id=uuid4().hex)
    finish: Any = "tool_calls" if reply.tool_calls else "stop"
    return maf.ChatResponse(messages=[message], model=reply.model, finish_reason=finish)


def is_said(message: maf.Message) -> bool:
    """Whether it is a message of ours, apart from any results in it. A user may send a file with no text."""
    is_bare_prompt = message.role == "user" and all(each.type == "text" for each in message.contents)
    return message.role == "assistant" or is_bare_prompt or bool(message.text)


def _said(message: maf.Message) -> Iterator[Message]:
    if message.role == "assistant":
        yield Message("assistant", message.text, tool_calls=tuple(map(_call, _calls_in([message]))))
    elif is_said(message):
        yield Message("system" if message.role == "system" else "user", message.text)
    for each in message.contents:
        if each.type == "function_result":
            yield Message("tool", str(each.result or ""), call_id=each.call_id)


def _calls_in(messages: Sequence[maf.Message]) -> list[maf.Content]:
    """Without those of hosted tools, which the provider has run."""
    calls = (each for message in messages for each in message.contents if each.type == "function_call")
    return [each for each in calls if not (each.informational_only or each.hosted)]


def _call(content: maf.Content) -> ToolCall:
    given = content.arguments or "{}"
    arguments = given if isinstance(given, str) else json.dumps(given, default=str)
    return ToolCall(content.call_id or "", content.name or "", arguments)


def _usage(counts: Mapping[str, Any]) -> Usage | None:
    def count(name: str) -> int:
        return int(counts.get(f"{name}_token_count") or 0)

    if not count("input"):
        return None
    # Some count reasoning in the total alone.
    outputs = max(count("output"), count("total") - count("input"))
    parts = count("cache_read_input"), count("cache_creation_input"), count("reasoning_output")
    return consistent(Usage(count("input"), outputs, None, *parts))
