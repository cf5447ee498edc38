"""A handoff's `on_handoff`, recorded as a tool call: it often has effects, or fills in the context."""

import inspect
from collections.abc import Sequence
from functools import partial
from typing import Any

import agents as sdk

from tenuto.adapters.openai_agents.wrapped.tools.calls import call
from tenuto.domain.data.values import json_object
from tenuto.flows.catalog import ToolSpec
from tenuto.providers.messages import ToolCall
from tenuto.tools.base import Arguments
from tenuto.wrapping.port import ToolInfo, ToolUse, Turn


async def invoke(
    route: sdk.Handoff[Any, Any],
    target: sdk.Agent[Any] | None,
    turn: Turn,
    context: sdk.RunContextWrapper[Any],
    arguments: str,
    calls: Sequence[ToolCall],
) -> sdk.Agent[Any]:
    """The agent that takes over."""
    if not (target and _has_callback(route)):
        chosen: sdk.Agent[Any] = await route.on_invoke_handoff(context, arguments)
        return chosen
    raised: Exception | None = None

    async def run(_arguments: Arguments, _approved: bool) -> None:
        nonlocal raised
        try:
            await route.on_invoke_handoff(context, arguments)
        except Exception as error:
            raised = error
            raise

    def told(error: Exception) -> str | None:
        return str(error) if route.failure_error_function else None

    asked = next(
        each for each in reversed(calls) if (each.name, each.arguments) == (route.tool_name, arguments)
    )
    info = ToolInfo(ToolSpec(route.tool_name, route.tool_description, route.input_json_schema))
    outcome = await call(turn, ToolUse(asked.id, info, json_object(arguments) or {}, run, told))
    if outcome.error:  # The SDK passes it to the handoff's `failure_error_function`.
        raise raised or RuntimeError(outcome.told or outcome.error)
    return target


def _has_callback(route: sdk.Handoff[Any, Any]) -> bool:
    """`handoff()` keeps it only in a closure. A user's own function chooses the target, so it must run."""
    made = route.on_invoke_handoff
    if not (isinstance(made, partial) and made.args and inspect.isfunction(made.args[0])):
        return False
    return inspect.getclosurevars(made.args[0]).nonlocals.get("on_handoff") is not None
