"""One turn's copies of the user's agents, whose models, tools and handoffs go through the gateways."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar
from weakref import ref

import agents as sdk
from agents.models._run_context import get_model_run_owner
from agents.run_internal.agent_tool_configuration import _current_run

from tenuto.adapters.openai_agents.wrapped import survey
from tenuto.adapters.openai_agents.wrapped.models import RecordedModel, RecordedProvider, model_info
from tenuto.adapters.openai_agents.wrapped.tools import function_tools, handoffs, local_executors
from tenuto.adapters.openai_agents.wrapped.tools.mcp_servers import Connections
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import HANDED_OFF
from tenuto.providers.messages import ToolCall
from tenuto.wrapping.port import Turn

T = TypeVar("T")
_NO_TIMEOUT_SECONDS = 1e9  # None would leave the agent's own setting in force.


class Copies:
    def __init__(self, turn: Turn, config: sdk.RunConfig, connections: Connections) -> None:
        self.turn = turn
        self._config = config
        self._connections = connections
        # Each copy of an agent, tool or handoff, and its original.
        self._originals: list[tuple[Any, Any]] = []
        self._handoff_tools = [_handoff_tool(each) for each in turn.handoffs]
        self.calls: list[ToolCall] = []  # All that the model has made in this turn.
        self._run: object = None
        self._speaking: sdk.Agent[Any] | None = None

    @property
    def is_own_call(self) -> bool:
        """A guardrail or a tool may borrow a copy's model for a run of its own, which is not the turn's."""
        return self._run is not None and _current_run.get() is self._run and get_model_run_owner() is not None

    @property
    def timeout_seconds(self) -> float | None:
        """The user's limit on the current model call."""
        assert self._speaking
        return self._speaking.model_settings.resolve(self._config.model_settings).timeout

    def run_config(self, team: Sequence[sdk.Agent[Any]]) -> sdk.RunConfig:
        """Tenuto does the retries. A timeout moves inside the live call, where it counts as an outage."""
        config = copy.copy(self._config)
        settings = config.model_settings or sdk.ModelSettings()
        has_timeout = settings.timeout or any(each.model_settings.timeout for each in team)
        config.model_settings = replace(
            settings,
            retry=sdk.ModelRetrySettings(max_retries=0),
            timeout=_NO_TIMEOUT_SECONDS if has_timeout else None,
        )
        config.model = self._model(config.model)
        config.model_provider = RecordedProvider(config.model_provider, self)
        config.tracing_disabled = config.tracing_disabled or self.turn.is_scripted or self.turn.is_replay
        return config

    def original(self, made: object) -> Any:
        return next((original for each, original in self._originals if each is made), None)

    def of(self, agent: sdk.Agent[Any]) -> sdk.Agent[Any]:
        if known := self._known(agent):
            return known
        survey.refuse_unrecordable(agent)
        # `clone` would run a subclass's constructor, and drop the attributes that are not fields.
        made = copy.copy(agent)
        self._originals.append((made, agent))
        made.get_all_tools = partial(self._all_tools, made)  # type: ignore[method-assign]
        if self.turn.wants_text:
            made.output_type = None
        self._take_over(made)
        return made

    def _known(self, given: T) -> T | None:
        return next((made for made, original in self._originals if given is original or given is made), None)

    def _take_over(self, agent: sdk.Agent[Any]) -> None:
        agent.model = self._model(agent.model)
        agent.handoffs = [self._route(each) for each in agent.handoffs]
        # The SDK applies the agent's approval policy to an MCP tool when it lists it, so that one must wait.
        agent.tools = [
            each if getattr(each, "_mcp_tool_binding", None) else self._tool(each) for each in agent.tools
        ]

    async def _all_tools(self, agent: sdk.Agent[Any], context: sdk.RunContextWrapper[Any]) -> list[sdk.Tool]:
        """The SDK asks before each model call. By then a hook may have changed the model or a tool."""
        self._run = self._run or _current_run.get()
        if self._speaking and self._speaking is not agent and _current_run.get() is self._run:
            self.turn.handed_to(agent.name)
        self._speaking = agent
        self._take_over(agent)
        if agent.mcp_servers:
            self.turn.before_reaching("an MCP server")
        await self._connections.open(agent.mcp_servers)
        return [*map(self._tool, await type(agent).get_all_tools(agent, context)), *self._handoff_tools]

    def _model(self, model: str | sdk.Model | None) -> str | sdk.Model | None:
        """A name stays one, since the SDK takes default settings from it. The provider then resolves it."""
        if isinstance(model, sdk.Model) and not isinstance(model, RecordedModel):
            return RecordedModel(model, self, model_info(model))
        return model

    def _tool(self, tool: sdk.Tool) -> sdk.Tool:
        if not (made := self._known(tool)):
            if isinstance(tool, sdk.FunctionTool):
                made = function_tools.recorded(tool, self.turn, self._config)
            else:
                made = local_executors.recorded(tool, self.turn)
            self._originals.append((made, tool))
        return made

    def _route(self, route: sdk.Agent[Any] | sdk.Handoff[Any, Any]) -> sdk.Agent[Any] | sdk.Handoff[Any, Any]:
        if isinstance(route, sdk.Agent):
            return self.of(route)
        if not (made := self._known(route)):
            made, target = copy.copy(route), survey.target_of(route)
            self._originals.append((made, route))

            async def invoke(context: sdk.RunContextWrapper[Any], arguments: str) -> sdk.Agent[Any]:
                return self.of(
                    await handoffs.invoke(route, target, self.turn, context, arguments, self.calls)
                )

            made.on_invoke_handoff, made._agent_ref = invoke, ref(self.of(target)) if target else None
        return made


def _handoff_tool(spec: ToolSpec) -> sdk.FunctionTool:
    async def answer(_context: object, _arguments: str) -> str:
        return HANDED_OFF

    parameters = {"type": "object", "properties": {}} | spec.parameters
    return sdk.FunctionTool(spec.name, spec.description, parameters, answer, strict_json_schema=False)
