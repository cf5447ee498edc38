"""The driver: what is known of the agent before a run, and one turn of it."""

import inspect
from collections.abc import Mapping
from typing import Any

import pydantic_ai as pai
from pydantic_ai import _display, exceptions
from pydantic_ai.agent import AbstractAgent, WrapperAgent
from pydantic_ai.capabilities import BatchModelRequests, ReinjectSystemPrompt
from pydantic_ai.models.test import TestModel

from tenuto.adapters.pydantic_ai.wrapped import inspection, outputs, threads
from tenuto.adapters.pydantic_ai.wrapped.capabilities import AddedToolsets, Gateways
from tenuto.adapters.pydantic_ai.wrapped.tool_calls import ToolCalls
from tenuto.domain.errors import Code, TenutoError, suggest
from tenuto.flows.plan import HANDED_OFF
from tenuto.wrapping.port import USE_A_THREAD, BareModel, ToolInfo, Turn

_REFUSED_OPTIONS = {
    "user_prompt": "the prompt is the step's",
    "message_history": USE_A_THREAD,
    "conversation": USE_A_THREAD,
    "deferred_tool_results": "answer the run's requests",
    "deps": "give tenuto.agent(deps=...)",
    "output_type": "set it on the agent",
    "spec": "build the agent with Agent.from_spec",
    "usage": "a resumed turn would count its calls twice in it; read the run's `usage`",
}
# The first kind that fits counts.
_FAILURES: dict[type[exceptions.AgentRunError], Code] = {
    exceptions.UsageLimitExceeded: Code.LIMIT_REACHED,
    exceptions.OutputTokenLimitExceeded: Code.LIMIT_REACHED,
    exceptions.ContentFilterError: Code.MODEL_REFUSED,
    exceptions.UnexpectedModelBehavior: Code.INVALID_MODEL_OUTPUT,
}


class PydanticAiDriver:
    framework = "pydantic-ai"

    def __init__(self, agent: AbstractAgent[Any, Any]) -> None:
        self._agent = agent
        self._output = outputs.OutputType(agent)
        self.name = agent.name
        self.description = agent.description or ""
        self.output_schema = self._output.schema
        self.inner_tools: Mapping[str, str] = {}  # An agent inside a tool is hidden in its code.
        self.take_options({})

    def take_options(self, options: Mapping[str, Any]) -> None:
        if refused := next(filter(options.__contains__, _REFUSED_OPTIONS), None):
            raise ValueError(
                f'a wrapped agent cannot take the option "{refused}": {_REFUSED_OPTIONS[refused]}'
            )
        known = inspect.signature(self._agent.run).parameters
        takes_any = any(each.kind is each.VAR_KEYWORD for each in known.values())
        if not takes_any and (unknown := sorted(options.keys() - known.keys())):
            raise ValueError(f'Agent.run takes no option "{unknown[0]}"; {suggest(unknown[0], known)}')
        self._capabilities = inspection.capabilities_of(self._agent, options)
        if any(isinstance(each, BatchModelRequests) for each in self._capabilities):
            raise ValueError(inspection.NO_BATCHES)
        self._model = options.get("model") or self._agent.model
        self._tools = inspection.DeclaredTools(self._agent, options)
        self.models = inspection.models_of(self._model, self._capabilities)
        self.tools: Mapping[str, ToolInfo] = self._output.functions | self._tools.known
        self.has_more_tools = self._tools.has_more
        has_toolsets = len(self._agent.toolsets) > 1 or options.get("toolsets")
        self.recalls = "calls" if self.tools or self.has_more_tools or has_toolsets else "text"

    async def bare_models(self, options: Mapping[str, Any]) -> list[BareModel]:
        models = inspection.members_of(self._model, self._capabilities)
        inner: Any = self._agent
        while isinstance(inner, WrapperAgent):
            inner = inner.wrapped
        return [
            *threads.bare_models(
                models, getattr(inner, "model_settings", None), options.get("model_settings")
            )
        ]

    async def run(self, turn: Turn) -> object:
        if self._tools.may_connect:
            turn.before_reaching("whatever its toolsets connect to, such as an MCP server")
        options = {**turn.options, "infer_name": False}
        if turn.is_scripted and isinstance(self._model, str):  # Resolving it would need the provider's key.
            options["model"] = TestModel(profile={"supports_json_schema_output": True})
        # The first-run banner would land in our output, and starts a daily check with the framework's maker.
        # It is claimed for the process, since an agent inside a tool would show it too.
        _display.claim_banner()
        calls = ToolCalls(turn, self._tools)
        gateways = Gateways(turn, calls)
        added = [*(options.pop("capabilities", None) or ()), AddedToolsets(gateways), gateways]
        if turn.history and not any(isinstance(each, ReinjectSystemPrompt) for each in self._capabilities):
            # The framework adds system prompts only to an empty history.
            added.append(ReinjectSystemPrompt())
        handoffs = [
            pai.Tool.from_schema(_handed_off, each.name, each.description, each.parameters)
            for each in turn.handoffs
        ]
        agent = self._output.agent_for(calls, wants_text=turn.wants_text)
        try:
            result = await agent.run(
                turn.prompt,
                message_history=threads.history_of(turn.history),
                deps=turn.deps,
                capabilities=added,
                toolsets=[*(options.pop("toolsets", None) or ()), pai.FunctionToolset(handoffs)],
                **options,
            )
        except tuple(_FAILURES) as error:
            code = next(code for kind, code in _FAILURES.items() if isinstance(error, kind))
            raise TenutoError(code, error.message) from error
        if result.response.finish_reason == "length":  # A fallback had its chance, and let the reply pass.
            raise TenutoError(Code.LIMIT_REACHED, "the reply was cut off at its limit of output tokens")
        return result.output if turn.wants_text else self._output.as_json(result.output)


async def _handed_off(**_: object) -> str:
    return HANDED_OFF
