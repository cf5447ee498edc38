"""What every kind of tool call has in common."""

import asyncio
from dataclasses import replace

from agents.run_internal import guardrails

from tenuto.adapters.openai_agents.wrapped import tracing
from tenuto.tools.base import Arguments
from tenuto.wrapping.port import ToolOutcome, ToolUse, Turn


async def call(turn: Turn, use: ToolUse) -> ToolOutcome:
    await _input_guardrails()
    has_run = False

    async def run(arguments: Arguments, approved: bool) -> object:
        nonlocal has_run
        has_run = True
        return await use.run(arguments, approved)

    try:
        return await turn.tool(replace(use, run=run))
    finally:
        if not has_run:
            tracing.mark_as_not_run()


async def _input_guardrails() -> None:
    """Waits for those that run beside the first model call. A recorded reply comes at once, and would win."""
    gate = guardrails._input_guardrail_tool_gate.get()
    if gate and gate.task:
        await asyncio.shield(gate.task)
