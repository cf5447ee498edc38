"""One turn of a wrapped agent: its driver, run against the gateways."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from tenuto.control.dispatch import reports
from tenuto.domain.data.values import Json, JsonObject, as_text, encode, plain, readable
from tenuto.domain.errors import Code, TenutoError, failure_text
from tenuto.domain.people.requests import Answer, RequestKind
from tenuto.flows.plan import wrapped_tool_name
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.providers.profiles import Provider
from tenuto.tools.base import checking_plain_calls
from tenuto.worker.agents.guests import GuestTurn, outcome_of
from tenuto.worker.agents.repeats import Repeats
from tenuto.worker.interruptions import CannotServe, FinalError
from tenuto.worker.model_calls import structured_output
from tenuto.worker.tool_calls.call import is_once
from tenuto.worker.tool_calls.user_code import guarded
from tenuto.wrapping import deps
from tenuto.wrapping.definition import Definition
from tenuto.wrapping.models.http_watch import watching
from tenuto.wrapping.models.inner_calls import InnerCalls
from tenuto.wrapping.models.model_calls import FailedCall, OwnClientGateway
from tenuto.wrapping.models.own_client import causes
from tenuto.wrapping.port import ModelInfo, Send, ToolOutcome, ToolUse
from tenuto.wrapping.threads.follow_ups import record_follow_up
from tenuto.wrapping.tool import WrappedTool
from tenuto.wrapping.tool_calls import ToolCalls
from tenuto.wrapping.turn_files import TurnFiles


async def run_turn(
    definition: Definition, guest: GuestTurn, provider: Callable[[ModelInfo], Provider]
) -> str:
    turn = _Turn(definition, guest, provider)
    try:
        output = outcome_of(await guest.supervisor.run(turn.play()))
    finally:
        await turn.close()
    pinned = guest.agent.output_schema
    if turn.wants_text or guest.handed_off:
        return as_text(output)
    if pinned != definition.driver.output_schema:
        fits = (
            isinstance(output, str)
            if pinned is None
            else not structured_output.misfit(pinned, encode(output))
        )
        if not fits:  # A worker with the right code is served the recorded calls.
            await _drop_new_answer(guest)
            raise CannotServe(
                f'agent "{definition.name}" no longer gives the output type that the flow expects'
            )
    return as_text(output) if pinned is None else encode(output)


async def _drop_new_answer(guest: GuestTurn) -> None:
    """An answer that was asked for in this worker's output type would fail a worker with the right one."""
    attempt = guest.attempt
    for last in guest.ledger.served(guest.lane(guest.agent.name))[-1:]:
        if last.seq > attempt.lease.token and not last.results:
            await attempt.write(reports.diverge, last.agent, last.nth)


