"""The adapter port, on the Microsoft Agent Framework. It is imported when a pattern first needs it."""

from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING

from tenuto.adapters.maf.lone_turn import lone_turn
from tenuto.adapters.registry import unloadable
from tenuto.adapters.session import OwnedSession
from tenuto.domain.plumbing.threads import Lazy
from tenuto.flows.plan import AgentTurn
from tenuto.providers.clients import Providers
from tenuto.worker.agents.port import CheckpointError, Gateways, Session, Task

if TYPE_CHECKING:
    from tenuto.adapters.maf.workflows import Workflows

# Raise it when the workflows that we build, or what we keep beside their checkpoints, change.
_REVISION = 2


class MafAdapter:
    name = "maf"
    checkpoint_format = "maf-workflow-json"

    def __init__(self) -> None:
        core, patterns = version("agent-framework-core"), version("agent-framework-orchestrations")
        self.version = f"{_REVISION}+{core}+{patterns}"
        self._providers = Providers()
        self._workflows = Lazy(partial(_workflows, self._providers))

    async def start(self, task: Task, gateways: Gateways) -> Session:
        if isinstance(task.body, AgentTurn):
            return OwnedSession(lone_turn(task.body.agent, task, gateways, self._providers))
        return (await self._workflows.get()).start(task.body, task, gateways)

    async def resume(self, task: Task, gateways: Gateways, state: bytes) -> Session:
        if isinstance(task.body, AgentTurn):
            raise CheckpointError("a lone agent goes on from its recorded calls, and has no saved state")
        return await (await self._workflows.get()).resume(task.body, task, gateways, state)

    async def close(self) -> None:
        await self._providers.close()


def _workflows(providers: Providers) -> "Workflows":
    try:
        from tenuto.adapters.maf.workflows import Workflows
    except ImportError as error:
        raise unloadable("maf", error) from error
    return Workflows(providers)
