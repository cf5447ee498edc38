"""The `openai` provider: the framework's Chat Completions client, on connections that sessions share."""

import os
import re
from typing import Any, Literal

import agent_framework as maf
from agent_framework.exceptions import ChatClientException
from agent_framework_openai import RawOpenAIChatCompletionClient
from openai import AsyncOpenAI

from tenuto.adapters.openai_errors import classify
from tenuto.adapters.strict_schema import is_strict
from tenuto.attempts.messages import Message, ModelRequest, Reply, ToolCall
from tenuto.attempts.port import ModelCall, TransientError
from tenuto.domain.config import key_variable
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.settings import ModelProfile
from tenuto.domain.usage import Usage
from tenuto.domain.values import as_text, decode, encode

# The SDK insists on a key, and would otherwise send OPENAI_API_KEY to any server.
_NO_KEY = "none"
_NOT_IN_NAMES = re.compile(r"[^a-zA-Z0-9_-]")


class OpenAIChat:
    def __init__(self) -> None:
        self._clients: dict[tuple[str | None, str | None, int], RawOpenAIChatCompletionClient[Any]] = {}

    async def call(self, call: ModelCall) -> Reply:
        key = _key(call.profile)
        client = self._client(call.profile, key)
        messages = [_message(message) for message in call.request.messages]
        options = _options(call.request, call.profile.model)
        try:
            async with client.get_response(messages, stream=True, options=options) as stream:
                async for update in stream:
                    if text := update.text:
                        call.on_text(text)
                response = await stream.get_final_response()
        except ChatClientException as error:
            raise classify(error.__cause__, call.profile, key) from None
        if response.finish_reason is None:
            raise TransientError(f'the reply of "{call.profile.model}" ended early', maybe_billed=True)
        return _reply(response, call.profile.model)

    async def close(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].client.close()

    def _client(self, profile: ModelProfile, key: str | None) -> RawOpenAIChatCompletionClient[Any]:
        place = (profile.base_url, key, profile.timeout_ms)
        if place not in self._clients:
            sdk = AsyncOpenAI(
                api_key=key or _NO_KEY,
                base_url=profile.base_url,
                max_retries=0,
                timeout=profile.timeout_ms / 1000,
            )
            self._clients[place] = RawOpenAIChatCompletionClient(profile.model, async_client=sdk)
        return self._clients[place]


def _key(profile: ModelProfile) -> str | None:
    if (variable := key_variable(profile)) is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        what = "holds a character that no key has" if key else "is not set"
        raise TenutoError(Code.INVALID_CONFIG, f'the key of "{profile.model}" is in {variable}, which {what}')
    return key


def _options(request: ModelRequest, model: str) -> Any:
    options: dict[str, Any] = {
        "model": model,
        "instructions": request.instructions,
        "temperature": request.temperature,
        "max_tokens": request.max_output_tokens,
        "tools": [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.parameters},
            }
            for t in request.tools
        ],
    }
    schema = request.output_schema
    if schema is not None and schema.get("type") == "object":
        shape = {"name": "reply", "schema": schema, "strict": is_strict(schema)}
        options["response_format"] = {"type": "json_schema", "json_schema": shape}
    elif schema is not None:  # The API takes a format only for an object.
        demand = f"Reply with nothing but JSON that fits this schema: {as_text(schema)}"
        options["instructions"] = f"{request.instructions}\n\n{demand}".lstrip()
    return options


def _message(message: Message) -> maf.Message:
    if message.role == "tool":
        result = maf.Content.from_function_result(str(message.call_id), result=message.text)
        return maf.Message("tool", [result])
    contents = [maf.Content.from_text(message.text)] if message.text or not message.tool_calls else []
    contents += map(_earlier_call, message.tool_calls)
    if reasoning := (message.extras or {}).get("reasoningDetails"):
        contents.insert(0, maf.Content.from_text_reasoning(protected_data=encode(reasoning)))
    return maf.Message(message.role, contents)


def _earlier_call(call: ToolCall) -> maf.Content:
    """Servers refuse a history with a malformed call, even their own. Its result tells of the fault."""
    try:
        well_formed = isinstance(decode(call.arguments), dict)
    except (ValueError, RecursionError):
        well_formed = False
    name = _NOT_IN_NAMES.sub("_", call.name)[:64] or "_"
    return maf.Content.from_function_call(call.id, name, arguments=call.arguments if well_formed else "{}")


def _reply(response: maf.ChatResponse[Any], asked_model: str) -> Reply:
    contents = [content for message in response.messages for content in message.contents]
    counts = response.usage_details or {}
    reasoning = [
        item for content in contents if content.protected_data for item in decode(content.protected_data)
    ]
    return Reply(
        text="".join(content.text or "" for content in contents if content.type == "text"),
        tool_calls=tuple(
            ToolCall(content.call_id or "", content.name or "", as_text(content.arguments or "{}"))
            for content in contents
            if content.type == "function_call"
        ),
        finish=_finish(response, contents),
        model=response.model or asked_model,
        usage=Usage(counts.get("input_token_count") or 0, counts.get("output_token_count") or 0)
        if counts
        else None,
        cached_tokens=counts.get("cache_read_input_token_count") or 0,
        extras={"reasoningDetails": reasoning} if reasoning else None,
    )


def _finish(
    response: maf.ChatResponse[Any], contents: list[maf.Content]
) -> Literal["stop", "length", "refusal"]:
    refused = any(content.additional_properties.get("model_output_kind") == "refusal" for content in contents)
    if refused or response.finish_reason == "content_filter":
        return "refusal"
    return "length" if response.finish_reason == "length" else "stop"
