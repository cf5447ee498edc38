"""The adapter port, on Pydantic AI. A checkpoint is the framework's message history, as JSON."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from typing import Any

import pydantic_ai as pai
from pydantic_ai.models.function import AgentInfo, FunctionModel

from tenuto.adapters import (
    AgentTurn,
    CheckpointError,
    Cue,
    Events,
    Finish,
    Gateways,
    ModelRequest,
    OwnedSession,
    Providers,
    Session,
    Task,
)
from tenuto.adapters.pydantic_ai.transcript import RELAY_TOOL, from_reply, seen

# Raise it when what we put into the framework's messages changes.
_REVISION = 1
# The gateway bounds tool rounds and spend, and says so in our words.
_NO_LIMITS = pai.UsageLimits(request_limit=None)


class PydanticAiAdapter:
    name = "pydantic-ai"
    checkpoint_format = "pydantic-ai-messages-json"

    def __init__(self) -> None:
        self.version = f"{_REVISION}+{version('pydantic-ai-slim')}"
        self._providers = Providers()

    async def start(self, task: Task, gateways: Gateways) -> Session:
        opening = pai.ModelRequest([pai.UserPromptPart(task.prompt)])
        return OwnedSession(self._turn(task, gateways, [opening]))

    async def resume(self, task: Task, gateways: Gateways, state: bytes) -> Session:
        try:
            messages = pai.ModelMessagesTypeAdapter.validate_json(state)
            said = seen("", messages)
        except (ValueError, LookupError, TypeError) as error:
            raise CheckpointError("the saved state cannot be read") from error
        if not said or said[0].text != task.prompt or said[-1].role != "tool":
            raise CheckpointError("the saved state does not fit this step")
        return OwnedSession(self._turn(task, gateways, messages))

    async def close(self) -> None:
        await self._providers.close()

    async def _turn(self, task: Task, gateways: Gateways, messages: list[pai.ModelMessage]) -> Events:
        # Without a yield inside: the framework's run must end in the task that began it.
        agent, called = self._agent(task, gateways), False
        async with agent.iter(message_history=messages, usage_limits=_NO_LIMITS) as run:
            # Its first-run banner would land in our output, and starts a daily check with its maker.
            run.ctx.deps.display_banner = None
            async for node in run:
                wanted = called and task.native_checkpoints and gateways.wants_checkpoint()
                if wanted and pai.Agent.is_model_request_node(node):
                    # The tools' results are still in the node, and not yet in the history.
                    state = pai.ModelMessagesTypeAdapter.dump_json([*run.all_messages(), node.request])
                    await gateways.save(state)
                called = pai.Agent.is_call_tools_node(node)
        yield Finish()

    def _agent(self, task: Task, gateways: Gateways) -> pai.Agent[Any, str]:
        assert isinstance(task.body, AgentTurn)
        spec, live = task.body.agent, partial(self._providers.call, Cue(task.prompt))

        async def respond(messages: Sequence[pai.ModelMessage], _: AgentInfo) -> pai.ModelResponse:
            request = ModelRequest.of(
                spec, (*task.history, *seen(spec.name, messages)), task.tools[spec.name]
            )
            return from_reply(await gateways.model(spec.name, request, live), len(messages))

        async def relay(call_id: str) -> str:
            return await gateways.tool(spec.name, call_id)

        schema = {"type": "object", "properties": {"call_id": {"type": "string"}}}
        tool: pai.Tool[Any] = pai.Tool.from_schema(relay, RELAY_TOOL, "", schema)
        agent = pai.Agent(FunctionModel(respond), name=spec.name, tools=[tool])
        agent.instrument = False  # Also in a program that instruments all its own agents.
        return agent
