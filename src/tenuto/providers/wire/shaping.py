"""A request in the form that its service accepts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tenuto.domain.config.services import Service
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.data.values import (
    Json,
    JsonObject,
    as_text,
    digest,
    encode,
    fingerprint,
    json_object,
)
from tenuto.providers.messages import Message, ModelRequest, ToolCall
from tenuto.providers.services import service_of
from tenuto.providers.wire.parts import Part, Prompt, Result, Text, Thought, Turn
from tenuto.providers.wire.schemas import has_nullable_enum, is_strict, offerable

_NOT_IN_NAMES = re.compile(r"[^a-zA-Z0-9_-]")
_LONGEST_NAME = 64
# Chat Completions servers may read meaning into their own ids, so there only the length is held to.
_CHAT_CALL_ID = re.compile(r".{1,40}")
_SHORT_CALL_ID = re.compile(r"[a-zA-Z0-9]{9}")
_CALL_ID = re.compile(r"[a-zA-Z0-9_-]{1,60}")
_BLANK = "(empty)"
_ANTHROPIC_MAX_TOKENS = 16_384  # It has no default, and thinking counts toward the limit.
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class Shaper:
    """For one call.

    A provider refuses reasoning that another model wrote, and Anthropic also any that follows a changed
    conversation. So a reply's reasoning is recorded with a digest of all that came before it, and is sent
    back only behind the same. Ledgers hold that digest, so what goes into it must not change.
    """

    def __init__(self, profile: ModelProfile, service: Service, request: ModelRequest) -> None:
        self._profile = profile
        self._service = service
        self._request = request
        self._prefix = ""
        self._ids: dict[str | None, str] = {}
        self._sent_ids: set[str] = set()

    def prompt(self) -> Prompt:
        profile, service, request = self._profile, self._service, self._request
        fields = dict(profile.extra_body)
        if request.temperature is not None and service.api != "messages":  # That API refuses the field.
            fields["temperature"] = request.temperature
        instructions = _demand_schema(service, request, fields)
        tools = [offerable(tool, with_items=service.api != "messages") for tool in request.tools]
        offered = [[tool.name, tool.description, tool.parameters] for tool in tools]
        self._prefix = head = fingerprint(
            [profile.provider, profile.base_url, profile.model, instructions, offered]
        )
        turns, limit = self._turns(), _take_limit(service, request, fields)
        cache = service.cache if profile.prompt_cache and service.cache not in fields else None
        return Prompt(
            service, profile.model, instructions, turns, tools, limit, fields, cache, head[:32], self._prefix
        )

    def _turns(self) -> list[Turn]:
        turns: list[Turn] = []
        for message in self._request.messages:
            parts = self._parts(message)
            shown = [[each.digest, each.name] for each in message.media]
            self._prefix = digest(self._prefix + encode([message.role, *map(_fields, parts), *shown]))
            if message.role == "tool" and turns and turns[-1].role == "tool":
                parts = [*turns.pop().parts, *parts]
            turns.append(Turn(message.role, parts, message.media if message.role == "user" else ()))
        return turns

    def _parts(self, message: Message) -> list[Part]:
        if message.role == "tool":
            call_id = self._ids.get(message.call_id, str(message.call_id))
            return [Result(call_id, self._not_blank(message.text), message.media)]
        calls = [self._earlier_call(call) for call in message.tool_calls]
        # An adapter with a live call of its own may have put anything there.
        extras = message.extras if isinstance(message.extras, dict) else {}
        if extras.get("after") == self._prefix and extras["parts"].count(None) == len(calls):
            waiting = iter(calls)
            parts = [_restored(part) if part else next(waiting) for part in extras["parts"]]
            parts = [part for part in parts if not isinstance(part, Text) or part.text.strip()]
            if parts and not isinstance(parts[-1], Thought):  # Reasoning must lead to something.
                return parts
        said = message.text.strip() or not calls
        return [Text(self._not_blank(message.text)), *calls] if said else [*calls]

    def _earlier_call(self, call: ToolCall) -> ToolCall:
        """Servers refuse a history with a malformed call, even their own. Its result tells of the fault."""
        is_chat, is_new = self._service.api == "chat", call.id not in self._sent_ids
        if is_chat and self._service.short_call_ids:
            usable, start, length = is_new and _SHORT_CALL_ID.fullmatch(call.id), "", 9
        else:
            usable = _CHAT_CALL_ID.fullmatch(call.id) if is_chat else is_new and _CALL_ID.fullmatch(call.id)
            start, length = "call_", 24
        self._ids[call.id] = sent = call.id if usable else start + digest(self._prefix + call.id)[:length]
        self._sent_ids.add(sent)
        name = _NOT_IN_NAMES.sub("_", call.name)[:_LONGEST_NAME] or "_"
        return replace(
            call,
            id=sent,
            name=name,
            arguments=call.arguments if json_object(call.arguments) is not None else "{}",
        )

    def _not_blank(self, text: str) -> str:
        takes_blank = self._service.api == "chat" and not self._service.alternates
        return text if takes_blank or text.strip() else _BLANK


def recorded_reasoning(prompt: Prompt, parts: Sequence[Part]) -> Json:
    """A reply's `extras`. A tool call is recorded in the reply itself, and only keeps its place here."""
    if not any(isinstance(part, Thought) for part in parts):
        return None
    return {"after": prompt.digest, "parts": [None if isinstance(p, ToolCall) else _fields(p) for p in parts]}


