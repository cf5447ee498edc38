"""Getting one reply from a provider: within the budget, through faults, outages and fallbacks."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from tenuto.control import budgets
from tenuto.control.dispatch import reports
from tenuto.control.limits.commands import Throttled
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.events.attempts import ModelCallFailed
from tenuto.domain.times import format_duration
from tenuto.domain.usage import Usage
from tenuto.providers.attachments.kinds import CHARS_A_TOKEN, Kind
from tenuto.providers.calls import (
    ContextOverflow,
    FaultyReplyError,
    LiveCall,
    ModelCall,
    TransientError,
    within_timeout,
)
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.providers.prices import cost_usd
from tenuto.providers.profiles import Provider
from tenuto.providers.wire.usage import consistent
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.backoff import backoff_ms
from tenuto.worker.interruptions import CannotServe, Wait
from tenuto.worker.limits.permits import Closed, Permit, forgo_promise, take_permit
from tenuto.worker.model_calls.attachments import Selection, select, takers
from tenuto.worker.model_calls.streaming import TurnStream

_LONGEST_HELD_PAUSE_MS = 2000  # A longer one gives up the lease and waits on a durable timer.
_CROWDED_POLL_SECONDS = 0.05
_USUAL_OUTPUT_TOKENS = 1024
MOST_FAULTY_REPLIES = 3  # Each is billed, and a model that writes three in a row will hardly stop.


@dataclass(frozen=True, slots=True)
class PaidReply:
    reply: Reply  # With its usage and cost.
    provider: Provider
    reserved: budgets.Reserved
    estimated: bool


@dataclass(frozen=True, slots=True)
class CallSpec:
    agent: str
    model: str
    turn: int
    request: ModelRequest
    stream: TurnStream
    live: LiveCall
    describe: Callable[[ModelProfile], ModelCall]
    dropped: tuple[Kind, ...] = ()  # The kinds of file that `live` would leave out.
    # Who turns to another model when this one fails. A framework does so only after a call of its own has
    # failed, so a 429 that another step met must not hold that call up.
    fallback: Literal["profile", "framework"] | None = None
    runs_users_code: bool = False  # Between the turn's calls, where it may take any time.

    @property
    def follows_tools(self) -> bool:
        """Whether all that happened since the turn's last reply is that its tool calls were recorded."""
        return self.stream.is_open(self.turn) and not self.runs_users_code


async def obtain(attempt: AttemptLease, spec: CallSpec) -> PaidReply:
    """Raises TenutoError, or Wait when the run is out of budget or every provider is away for long."""
    chain = attempt.services.providers.chain(spec.model, attempt.lease.model)
    if spec.request.attached:
        chain = await takers(attempt, chain, spec.request.attached)
    away_until = dict.fromkeys(chain, 0.0)
    faulty_replies: dict[Provider, int] = {}
    while True:
        provider, pause = _soonest(away_until)
        if pause:
            parked = Wait("provider", pause_ms=round(pause * 1000) + 1)
            if pause * 1000 > _LONGEST_HELD_PAUSE_MS:
                raise parked
            with attempt.services.waiting_room.place(attempt.lease, "pause", otherwise=parked):
                await attempt.rest(pause)
            continue
        try:
            outcome = await ask_once(
                attempt, replace(spec, fallback="profile") if chain[1:] else spec, provider
            )
        except Closed as closed:
            away_until[provider] = time.monotonic() + (closed.pause_ms or 0) / 1000
            continue
        if isinstance(outcome, PaidReply):
            return outcome
        fault, failing_ms, faults = outcome
        if isinstance(fault, FaultyReplyError):  # Waiting would not help, so the next try comes at once.
            faulty_replies[provider] = faulty_replies.get(provider, 0) + 1
            if faulty_replies[provider] == MOST_FAULTY_REPLIES:
                del away_until[provider]
            if not away_until:
                message = (
                    f'model "{provider.name}" gave {MOST_FAULTY_REPLIES} unusable replies; at last: {fault}'
                )
                raise TenutoError(Code.INVALID_MODEL_OUTPUT, message)
            continue
        patience_ms = provider.profile.retry_for_ms - failing_ms
        if patience_ms > (fault.retry_after_ms or 0):
            pause_ms = max(min(backoff_ms(faults), patience_ms), fault.retry_after_ms or 0)
            away_until[provider] = time.monotonic() + pause_ms / 1000
            continue
        del away_until[provider]
        if not away_until:
            limit = format_duration(provider.profile.retry_for_ms)
            message = f'model "{provider.name}" is not available within its retry_for of {limit}: {fault}'
            raise TenutoError(Code.MODEL_UNAVAILABLE, message)


