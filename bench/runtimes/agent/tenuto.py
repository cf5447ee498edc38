"""Tenuto with its default settings: an agent `step` of a flow, or a Pydantic AI agent that is `wrapped`."""

from contextlib import asynccontextmanager

import tenuto
from bench.runtimes.agent import INSTRUCTIONS, MODEL, connection, look_up_async

_FLOW = {
    "name": "orders",
    "agents": {"helper": {"instructions": INSTRUCTIONS, "tools": ["look_up_async"]}},
    "definition": {
        "flowKind": "workflow",
        "steps": [{"id": "answer", "agent": "helper", "prompt": "${{ input }}"}],
    },
}


@asynccontextmanager
async def opened(store, style):
    if style == "wrapped":
        from bench.runtimes.agent.pydantic_ai import agent_with

        flow = tenuto.agent(agent_with(look_up_async))
        parts = {"agents": [flow]}
    else:
        flow = tenuto.load_flow(_FLOW)
        profile = {"provider": "openai", "model": MODEL, "base_url": connection()["base_url"]}
        parts = {"tools": [tenuto.tool(look_up_async)], "models": {"default": profile}}
    async with tenuto.Tenuto(store, settings=tenuto.Settings(), **parts) as app:

        async def ask(prompt):
            return (await app.run(flow, prompt)).output

        yield ask
