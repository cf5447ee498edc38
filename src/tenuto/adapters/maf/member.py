"""An agent of an orchestration. The framework decides when it speaks, and it takes the turn by itself.

It keeps its own transcript. The framework's agent would copy and compare all earlier messages for each call.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from typing import Any

import agent_framework as maf

from tenuto.adapters.maf.context import SessionContext
from tenuto.adapters.maf.tool_round import tool_results
from tenuto.adapters.maf.transcript import heard_by, spoken, to_send
from tenuto.domain.data.values import JsonObject
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import Agent
from tenuto.providers.cue import Cue, Purpose
from tenuto.providers.messages import Message, ModelRequest, Reply, ToolCall


@dataclass(frozen=True, slots=True)
class Duty:
    """What a turn is for, and the shape that its reply must have."""

    purpose: Purpose
    schema: JsonObject | None = None


@dataclass(frozen=True, slots=True)
class Route:
    target: str
    offered: ToolSpec
    framework_tool: str


class Member(maf.BaseAgent):
    def __init__(
        self, context: SessionContext, spec: Agent, alias: str, routes: Sequence[Route] = ()
    ) -> None:
        """The framework knows it as `alias`."""
        super().__init__(id=alias, name=alias, description=spec.description or None)
        self.duties: Iterator[Duty] = repeat(Duty("reply", spec.output_schema))
        self._context = context
        self._spec = spec
        self._tools = (*context.task.tools.get(spec.name, ()), *(route.offered for route in routes))
        self._routes = {route.offered.name: route for route in routes}

    def create_session(self, *, session_id: str | None = None) -> maf.AgentSession:
        """That is how Magentic makes a participant forget after a reset, and its manager before each call."""
        self._transcript.clear()
        return super().create_session(session_id=session_id)

    def run(self, messages: Any = None, **_: Any) -> Any:
        # Never streamed: text reaches observers from the live call, at a fraction of the cost.
        return self._response(messages)

    def hear(self, messages: Iterable[maf.Message]) -> None:
        self._transcript.extend(heard_by(self._spec.name, messages))

    async def take_turn(self, news: Iterable[maf.Message]) -> tuple[list[maf.Message], Route | None]:
        """What it says to the others, and the handoff that it ends with."""
        self.hear(news)
        name, duty, said = self._spec.name, next(self.duties), []
        while True:
            reply = await self._reply(duty)
            calls = [self._without_handoff_arguments(call) for call in reply.tool_calls]
            if reply.text or calls:
                self._transcript.append(replace(reply.as_message(name), tool_calls=tuple(calls)))
            if reply.text or not calls:
                said.append(spoken(reply, name))
            if calls:
                self._transcript.extend(await tool_results(self._context.gateways, name, calls, self._routes))
            route = next((self._routes[call.name] for call in calls if call.name in self._routes), None)
            if route or not calls:
                if duty.purpose == "reply":
                    self._context.progress.count_turn(reply.text, handed_off=route is not None)
                return said, route

    @property
    def _transcript(self) -> list[Message]:
        return self._context.transcripts.setdefault(self.id, [])

    async def _response(self, news: Iterable[maf.Message]) -> maf.AgentResponse[Any]:
        said, _ = await self.take_turn(news)
        return maf.AgentResponse(messages=said)

    async def _reply(self, duty: Duty) -> Reply:
        context, spec = self._context, self._spec
        request = ModelRequest.of(spec, to_send(self._transcript), self._tools)
        request = replace(request, control_tools=frozenset(self._routes), output_schema=duty.schema)
        handoffs = {route.target: name for name, route in self._routes.items()}
        cue = Cue(context.task.prompt, duty.purpose, context.participants, handoffs)
        return await context.gateways.model(spec.name, request, partial(context.providers.call, cue))

    def _without_handoff_arguments(self, call: ToolCall) -> ToolCall:
        return replace(call, arguments="{}") if call.name in self._routes else call
