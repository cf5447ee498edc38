"""The sessions of patterns, each a workflow of the framework."""

from tenuto.adapters.maf.context import SessionContext
from tenuto.adapters.maf.muting import MutedSession, install_mute, mute, with_unmuted_tools
from tenuto.adapters.maf.orchestration import OrchestrationRun
from tenuto.adapters.session import OwnedSession
from tenuto.flows.plan import Orchestration
from tenuto.providers.clients import Providers
from tenuto.worker.agents.port import Gateways, Session, Task


class Workflows:
    def __init__(self, providers: Providers) -> None:
        self._providers = providers
        install_mute()

    def start(self, body: Orchestration, task: Task, gateways: Gateways) -> Session:
        context = SessionContext(task, with_unmuted_tools(gateways), self._providers)
        with mute.set():
            return MutedSession(OwnedSession(OrchestrationRun(context, body).events()))

    async def resume(self, body: Orchestration, task: Task, gateways: Gateways, state: bytes) -> Session:
        context = SessionContext(task, with_unmuted_tools(gateways), self._providers)
        with mute.set():
            run = OrchestrationRun(context, body)
            await run.restore(state)
        return MutedSession(OwnedSession(run.events()))