def _soonest(away_until: dict[Provider, float]) -> tuple[Provider, float]:
    """The first provider that is back, or else the next to be, with the seconds until then."""
    now = time.monotonic()
    provider = min(away_until, key=lambda each: max(away_until[each], now))
    return provider, max(away_until[provider] - now, 0)


def charge(usage: Usage) -> JsonObject:
    return {"tokens": usage.tokens, "costUsd": usage.cost_usd or 0.0}


async def ask_once(
    attempt: AttemptLease, spec: CallSpec, provider: Provider
) -> PaidReply | tuple[TransientError, int, int]:
    """The reply; or the fault, with how long and how often this agent's calls have been failing."""
    files = await select(attempt, spec.request, provider, spec.dropped)
    fewer: Iterator[Selection] | None = None
    while True:
        try:
            outcome = await _ask_with(attempt, spec, provider, files)
        except TenutoError as error:
            # No table knows what every model takes, and a refused request is not billed.
            fewer = fewer or files.fewer(is_too_long=isinstance(error, ContextOverflow))
            if error.code is not Code.MODEL_REJECTED or not (following := next(fewer, None)):
                raise
            files = following
        else:
            if isinstance(outcome, PaidReply):
                files.note_accepted()
            return outcome


async def _ask_with(
    attempt: AttemptLease, spec: CallSpec, provider: Provider, files: Selection
) -> PaidReply | tuple[TransientError, int, int]:
    if not (prices := provider.is_priced.get()).done():
        with attempt.clock.paused():
            await prices
    estimate = _estimate(files, spec.request.max_output_tokens)
    if attempt.lease.may_have_budget:  # A published price is slow to look up.
        estimate = replace(estimate, cost_usd=cost_usd(provider.profile, estimate))
    permit, reserved = await _admitted(attempt, spec, provider, estimate)
    with permit:
        call, began = spec.describe(provider.profile), time.monotonic()
        try:
            # Telemetry is shown the call without the files' contents.
            live = partial(_sent, permit, spec.live)
            has_files = files.verdicts and call.profile.provider != "script"
            asking = _with_files(attempt, live, call, files) if has_files else within_timeout(live, call)
            reply = await attempt.services.probe.model(attempt.lease, call, asking)
        except (TransientError, TenutoError) as error:
            attempt.clock.refund(time.monotonic() - began)
            spec.stream.take_back()
            lost, is_known = _lost(provider.profile, files, error, estimate)
            permit.close(tokens=lost.tokens, throttled=_throttled(spec, provider, error))
            attempt.stays |= isinstance(error, TenutoError | FaultyReplyError)
            fault = ModelCallFailed(
                agent=spec.agent,
                profile=provider.name,
                message=str(error)[:1000],
                usage=lost.to_json() if is_known else None,
                model=_model_of(provider.profile, error) if is_known else None,
            )
            outage = await attempt.write(reports.fail_model_call, fault, reserved, charge(lost))
            if isinstance(error, TenutoError):
                raise
            return error, *outage
        priced = _priced(provider.profile, files, reply)
        permit.close(was_answered=True, tokens=(priced.usage or estimate).tokens)
    attempt.stays = False
    return PaidReply(priced, provider, reserved, not _is_counted(reply))


def _sent(permit: Permit, live: LiveCall, call: ModelCall) -> Awaitable[Reply]:
    permit.send()
    return live(call)


def _throttled(spec: CallSpec, provider: Provider, error: Exception) -> Throttled | None:
    if not (isinstance(error, TransientError) and error.is_throttled) or spec.fallback == "framework":
        return None
    return Throttled(error.retry_after_ms, provider.profile.retry_for_ms)


async def _admitted(
    attempt: AttemptLease, spec: CallSpec, provider: Provider, estimate: Usage
) -> tuple[Permit, budgets.Reserved]:
    """Waits until the call has both a permit and its share of the budget."""
    lease, room, line = attempt.lease, attempt.services.waiting_room, ("budget", attempt.lease.run)
    admit = partial(_admit, attempt, spec, provider, estimate)
    # An undo is never held up for money. Any other call goes behind those that wait already.
    if (lease.undoing or not room.is_anyone_in(line)) and (admitted := await admit()):
        return admitted
    forgo_promise(attempt, provider.limit)
    with room.place(lease, line), attempt.clock.paused():
        async with attempt.services.budget_lines.setdefault(lease.run, asyncio.Lock()):
            while not (admitted := await admit()):
                await asyncio.sleep(_CROWDED_POLL_SECONDS)
            return admitted