def output_limit(profile: ModelProfile, request: ModelRequest) -> int | None:
    """The most tokens that the request lets the model write, if it says."""
    given = [request.max_output_tokens, *map(profile.extra_body.get, _LIMIT_FIELDS)]
    usual = _ANTHROPIC_MAX_TOKENS if service_of(profile).api == "messages" else None
    return min((each for each in given if isinstance(each, int) and each > 0), default=usual)


def _take_limit(service: Service, request: ModelRequest, fields: JsonObject) -> int | None:
    """The agent's limit. One in `extra_body` may lower it, and is then taken out: servers refuse two."""
    if not request.max_output_tokens:
        return _ANTHROPIC_MAX_TOKENS if service.api == "messages" else None
    others = [fields.pop(name, None) for name in _LIMIT_FIELDS]
    return min([request.max_output_tokens, *(n for n in others if isinstance(n, int) and n > 0)])


def _demand_schema(service: Service, request: ModelRequest, fields: JsonObject) -> str:
    """Adds the output's format to the fields, and gives the instructions, which hold any other schema."""
    if (schema := request.output_schema) is None:
        return request.instructions
    way, strict = service.output_format, is_strict(schema)
    is_particular = service.strict_formats_only or service.api == "messages"
    if (
        schema.get("type") != "object"
        or (request.tools and not service.format_beside_tools)
        or (is_particular and (not strict or has_nullable_enum(schema)))
    ):
        way = "words"
    if way != "json_schema":
        if way == "json_object" and service.api == "chat":
            fields["response_format"] = {"type": "json_object"}
        demand = f"Reply with nothing but JSON that fits this schema: {as_text(schema)}"
        return f"{request.instructions}\n\n{demand}".lstrip()
    shape = {"name": "reply", "schema": schema, "strict": strict}
    if service.api == "chat":
        fields["response_format"] = {"type": "json_schema", "json_schema": shape}
    elif service.api == "messages":
        wanted = {"format": {"type": "json_schema", "schema": schema}}
        fields["output_config"] = fields.get("output_config", {}) | wanted
    else:
        fields["text"] = fields.get("text", {}) | {"format": {"type": "json_schema", **shape}}
    return request.instructions


def _fields(part: Part) -> JsonObject:
    """What `dataclasses.asdict` gives, without its deep copy and without any file."""
    return {name: getattr(part, name) for name in part.__slots__ if name != "media"}


def _restored(part: JsonObject) -> Part:
    return Thought(**part) if "seal" in part else Text(**part)
