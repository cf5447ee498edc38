"""An agent on its own. The gateways leave the framework nothing to decide here, so it is not asked."""

import asyncio
from functools import partial

from tenuto.adapters.session import Events
from tenuto.flows.plan import Agent
from tenuto.providers.clients import Providers
from tenuto.providers.cue import Cue
from tenuto.providers.messages import Message, ModelRequest
from tenuto.worker.agents.port import Finish, Gateways, Task


async def lone_turn(agent: Agent, task: Task, gateways: Gateways, providers: Providers) -> Events:
    live, tools = partial(providers.call, Cue(task.prompt)), task.tools.get(agent.name, ())
    messages = [*task.history, Message("user", task.prompt)]
    while (
        reply := await gateways.model(agent.name, ModelRequest.of(agent, messages, tools), live)
    ).tool_calls:
        async with asyncio.TaskGroup() as group:
            calls = [group.create_task(gateways.tool(agent.name, each.id)) for each in reply.tool_calls]
        messages.append(reply.as_message(agent.name))
        for asked, call in zip(reply.tool_calls, calls, strict=True):
            messages.append(Message("tool", call.result(), call_id=asked.id))
    yield Finish()
