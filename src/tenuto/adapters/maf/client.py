"""A member inside the framework's own agent, which a handoff and a selector insist on.

That agent keeps no history, and sees a whole turn as one model call.
"""

from collections.abc import Awaitable, Mapping, Sequence
from typing import Any
from uuid import uuid4

import agent_framework as maf

from tenuto.adapters.maf.member import Member


def as_framework_agent(member: Member) -> maf.Agent[Any]:
    return maf.Agent(
        GatewayClient(member),
        name=member.name,
        description=member.description,
        context_providers=[maf.InMemoryHistoryProvider(store_inputs=False, store_outputs=False)],
        require_per_service_call_history_persistence=True,  # The handoff's builder checks it.
    )


class GatewayClient(maf.FunctionInvocationLayer[Any], maf.ChatMiddlewareLayer[Any], maf.BaseChatClient[Any]):
    def __init__(self, member: Member) -> None:
        super().__init__()
        self._member = member

    def _inner_get_response(
        self, *, messages: Sequence[maf.Message], stream: bool, options: Mapping[str, Any], **kwargs: Any
    ) -> Awaitable[maf.ChatResponse]:
        return self._respond(messages)

    async def _respond(self, news: Sequence[maf.Message]) -> maf.ChatResponse:
        said, route = await self._member.take_turn(news)
        if route:
            call = maf.Content.from_function_call(uuid4().hex, route.framework_tool, arguments="{}")
            said.append(maf.Message("assistant", [call]))
        return maf.ChatResponse(messages=said)
