"""The two ends of a guest's turn that are adapters: a guest that has one, and a host for a lone guest."""

from dataclasses import replace
from functools import partial
from typing import Literal

from tenuto.flows.plan import HANDED_OFF, AgentTurn
from tenuto.providers.calls import LiveCall, ModelCall
from tenuto.providers.clients import Providers
from tenuto.providers.cue import Cue
from tenuto.providers.messages import Message, ModelRequest, Reply
from tenuto.worker.agents.guests import GuestTurn, InnerGateway, outcome_of
from tenuto.worker.agents.port import CheckpointError, Finish, Gateways, Session, Task
from tenuto.worker.agents.repeats import Repeats
from tenuto.worker.model_calls.placing import with_attachments
from tenuto.worker.tool_calls.gateway import ToolGateway, tool_gateway


async def run_with_own_adapter(turn: GuestTurn) -> str:
    """For a flow's agent whose `adapter` is not the one that runs its orchestration."""
    attempt, agent, lane = turn.attempt, turn.agent, turn.lane(turn.agent.name)
    with attempt.clock.paused():
        adapter = await attempt.services.adapter(agent.adapter)
    tools = await tool_gateway(attempt, turn.ledger, agent, lane, Repeats(turn).separate_from)
    body = AgentTurn(replace(agent, output_schema=turn.output_schema))
    task = Task(body, turn.prompt, turn.history, {agent.name: (*tools.offered, *turn.handoffs)}, False)
    outcome_of(await turn.supervisor.drive(await adapter.start(task, _GuestGateways(turn, tools))))
    return turn.ledger.served(lane)[-1].reply.text


class _GuestGateways:
    def __init__(self, turn: GuestTurn, tools: ToolGateway) -> None:
        self._turn = turn
        self._models = InnerGateway(turn, turn.agent.name)
        self._tools = tools

    async def model(self, agent: str, request: ModelRequest, live: LiveCall) -> Reply:
        async def scripted_by_host(call: ModelCall) -> Reply:
            return await (self._turn.live if call.profile.provider == "script" else live)(call)

        turn = self._turn
        if turn.files:
            request = with_attachments(request, turn.files, history=len(turn.history))
        handoffs = frozenset(each.name for each in turn.handoffs)
        request = replace(request, control_tools=handoffs, attached=turn.attached)
        return await turn.supervisor.guard(self._models.reply, request, scripted_by_host)

    async def tool(self, agent: str, call_id: str) -> str:
        if (handoff := self._turn.handed_off) and any(call.id == call_id for call in handoff.tool_calls):
            return HANDED_OFF
        return await self._turn.supervisor.guard(self._tools.result, call_id)

    async def ask(self, key: str, kind: Literal["text", "planReview"], prompt: str) -> tuple[str, str]:
        turn = self._turn
        key = f"{kind}/{turn.lane(turn.agent.name)}/{key}"
        answer = await turn.supervisor.guard(turn.attempt.ask, key, kind, prompt, {})
        return answer.value, answer.comment or ""

    def wants_checkpoint(self) -> bool:
        return False

    async def save(self, state: bytes) -> None:
        """The step's checkpoint is the host's. A guest goes on from its recorded calls."""


class LoneHost:
    """The adapter of an `agent` step whose agent is wrapped. It asks for one turn, and loads no framework."""

    name, version, checkpoint_format = "wrapped", "1", "none"

    async def start(self, task: Task, gateways: Gateways) -> Session:
        return _OneTurn(task, gateways)

    async def resume(self, task: Task, gateways: Gateways, state: bytes) -> Session:
        raise CheckpointError("a wrapped agent goes on from its recorded calls, and has no saved state")

    async def close(self) -> None:
        """It holds no connection."""


class _OneTurn:
    def __init__(self, task: Task, gateways: Gateways) -> None:
        self._task = task
        self._gateways = gateways

    async def step(self) -> Finish:
        task, [agent] = self._task, self._task.body.agents
        request = ModelRequest.of(agent, (*task.history, Message("user", task.prompt)), ())
        await self._gateways.model(agent.name, request, partial(Providers().call, Cue(task.prompt)))
        return Finish()

    async def interrupt(self) -> None:
        """Cancelling `step` has stopped all that it began."""
