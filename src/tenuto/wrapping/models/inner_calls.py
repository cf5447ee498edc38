"""Model calls that a wrapped agent's other code makes: in a guardrail, a summariser, a middleware or a tool.

One outside a tool is recorded with its response, which a resumed turn is served. One inside a tool is part of
that tool call, so only its spend is recorded, in the same commit as the tool's result. A budget counts both
kinds afterwards, and holds up the agent's next call: nothing can park in the middle of a user's function.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

from tenuto.control import budgets
from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import Lease, fence
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code
from tenuto.domain.events import AnyPayload
from tenuto.domain.events.attempts import ModelCallCompleted
from tenuto.domain.usage import BYTES_A_TOKEN, Usage
from tenuto.providers.messages import Reply
from tenuto.providers.prices import cost_usd, own_client_profile
from tenuto.providers.transport.endpoint import Endpoint
from tenuto.tools.base import Tool
from tenuto.worker.agents.guests import GuestTurn
from tenuto.worker.interruptions import FinalError
from tenuto.worker.ledger import Exchange
from tenuto.worker.model_calls.live_call import charge
from tenuto.worker.stand_in import HookStandIn
from tenuto.wrapping.models.confinement import confine_hooks
from tenuto.wrapping.models.http_calls import HttpCall, hosted_tool_in, usage_in
from tenuto.wrapping.models.http_watch import library_of, watching

Entry = tuple[tuple[str, int, int], str, Sequence[AnyPayload]]  # A ledger row's place, value and events.


@dataclass(slots=True, eq=False)
class Made:
    speaker: str
    call: HttpCall
    usage: Usage = field(default_factory=Usage)
    estimated: bool = False
    response: JsonObject | None = None
    is_served: bool = False  # In a replay, from the past run's record.

    def note(self, request: Any, response: Any, *, keep: bool) -> None:
        reported = usage_in(response.text)
        self.estimated = not reported
        self.usage = reported or Usage(
            len(request.content) // BYTES_A_TOKEN, len(response.content) // BYTES_A_TOKEN
        )
        if keep:
            self.response = {"type": response.headers.get("content-type", ""), "body": response.text}


class InnerCalls:
    """For one turn. It is the watcher of all that runs outside a tool and outside the agent's own client."""

    def __init__(self, turn: GuestTurn, *, is_scripted: bool) -> None:
        self._turn = turn
        self._is_scripted = is_scripted
        self._speaker = f"{turn.agent.name}.hooks"
        self._unserved = turn.ledger.recorded(turn.lane(self._speaker))
        self._loop = asyncio.get_running_loop()
        self._writes: list[asyncio.Future[None]] = []
        self._refusal: FinalError | None = None
        self._is_over = False
        self._endpoints: dict[str, Endpoint] = {}  # Of the hooks' calls, by address.
        stand_in = turn.attempt.services.stand_in
        self._stand_in = stand_in and stand_in.hooks(turn.attempt, turn.agent.name, turn.lane(self._speaker))
        if stand_in:
            confine_hooks()
        self.on_served: Callable[[], None] = lambda: None

    async def send(self, request: Any, really: Callable[[], Awaitable[Any]]) -> Any:
        if self._is_over or not (call := HttpCall.of(request, self._turn.asked)):
            self.before_reaching(request.url.host)
            return await really()
        if served := self._served(call, request):
            return served
        with self._turn.supervisor.working():
            with watching(None):
                made, response = self._begin(call, request), await really()
            if response.is_success:
                await response.aread()
                made.note(request, response, keep=True)
                await asyncio.shield(self._write(made))
        return response

    def send_blocking(self, request: Any, really: Callable[[], Any]) -> Any:
        """It may be on any thread, the event loop's too, so it cannot wait for the commit. `flush` does."""
        if self._is_over or not (call := HttpCall.of(request, self._turn.asked)):
            self.before_reaching(request.url.host)
            return really()
        if served := self._served(call, request):
            return served
        with watching(None):
            made, response = self._begin(call, request), really()
        if response.is_success:
            response.read()
            made.note(request, response, keep=True)
            self._loop.call_soon_threadsafe(self._write, made)
        return response

    def before_reaching(self, what: str) -> None:
        """Raises in a replay, of which nothing outside may hear."""
        if self._stand_in:
            self._stand_in.before_reaching(what)

    async def flush(self) -> None:
        """Raises what kept a call from being recorded, which the user's code may have swallowed."""
        await asyncio.sleep(0)  # So that a blocking call's write has begun.
        while self._writes:
            await asyncio.shield(self._writes.pop())
        self.raise_if_refused()

    def raise_if_refused(self) -> None:
        if self._refusal:
            raise self._refusal

    def close(self) -> None:
        """A task that the agent left behind is no longer watched."""
        self._is_over = True
        for write in self._writes:
            write.add_done_callback(lambda done: done.cancelled() or done.exception())

    def without_keys(self, text: str) -> str:
        """A provider's error may quote the key that a hook's client sent."""
        for endpoint in [*self._endpoints.values()]:
            text = endpoint.redact(text)
        return text

    @asynccontextmanager
    async def inside_tool(self, speaker: str) -> AsyncIterator[list[Made]]:
        """What `entries` does not take from the list is recorded by itself.

        That is the spend of a call that fails, waits or is cut off, and of a task that outlives its tool.
        """
        watcher = _InsideTool(speaker, (made := list[Made]()).append)
        try:
            with watching(watcher):
                yield made
        except Exception:
            await self.record(made)
            raise
        finally:
            watcher.on_made = lambda late: self._loop.call_soon_threadsafe(self._write_unless_over, late)
            while made:
                self._write_unless_over(made.pop(0))

    async def record(self, made: list[Made]) -> None:
        if made:
            await self._turn.attempt.write(record_together, self.entries(made), None)

    def entries(self, made: list[Made]) -> list[tuple[Entry, Usage]]:
        """Takes the calls out of the list."""
        return [self._entry(made.pop(0)) for _ in range(len(made))]

    def _served(self, call: HttpCall, request: Any) -> Any:
        """The response to the same request, or else to one that differs only in the present time."""
        same = (each for each in self._unserved if each.request == call.exact)
        alike = (each for each in self._unserved if each.reply.extras["shape"] == call.shape)
        if found := next(same, None) or next(alike, None):
            self._unserved.remove(found)
            return self._response(found.reply, request)
        if self._stand_in and (reply := self._stand_in.served(call.exact)):
            made = Made(self._speaker, call, reply.usage or Usage(), response=reply.extras, is_served=True)
            self._loop.call_soon_threadsafe(self._write, made)
            return self._response(reply, request)
        if self._is_scripted:
            where = f'a hook of agent "{self._turn.agent.name}" calls the model "{call.model}" by itself'
            self._refuse(
                f"{where}, which no script can stand in for; test a copy of the agent without that hook"
            )
        if self._stand_in:
            refuse_hosted_tools(self._stand_in, request)
            self._stand_in.before_paying(call.model, len(request.content))
        return None

    def _response(self, reply: Reply, request: Any) -> Any:
        self.on_served()
        headers = {"content-type": reply.extras["type"]}
        return library_of(request).Response(200, headers=headers, text=reply.extras["body"], request=request)

    def check_plain_call(self, enclosing: Tool | None, tool: Tool) -> None:
        """A `@tool` that is called as a function has only the safeguards of the call that it runs inside."""
        if self._stand_in:
            self._stand_in.before_calling(tool)
        around = (enclosing.once, enclosing.key, enclosing.approval) if enclosing else (False,) * 3
        if _lacks_rule(enclosing, tool) or any(
            wanted and not had
            for wanted, had in zip((tool.once, tool.key, tool.approval), around, strict=True)
        ):
            where = f'inside the tool "{enclosing.spec.name}"' if enclosing else "in a hook"
            what = f'"{tool.spec.name}" is called {where}, where its @tool options do not hold'
            self._refuse(f"{what}; give a tool of the agent itself the same `once`, key and `approval`")

    def _refuse(self, message: str) -> NoReturn:
        self._refusal = FinalError(Code.AGENT_FAILED, message)
        raise self._refusal

    def _begin(self, call: HttpCall, request: Any) -> Made:
        address = str(request.url)
        endpoint = Endpoint(own_client_profile(call.model), address, " ", {}, {})
        self._endpoints.setdefault(address, endpoint).hide(request.headers)
        return Made(self._speaker, call)

    def _write(self, made: Made) -> asyncio.Future[None]:
        self._writes.append(write := asyncio.ensure_future(self.record([made])))
        return write

    def _write_unless_over(self, made: Made) -> None:
        if not self._is_over:
            self._write(made)

    def _entry(self, made: Made) -> tuple[Entry, Usage]:
        call, ledger, lane = made.call, self._turn.ledger, self._turn.lane(made.speaker)
        usage = replace(made.usage, cost_usd=cost_usd(own_client_profile(call.model), made.usage))
        reply = Reply(
            "", model=call.model, usage=usage, extras=made.response and made.response | {"shape": call.shape}
        )
        nth, tries = len(ledger.recorded(lane)) + 1, self._turn.attempt.lease.tries
        ledger.serve(exchange := Exchange(lane, nth, call.exact, reply, "custom", 0, False, None, tries))
        if self._stand_in and made.response and not made.is_served:
            self._stand_in.paid(exchange)
        event = ModelCallCompleted(
            agent=made.speaker,
            profile=call.model,
            provider="custom",
            model=call.model,
            usage=usage.to_json(),
            estimated=made.estimated,
        )
        return ((lane, nth, 0), exchange.encoded(), [event]), usage


