"""The parts of one process, wired together. Each is made when it is first needed."""

import asyncio
import math
import os
import secrets
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from tenuto.adapters.registry import load_adapter
from tenuto.adapters.requirements import Requirements, host_of
from tenuto.control.commit.state_cache import Plans
from tenuto.control.commit.writer import Writer
from tenuto.control.dispatch.placement import Poller
from tenuto.control.dispatch.substrate import Substrate
from tenuto.control.queries.observers import Observers
from tenuto.control.reading.states import ReadStates
from tenuto.control.run_control import RunControl
from tenuto.delivery.relay import Relay
from tenuto.domain.config.rates import Limit
from tenuto.domain.config.settings import ModelProfile, Settings
from tenuto.domain.errors import Code, NotFoundError, StoreError, missing_extra
from tenuto.domain.plumbing.threads import Lazy, resolve_names_apart
from tenuto.files.library import Library
from tenuto.providers.profiles import Profiles
from tenuto.store.database import Barred, Database, NoStore, NotYet, Transaction
from tenuto.store.maintenance import seal
from tenuto.store.opening import files_folder, open_database
from tenuto.store.waiting import open_patiently
from tenuto.substrates.builtin import BuiltinSubstrate
from tenuto.telemetry.reporter import Reporter
from tenuto.tools.python.loading import load_tools
from tenuto.tools.toolbox import Toolbox
from tenuto.worker.agents.checkpoints import Signer
from tenuto.worker.agents.port import Adapter
from tenuto.worker.attempt_lease import Services
from tenuto.worker.limits.keeper import Keeper
from tenuto.worker.waiting_room import WaitingRoom
from tenuto.worker.worker import Worker
from tenuto.wrapping.agent import WrappedAgent
from tenuto.wrapping.registry import Registry, load_agents

if TYPE_CHECKING:
    from tenuto.api.for_server.sso import SingleSignOn
    from tenuto.remote.registry import RemoteAgents

T = TypeVar("T")


