"""Compiles the flow under test against its project's tools and models, without the project's store."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from tenuto.adapters.registry import installed
from tenuto.domain.config.modules import import_for_schema
from tenuto.domain.config.settings import McpServer, ModelProfile, Settings
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import FlowError
from tenuto.flows.catalog import Catalog, ToolSpec
from tenuto.flows.flow import FlowSource, check_flow, pin
from tenuto.flows.plan import Plan, wrapped_profile_name
from tenuto.providers.profiles import Profiles
from tenuto.remote.registry import RemoteAgents
from tenuto.remote.sending import MessageTool
from tenuto.tools.base import Arguments, Tool, ToolContext
from tenuto.tools.mcp.approvals import mcp_guard
from tenuto.tools.toolbox import Toolbox
from tenuto.wrapping.agent import WrappedAgent
from tenuto.wrapping.port import ModelInfo
from tenuto.wrapping.registry import Registry
from tenuto.wrapping.tool import WrappedTool


class _Unreached(Tool):
    """A tool of an MCP server that is not started. Only what tenuto.toml says of it is known."""

    def __init__(self, name: str, server: McpServer) -> None:
        self.spec = ToolSpec(name, "", {"type": "object"}, is_assumed=True)
        self.once = name.partition(".")[2] in server.once
        self.approval, self.rule = mcp_guard(server, self.spec)

    def _convert(self, given: JsonObject) -> Arguments:
        return Arguments(given, given, given)

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        raise AssertionError("only a stub is called in its place")


class Project:
    def __init__(self, settings: Settings, agents: Sequence[WrappedAgent]) -> None:
        models = {"default": ModelProfile(provider="script")} | settings.models
        self.agents, self._wrapped = agents, Registry(agents, Profiles(models))
        for name, each in self._wrapped.definitions.items():
            model = next(iter(each.driver.models), ModelInfo("scripted"))
            models[wrapped_profile_name(name)] = self._wrapped.provider(each, None, model).profile
        self.settings = settings.model_copy(update={"models": models})
        self.tools: dict[str, Tool] = {}
        self._reached: set[str] = set()
        self._published: dict[str, str] = {}

    async def find_tools(self, toolbox: Toolbox, stubbed: Collection[str], real: Collection[str]) -> None:
        """An MCP server is reached only if one of its tools is to be called for real."""
        self.tools = {name: await toolbox.get(name) for name in await toolbox.specs(real)}
        self._reached = {name.partition(".")[0] for name in real}
        self._assume(stubbed)
        messages = (
            MessageTool(name, None, answers=each) for name in self.settings.a2a for each in (False, True)
        )
        self.tools |= {each.spec.name: each for each in messages}
        for agent in self._wrapped.definitions.values():
            # A stub's name cannot be checked if the agent lists some of its tools only in a run.
            for name in (
                *agent.driver.tools,
                *agent.guarded,
                *(stubbed if agent.driver.has_more_tools else ()),
            ):
                self.tools.setdefault(name, WrappedTool(agent, agent.tool(name)))

    def pin(self, flow: FlowSource, base: Path) -> Plan:
        """Compiles a flow. Later flows can start it by name, with any release number. Raises FlowError."""
        checked, faults = check_flow(
            flow, self._catalog, base, partial(import_for_schema, settings=self.settings)
        )
        if not checked:
            raise FlowError(faults)
        plan = pin(checked, self._catalog(frozenset()))
        self._published[plan.name] = plan.document
        return plan

    def _assume(self, names: Collection[str]) -> None:
        for name in names:
            server, dot, _ = name.partition(".")
            if dot and server in self.settings.mcp and server not in self._reached:
                self.tools[name] = _Unreached(name, self.settings.mcp[server])

    def _catalog(self, tool_names: frozenset[str]) -> Catalog:
        self._assume(tool_names)
        adapters, models = installed(), Profiles(self.settings.models)
        return Catalog(
            {
                name: tool.spec
                for name, tool in self.tools.items()
                if not isinstance(tool, WrappedTool | MessageTool)
            },
            models.price_checks(),
            adapters.abilities,
            lambda name, _: self._published.get(name),
            adapters.obstacles,
            models.takes_temperature,
            self._wrapped.specs | RemoteAgents(self.settings.a2a).specs(self._wrapped.specs),
        )
