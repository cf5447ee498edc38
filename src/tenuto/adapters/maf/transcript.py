"""The conversation as one agent has heard it, in a form that strict providers accept.

Other agents speak as users and without their tool traffic, each call is followed by its result, and the
agent never follows itself. The framework carries only what agents say to each other.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

import agent_framework as maf

from tenuto.domain.data.values import Json, decode, encode
from tenuto.providers.messages import Message, Reply, ToolCall

_AUTHOR = "tenuto_author"
_EXTRAS = "tenuto_extras"
_YOUR_TURN = Message("user", "It is your turn. Go on.")


class Spoken(maf.Message):
    """Nobody changes it, so the framework's events and Magentic's rounds can share it and need no copy."""

    type = "message"

    def __deepcopy__(self, memo: object) -> Self:
        return self


def spoken(reply: Reply, author: str) -> maf.Message:
    """A manager is handed its own replies again, and so they keep their extras."""
    marks = {_AUTHOR: author} if reply.extras is None else {_AUTHOR: author, _EXTRAS: encode(reply.extras)}
    return Spoken("assistant", [reply.text], additional_properties=marks)


def heard_by(reader: str, messages: Iterable[maf.Message]) -> Iterator[Message]:
    for message in messages:
        marks, text = message.additional_properties, message.text
        if message.role == "user":
            yield Message("user", text)
        elif message.role == "assistant" and text:
            if (author := marks.get(_AUTHOR, reader)) != reader:
                yield Message("user", f"{author}: {text}", author)
            else:
                yield Message("assistant", text, reader, extras=decode(marks.get(_EXTRAS, "null")))


def to_send(transcript: Sequence[Message]) -> list[Message]:
    """With a word from the user wherever the agent would follow itself."""
    messages: list[Message] = []
    for message in transcript:
        if message.role == "assistant" and messages and messages[-1].role == "assistant":
            messages.append(_YOUR_TURN)
        messages.append(message)
    return messages if messages and messages[-1].role != "assistant" else [*messages, _YOUR_TURN]


def to_json(transcript: Iterable[Message]) -> Json:
    return [
        [m.role, m.text, m.author, [[c.id, c.name, c.arguments] for c in m.tool_calls], m.call_id, m.extras]
        for m in transcript
    ]


def from_json(saved: Json) -> list[Message]:
    return [
        Message(role, text, author, tuple(ToolCall(*call) for call in calls), call_id, extras)
        for role, text, author, calls, call_id, extras in saved
    ]