async def _admit(
    attempt: AttemptLease, spec: CallSpec, provider: Provider, estimate: Usage
) -> tuple[Permit, budgets.Reserved] | None:
    """None if the budget is crowded. The permit is then given up, since other runs can use it meanwhile."""
    attempt.refuse_if_draining()
    limit = None if spec.fallback == "framework" and not provider.limit.is_set else provider.limit
    permit = await take_permit(attempt, limit, estimate.tokens, has_fallback=spec.fallback == "profile")
    reserved = None
    try:
        if spec.follows_tools and not (attempt.lease.may_have_budget or permit.admitted):
            # There is nothing to write, and the commit of the tools' results has just checked the lease.
            await attempt.confirm()
            reserved = budgets.Reserved(())
        else:
            reserved = await _reserve(attempt, spec, provider, estimate)
    finally:
        if not reserved:
            permit.close()
    return (permit, reserved) if reserved else None


async def _reserve(
    attempt: AttemptLease, spec: CallSpec, provider: Provider, estimate: Usage
) -> budgets.Reserved | None:
    opening = spec.stream.opening(spec.turn)
    priced = estimate.cost_usd is not None or provider.profile.provider == "script"
    match await attempt.write(reports.begin_model_call, charge(estimate), priced, opening):
        case budgets.Reserved() as reserved:
            spec.stream.opened(spec.turn)
            await attempt.confirm()
            return reserved
        case budgets.Exhausted(request):
            raise Wait("budget", [request])
        case budgets.Unpriced():
            raise CannotServe(
                f'costUsd cannot be kept, since the model profile "{provider.name}" has no price'
            )
    return None


async def _with_files(attempt: AttemptLease, live: LiveCall, call: ModelCall, files: Selection) -> Reply:
    async with files.loaded(attempt) as request:
        try:
            return await within_timeout(live, replace(call, request=request))
        except (TransientError, TenutoError) as error:
            files.explain(error)
            raise


def _estimate(files: Selection, outputs: int | None) -> Usage:
    request = files.request
    said = sum(len(m.text) + sum(len(call.arguments) for call in m.tool_calls) for m in request.messages)
    offered = sum(len(tool.description) + len(str(tool.parameters)) for tool in request.tools)
    inputs = (len(request.instructions) + said + offered) // CHARS_A_TOKEN + 1 + files.tokens
    return Usage(inputs, outputs or _USUAL_OUTPUT_TOKENS)


def _lost(profile: ModelProfile, files: Selection, error: Exception, estimate: Usage) -> tuple[Usage, bool]:
    """What a failed call counts for in a budget, and whether the provider said so."""
    if not isinstance(error, TransientError) or not error.maybe_billed:
        return Usage(), False
    reply = error.discarded or Reply("", usage=error.usage)
    used = _used(profile, files, reply)
    if _is_counted(reply):
        return used, True
    return max(estimate, used, key=lambda each: each.tokens), False


def _model_of(profile: ModelProfile, error: Exception) -> str:
    reply = error.discarded if isinstance(error, TransientError) else None
    return (reply and reply.model) or profile.model


def _priced(profile: ModelProfile, files: Selection, reply: Reply) -> Reply:
    return replace(reply, usage=_used(profile, files, reply), model=reply.model or profile.model)


def _used(profile: ModelProfile, files: Selection, reply: Reply) -> Usage:
    usage = reply.usage or _estimate(files, None)
    if not _is_counted(reply):  # What a provider does not report must not be free in the budget's eyes.
        outputs, reasoning = (
            _written_chars(reply) // CHARS_A_TOKEN + 1,
            reply.reasoning_chars // CHARS_A_TOKEN,
        )
        usage = replace(usage, output_tokens=outputs, reasoning_tokens=reasoning)
    usage = consistent(replace(usage, cached_tokens=usage.cached_tokens or reply.cached_tokens))
    return replace(usage, cost_usd=cost_usd(profile, usage, reply.long_cache_tokens, reply.service_tier))


def _is_counted(reply: Reply) -> bool:
    """Whether the provider reported the usage, with that of the output."""
    return bool(reply.usage and (reply.usage.output_tokens or not _written_chars(reply)))


def _written_chars(reply: Reply) -> int:
    return len(reply.text) + reply.reasoning_chars + sum(len(call.arguments) for call in reply.tool_calls)
