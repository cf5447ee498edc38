"""The provider's SDK and a loop, with no framework and no durability."""

import json
from contextlib import asynccontextmanager

from openai import AsyncOpenAI, OpenAI

from bench.runtimes.agent import INSTRUCTIONS, MODEL, connection, look_up

_PARAMETERS = {"type": "object", "properties": {"order": {"type": "string"}}, "required": ["order"]}
_FUNCTION = {"name": "look_up", "description": look_up.__doc__, "parameters": _PARAMETERS}
_REQUEST = {
    "model": MODEL,
    "tools": [{"type": "function", "function": _FUNCTION}],
    "stream": True,
    "stream_options": {"include_usage": True},
}


@asynccontextmanager
async def opened(store, style):
    create = (AsyncOpenAI if style == "async" else OpenAI)(**connection()).chat.completions.create

    async def deltas(messages):
        if style == "async":
            chunks = [chunk async for chunk in await create(messages=messages, **_REQUEST)]
        else:
            chunks = create(messages=messages, **_REQUEST)
        return [choice.delta for chunk in chunks for choice in chunk.choices]

    async def ask(prompt):
        messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": prompt}]
        pieces = [piece for delta in await deltas(messages) for piece in delta.tool_calls or ()]
        arguments = "".join(piece.function.arguments for piece in pieces)
        function = {"name": pieces[0].function.name, "arguments": arguments}
        messages += [
            {
                "role": "assistant",
                "tool_calls": [{"id": pieces[0].id, "type": "function", "function": function}],
            },
            {"role": "tool", "tool_call_id": pieces[0].id, "content": look_up(**json.loads(arguments))},
        ]
        return "".join(delta.content or "" for delta in await deltas(messages))

    yield ask
