"""One lease, from its start to the report that ends it."""

import logging
from collections.abc import Awaitable
from typing import cast

from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import LeaseLost, Stopping
from tenuto.control.dispatch.reports import Declined, Failed, HandedBack, Outcome, Parked, Succeeded
from tenuto.domain.errors import Code, DamagedRunError, ErrorInfo, InvalidError, StoreError, TenutoError
from tenuto.domain.events.attempts import ToolCallCompleted
from tenuto.domain.events.steps import TryNotes
from tenuto.domain.times import format_duration
from tenuto.engine.steps.jobs import PlaceInLine
from tenuto.flows.plan import ToolUse
from tenuto.worker.agents.session import run_agents
from tenuto.worker.attempt_lease import AttemptLease, outlast
from tenuto.worker.declining import RETRY_MS, tools_or_decline
from tenuto.worker.interruptions import CallError, CannotServe, FinalError, Wait
from tenuto.worker.probe import current_lease
from tenuto.worker.tool_calls import once
from tenuto.worker.tool_calls.call import Call, call_tool

log = logging.getLogger(__name__)

# An unexpected error's text may quote the framework or a secret, so only the log gets it.
_INTERNAL = Failed(ErrorInfo(Code.INTERNAL, "the step failed inside Tenuto; the worker's log has the cause"))


async def run_attempt(attempt: AttemptLease) -> Outcome | None:
    """What to report, if anything."""
    current_lease.set(attempt.lease)
    body = attempt.lease.body
    try:
        calls_remote = not isinstance(body, ToolUse) and any(each.is_remote for each in body.agents)
        return await (_outcome_with_tasks if calls_remote else _played)(attempt)
    except (LeaseLost, DamagedRunError):
        return None
    except Exception:
        attempt.events.clear()
        return _internal_failure(attempt)


async def report_again(attempt: AttemptLease, outcome: Outcome, failed: Awaitable[None]) -> None:
    """For a report whose first commit failed."""
    current_lease.set(attempt.lease)
    try:
        try:
            await failed
        except StoreError as error:
            await outlast(error)
            await attempt.write(reports.report, outcome, attempt.events)
    except (LeaseLost, DamagedRunError):
        pass
    except Exception:
        await attempt.write(reports.report, _internal_failure(attempt))


def _internal_failure(attempt: AttemptLease) -> Failed:
    """Logs the exception that is being handled."""
    log.exception("step %s of run %s failed", attempt.lease.step, attempt.lease.run)
    return _INTERNAL


async def _outcome_with_tasks(attempt: AttemptLease) -> Outcome:
    """For a step with a remote agent, whose task must not outlast the try."""
    try:
        outcome = await _played(attempt)
    except (LeaseLost, DamagedRunError):
        raise
    except Exception:
        outcome = _internal_failure(attempt)
    return await attempt.services.remote().conclude(attempt, outcome)


def _played(attempt: AttemptLease) -> Awaitable[Outcome]:
    stand_in = attempt.services.stand_in
    return stand_in.attempt(attempt, _outcome) if stand_in else _outcome(attempt)


async def _outcome(attempt: AttemptLease) -> Outcome:
    lease = attempt.lease
    try:
        if lease.open_effects:
            await once.settle_own(attempt, "Its worker stopped before the outcome was recorded.")
        if lease.stopping:
            raise Stopping
        if failing := lease.failing:
            return Failed(ErrorInfo(**failing.error), failing.final, cast(TryNotes, failing.notes or {}))
        if lease.open_effects and lease.worked_ms >= lease.timeout_ms:  # Its `reconcile` had to wait.
            return await _timed_out(attempt)
        async with attempt.clock:
            if isinstance(lease.body, ToolUse):
                return await _run_tool(attempt, lease.body)
            return await run_agents(attempt, lease.body)
    except TimeoutError:
        if not attempt.clock.has_run_out:
            raise
        return await _timed_out(attempt)
    except Wait as wait:
        return _parked(attempt, wait, wait.in_line.worked_ms if wait.in_line else attempt.clock.worked_ms)
    except Stopping:
        return HandedBack(attempt.clock.worked_ms)
    except CannotServe as lack:
        return _declined(attempt, str(lack), lack.pause_ms)
    except TenutoError as error:
        if isinstance(error, InvalidError) and error.code is Code.INVALID_CONFIG:
            return _declined(attempt, error.info.message, None)
        if error.code is Code.RUN_DAMAGED:  # The damaged run is another one, which shares a business key.
            return _declined(attempt, error.info.message, RETRY_MS)
        notes = error.notes if isinstance(error, CallError) else TryNotes()
        return Failed(error.info, isinstance(error, FinalError), notes)


def _parked(attempt: AttemptLease, wait: Wait, worked_ms: int) -> Parked:
    wanted, failed = wait.in_line, attempt.lease.failed_calls or {}
    line = PlaceInLine(wanted.limit, wanted.tokens, failed) if wanted else None
    return Parked(wait.reason, wait.requests, wait.pause_ms, worked_ms, wait.children, line)


def _declined(attempt: AttemptLease, lacks: str, pause_ms: int | None) -> Declined:
    log.warning(
        "step %s of run %s is left for another worker: %s", attempt.lease.step, attempt.lease.run, lacks
    )
    return Declined(lacks, pause_ms, attempt.clock.worked_ms)


async def _run_tool(attempt: AttemptLease, body: ToolUse) -> Succeeded:
    lease = attempt.lease
    tool = (await tools_or_decline(attempt, [body.tool]))[body.tool]
    call = Call(tool, body.tool, lease.input, f"{lease.run}/{lease.scope}", lease.scope)
    try:
        result, reused = await call_tool(attempt, call)
    except TenutoError as error:
        if error.code is Code.TOOL_FAILED:
            attempt.events.append(ToolCallCompleted(tool=body.tool, error=error.info.to_json()))
        raise
    if reused:
        return Succeeded(result, {"reused": True})
    attempt.events.append(ToolCallCompleted(tool=body.tool))
    return Succeeded(result)


async def _timed_out(attempt: AttemptLease) -> Outcome:
    limit = format_duration(attempt.lease.timeout_ms)
    try:
        await once.settle_own(attempt, f"The step reached its timeout of {limit} during the call.")
    except Wait as wait:
        return _parked(attempt, wait, 0 if wait.requests else attempt.lease.timeout_ms)
    outcomes = {effect.outcome for effect in attempt.effects.values()}
    if isinstance(attempt.lease.body, ToolUse) and outcomes - {"notPerformed"}:
        return HandedBack(0)  # The effect may have landed after all, and the next lease finds its result.
    return Failed(ErrorInfo(Code.TIMEOUT, f'step "{attempt.lease.step}" reached its timeout of {limit}'))
