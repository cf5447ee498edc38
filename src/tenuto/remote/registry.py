"""The remote agents of one process, by name."""

from collections.abc import Collection, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from tenuto.control.dispatch.reports import Failed, Outcome, Parked, Succeeded
from tenuto.domain.config.remote_agents import RemoteAgent
from tenuto.domain.errors import Code, InvalidError, missing_extra
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.remote_tasks import ADAPTER, answer_tool, send_tool
from tenuto.flows.catalog import AgentSpec
from tenuto.network.clients import client_options
from tenuto.remote.cancelling import after_cancelling
from tenuto.remote.client.credentials import secrets_of
from tenuto.remote.messages import PARTS_SCHEMA
from tenuto.remote.sending import MessageTool
from tenuto.remote.turn import RemoteTurn
from tenuto.remote.watching import declining_if_refused, spaced
from tenuto.tools.base import Tool
from tenuto.worker.agents.guests import GuestTurn
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.backoff import waiting_for_servers

if TYPE_CHECKING:
    from tenuto.remote.client.connection import Connection

_OFFLINE = RemoteAgent.model_construct(url="")


class RemoteAgents:
    """With `offline`, no agent is contacted, and the toolbox lends a stand-in for each message."""

    def __init__(self, settings: Mapping[str, RemoteAgent], *, offline: bool = False) -> None:
        self._settings, self._is_offline = settings, offline
        self._connections: dict[str, Connection] = {}

    def specs(self, wrapped: Collection[str]) -> dict[str, AgentSpec]:
        """`wrapped` are the names that wrapped agents have taken."""
        if twice := sorted(self._settings.keys() & set(wrapped)):
            message = f"a wrapped agent and [a2a.{twice[0]}] have the same name; rename one of them"
            raise InvalidError(Code.INVALID_CONFIG, message)
        return {
            name: AgentSpec(
                ADAPTER, each.description, PARTS_SCHEMA if each.output == "parts" else each.output_schema
            )
            for name, each in self._settings.items()
        }

    def require(self, name: str) -> None:
        """Raises InvalidError unless this process can call that agent."""
        if self._is_offline or name in self._connections:
            return
        if not (settings := self._settings.get(name)):
            message = f'there is no remote agent "{name}"; add [a2a.{name}] with its url to tenuto.toml'
            raise InvalidError(Code.INVALID_CONFIG, message)
        if not find_spec("a2a"):
            raise missing_extra(f'remote agent "{name}"', "a2a")
        secrets_of(name, settings)
        client_options(settings.url)

    def connection(self, name: str) -> "Connection | None":
        self.require(name)
        if not self._is_offline and name not in self._connections:
            from tenuto.remote.client.connection import Connection

            self._connections[name] = Connection(name, self._settings[name])
        return self._connections.get(name)

    def tool(self, agent: str, name: str) -> Tool | None:
        """One of that agent's two, as far as finding a call's outcome needs it. Raises InvalidError."""
        if name not in (send_tool(agent), answer_tool(agent)):
            return None
        return MessageTool(agent, self.connection(agent), answers=name == answer_tool(agent))

    async def run(self, turn: GuestTurn) -> str:
        name = turn.agent.name
        if not self._is_offline and not self._connections:
            with turn.attempt.clock.paused():  # Importing the SDK takes a second.
                await off_loop(import_module, "tenuto.remote.client.connection")
        remote = RemoteTurn(turn, self._settings.get(name, _OFFLINE), self.connection(name))
        with declining_if_refused(name):
            return await waiting_for_servers(turn.attempt, remote.run())

    async def conclude(self, attempt: AttemptLease, outcome: Outcome) -> Outcome:
        outcome = spaced(attempt.lease, outcome) if isinstance(outcome, Parked) else outcome
        if not (isinstance(outcome, Succeeded | Failed) or attempt.lease.stopping):
            return outcome
        patience_ms = {name: each.retry_for_ms for name, each in self._settings.items()}
        return await after_cancelling(attempt, outcome, self.connection, patience_ms)

    async def close(self) -> None:
        for each in self._connections.values():
            await each.close()
