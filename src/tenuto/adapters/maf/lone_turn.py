"""An agent on its own. The gateways leave the framework nothing to decide here, so it is not asked."""

from functools import partial

from tenuto.adapters.maf.tool_round import tool_results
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
        messages += [
            reply.as_message(agent.name),
            *await tool_results(gateways, agent.name, reply.tool_calls),
        ]
    yield Finish()
