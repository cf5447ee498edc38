"""What a guest is given before its prompt, in a form that every framework and provider takes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tenuto.domain.data.values import digest, json_object
from tenuto.providers.messages import Message, ToolCall

_YOUR_TURN = Message("user", "It is your turn. Go on.")
_NOTED = Message("assistant", "(Noted.)")
_NOT_IN_NAMES = re.compile(r"[^a-zA-Z0-9_-]")
_LONGEST_NAME = 64
_ID_LENGTH = 9  # Mistral takes no other.


def conversation(earlier: Sequence[Message], own: Sequence[Message]) -> list[Message]:
    """By turns, from the user first and last. `earlier` is the thread's, and only that keeps its tool calls.

    The last is the prompt. Nothing of the thread is joined to it, so it is the same after a compaction.
    """
    said = [each for each in _with_new_ids(earlier) if each.role == "tool" or _says_something(each)]
    if said and said[-1].role == "user":
        said.append(_NOTED)
    texts = (Message(each.role, each.text, files=each.files) for each in own)
    prompts = [each for each in texts if each.role in ("user", "assistant") and _says_something(each)]
    merged = list(_by_turns([*said, *(prompts or [Message("user", "")])]))
    return [_YOUR_TURN] * (merged[0].role != "user") + merged + [_YOUR_TURN] * (merged[-1].role != "user")


def _says_something(message: Message) -> bool:
    return bool(message.text or message.files or message.tool_calls)


def _by_turns(messages: Sequence[Message]) -> Iterator[Message]:
    before = None
    for role, run in groupby(messages, lambda each: each.role):
        if (before, role) == ("tool", "user"):  # Some providers want a reply to each result.
            yield _NOTED
        alike = [*run]
        yield from alike if role == "tool" else [_joined(alike)]
        before = role


def _joined(messages: Sequence[Message]) -> Message:
    text = "\n\n".join(each.text for each in messages if each.text)
    files = tuple(file for each in messages for file in each.files)
    return Message(messages[0].role, text, tool_calls=messages[-1].tool_calls, files=files)


def _with_new_ids(messages: Sequence[Message]) -> Iterator[Message]:
    """A server may use an id again in any later reply, which frameworks and strict providers refuse."""
    ids: dict[str | None, str] = {}
    for place, message in enumerate(messages):
        if message.role == "tool":
            text = message.text if message.text.strip() else "(empty)"
            yield replace(message, text=text, call_id=ids[message.call_id])
        elif message.tool_calls:
            ids = {call.id: digest(f"{place} {n}")[:_ID_LENGTH] for n, call in enumerate(message.tool_calls)}
            yield replace(
                message, tool_calls=tuple(_valid(call, ids[call.id]) for call in message.tool_calls)
            )
        else:
            yield message


def _valid(call: ToolCall, call_id: str) -> ToolCall:
    """Servers refuse a history with a malformed call, even their own. Its result tells of the fault."""
    name = _NOT_IN_NAMES.sub("_", call.name)[:_LONGEST_NAME] or "_"
    return ToolCall(call_id, name, call.arguments if json_object(call.arguments) is not None else "{}")
