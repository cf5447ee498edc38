"""The project as a replay sees it: its tools, agents and models, and a store that is only read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tenuto.api.admission import Admission, FlowLike, present_contracts
from tenuto.api.inputs import fitting_input
from tenuto.api.replaying.scratch import Scratch
from tenuto.api.runtime import Runtime
from tenuto.control.commit.writer import Writer
from tenuto.domain.errors import Code, InvalidError, TenutoError, suggest
from tenuto.domain.usage import Usage
from tenuto.flows.flow import pinned_tool_names
from tenuto.flows.plan import Plan
from tenuto.providers.prices import cost_usd
from tenuto.replay.plays import acts
from tenuto.replay.plays.playing import Player
from tenuto.replay.plays.stage import Stage
from tenuto.replay.records.reading import read_record
from tenuto.replay.records.record import ModelRecord, Record
from tenuto.replay.serving.stand_in import RecordStandIn
from tenuto.replay.serving.toolbox import OfflineToolbox
from tenuto.store.database import Database
from tenuto.tools.base import Tool
from tenuto.tools.mcp.tools import McpTools


class Project(Runtime):
    """The `Environment` of a replay. It has no writer, so nothing that it does can change the real store."""

    plan: Plan

    def __init__(self, real: Runtime, model: str | None, live: frozenset[str]) -> None:
        super().__init__(real.settings, real.given_tools, real.given_agents)
        self.providers = real.providers.choosing(model) if model else real.providers
        self._real, self._live = real, live
        self._python_tools: Sequence[Tool] = ()
        wanted, home = {name.partition(".")[0] for name in live}, real.settings.home
        servers = real.settings.mcp
        self._reached = {name: McpTools(name, servers[name], home) for name in wanted & servers.keys()}
        self.unlisted = frozenset(servers.keys() - wanted)
        for server in self._reached.values():
            self._opened.push_async_callback(server.close)
        self._opened.push_async_callback(self._close_adapters)

    @property
    def database(self) -> Database:
        return self._real.database

    @property
    def absent_store(self) -> str | None:
        return self._real.absent_store

    @cached_property
    def writer(self) -> Writer:
        raise AssertionError("a replay never writes to the real store")

    async def prepare(self, flow: FlowLike) -> None:
        """Checks the flow, and what is named as live. Raises InvalidError."""
        real = self._real.toolbox
        self._python_tools = [*(await real.select(sorted(real.python_names))).values()]
        self.toolbox = self._new_toolbox()
        for name in sorted(self._live):
            if await self._is_once(name):
                raise InvalidError(
                    Code.INVALID_INPUT, f"{name} is a `once` tool, and a replay never runs one"
                )
        self.plan = await Admission(self).plan(flow)
        self._tool_names = pinned_tool_names(self.plan)
        for name in sorted(each for each in self._tool_names if "." not in each):
            await self._named(name)  # A published release was checked against the tools of its day.
        for agent in (agent for plan in self.plan.family() for agent in plan.agents):
            if agent.wrapped and not agent.is_remote:
                self.wrapped.require(agent.name)

    async def read(self, run: str) -> Record:
        record = await self.observers.read(read_record, self.plans, run)
        taken = {name for each in self.wrapped.definitions.values() for name in each.driver.tools}
        record.rename_tools(
            {
                old: tool.spec.name
                for tool in self._python_tools
                for old in tool.former_names
                if old not in taken
            }
        )
        return record

    async def play(self, stage: Stage, stand_in: RecordStandIn) -> Record:
        record, plan = stage.record, self.plan
        value = fitting_input(plan, record.root.created.input)
        (toolbox := self._new_toolbox()).recall(record, self._tool_names)
        scratch = Scratch(self, stage, stand_in, toolbox)
        try:
            contracts = await present_contracts(scratch, plan)
            player, _ = Player(stage, scratch.database, scratch.writer), scratch.worker
            await scratch.writer.submit(acts.start, record, plan, contracts, self.providers.chosen, value)
            await player.play()
            with scratch.database.read() as tx:
                return read_record(tx, self.plans, record.id)
        finally:
            await scratch.close()

    def repriced(self, record: ModelRecord) -> Usage:
        usage = record.exchange.reply.usage or Usage()
        try:
            name = self._profile_names.get(record.completed.agent, record.completed.profile)
            profile = self.providers.chain(name)[0].profile
        except TenutoError:  # It is a wrapped agent's own model.
            return usage
        tokens = Usage(usage.input_tokens, usage.output_tokens)
        return replace(tokens, cost_usd=cost_usd(profile, tokens))

    @cached_property
    def _profile_names(self) -> dict[str, str]:
        """By agent, as the flow has them now. A name that its child flows use differently is left out."""
        pairs = {(a.name, a.model) for plan in self.plan.family() for a in plan.agents if not a.wrapped}
        times = Counter(name for name, _ in pairs)
        return {name: model for name, model in pairs if times[name] == 1}

    def _new_toolbox(self) -> OfflineToolbox:
        return OfflineToolbox(self._python_tools, self.settings.mcp, self._reached, self.settings.home)

    async def _is_once(self, name: str) -> bool:
        """Raises InvalidError unless it names a tool, a wrapped agent or an MCP server."""
        agents, servers = self.wrapped.definitions, self.settings.mcp
        server, _, tool = name.partition(".")
        if server in servers and tool:
            return tool in servers[server].once or (await self._named(name)).once
        owners = [each for each in agents.values() if name in each.driver.tools or name in each.once]
        if any(name in each.once for each in owners):
            return True
        if name in self.toolbox.python_names:
            return (await self._named(name)).once
        has_unlisted = any(each.driver.has_more_tools for each in agents.values())
        if not (owners or name in agents or name in servers or has_unlisted):
            known = [
                *self.toolbox.python_names,
                *(tool for each in agents.values() for tool in each.driver.tools),
            ]
            raise InvalidError(Code.INVALID_INPUT, f'there is no tool "{name}"; {suggest(name, known)}')
        return False

    async def _named(self, name: str) -> Tool:
        try:
            return await self.toolbox.get(name)
        except TenutoError as error:
            raise InvalidError(Code.INVALID_INPUT, error.message) from None
