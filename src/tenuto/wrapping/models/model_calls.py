"""A wrapped agent's own model calls, matched to the ledger by their place in the turn."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Literal

from tenuto.control.dispatch import reports
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.data.values import fingerprint
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.events.attempts import LedgerDiverged
from tenuto.domain.times import format_duration
from tenuto.providers.calls import FaultyReplyError, LiveCall, ModelCall, TransientError
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.providers.profiles import Provider
from tenuto.worker.agents.guests import GuestTurn, InnerGateway
from tenuto.worker.backoff import backoff_ms
from tenuto.worker.interruptions import Wait
from tenuto.worker.ledger import Exchange
from tenuto.worker.model_calls.live_call import MOST_FAULTY_REPLIES, CallSpec, PaidReply, ask_once
from tenuto.wrapping.attachments import additions
from tenuto.wrapping.models.http_watch import watching
from tenuto.wrapping.models.inner_calls import refuse_hosted_tools
from tenuto.wrapping.models.own_client import OneTry
from tenuto.wrapping.port import ModelInfo, Send


@dataclass(eq=False)
class FailedCall(Exception):
    raised: Exception  # For the framework, whose fallback may deal with it.
    verdict: Wait | TenutoError  # For the step, if the framework does not.


class OwnClientGateway(InnerGateway):
    """For one agent in one turn."""

    def __init__(
        self,
        turn: GuestTurn,
        speaker: str,
        before_paying: Callable[[ModelRequest], Awaitable[None]] | None = None,
        *,
        has_other_models: bool = False,
    ) -> None:
        super().__init__(turn, speaker)
        self._has_others = has_other_models
        self._before_paying = before_paying
        self._one_at_a_time = asyncio.Lock()
        self._provider: Provider
        self._info: ModelInfo
        self._raised: Exception | None = None
        self._has_drifted = False

    async def reply_from(
        self, request: ModelRequest, info: ModelInfo, provider: Provider, send: Send
    ) -> Reply | FailedCall:
        async def live(call: ModelCall) -> Reply:
            if call.profile.provider == "script":
                return await self._guest.live(call)
            stand_in, guest = self._attempt.services.stand_in, self._guest
            hooks = stand_in.hooks(self._attempt, guest.agent.name, self._lane) if stand_in else None
            one_try = OneTry(call.profile, partial(refuse_hosted_tools, hooks) if hooks else None)
            try:
                with watching(one_try):
                    return one_try.scrubbed(await send(call.on_text, additions(request, call.request)))
            except Exception as error:
                self._raised = error
                raise one_try.fault(error) from None

        async with self._one_at_a_time:
            self._info, self._provider, self._raised = info, provider, None
            try:
                return await self.reply(request, live)
            except FailedCall as failed:
                return failed

    async def reply(self, request: ModelRequest, live: LiveCall) -> Reply:
        if self._guest.handed_off and self._guest.attempt.memory and self._before_paying:
            await self._before_paying(request)  # It is never sent, but a thread needs its tool results.
        return await super().reply(request, live)

    async def _next(self, request: ModelRequest, live: LiveCall) -> Exchange:
        """A cache may leave calls out on a resume. Their replies must not go to this one."""
        asked, unserved = (
            self._asked(request),
            self._ledger.recorded(self._lane)[self._ledger.position[self._lane] :],
        )
        if any(each.request == asked for each in unserved):
            for left_out in takewhile(lambda each: each.request != asked, unserved):
                self._ledger.serve(left_out)
        return await super()._next(request, live)

    def _asked(self, request: ModelRequest) -> str:
        """The call's place, which is the turn and the tool calls that it answers; and then its content."""
        answered = takewhile(lambda each: each.role != "assistant", reversed(request.messages))
        place = fingerprint([self._guest.asked, sorted(each.call_id for each in answered if each.call_id)])
        return f"{place[:32]}:{request.fingerprint()[:32]}"

    async def _serves(self, exchange: Exchange, asked: str) -> bool:
        """A clock or a memory lookup changes the content on every resume, so only the place must match."""
        if exchange.request.partition(":")[0] != asked.partition(":")[0]:
            return False
        if exchange.request != asked and not self._has_drifted:
            self._has_drifted = True
            drift = LedgerDiverged(agent=self._agent.name, call=exchange.nth, kept=True)
            await self._attempt.write(reports.record_stream, [drift])
        return True

    def _profile(self) -> ModelProfile:
        return self._provider.profile

    async def _obtain(self, spec: CallSpec) -> PaidReply:
        if self._before_paying:
            await self._before_paying(spec.request)
        fallback: Literal["framework"] | None = "framework" if self._has_others else None
        spec = replace(spec, dropped=self._info.drops, fallback=fallback, runs_users_code=True)
        try:
            outcome = await ask_once(self._attempt, spec, self._provider)
        except TenutoError as error:
            if self._raised:
                raise FailedCall(self._raised, error) from None
            raise
        if isinstance(outcome, PaidReply):
            return outcome
        raise FailedCall(self._raised or TimeoutError(str(outcome[0])), self._verdict(*outcome))

    def _verdict(self, fault: TransientError, failing_ms: int, faults: int) -> Wait | TenutoError:
        name, retry_for_ms = self._provider.name, self._provider.profile.retry_for_ms
        if isinstance(fault, FaultyReplyError) and faults >= MOST_FAULTY_REPLIES:
            message = f'model "{name}" gave {faults} unusable replies; at last: {fault}'
            return TenutoError(Code.INVALID_MODEL_OUTPUT, message)
        patience_ms, wanted_ms = retry_for_ms - failing_ms, fault.retry_after_ms or 0
        if patience_ms > wanted_ms:
            return Wait("provider", pause_ms=round(max(min(backoff_ms(faults), patience_ms), wanted_ms)) + 1)
        message = f'model "{name}" is not available within its retry_for of {format_duration(retry_for_ms)}'
        return TenutoError(Code.MODEL_UNAVAILABLE, f"{message}: {fault}")
