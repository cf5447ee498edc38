"""A play's model calls. One that is the same as a recorded one is served, and any other is paid for."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace

from tenuto.control import budgets
from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import Lease, fence
from tenuto.domain.data.values import fingerprint
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.usage import Usage
from tenuto.domain.views.replay import Difference
from tenuto.providers.calls import ContextOverflow
from tenuto.providers.messages import Reply
from tenuto.providers.profiles import Provider
from tenuto.replay.options import PlayOptions
from tenuto.replay.paying.estimates import estimate_of
from tenuto.replay.paying.metering import Meter
from tenuto.replay.paying.spending import OverBudget
from tenuto.replay.plays.stage import Diverged, Stage, Unpaid, Unplayable
from tenuto.replay.records.record import ModelRecord
from tenuto.replay.serving.matching import Pool
from tenuto.replay.serving.past_failures import PastFailures
from tenuto.replay.serving.setups import Setups
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.interruptions import Wait
from tenuto.worker.model_calls.live_call import CallSpec, PaidReply, charge
from tenuto.worker.model_calls.setup import Question
from tenuto.wrapping.models.model_calls import FailedCall

Obtain = Callable[[CallSpec], Awaitable[PaidReply]]

_PATIENCE_MS = 300_000  # For a provider that is away. Somebody is waiting for the report.
# These say nothing about the flow, and would be the same for every run.
_NO_VERDICT = (Code.MODEL_AUTH, Code.MODEL_UNAVAILABLE, Code.INVALID_CONFIG)


class ModelCalls:
    def __init__(self, stage: Stage, options: PlayOptions, failures: PastFailures) -> None:
        self.pool = Pool(stage.record.models, lambda each: each.exchange.request)
        self.paid: list[tuple[str, Usage]] = []  # Each with its agent.
        self.hook_shares: list[float] = []  # What the calls in hooks have reserved.
        self._stage = stage
        self._options = options
        self._failures = failures
        self._setups = Setups(stage.record, options)
        self._times_asked = Counter[str]()

    async def reply(
        self, attempt: AttemptLease, question: Question, spec: CallSpec, obtain: Obtain
    ) -> PaidReply:
        lease = attempt.lease

        def find() -> ModelRecord | None:
            def fits(record: ModelRecord) -> bool:
                return self._setups.fits(attempt, question, record)

            return self.pool.find(question.request, lease.run, lease.step, fits, question.lane)

        is_in_turn = self._failures.is_in_turn(lease, record := find())
        if not is_in_turn:
            await self._failures.repeat(attempt, question.lane)
        # Calls that ran side by side all began within the budget, whichever of them is served first.
        if not (record and is_in_turn and self._had_room(record)):
            await _within_budget(attempt)
        if not (record := find()):
            return await self._changed(attempt, question, spec, obtain)
        self.use(record)
        done, reply = record.completed, record.exchange.reply
        provider = Provider(done.profile, question.profile, record.exchange.provider)
        return PaidReply(reply, provider, await attempt.write(_reserve_nothing), done.estimated)

    def use(self, record: ModelRecord) -> None:
        self.pool.use(record)
        self._failures.note_served(record)

    def key_for(self, lease: Lease, *asked: object) -> str:
        """Under which a paid reply is kept."""
        digest = fingerprint([lease.run, lease.step, *asked])
        self._times_asked[digest] += 1
        self._failures.note_changed(lease)
        return f"{digest}/{self._times_asked[digest]}"

    def note_paid(self, key: str, agent: str, usage: Usage) -> None:
        self.paid.append((agent, usage))
        self._options.spending.charge(self._options.cache.name_of(key), usage)

    def _had_room(self, record: ModelRecord) -> bool:
        stage = self._stage
        return stage.has_same_limits and not self.paid and stage.budget_answers >= record.budget_answers

    async def _changed(
        self, attempt: AttemptLease, question: Question, spec: CallSpec, obtain: Obtain
    ) -> PaidReply:
        # With the thread's history, which `question.request` leaves out.
        key = self.key_for(attempt.lease, question.lane, spec.request.fingerprint(), list(question.setup))
        if kept := self._options.cache.get(key):
            provider = Provider(kept["profile"], question.profile, kept["service"])
            reserved = await attempt.write(_reserve_nothing)
            paid = PaidReply(Reply.from_json(kept["reply"]), provider, reserved, kept["estimated"])
            self.note_paid(key, spec.agent, paid.reply.usage or Usage())
            return paid
        try:
            return await self._pay(attempt, question, spec, obtain, key)
        except OverBudget as refusal:
            await self._stage.halt(attempt.lease, Unplayable(str(refusal)))
        except TenutoError as error:
            if error.code not in _NO_VERDICT:
                raise
            await self._stage.halt(attempt.lease, error)

    async def _pay(
        self, attempt: AttemptLease, question: Question, spec: CallSpec, obtain: Obtain, key: str
    ) -> PaidReply:
        stage, options, lease = self._stage, self._options, attempt.lease
        if not question.agent.wrapped:
            options.require_agents([question.agent], lease.model)
        chain = [] if question.agent.wrapped else attempt.services.providers.chain(spec.model, lease.model)
        if serving := next((each for each in chain if each.profile.extra_body.get("mcp_servers")), None):
            message = f'the profile "{serving.name}" would let its provider call the tools of an MCP server'
            await stage.halt(lease, Diverged(lease.run, Difference("call", lease.step, message)))
        for profile in (question.profile, *(each.profile for each in chain)):
            await options.spending.require_price(profile)
        estimate = estimate_of(question.profile, spec.request)
        limit = Provider(spec.model, question.profile).limit
        if not options.may_pay or stage.halts:
            await stage.halt(lease, Unpaid(estimate))
        can_limit = [each.profile for each in chain if each.profile.provider != "script"]
        meter = Meter(options.spending, spec.request, estimate, can_limit)

        def charge_waste(usage: Usage | None) -> None:
            stage.billed_faults += [(spec.agent, usage)] if usage else []
            while stage.billed_faults:
                self.note_paid(f"{key}/fault {len(self.paid)}", *stage.billed_faults.pop())

        metered = (
            replace(spec, live=meter.around(spec.live, charge_waste)) if options.spending.is_limited else spec
        )
        with stage.outside(), attempt.clock.paused():
            async with options.throttle.turn(limit, estimate.tokens):
                await meter.reserve()
                try:
                    paid = await _through_outages(metered, obtain, question.profile.retry_for_ms)
                    self.note_paid(key, spec.agent, paid.reply.usage or Usage())
                except TenutoError as error:
                    if (
                        meter.imposed
                        and error.code is Code.MODEL_REJECTED
                        and not isinstance(error, ContextOverflow)
                    ):
                        why = f"with the limit of {meter.imposed:,} output tokens that bounds the cost"
                        raise OverBudget(f"its model call failed {why}: {error.message}") from None
                    raise
                finally:
                    charge_waste(None)
                    meter.release()
                provider = {"profile": paid.provider.name, "service": paid.provider.service}
                options.cache.put(
                    key, provider | {"reply": paid.reply.to_json(), "estimated": paid.estimated}
                )
        return paid


async def _through_outages(spec: CallSpec, obtain: Obtain, retry_for_ms: int) -> PaidReply:
    """It waits in real time. A timer on the virtual clock would fire at once."""
    left_ms = min(retry_for_ms, _PATIENCE_MS)
    while True:
        try:
            return await obtain(spec)
        except (Wait, FailedCall) as setback:
            verdict = setback.verdict if isinstance(setback, FailedCall) else setback
            if isinstance(verdict, TenutoError) and verdict.code in _NO_VERDICT:
                raise verdict from None
            if not isinstance(verdict, Wait) or verdict.pause_ms is None:
                raise
            if (left_ms := left_ms - verdict.pause_ms) < 0:
                message = f'the model of agent "{spec.agent}" is not available; replay again to go on'
                raise TenutoError(Code.MODEL_UNAVAILABLE, message) from None
            await asyncio.sleep(verdict.pause_ms / 1000)


async def _within_budget(attempt: AttemptLease) -> None:
    """The flow's own `limits`. Raises Wait if the run asks for more, and Stopping if it fails."""
    if request := await attempt.write(_check_budget):
        raise Wait("budget", [request])


def _check_budget(batch: Batch, lease: Lease) -> str | None:
    match reports.begin_model_call(batch, lease, charge(Usage()), True, ()):
        case budgets.Reserved() as reserved:
            budgets.settle(batch, reserved, charge(Usage()))
        case budgets.Exhausted(request):
            return request
    return None


def _reserve_nothing(batch: Batch, lease: Lease) -> budgets.Reserved:
    """So that the reply is charged to the budget when it is recorded. Like an undo's, it is not held up."""
    change, _, _ = fence(batch, lease)
    reserved = budgets.reserve(batch, change, replace(lease, undoing=True), charge(Usage()), priced=True)
    assert isinstance(reserved, budgets.Reserved)
    return reserved