class Runtime:
    """Each part is made after the parts that it needs, so they are closed in the reverse order."""

    def __init__(
        self, settings: Settings, tools: Sequence[object], agents: Sequence[WrappedAgent] = ()
    ) -> None:
        self.settings = settings
        self.plans = Plans()
        self.providers = Profiles(settings.models)
        self.given_tools = tools
        self.given_agents = agents
        self._adapters: dict[str, Lazy[Adapter]] = {}
        self._opened = AsyncExitStack()
        self._closed = False
        self._database: Database | None = None
        self._keeping = threading.Lock()
        self._store_failed_at = -math.inf

    def choose_model(self, choice: str, configured: Mapping[str, ModelProfile]) -> None:
        """Applies `--model`. Call it before any other part is made, since those keep the profiles.

        `configured` are the profiles as tenuto.toml has them: a run with another model starts from those.
        """
        self.providers = Profiles(configured, choice)

    @property
    def database(self) -> Database:
        return self._database or self._keep(self._open())

    @cached_property
    def observers(self) -> Observers:
        observers = Observers(self.database, self.settings.public_url)
        self._opened.push_async_callback(observers.close)
        return observers

    @cached_property
    def states(self) -> ReadStates:
        states = ReadStates(self.observers, self.plans)
        self._opened.callback(states.clear)
        return states

    @cached_property
    def reporter(self) -> Reporter:
        reporter = Reporter(self.observers)
        self._opened.push_async_callback(reporter.close)
        reporter.turn_on(self.settings)
        return reporter

    @cached_property
    def writer(self) -> Writer:
        on_commit, reporter = self.observers.on_commit, self.reporter
        subscriptions = {sink.id: frozenset(sink.events) for sink in self.settings.sinks}
        noting = reporter.wants_milestones
        writer = Writer(RunControl(self.database, self.plans, subscriptions, with_milestones=noting))
        writer.listeners += [on_commit, reporter.on_commit]
        self._opened.push_async_callback(writer.close)
        return writer

    @cached_property
    def files(self) -> Library:
        folder = files_folder(self.settings.store, self.settings.home)
        return Library(self.settings.files, folder, lambda: self.database, self.transact)

    def transact(self, work: Callable[[Transaction], T]) -> Awaitable[T]:
        """A write that changes no run."""
        return self.writer.submit(lambda batch: work(batch.tx))

    @cached_property
    def relay(self) -> Relay:
        resolve_names_apart()  # Must precede any connection. Every worker makes the relay first.
        relay = Relay(self.settings, self.writer, self.observers)
        self._opened.push_async_callback(relay.close, self.settings.worker.grace_ms)
        return relay

    @cached_property
    def sso(self) -> "SingleSignOn | None":
        if not (self.settings.oidc and self.settings.public_url):
            return None
        from tenuto.api.for_server.sso import SingleSignOn  # Slow to import, and only a server needs it.

        sso = SingleSignOn(self, self.settings.oidc, self.settings.public_url)
        self._opened.push_async_callback(sso.close)
        return sso

    @cached_property
    def toolbox(self) -> Toolbox:
        settings = self.settings
        tools = [*load_tools(settings.tools, settings.home), *self.given_tools]
        toolbox = Toolbox(tools, settings.mcp, settings.home)
        self._opened.push_async_callback(toolbox.close)
        return toolbox

    @cached_property
    def wrapped(self) -> Registry:
        return Registry(
            [*load_agents(self.settings.agents, self.settings.home), *self.given_agents], self.providers
        )

    @cached_property
    def limits(self) -> dict[str, Limit]:
        """What this process knows of the fleet-wide limits, by name."""
        stated = [*self.providers.limits, *self.toolbox.limits, *self.wrapped.limits]
        return {each.name: each for each in sorted(stated, key=lambda each: each.is_set)}

    @cached_property
    def requirements(self) -> Requirements:
        return Requirements(self.providers, self.wrapped, lambda name: self.remote.require(name))

    @cached_property
    def remote(self) -> "RemoteAgents":
        from tenuto.remote.registry import RemoteAgents  # Here, so that a process without any starts sooner.

        return RemoteAgents(self.settings.a2a)

    @cached_property
    def worker_id(self) -> str:
        return f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(3)}"

    @cached_property
    def worker(self) -> Worker:
        settings, wanted = self.settings, self.settings.worker
        self.files.require_setup()
        self.relay.start()  # Made before the worker, so it closes later and sends the worker's last events.
        poller = Poller(
            self.worker_id,
            wanted.slots,
            wanted.queues,
            wanted.lease_ms,
            spare_slots=wanted.slots_to_lend,
            store_failed_at=self._store_failed_at,
        )
        services = Services(
            writer=self.writer,
            observers=self.observers,
            poller=poller,
            files=self.files,
            toolbox=self.toolbox,
            providers=self.providers,
            signer=Signer(settings.home / ".tenuto" / "secret.key"),
            adapter=self.adapter,
            require_agents=self.requirements.require,
            host_of=host_of,
            wrapped=self.wrapped,
            remote=lambda: self.remote,
            native_checkpoints=settings.checkpoints.native,
            probe=self.reporter.probe,
            waiting_room=WaitingRoom(self.writer, wanted.slots),
            limits=Keeper(self.writer, self.observers, poller, self.limits.get),
        )
        self.reporter.watch_outbox([sink.id for sink in settings.sinks])
        self._opened.push_async_callback(self._close_adapters)
        worker = Worker(self._adapted(services), self._substrate(services.poller))
        self._opened.push_async_callback(worker.drain, wanted.grace_ms)
        return worker

    @property
    def absent_store(self) -> str | None:
        """The store's path if it does not exist yet, and else None. Asking does not create the store."""
        try:
            if not (self._closed or self._database):
                self._keep(self._open(create=False))
        except NoStore as absence:
            return str(absence)
        return None

    def require_store(self, sought: str = "") -> None:
        if path := self.absent_store:
            lack = f"{sought and f'there is no {sought}, since '}there is no store at {path}"
            raise NotFoundError(f"{lack}; check the folder, `store` in tenuto.toml, and TENUTO_STORE")

    async def prepare_store(self, *, wait: bool) -> None:
        """Opens the store, and creates or migrates it. With `wait`, it retries until the store answers."""
        if not (self._database and self._database.is_current):
            upgraded = partial(self._open, upgrade=True)
            self._keep(await open_patiently(upgraded) if wait else upgraded())

    async def raise_if_barred(self) -> None:
        """Raises if the store is sealed, or was migrated by a newer Tenuto. An outage does not raise."""
        try:
            await self.observers.read(seal.require_writable, self.database.name)
        except StoreError as error:
            if isinstance(error, Barred):
                raise

    async def close(self) -> None:
        self._closed = True
        await self._opened.aclose()

    async def adapter(self, name: str) -> Adapter:
        if name not in self._adapters:  # Importing a framework takes a second, so it is done off the loop.
            self._adapters[name] = Lazy(partial(load_adapter, name))
        return await self._adapters[name].get()

    def _open(self, *, create: bool = True, upgrade: bool = False) -> Database:
        if self._closed:
            raise StoreError(Code.STORE_UNAVAILABLE, "the store is closed")
        store, home, lease_ms = self.settings.store, self.settings.home, self.settings.worker.lease_ms
        try:
            return open_database(store, home, lease_ms, create=create, upgrade=upgrade)
        except NotYet:
            self._store_failed_at = time.monotonic()  # Other workers cannot renew their leases either.
            raise

    def _keep(self, opened: Database) -> Database:
        """Keeps `opened`, unless another task or thread has meanwhile opened the store or closed it."""
        with self._keeping:
            if not (self._database or self._closed):
                self._database = opened
                self._opened.callback(opened.close)
                return opened
        opened.close()
        return self.database

    def _adapted(self, services: Services) -> Services:
        """For a runtime that is not the real one."""
        return services

    def _substrate(self, poller: Poller) -> Substrate:
        if self.settings.substrate.kind == "builtin":
            return BuiltinSubstrate(self.database, self.writer, poller)
        try:
            from tenuto.substrates.temporal.substrate import TemporalSubstrate
        except ImportError:
            raise missing_extra("the Temporal substrate", "temporal") from None
        return TemporalSubstrate(self.database, self.writer, poller, self.settings)

    async def _close_adapters(self) -> None:
        if "remote" in self.__dict__:
            await self.remote.close()
        loads = [each.get() for each in self._adapters.values()]
        for adapter in await asyncio.gather(*loads, return_exceptions=True):
            if not isinstance(adapter, BaseException):
                await adapter.close()
