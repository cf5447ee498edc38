"""An attempt's side of its lease: every write goes through it, and it checks the lease before each call."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.writer import Writer
from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import Lease, LeaseLost, Stopping
from tenuto.control.dispatch.placement import Poller
from tenuto.control.queries.observers import Observers
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import StoreError
from tenuto.domain.events import AnyPayload
from tenuto.domain.people.requests import Answer
from tenuto.files.library import Library
from tenuto.flows.plan import Agent, AgentTurn, Orchestration
from tenuto.providers.attachments.kinds import Kind
from tenuto.providers.calls import LiveCall
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.providers.profiles import Profiles, Provider
from tenuto.store.database import Barred
from tenuto.tools.base import Tool
from tenuto.tools.toolbox import Toolbox
from tenuto.worker.agents.checkpoints import Signer
from tenuto.worker.agents.port import Adapter
from tenuto.worker.file_room import FileRoom
from tenuto.worker.interruptions import Wait
from tenuto.worker.limits.keeper import Keeper
from tenuto.worker.probe import Probe
from tenuto.worker.stand_in import StandIn
from tenuto.worker.waiting_room import WaitingRoom
from tenuto.worker.work_clock import Alarm, WorkClock

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_STORE_RETRY_SECONDS = 0.5


class WrappedAgents(Protocol):
    async def run(self, turn: Any) -> str:
        """Runs a `GuestTurn`, and gives its final text."""

    def models_of(self, agent: str, chosen: str | None) -> dict[Provider, tuple[Kind, ...]]:
        """Those that it may call, each with the kinds of file that its client would drop."""

    def recalls(self, agent: str) -> str:
        """What it can be shown of a thread: "calls", "text" or "nothing"."""

    async def summarize(self, agent: str, turn: Any) -> Reply | None:
        """The reply of that agent's own model to a `GuestTurn`'s prompt. None if it has no model."""

    def tool_named(self, name: str, agent: str | None = None) -> Tool | None:
        """That agent's tool, or a `once` tool of any agent, as far as its `reconcile` needs it."""


class RemoteAgents(Protocol):
    async def run(self, turn: Any) -> str:
        """Runs a `GuestTurn`, and gives its final text."""

    def tool(self, agent: str, name: str) -> Tool | None:
        """The `once` tool of that name, if it sends to that agent."""

    async def conclude(self, attempt: "AttemptLease", outcome: reports.Outcome) -> reports.Outcome:
        """What to report. If the try ends, its tasks are cancelled first."""


class Memory(Protocol):
    async def send(
        self,
        agent: Agent,
        request: ModelRequest,
        live: LiveCall,
        call: Callable[[ModelRequest], Awaitable[T]],
    ) -> T:
        """Makes `call` with the thread's history put before the request's own messages."""

    async def member_holding(self, agent: Agent) -> str | None:
        """The agent that a wrapped one has handed the conversation to, in an earlier run."""


@dataclass(slots=True)
class Services:
    """What all the attempts of one worker share."""

    writer: Writer
    observers: Observers
    poller: Poller
    files: Library
    toolbox: Toolbox
    providers: Profiles
    signer: Signer
    adapter: Callable[[str], Awaitable[Adapter]]
    # Raises InvalidError unless this process has the agents' adapters and models, given the run's `--model`.
    require_agents: Callable[[Iterable[Agent], str | None], None]
    # The adapter that runs a step. It is empty for a lone wrapped agent, which needs none.
    host_of: Callable[[AgentTurn | Orchestration], str]
    wrapped: WrappedAgents
    remote: Callable[[], RemoteAgents]  # Made when a step first needs it.
    native_checkpoints: bool
    probe: Probe
    waiting_room: WaitingRoom
    limits: Keeper
    # The `once` calls in flight, each with the effect that it has claimed. A call outlives its attempt, so
    # that a late result is still recorded.
    flights: dict[asyncio.Task[Any], str | None] = field(default_factory=dict)
    alarm: Alarm = field(default_factory=Alarm)
    file_room: FileRoom = field(default_factory=FileRoom)
    # By run: a lock, so that only one call at a time polls a crowded budget.
    budget_lines: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    stand_in: StandIn | None = None  # Only in a replay.


class AttemptLease:
    __slots__ = (
        "clock",
        "effects",
        "events",
        "flights",
        "lease",
        "memory",
        "parking",
        "reported",
        "services",
        "stays",
    )

    def __init__(self, services: Services, lease: Lease) -> None:
        self.services = services
        self.lease = lease
        self.clock = WorkClock(lease.worked_ms, lease.timeout_ms, services.alarm)
        self.effects = lease.open_effects  # The step's own effects that were open or begun under this lease.
        self.flights: Sequence[asyncio.Task[Any]] = ()
        self.events: list[AnyPayload] = []  # These go in the same commit as the outcome.
        self.memory: Memory | None = None  # Set if its agents go on with a conversation of a thread.
        self.parking = False
        self.reported = False
        # Whether only this attempt knows what its last call taught. If it parked for a limit now, it would
        # spend its next turn on that same call, and so every turn.
        self.stays = False

    async def write(
        self, command: Callable[Concatenate[Batch, Lease, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        submit = self.services.writer.submit_for
        with self.clock.paused():  # A timeout would throw away the result that is being recorded.
            while True:
                committed = submit(self.lease.run, command, self.lease, *args, **kwargs)
                try:
                    return await committed
                except StoreError as error:
                    await outlast(error)

    async def read(self, query: Callable[..., T], *args: object) -> T:
        with self.clock.paused():
            while True:
                try:
                    return await self.services.observers.read(query, *args)
                except StoreError as error:
                    await outlast(error)

    def refuse_if_draining(self) -> None:
        if self.lease.stopping or self.lease.paused or not self.services.poller.accepting:
            raise Stopping

    async def confirm(self) -> None:
        """Raises LeaseLost if the lease is gone. It asks the store only if the lease may have expired."""
        if not self.services.poller.surely_holds(*self.lease.key):
            await self.write(reports.record_stream, ())

    async def ask(self, key: str, kind: str, prompt: str, details: JsonObject) -> Answer:
        answer = await self.write(reports.ask, key, kind, prompt, details)
        if isinstance(answer, str):
            raise Wait("input", [answer])
        return answer

    async def rest(self, seconds: float) -> None:
        """Sleeps without parking, and without counting as working time. For short waits."""
        with self.clock.paused():
            await asyncio.sleep(seconds)


async def outlast(error: StoreError) -> None:
    if isinstance(error, Barred):  # The step now belongs to a newer worker, or to the copy of the store.
        raise LeaseLost
    # Giving up would lose a result that was paid for, and the store may come back.
    log.warning("%s", error)
    await asyncio.sleep(_STORE_RETRY_SECONDS)