class _Turn:
    """The `Turn` of the port."""

    def __init__(
        self, definition: Definition, guest: GuestTurn, provider: Callable[[ModelInfo], Provider]
    ) -> None:
        self.history, self.handoffs, self.options = guest.history, guest.handoffs, definition.options
        self.prompt, self.wants_text = guest.prompt, guest.output_schema != guest.agent.output_schema
        if self.wants_text and guest.output_schema:
            self.prompt += (
                f"\n\nAnswer with JSON alone, which fits this schema: {readable(guest.output_schema)}"
            )
        self.deps: object = None
        self.holder = guest.holder
        self._handed_to: str | None = None
        self._files = TurnFiles(guest, self.prompt)
        self._definition = definition
        self._guest = guest
        self._provider = provider
        self.is_scripted = provider(ModelInfo("")).profile.provider == "script"
        self._inner = InnerCalls(guest, is_scripted=self.is_scripted)
        self.is_replay = guest.attempt.services.stand_in is not None
        self.before_reaching = self._inner.before_reaching
        self._repeats = Repeats(guest)
        self._tools: ToolCalls | None = None  # Until its dependencies are made.
        self._gateways: dict[str, OwnClientGateway] = {}
        self._offered: set[str] = set()
        self._failed: list[FailedCall] = []
        self._calls: set[asyncio.Task[Reply | FailedCall]] = set()
        self._abandoned: dict[str, asyncio.Task[Reply | FailedCall]] = {}

    async def play(self) -> Json:
        guard = self._guest.supervisor.guard
        try:
            with watching(self._inner), checking_plain_calls(partial(self._inner.check_plain_call, None)):
                output = await guarded(self._run_driver())
        except Exception as error:
            await guard(self._inner.flush)
            if failed := next((each for each in self._failed if each.raised in causes(error)), None):
                # The session ends through the supervisor, which lets calls in flight reach the ledger.
                await guard(_raise, failed.verdict)
            if known := next((each for each in causes(error) if isinstance(each, TenutoError)), None):
                raise known from None
            said = self._inner.without_keys(failure_text(error))
            said = self._tools.without_secrets(said) if self._tools else said
            message = f'agent "{self._definition.name}" raised {said}'
            raise TenutoError(Code.AGENT_FAILED, message) from error
        await guard(self._inner.flush)
        return plain(output, f'the output of agent "{self._definition.name}"')

    async def close(self) -> None:
        self._inner.close()
        self._gateways.clear()  # They refer back to us, and that cycle would keep the attempt in memory.
        for call in self._calls:
            call.cancel()
        if self._calls:
            await asyncio.wait(self._calls)

    async def model(self, request: ModelRequest, info: ModelInfo, send: Send, member: str = "") -> Reply:
        speaker = self._speaker(member)
        if speaker not in self._gateways:
            before_paying = partial(self._before_paying, self._guest.lane(speaker))
            self._gateways[speaker] = OwnClientGateway(
                self._guest, speaker, before_paying, has_other_models=len(self._definition.driver.models) > 1
            )
        if abandoned := self._abandoned.pop(speaker, None):  # The user's own timeout gave up on it.
            abandoned.cancel()
        self._offered.update(each.name for each in request.tools)
        # The framework judges its own output type, so the gateway gets no schema to judge by.
        request = replace(
            request, output_schema=None, control_tools=frozenset(each.name for each in self.handoffs)
        )
        request = self._files.placed(request, info, self._guest.lane(speaker))
        guard = self._guest.supervisor.guard
        await guard(self._inner.flush)
        # In a task of its own: a framework cancels the other calls when one fails, and this one is paid for.
        with watching(None):
            call = asyncio.create_task(
                guard(self._gateways[speaker].reply_from, request, info, self._provider(info), send)
            )
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        try:
            reply = await asyncio.shield(call)
        except asyncio.CancelledError:
            self._abandoned[speaker] = call
            raise
        if isinstance(reply, FailedCall):
            self._failed.append(reply)
            raise reply.raised
        self._repeats.note(self._guest.lane(speaker), request, reply)
        return reply

    def handed_to(self, member: str) -> None:
        self._handed_to = member

    def when_served(self, callback: Callable[[], None]) -> None:
        self._inner.on_served = callback

    def lists(self, tools: Iterable[str]) -> None:
        self._offered.update(tools)

    async def tool(self, use: ToolUse, member: str = "") -> ToolOutcome:
        assert self._tools
        supervisor = self._guest.supervisor
        work = supervisor.guard(self._tools.outcome, use, self._guest.lane(self._speaker(member)))
        if not self.is_once(use.info.spec.name):
            return await work
        # The user's own timeout would tell the model that a payment has failed, while that goes on.
        call = asyncio.create_task(work)
        while True:
            try:
                return await asyncio.shield(call)
            except asyncio.CancelledError:
                if supervisor.is_closed or call.cancelled():
                    call.cancel()
                    await asyncio.wait([call])
                    raise

    async def ask(self, key: str, prompt: str, form: JsonObject | None) -> Json:
        kind, details = (RequestKind.TEXT, {}) if form is None else (RequestKind.FORM, {"form": form})
        if form == {"type": "boolean"}:
            kind, details = RequestKind.CONFIRM, {}
        return (await self._answer(key, kind, prompt, details)).value

    async def review(self, key: str, plan: str) -> str | None:
        answer = await self._answer(key, RequestKind.PLAN_REVIEW, plan, {})
        return None if answer.value == "approve" else answer.comment

    def is_once(self, tool: str) -> bool:
        own = WrappedTool(self._definition, self._definition.tool(tool))
        return is_once(self._guest.attempt, own, wrapped_tool_name(self._definition.name, tool))

    async def _answer(self, key: str, kind: RequestKind, prompt: str, details: JsonObject) -> Answer:
        name, guest = self._definition.name, self._guest
        key = f"{kind}/{guest.lane(name)}/{guest.asked[:16]}/{key}"
        return await guest.supervisor.guard(guest.attempt.ask, key, kind, prompt, details | {"agent": name})

    async def _run_driver(self) -> object:
        async with deps.opened(self._definition.deps, self._guest.attempt.lease.run_input) as tracked:
            self.deps = tracked.value
            self._tools = ToolCalls(
                self._definition, self._guest, tracked, self._inner, self._repeats, self._files
            )
            return await self._definition.driver.run(self)

    def _speaker(self, member: str) -> str:
        return f"{self._definition.name}.{member}" if member else self._definition.name

    async def _before_paying(self, lane: str, request: ModelRequest) -> None:
        assert self._tools
        self._tools.decline_if_lost(lane, request.messages)
        # Tools that are listed only in a run could not be checked when the agent was wrapped.
        if problem := self._definition.lacking(self._definition.guarded, self._offered):
            raise FinalError(Code.UNKNOWN_TOOL, problem)
        if self._guest.attempt.memory and lane == self._guest.lane(self._definition.name):
            await record_follow_up(self._guest, request, self._handed_to)


async def _raise(error: Exception) -> None:
    raise error
