"""All that is checked before a run starts, so that a mistake costs no call and leaves no run behind."""

import asyncio
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from types import ModuleType
from typing import TypeAlias
from weakref import WeakKeyDictionary

from tenuto.adapters.registry import installed
from tenuto.api.runtime import Runtime
from tenuto.control.commands import publishing
from tenuto.control.dispatch.placement import Poller
from tenuto.domain.config.modules import import_for_schema
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.values import digest
from tenuto.domain.errors import Code, Fault, InvalidError, NotFoundError, suggest
from tenuto.domain.people.access import Caller
from tenuto.domain.plumbing.threads import off_loop
from tenuto.flows.catalog import Catalog, ReleaseLookup
from tenuto.flows.checking.family import unpriced
from tenuto.flows.flow import Flow, FlowSource, check_flow, load_with, pin, pinned_tool_names, tool_names
from tenuto.flows.plan import Plan
from tenuto.network.clients import client_options
from tenuto.providers.prices import has_price
from tenuto.store.database import Transaction
from tenuto.store.tables import releases
from tenuto.wrapping.agent import WrappedAgent, definition_of
from tenuto.wrapping.definition import is_framework_agent

FlowLike: TypeAlias = Flow | FlowSource | WrappedAgent

# A flow's name has no dot or slash, so any other text is a path.
_RELEASE_NAME = re.compile(r"([\w-]+)(?:@(\d{1,15}))?")
_RELEASES_KEPT = 128