class _InsideTool:
    def __init__(self, speaker: str, on_made: Callable[[Made], object]) -> None:
        self._speaker = speaker
        self.on_made = on_made

    async def send(self, request: Any, really: Callable[[], Awaitable[Any]]) -> Any:
        response = await really()
        if response.is_success and (call := HttpCall.of(request, "")):
            await response.aread()
            self._note(call, request, response)
        return response

    def send_blocking(self, request: Any, really: Callable[[], Any]) -> Any:
        response = really()
        if response.is_success and (call := HttpCall.of(request, "")):
            response.read()
            self._note(call, request, response)
        return response

    def _note(self, call: HttpCall, request: Any, response: Any) -> None:
        made = Made(self._speaker, call)
        made.note(request, response, keep=False)
        self.on_made(made)


def refuse_hosted_tools(stand_in: HookStandIn, request: Any) -> None:
    """In a replay. The provider would run such a tool as a part of a paid call."""
    if kind := hosted_tool_in(request):
        stand_in.before_reaching(f'the hosted tool "{kind}"')


def record_together(
    batch: Batch, lease: Lease, model_calls: Sequence[tuple[Entry, Usage]], tool_call: Entry | None
) -> None:
    change, _, _ = fence(batch, lease)
    for entry, usage in model_calls:
        reports.record_call(batch, lease, *entry)
        budgets.charge_afterwards(batch, change, lease, charge(usage))
    if tool_call:
        reports.record_call(batch, lease, *tool_call)


def _lacks_rule(enclosing: Tool | None, tool: Tool) -> bool:
    """A `when` that has let the enclosing call pass says nothing about another tool's arguments."""
    if not tool.rule:
        return False
    if not enclosing or not enclosing.rule or enclosing.rule.given != tool.rule.given:
        return True
    return not enclosing.approval and enclosing.spec.name != tool.spec.name
