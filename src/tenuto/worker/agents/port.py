"""The adapter port: all that an agent framework and the rest of Tenuto know of each other.

An adapter runs the agent loop and nothing else. It sends every model call, tool call and request to a person
through the gateways, which own the ledger, retries, budgets, approvals, schemas and public events.

A gateway never raises into a framework, because frameworks swallow exceptions. When an attempt must wait or
fail, the call just does not return, and the session is interrupted.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import AgentTurn, Orchestration
from tenuto.providers.calls import LiveCall
from tenuto.providers.messages import Message, ModelRequest, Reply


class CheckpointError(Exception):
    """The adapter cannot resume from this state. The message is public, so must not quote the framework."""


class Gateways(Protocol):
    async def model(self, agent: str, request: ModelRequest, live: LiveCall) -> Reply:
        """The agent's next reply. Its tool call ids are distinct, and a final text fits `outputSchema`.

        The request ends with the turn's earlier replies, each followed by one result for each of its calls.
        """

    async def tool(self, agent: str, call_id: str) -> str:
        """What to tell the model of that call in the agent's latest reply: its result or its error."""

    async def ask(self, key: str, kind: Literal["text", "planReview"], prompt: str) -> tuple[str, str]:
        """A person's answer and comment. `key` names the request, and must be the same in every process."""

    def wants_checkpoint(self) -> bool:
        """Whether a state that is saved now would spare more work than it costs."""

    async def save(self, state: bytes) -> None:
        """Makes `state` the step's checkpoint. Call it only while no other call is under way,
        and every tool call of the replies so far has its result.
        """


@dataclass(frozen=True, slots=True)
class Task:
    body: AgentTurn | Orchestration
    prompt: str
    history: tuple[Message, ...]  # The conversation before the prompt; only for a lone agent.
    tools: Mapping[str, tuple[ToolSpec, ...]]  # By agent, under names that providers accept.
    native_checkpoints: bool


@dataclass(frozen=True, slots=True)
class Finish:
    """How a session ended. The turns and outputs are read from the ledger, not from the framework."""

    stop_reason: Literal["completed", "stopPhrase", "maxTurns"] = "completed"


class Session(Protocol):
    async def step(self) -> Finish | None:
        """Runs on to the framework's next event; None means that there is more. Raises TenutoError.

        The first task to call it owns the framework's event stream, and any other is rejected.
        """

    async def interrupt(self) -> None:
        """Stops all the session's work. It is called last on every session, however that ended."""


class Adapter(Protocol):
    name: str
    version: str  # Changes whenever a checkpoint of the former version might be misread.
    checkpoint_format: str

    async def start(self, task: Task, gateways: Gateways) -> Session: ...

    async def resume(self, task: Task, gateways: Gateways, state: bytes) -> Session:
        """Goes on from a state whose signature and version were verified. Raises CheckpointError."""

    async def close(self) -> None:
        """Releases the connections that its sessions shared."""
