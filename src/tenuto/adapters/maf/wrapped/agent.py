"""One turn of a user's `Agent`."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from copy import copy
from typing import Any

import agent_framework as maf
from agent_framework._mcp import MCPTool

from tenuto.adapters.maf.wrapped.client import model_of
from tenuto.adapters.maf.wrapped.hooks import recorded
from tenuto.adapters.maf.wrapped.output import agent_output, agent_schema
from tenuto.adapters.maf.wrapped.refusals import refuse_options, tools_of
from tenuto.adapters.maf.wrapped.requests import answer_content
from tenuto.adapters.maf.wrapped.scope import Recording
from tenuto.adapters.maf.wrapped.search import found_in
from tenuto.adapters.maf.wrapped.threads import bare_model, conversation
from tenuto.adapters.maf.wrapped.tools.calls import info_of
from tenuto.adapters.maf.wrapped.tools.servers import connected
from tenuto.flows.plan import HANDED_OFF
from tenuto.wrapping.port import BareModel, ModelInfo, ToolInfo, Turn

FRAMEWORK = "maf"
KEYWORDS = "function_invocation_kwargs"
_OPTIONS = {"middleware", "tools", "options", "compaction_strategy", "tokenizer", "client_kwargs", KEYWORDS}


class AgentDriver:
    framework = FRAMEWORK

    def __init__(self, agent: Any) -> None:
        self._agent = agent
        self.name: str | None = agent.name
        self.description: str = agent.description or ""
        self.output_schema = agent_schema(agent.default_options.get("response_format"))
        self.models: tuple[ModelInfo, ...] = (model_of(agent.client, agent.default_options),)
        self.tools: Mapping[str, ToolInfo] = known_tools(agent)
        self.inner_tools: Mapping[str, str] = inner_tools(agent)
        self.has_more_tools = may_gain_tools(agent)

    @property
    def recalls(self) -> str:
        """A middleware may add tools."""
        return "calls" if tools_of(self._agent) or self.has_more_tools or self._agent.middleware else "text"

    def take_options(self, options: Mapping[str, Any]) -> None:
        refuse_options(options, _OPTIONS)
        chosen = options.get("options", {})
        self.models = (model_of(self._agent.client, self._agent.default_options | chosen),)
        self.has_more_tools |= "tools" in options or "tools" in chosen

    async def bare_models(self, options: Mapping[str, Any]) -> list[BareModel]:
        return [bare_model(self._agent, options.get("options", {}))]

    async def run(self, turn: Turn) -> object:
        agent, deps = self._own_copy(turn), keywords_of(turn.deps)
        options = {**turn.options, KEYWORDS: {**turn.options.get(KEYWORDS, {}), **deps}}
        given = maf.normalize_tools(options.get("tools") or options.get("options", {}).get("tools"))
        servers = [*agent.mcp_tools, *(each for each in given if isinstance(each, MCPTool))]
        turn.lists(addable_tools(agent))
        recording, session = Recording(turn, agent, deps), agent.create_session()
        # A server that a context provider adds is connected by the framework, and closed with this stack.
        async with agent._async_exit_stack, connected(servers, turn, options[KEYWORDS]):
            with recorded(recording):
                response = await agent.run(
                    conversation(turn.history, turn.prompt), session=session, **options
                )
                while asked := response.user_input_requests:
                    answers = [answer_content(turn, recording.numbered("request"), each) for each in asked]
                    response = await agent.run(
                        [_message(each) for each in await asyncio.gather(*answers)],
                        session=session,
                        **options,
                    )
        return agent_output(response, agent.default_options.get("response_format"))

    def _own_copy(self, turn: Turn) -> Any:
        """The framework adds a history provider to an agent that runs with a session."""
        agent = copy(self._agent)
        agent.context_providers, agent._async_exit_stack = [*agent.context_providers], AsyncExitStack()
        handoffs = [
            maf.FunctionTool(name=each.name, description=each.description, func=lambda: HANDED_OFF)
            for each in turn.handoffs
        ]
        agent.default_options = agent.default_options | {"tools": [*tools_of(agent), *handoffs]}
        if turn.wants_text:
            agent.default_options.pop("response_format", None)
        return agent


def keywords_of(deps: object) -> Mapping[str, object]:
    """The framework's tools get their dependencies as keywords, in `ctx.kwargs`."""
    return deps if isinstance(deps, Mapping) else {} if deps is None else {"deps": deps}


def known_tools(agent: Any) -> dict[str, ToolInfo]:
    tools = (each for each in tools_of(agent) if isinstance(each, maf.FunctionTool))
    return {each.name: info_of(each, agent) for each in tools if not each.declaration_only}


def inner_tools(agent: Any) -> dict[str, str]:
    """Those of its `as_tool()` agents, each with the name of the tool that it runs inside."""
    found: dict[str, str] = {}
    for tool in tools_of(agent):
        if isinstance(inner := getattr(tool, "_wrapped_agent", None), maf.RawAgent):
            found |= dict.fromkeys([*known_tools(inner), *inner_tools(inner)], tool.name)
    return found


def may_gain_tools(agent: Any) -> bool:
    providers = [each for each in agent.context_providers if not isinstance(each, maf.HistoryProvider)]
    return bool(agent.mcp_tools or providers or addable_tools(agent))


def addable_tools(agent: Any) -> list[str]:
    """The names of tools that its providers or other tools hold, and may offer in the middle of a run."""
    takers = [each.func for each in tools_of(agent) if getattr(each, "_context_parameter_name", None)]
    return [each.name for each in found_in([*agent.context_providers, *takers], maf.FunctionTool)]


def _message(answer: maf.Content) -> maf.Message:
    return maf.Message("tool" if answer.type == "function_result" else "user", [answer])
