"""The tool calls of one reply."""

import asyncio
from collections.abc import Container, Sequence

from tenuto.flows.plan import HANDED_OFF
from tenuto.providers.messages import Message, ToolCall
from tenuto.worker.agents.port import Gateways


async def tool_results(
    gateways: Gateways, agent: str, calls: Sequence[ToolCall], handoffs: Container[str] = ()
) -> list[Message]:
    """They run at the same time. A handoff is no tool of the gateway's, and is answered here."""

    async def result(call: ToolCall) -> Message:
        text = HANDED_OFF if call.name in handoffs else await gateways.tool(agent, call.id)
        return Message("tool", text, call_id=call.id)

    async with asyncio.TaskGroup() as group:
        results = [group.create_task(result(call)) for call in calls]
    return [each.result() for each in results]
