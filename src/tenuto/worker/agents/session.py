"""An `agent` or `orchestration` step: an adapter's session, behind the gateways."""

from dataclasses import replace
from typing import Literal

from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import Lease
from tenuto.domain.data.values import as_text
from tenuto.domain.errors import TenutoError
from tenuto.flows.plan import Agent, AgentTurn, Orchestration
from tenuto.providers.calls import LiveCall
from tenuto.providers.messages import Message, ModelRequest, Reply
from tenuto.store.database import Transaction
from tenuto.store.tables import calls
from tenuto.worker.agents import checkpoints
from tenuto.worker.agents.guests import GuestGateway
from tenuto.worker.agents.hosting import LoneHost, run_with_own_adapter
from tenuto.worker.agents.port import Adapter, CheckpointError, Session, Task
from tenuto.worker.agents.readers import readers, require_readers
from tenuto.worker.agents.results import result
from tenuto.worker.agents.supervisor import Supervisor
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.interruptions import Wait, as_step_failure
from tenuto.worker.ledger import Ledger
from tenuto.worker.model_calls.gateway import ModelGateway
from tenuto.worker.model_calls.placing import with_attachments
from tenuto.worker.threads.memory import ThreadMemory, as_last_left
from tenuto.worker.tool_calls.gateway import ToolGateway, tool_gateway


class StepGateways:
    """The `Gateways` that an adapter is given for one attempt."""

    def __init__(self, attempt: AttemptLease, host: str, adapter: Adapter, ledger: Ledger) -> None:
        self.supervisor = Supervisor(attempt)
        self.models: dict[str, ModelGateway] = {}
        self.tools: dict[str, ToolGateway] = {}
        self.has_checkpoint = False
        self._attempt = attempt
        self._host = host
        self._adapter = adapter
        self._ledger = ledger
        self.calls_to_replay = 0  # From the step's checkpoint, or else from its start.

    async def admit(self, agent: Agent) -> None:
        attempt, ledger = self._attempt, self._ledger
        if agent.is_remote:
            self.models[agent.name] = GuestGateway(attempt, ledger, agent, attempt.services.remote().run)
        elif agent.wrapped or agent.adapter != self._host:
            guest = attempt.services.wrapped.run if agent.wrapped else run_with_own_adapter
            self.models[agent.name] = GuestGateway(attempt, ledger, agent, guest)
        else:
            self.models[agent.name] = ModelGateway(attempt, ledger, agent)
            self.tools[agent.name] = await tool_gateway(attempt, ledger, agent, agent.name)

    async def model(self, agent: str, request: ModelRequest, live: LiveCall) -> Reply:
        if (lease := self._attempt.lease).attach:
            request = with_attachments(request, lease.attach, history=2 * len(lease.conversation))
            if any(each.name == agent for each in readers(lease)):
                request = replace(request, attached=lease.attach)
        return await self.supervisor.guard(self.models[agent].reply, request, live)

    async def tool(self, agent: str, call_id: str) -> str:
        return await self.supervisor.guard(self.tools[agent].result, call_id)

    async def ask(self, key: str, kind: Literal["text", "planReview"], prompt: str) -> tuple[str, str]:
        answer = await self.supervisor.guard(self._attempt.ask, f"{kind}/{key}", kind, prompt, {})
        return answer.value, answer.comment or ""

    def wants_checkpoint(self) -> bool:
        """Once, when a long replay has caught up with the ledger."""
        return self.calls_to_replay >= checkpoints.WORTHWHILE_REPLAY and not self._ledger.unserved(
            self.models
        )

    async def save(self, state: bytes) -> None:
        self.calls_to_replay = 0
        await self.supervisor.guard(self.checkpoint, dict(self._ledger.position), state)

    async def checkpoint(self, position: dict[str, int], state: bytes) -> None:
        sealed = self._attempt.services.signer.seal(self._attempt.lease, self._adapter, position, state)
        await self._attempt.write(reports.save_checkpoint, sealed)
        self.has_checkpoint = True


async def run_agents(attempt: AttemptLease, body: AgentTurn | Orchestration) -> reports.Succeeded:
    lease, agents = attempt.lease, body.agents
    attempt.services.require_agents(agents, lease.model)
    if lease.attach:
        await require_readers(attempt)
    host = attempt.services.host_of(body)
    with attempt.clock.paused():
        adapter = await attempt.services.adapter(host) if host else LoneHost()
    rows, saved = await attempt.read(_past, lease) if lease.has_past else ([], None)
    ledger = Ledger(rows, lease.rejections)
    if lease.recall:
        attempt.memory = ThreadMemory(attempt, ledger, lease.recall)
        body = await as_last_left(attempt, lease.recall, body)
    gateways = StepGateways(attempt, host, adapter, ledger)
    for agent in agents:
        await gateways.admit(agent)
    offered = {
        each.name: gateways.tools[each.name].offered if each.name in gateways.tools else () for each in agents
    }
    task = Task(body, lease.input, _history(lease), offered, attempt.services.native_checkpoints)
    with attempt.clock.paused():  # An adapter may import its framework now.
        session = await _resumed(attempt, adapter, task, gateways, ledger, saved) if saved else None
        gateways.calls_to_replay = ledger.unserved(offered)
        session = session or await adapter.start(task, gateways)
    try:
        finished = await gateways.supervisor.drive(session)
    except Wait:
        # An empty checkpoint, which records the adapter version that the step began under.
        if not gateways.has_checkpoint:
            await gateways.checkpoint({}, b"")
        raise
    try:
        return result(body, ledger, finished.result())
    except TenutoError as error:
        raise as_step_failure(error) from None


def _past(tx: Transaction, lease: Lease) -> tuple[list[calls.CallRow], calls.Checkpoint | None]:
    return calls.in_force(tx, lease.run, lease.scope), calls.checkpoint(tx, lease.run, lease.step)


def _history(lease: Lease) -> tuple[Message, ...]:
    return tuple(
        message
        for prompt, files, agent, output in lease.conversation
        for message in (Message("user", prompt, files=files), Message("assistant", as_text(output), agent))
    )


async def _resumed(
    attempt: AttemptLease,
    adapter: Adapter,
    task: Task,
    gateways: StepGateways,
    ledger: Ledger,
    saved: calls.Checkpoint,
) -> Session | None:
    """The session at its checkpoint, or None when it must begin again and be fed from the ledger."""
    try:
        position, state = attempt.services.signer.open(attempt.lease, adapter, saved)
        if not ledger.reaches(position):
            raise CheckpointError("it lies beyond the calls in the ledger")
        gateways.has_checkpoint = True
        if not state or not task.native_checkpoints:
            return None
        ledger.position.update(position)
        return await adapter.resume(task, gateways, state)
    except CheckpointError as error:
        ledger.position.clear()
        gateways.has_checkpoint = False
        attempt.lease.attempt = await attempt.write(reports.reject_checkpoint, str(error))
        return None