class Admission:
    caller: Caller | None = None  # Over HTTP.

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._pinned: WeakKeyDictionary[Flow, Plan] = WeakKeyDictionary()
        self._equipped: set[str] = set()
        self._contracts: dict[str, Contracts] = {}  # By release.

    async def check(self, source: FlowSource) -> tuple[Flow | None, list[Fault]]:
        loop = asyncio.get_running_loop()

        def catalog_for(names: frozenset[str]) -> Catalog:
            return asyncio.run_coroutine_threadsafe(self._catalog(names, self._release), loop).result()

        async def import_here(entry: str) -> ModuleType:
            return self._import(entry)

        def importer(entry: str) -> ModuleType:
            """On the loop's thread, as tools are: a module may make objects that belong to their thread."""
            return asyncio.run_coroutine_threadsafe(import_here(entry), loop).result()

        return await off_loop(check_flow, source, catalog_for, None, importer)

    async def plan(self, flow: FlowLike) -> Plan:
        flow = self._as_flow(flow)
        if isinstance(flow, str) and (named := _RELEASE_NAME.fullmatch(flow)):
            number = int(named[2]) if named[2] else None
            try:
                self._runtime.require_store(f"flow {flow[:80]!r}")
                return await self._runtime.observers.read(self._stored, named[1], number)
            except NotFoundError:
                if near := get_close_matches(flow, self._runtime.wrapped.definitions, 1, 0.5):
                    raise NotFoundError(
                        f'there is no flow or agent "{flow}"; try the agent "{near[0]}"'
                    ) from None
                raise
        flow = flow if isinstance(flow, Flow) else load_with(flow, self._import)
        if plan := self._pinned.get(flow):
            return plan
        numbers: set[int | None] = set()

        @cache
        def release(name: str, number: int | None) -> str | None:
            numbers.add(number)
            return self._release(name, number)

        plan = pin(flow, await self._catalog(tool_names(flow, release), release))
        if None not in numbers:  # Not cached if a child flow means "the active release", which can change.
            self._pinned[flow] = plan
        return plan

    async def checked(self, flow: FlowLike) -> tuple[Plan, Contracts]:
        """The plan and its tools' contracts: those stored with the release, or else this process's."""
        flow = self._as_flow(flow)
        runtime, plan = self._runtime, await self.plan(flow)
        if isinstance(flow, str) and _RELEASE_NAME.fullmatch(flow):
            return plan, await runtime.observers.read(
                lambda tx: runtime.plans.contracts(tx, releases.contracts_of(tx, plan.digest))
            )
        if plan.digest not in self._contracts:
            if len(self._contracts) >= _RELEASES_KEPT:
                self._contracts.clear()
            self._contracts[plan.digest] = await present_contracts(runtime, plan)
        return plan, self._contracts[plan.digest]

    def poller_for(self, plan: Plan, model: str | None = None) -> Poller:
        """This process's worker. Raises if it lacks what the plan needs. `model` is the run's `--model`."""
        agents = [agent for each in plan.family() for agent in each.agents]
        model = self._runtime.providers.chosen or model
        self._runtime.requirements.require(agents, model)
        self._require_prices(plan, model)
        self._require_tools(plan)
        return self._runtime.worker.poller

    def _as_flow(self, flow: FlowLike) -> Flow | FlowSource:
        """A wrapped agent is a flow of one step. Its name stands for it, unless a flow is published so."""
        wrapped = self._runtime.wrapped
        if isinstance(flow, WrappedAgent):
            if wrapped.require(flow.name) is not definition_of(flow):
                message = (
                    f'this app has another agent named "{flow.name}"; pass this one in Tenuto(agents=...)'
                )
                raise InvalidError(Code.INVALID_CONFIG, message)
            return definition_of(flow).flow
        if not isinstance(flow, Flow | str) and is_framework_agent(flow):
            advice = (
                'wrap it with tenuto.agent(it, name="..."), and pass that here and in Tenuto(agents=[...])'
            )
            raise InvalidError(
                Code.INVALID_FLOW, f"a framework's own {type(flow).__name__} is no flow; {advice}"
            )
        if isinstance(flow, str) and (named := wrapped.definitions.get(flow)):
            return (
                flow if (stored := self._release(flow, None)) and not named.is_flow_of(stored) else named.flow
            )
        return flow

    def _require_prices(self, plan: Plan, model: str | None) -> None:
        """A call with no price counts as free and escapes `costUsd`. Prices may be gone since `publish`."""
        limited = [each for each in plan.family() if each.limits.cost_usd is not None]
        runtime = self._runtime
        for agent in (agent for top in limited for each in top.family() for agent in each.agents):
            if agent.is_remote:  # What it spends is its owner's to bound.
                lacking = []
            elif agent.wrapped:
                lacking = [] if runtime.wrapped.is_priced(agent.name, model) else [agent.model]
            else:
                real = (
                    each
                    for each in runtime.providers.chain(agent.model, model)
                    if each.profile.provider != "script"
                )
                lacking = [each.name for each in real if not has_price(each.profile)]
            if lacking:
                raise InvalidError(Code.INVALID_CONFIG, "; ".join(unpriced(lacking[0])))

    def _require_tools(self, plan: Plan) -> None:
        """A Python tool may be gone since `publish`. MCP tools are not checked: a run waits for those."""
        if plan.digest in self._equipped:
            return
        known, wanted = self._runtime.toolbox.python_names, pinned_tool_names(plan)
        self._require_servers({name.partition(".")[0] for name in wanted - known if "." in name})
        if lacking := sorted(name for name in wanted - known if "." not in name):
            lines = [f'"{plan.name}" needs the tool "{name}"; {suggest(name, known)}' for name in lacking]
            raise InvalidError(Code.UNKNOWN_TOOL, "\n".join(lines))
        self._equipped.add(plan.digest)

    def _require_servers(self, names: Iterable[str]) -> None:
        """Refuses a malformed proxy setting now, and not at the run's first call of that MCP server."""
        for server in map(self._runtime.settings.mcp.get, names):
            if server and server.url:
                client_options(server.url)

    def _import(self, entry: str) -> ModuleType:
        return import_for_schema(entry, self._runtime.settings)

    def _release(self, name: str, number: int | None) -> str | None:
        if self._runtime.absent_store:
            return None
        with self._runtime.database.read() as tx:
            return releases.document(tx, name, number)

    async def _catalog(self, names: Iterable[str], release: ReleaseLookup) -> Catalog:
        tools, adapters = await self._runtime.toolbox.specs(names), installed()
        models, wrapped = self._runtime.providers, self._runtime.wrapped
        prices = models.price_checks() | wrapped.price_checks
        return Catalog(
            tools,
            prices,
            adapters.abilities,
            release,
            adapters.obstacles,
            models.takes_temperature,
            wrapped.specs | (self._runtime.remote.specs(wrapped.specs) if self._runtime.settings.a2a else {}),
            self._runtime.settings.hooks,
        )

    def _stored(self, tx: Transaction, name: str, number: int | None) -> Plan:
        if document := releases.document(tx, name, number):
            return self._runtime.plans.get(tx, digest(document))
        raise publishing.missing(tx, name, number)


async def present_contracts(runtime: Runtime, plan: Plan) -> Contracts:
    """Those of the plan's tools, as this process has them."""
    tools = await runtime.toolbox.select(pinned_tool_names(plan))
    wrapped = runtime.wrapped.contracts(agent for each in plan.family() for agent in each.agents)
    return Contracts({name: tool.contract for name, tool in tools.items()} | wrapped)
