"""Between the framework's messages and ours.

The framework would answer an unknown tool, bad arguments or an empty reply by itself, unrecorded. So it is
shown every call as a call to one relay tool, and each response carries the real reply as its metadata.
"""

from collections.abc import Sequence

import pydantic_ai as pai

from tenuto.adapters import Message, Reply

RELAY_TOOL = "relay"


def from_reply(reply: Reply, place: int) -> pai.ModelResponse:
    """`place` keeps the framework's call ids distinct where a provider uses one again."""
    parts: list[pai.ModelResponsePart] = [
        pai.ToolCallPart(RELAY_TOOL, {"call_id": call.id}, f"{place}.{index}")
        for index, call in enumerate(reply.tool_calls)
    ]
    # With usage of its own, the framework does not count the words of the whole history to estimate it.
    usage = pai.RequestUsage(input_tokens=1)
    return pai.ModelResponse(
        parts or [pai.TextPart("answered")], usage=usage, metadata={"reply": reply.to_json()}
    )


def seen(agent: str, messages: Sequence[pai.ModelMessage]) -> list[Message]:
    parts = [part for message in messages for part in message.parts]
    results = {part.tool_call_id: str(part.content) for part in parts if isinstance(part, pai.ToolReturnPart)}
    said = [Message("user", str(part.content)) for part in parts if isinstance(part, pai.UserPromptPart)]
    for message in messages:
        if isinstance(message, pai.ModelResponse):
            reply = Reply.from_json((message.metadata or {})["reply"])
            said.append(reply.as_message(agent))
            for call, relayed in zip(reply.tool_calls, message.tool_calls, strict=True):
                said.append(Message("tool", results[relayed.tool_call_id], call_id=call.id))
    return said
