"""Every model call of an agent: served from the ledger, or else made, judged and recorded."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from tenuto.control.dispatch import reports
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.events import AnyPayload
from tenuto.domain.events.attempts import ModelCallCompleted, TurnCompleted
from tenuto.domain.limits import MAX_SCHEMA_REPAIRS
from tenuto.domain.usage import Usage
from tenuto.flows.plan import Agent, Concurrent, Orchestration
from tenuto.providers.calls import LiveCall, ModelCall
from tenuto.providers.messages import Message, ModelRequest, Reply
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.interruptions import CallError
from tenuto.worker.ledger import Exchange, Ledger
from tenuto.worker.model_calls import structured_output
from tenuto.worker.model_calls.live_call import CallSpec, PaidReply, charge, obtain
from tenuto.worker.model_calls.placing import with_result_files
from tenuto.worker.model_calls.setup import Question, Setup, model_name
from tenuto.worker.model_calls.streaming import TurnStream

_MISFIT = "Your reply does not fit the required JSON schema: "
_AGAIN = ". Answer again, with the corrected JSON alone."


class ModelGateway:
    """For one agent, whose calls come one after another."""

    def __init__(self, attempt: AttemptLease, ledger: Ledger, agent: Agent, lane: str = "") -> None:
        self._attempt = attempt
        self._ledger = ledger
        self._agent = agent
        self._lane = lane or agent.name  # Under which the ledger files its calls.
        self._stream = TurnStream(attempt, agent.name)

    async def reply(self, request: ModelRequest, live: LiveCall) -> Reply:
        request = with_result_files(request, self._ledger.served(self._lane))
        while True:
            exchange = await self._next(self._with_objections(request), live)
            self._check_bounds(exchange)
            if not exchange.objection:
                return exchange.reply
            self._stream.take_back()

    def _with_objections(self, request: ModelRequest) -> ModelRequest:
        """The framework never saw the replies that were sent back in this turn, so they are put in here.

        Their places come from the ledger alone, which lets a session resume in the middle of a turn.
        """
        turn = self._ledger.this_turn(self._lane)
        if not any(each.objection for each in turn):
            return request
        messages, index = list(request.messages), len(request.messages)
        for exchange in reversed(turn):
            if exchange.objection:
                messages[index:index] = [exchange.reply.as_message(), Message("user", exchange.objection)]
            else:
                index -= 1 + len(exchange.reply.tool_calls)
        return replace(request, messages=tuple(messages))

    async def _next(self, request: ModelRequest, live: LiveCall) -> Exchange:
        name, asked = self._lane, self._asked(request)
        exchange = self._ledger.upcoming(name)
        if exchange and not await self._serves(exchange, asked):
            await self._attempt.write(reports.diverge, name, exchange.nth)
            exchange = None
        if not exchange:
            try:
                exchange = await self._with_history(request, asked, live)
            finally:
                self._stream.rest()
        self._ledger.serve(exchange)
        return exchange

    async def _with_history(self, request: ModelRequest, asked: str, live: LiveCall) -> Exchange:
        """A thread's history is no part of `asked`, so compacting it never makes a recorded call useless."""
        if (memory := self._attempt.memory) and self._takes_history():
            return await memory.send(self._agent, request, live, partial(self._live, asked=asked, live=live))
        return await self._live(request, asked, live)

    def _takes_history(self) -> bool:
        """A wrapped agent gets it once for each turn, and any other with each call."""
        return not self._agent.wrapped

    def _asked(self, request: ModelRequest) -> str:
        return request.fingerprint()

    async def _serves(self, exchange: Exchange, asked: str) -> bool:
        return exchange.request == asked

    async def _live(self, request: ModelRequest, asked: str, live: LiveCall) -> Exchange:
        attempt, name, turn = self._attempt, self._agent.name, self._turn()
        earlier = tuple(each.reply for each in self._earlier())
        describe = partial(self._describe, request, earlier)
        spec = CallSpec(name, self._agent.model, turn, request, self._stream, live, describe)
        setup = Setup.of(model_name(profile := self._profile()), request)
        if stand_in := attempt.services.stand_in:
            question = Question(self._agent, self._lane, asked, setup, profile)
            paid = await stand_in.model(attempt, question, spec, self._obtain)
        else:
            paid = await self._obtain(spec)
        reply, objection = judged(request, _with_distinct_ids(paid.reply, len(earlier) + 1))
        ends_turn = not objection and self._ends_turn(request, reply)
        nth, provider = self._ledger.position[self._lane] + 1, paid.provider.service
        exchange = Exchange(
            self._lane, nth, asked, reply, provider, turn, ends_turn, objection, attempt.lease.tries
        )
        exchange.setup = list(setup)
        spend = paid.reserved, charge(reply.usage or Usage())
        events = self._events(exchange, paid)
        exchange.seq = await attempt.write(
            reports.record_call, (self._lane, nth, 0), exchange.encoded(), events, spend
        )
        return exchange

    def _describe(
        self, request: ModelRequest, earlier: tuple[Reply, ...], profile: ModelProfile
    ) -> ModelCall:
        lease, name, hear = self._attempt.lease, self._agent.name, self._stream.hear
        in_run = lease.earlier_calls.get(name, 0)
        return ModelCall(name, profile, request, hear, lease.step, earlier, in_run, lease.run, lease.tries)

    def _profile(self) -> ModelProfile:
        return self._attempt.services.providers.chain(self._agent.model, self._attempt.lease.model)[0].profile

    def _obtain(self, spec: CallSpec) -> Awaitable[PaidReply]:
        return obtain(self._attempt, spec)

    def _earlier(self) -> list[Exchange]:
        """The agent's calls so far in this step."""
        return self._ledger.served(self._lane)

    def _ends_turn(self, request: ModelRequest, reply: Reply) -> bool:
        hands_over = any(call.name in request.control_tools for call in reply.tool_calls)
        return reply.finish == "stop" and (hands_over or not reply.tool_calls)

    def _turn(self) -> int:
        body = self._attempt.lease.body
        if not isinstance(body, Orchestration):
            return 1
        if self._agent not in body.participants:
            return 0
        if isinstance(body.pattern, Concurrent):
            return body.participants.index(self._agent) + 1
        return self._ledger.turns_ended() + 1

    def _events(self, exchange: Exchange, paid: PaidReply) -> list[AnyPayload]:
        reply, events = exchange.reply, self._stream.rest()
        if exchange.ends_turn and exchange.turn:
            earlier = self._ledger.this_turn(exchange.agent)
            tools = [tool for each in earlier for tool in each.tools]
            events.append(
                TurnCompleted(agent=exchange.agent, turn=exchange.turn, text=reply.text, tools=tools)
            )
        call = ModelCallCompleted(
            agent=self._agent.name,
            profile=paid.provider.name,
            provider=exchange.provider,
            model=reply.model,
            usage=(reply.usage or Usage()).to_json(),
            estimated=paid.estimated,
        )
        return [*events, call]  # Last, since its seq names the ledger entry.

    def _check_bounds(self, exchange: Exchange) -> None:
        agent, turn = self._agent, self._ledger.this_turn(self._lane)
        if exchange.reply.finish == "length":
            raise self._drop(exchange, Code.LIMIT_REACHED, "was cut off at its limit of output tokens")
        if exchange.reply.finish == "refusal":
            raise self._drop(exchange, Code.MODEL_REFUSED, f"was refused: {exchange.reply.text[:500]}")
        since = next((each.nth for each in reversed(turn) if each.objection), 0)
        if sum(each.nth > since for each in turn) > agent.max_tool_rounds:
            what = f"asks for tools again, past maxToolRounds of {agent.max_tool_rounds}"
            raise self._drop(exchange, Code.LIMIT_REACHED, what)
        misfits = [each for each in turn if each.objection and each.tries == self._attempt.lease.tries]
        if len(misfits) > MAX_SCHEMA_REPAIRS:
            why = (exchange.objection or "").removeprefix(_MISFIT).removesuffix(_AGAIN)
            message = f'agent "{agent.name}" missed its schema {len(misfits)} times; at last: {why}'
            raise TenutoError(Code.INVALID_MODEL_OUTPUT, message)

    def _drop(self, exchange: Exchange, code: Code, what: str) -> CallError:
        cause = {"scope": self._attempt.lease.scope, "agent": exchange.agent, "nth": exchange.nth}
        return CallError(code, f'the reply of agent "{self._agent.name}" {what}', {"drop_call": cause})


def judged(request: ModelRequest, reply: Reply) -> tuple[Reply, str | None]:
    if request.output_schema is None or reply.tool_calls or reply.finish != "stop":
        return reply, None
    reply = replace(reply, text=structured_output.json_in(reply.text))
    why = structured_output.misfit(request.output_schema, reply.text)
    return reply, why and f"{_MISFIT}{why}{_AGAIN}"


def _with_distinct_ids(reply: Reply, nth: int) -> Reply:
    """Some servers give every call the same id, or none."""
    ids = {call.id for call in reply.tool_calls if call.id}
    if len(ids) == len(reply.tool_calls):
        return reply
    calls = (replace(call, id=f"call_{nth}_{place}") for place, call in enumerate(reply.tool_calls, 1))
    return replace(reply, tool_calls=tuple(calls))
