"""A user's own `agents.Agent`, run by the SDK's `Runner` on copies that call the gateways."""

from collections.abc import Mapping
from typing import Any

import agents as sdk

from tenuto.adapters.openai_agents.wrapped import outputs, survey, threads, tracing
from tenuto.adapters.openai_agents.wrapped.copies import Copies
from tenuto.adapters.openai_agents.wrapped.models import model_info
from tenuto.adapters.openai_agents.wrapped.tools import mcp_servers
from tenuto.domain.conversations import PROMPT_REFUSED
from tenuto.domain.errors import Code, TenutoError, suggest
from tenuto.wrapping.port import USE_A_THREAD, BareModel, Driver, ModelInfo, ToolInfo, Turn

_OPTIONS = (
    "max_turns",
    "hooks",
    "run_config",
    "error_handlers",
    "previous_response_id",
    "auto_previous_response_id",
)
_SHARED_HISTORY = (
    f"all runs would share that history, and a resumed turn would add to it again; {USE_A_THREAD}"
)
_REFUSED = {
    "context": "pass it as deps=...",
    "session": _SHARED_HISTORY,
    "conversation_id": _SHARED_HISTORY,
    "run_config.input_queue": "a resumed turn would lack what was queued; send it with a `signal` step",
    "run_config.sandbox": survey.SANDBOX_CURE,
}
_TRIPWIRES = (sdk.InputGuardrailTripwireTriggered, sdk.OutputGuardrailTripwireTriggered)


def driver_for(existing: object) -> Driver | None:
    return _Driver(existing) if isinstance(existing, sdk.Agent) else None


class _Driver:
    framework = "openai-agents"

    def __init__(self, agent: sdk.Agent[Any]) -> None:
        self._agent = agent
        team = survey.reachable(agent)
        for member in team:
            survey.refuse_unrecordable(member)
        self.name: str | None = agent.name
        self.description = agent.handoff_description or ""
        self.output_schema = outputs.schema_of(team)
        self.models: tuple[ModelInfo, ...] = tuple(dict.fromkeys(model_info(each.model) for each in team))
        self.tools: Mapping[str, ToolInfo] = survey.local_tools(team)
        self.inner_tools: Mapping[str, str] = survey.inner_tools(team)
        self.has_more_tools = any(map(survey.has_more_tools, team))
        self.recalls = "calls" if self.tools or self.has_more_tools or agent.handoffs else "text"

    def take_options(self, options: Mapping[str, Any]) -> None:
        config = _run_config(options)
        given = {
            **options,
            "run_config.input_queue": config.input_queue,
            "run_config.sandbox": config.sandbox,
        }
        for name, value in given.items():
            if name in _REFUSED and value is not None:
                raise ValueError(f"a wrapped agent cannot take the option {name}: {_REFUSED[name]}")
            if name not in (*_OPTIONS, *_REFUSED):
                raise ValueError(f'Runner.run has no option "{name}"; {suggest(name, _OPTIONS)}')
        if config.model is not None:
            self.models = (model_info(config.model),)

    async def bare_models(self, options: Mapping[str, Any]) -> list[BareModel]:
        return [
            threads.bare_model(self._agent, _run_config(options), owns_provider="run_config" not in options)
        ]

    async def run(self, turn: Turn) -> object:
        team, config = survey.reachable(self._agent), _run_config(turn.options)
        said: list[Any] = [*threads.items_of(turn.history)]
        first = next((each for each in team if each.name == turn.holder), self._agent)
        turn.when_served(tracing.mark_as_replayed)
        try:
            async with mcp_servers.Connections() as connections:
                copies = Copies(turn, config, connections)
                # The MCP tools of the others may be among those under `once`.
                for target in team:
                    if target is not first and target.mcp_servers:
                        turn.before_reaching("an MCP server")
                        await connections.open(target.mcp_servers)
                        listed = await target.get_mcp_tools(sdk.RunContextWrapper(turn.deps))
                        turn.lists(each.name for each in listed)
                run_config = copies.run_config(team)
                if first is not self._agent:  # The SDK runs only the first agent's input guardrails.
                    front = [
                        each for each in self._agent.input_guardrails if each not in first.input_guardrails
                    ]
                    run_config.input_guardrails = [*front, *(config.input_guardrails or ())]
                result = await sdk.Runner.run(
                    copies.of(first),
                    [*said, {"role": "user", "content": turn.prompt}] if said else turn.prompt,
                    **{**turn.options, "context": turn.deps, "run_config": run_config},
                )
        except sdk.AgentsException as error:
            if not (failure := self._failure(error)):
                raise
            raise failure from None
        finally:
            if "run_config" not in turn.options:
                await config.model_provider.aclose()
        if result.interruptions or result.checkpoint_reason:
            waiting = ", ".join(str(each.tool_name) for each in result.interruptions)
            what = f"for an approval of {waiting}" if waiting else f"at {result.checkpoint_reason}"
            message = f'agent "{result.last_agent.name}" paused {what}, which only its RunState can resume'
            raise TenutoError(Code.AGENT_FAILED, f"{message}; let a callback decide, or use a function tool")
        if self.output_schema and not (turn.wants_text or turn.handoffs):
            last = copies.original(result.last_agent)
            outputs.check(result, self.output_schema, is_known=any(last is each for each in team))
        return result.final_output

    def _failure(self, error: sdk.AgentsException) -> TenutoError | None:
        who = f'agent "{error.run_data.last_agent.name if error.run_data else self.name}"'
        if isinstance(error, sdk.MaxTurnsExceeded):
            advice = 'raise it with options={"max_turns": ...}'
            return TenutoError(Code.LIMIT_REACHED, f"{who} stopped: {error}; {advice}")
        if isinstance(error, sdk.ModelBehaviorError):
            return TenutoError(Code.INVALID_MODEL_OUTPUT, f"{who} could not use its model's reply: {error}")
        if isinstance(error, _TRIPWIRES):
            guardrail = error.guardrail_result.guardrail.get_name()
            why = PROMPT_REFUSED if isinstance(error, sdk.InputGuardrailTripwireTriggered) else ""
            return TenutoError(Code.AGENT_FAILED, f'{who} was stopped by its guardrail "{guardrail}"{why}')
        return None


def _run_config(options: Mapping[str, Any]) -> sdk.RunConfig:
    given = options.get("run_config") or {}
    return given if isinstance(given, sdk.RunConfig) else sdk.RunConfig(**given)
