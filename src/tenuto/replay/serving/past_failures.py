"""A call with no record, in a try that then failed or was cut short: that is where it happened.

The ledger has no row for a call that timed out, met an outage, or was in flight at a cancel.
"""

import asyncio
from collections import defaultdict

from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import Lease
from tenuto.control.dispatch.reports import Failed
from tenuto.domain.errors import Code, ErrorInfo
from tenuto.domain.events.steps import StepFailed, TryNotes
from tenuto.flows.plan import ToolUse
from tenuto.replay.options import PlayOptions
from tenuto.replay.plays.stage import Stage
from tenuto.replay.records.record import Recorded
from tenuto.replay.records.tries import Try
from tenuto.worker.attempt_lease import AttemptLease

# How long the other calls of a step get to ask for their records. It passes only if one has changed.
_ASKING_SECONDS = 15
_FAILING_SECONDS = 3  # And to fail the step, once they have been served.
_TICKS_A_SECOND = 10  # Both are counted in ticks, so that a machine that stalls uses up only one.
_OF_A_CALL = (
    Code.TIMEOUT,
    Code.WORKER_LOST,
    Code.MODEL_AUTH,
    Code.MODEL_REJECTED,
    Code.MODEL_UNAVAILABLE,
    Code.TOOL_FAILED,
    Code.TOOL_UNAVAILABLE,
    Code.VALUE_TOO_LARGE,
    Code.INVALID_VALUE,
)


class FailedAsBefore(Exception):
    def __init__(self, outcome: Failed) -> None:
        self.outcome = outcome


class PastFailures:
    def __init__(self, stage: Stage, options: PlayOptions) -> None:
        self._stage = stage
        self._options = options
        self._unasked: dict[Try | None, set[Recorded]] = defaultdict(set)
        for each in (*stage.record.models, *stage.record.tools):
            if not each.is_superseded:
                self._unasked[each.during].add(each)
        self._with_calls = set(self._unasked)
        self._changed: set[Try] = set()  # The present tries that have left their records.
        self._progress = asyncio.Event()

    def note_served(self, record: Recorded) -> None:
        self._unasked[record.during].discard(record)
        self._progress.set()

    def note_changed(self, lease: Lease) -> None:
        if tries := self._stage.tries(lease.run, lease.step):
            self._changed.add(tries[0])
            self._progress.set()

    def is_in_turn(self, lease: Lease, record: Recorded | None) -> bool:
        """Whether the past run made that call in this very try."""
        tries = self._stage.tries(lease.run, lease.step)
        return bool(record and tries and record.during is tries[1])

    async def repeat(self, attempt: AttemptLease, lane: str | None = None) -> None:
        """Fails or waits as the past try did. It returns if the call is to go on after all."""
        lease = attempt.lease
        if not (tries := self._stage.tries(lease.run, lease.step)):
            return
        new, old = tries
        if not (old.failure or old.is_cut_short) or not self._is_alike(lease, new, old):
            return
        if not await self._is_all_served(new, old, lane):
            return
        if old.failure and not old.is_cut_short:
            if not _came_from_a_call(old.failure.error["code"], old, lease):
                # A replay comes to such a failure by itself, unless its cause was mended. If it was that of
                # another call, it ends this one too.
                if old in self._with_calls and not isinstance(lease.body, ToolUse):
                    for _ in range(_FAILING_SECONDS * _TICKS_A_SECOND):
                        await asyncio.sleep(1 / _TICKS_A_SECOND)
                self._changed.add(new)
                return
            final = isinstance(old.failure, StepFailed) and new.step.retry == old.step.retry
            notes = TryNotes(afresh=old.failure.afresh)
            raise FailedAsBefore(Failed(ErrorInfo(**old.failure.error), final, notes))
        until = None if old.ended_at is None else new.began_at + old.ended_at - old.began_at
        await self._stage.hold(lease, until)
        await attempt.write(reports.record_stream, ())  # It finds out whether the step was told to stop.
        attempt.refuse_if_draining()

    def _is_alike(self, lease: Lease, new: Try, old: Try) -> bool:
        model, past = self._options.model, self._stage.record.runs[lease.run]
        if model and model not in past.models and not isinstance(lease.body, ToolUse):
            return False
        parts = [(each.input, each.step.body, each.step.accept, each.step.timeout_ms) for each in (new, old)]
        return parts[0] == parts[1]

    async def _is_all_served(self, new: Try, old: Try, lane: str | None) -> bool:
        unasked, quiet_ticks = self._unasked[old], 0
        while unasked and new not in self._changed and all(each.lane != lane for each in unasked):
            self._progress.clear()
            try:
                async with asyncio.timeout(1 / _TICKS_A_SECOND):
                    await self._progress.wait()
                quiet_ticks = 0
            except TimeoutError:
                if (quiet_ticks := quiet_ticks + 1) > _ASKING_SECONDS * _TICKS_A_SECOND:
                    break
        return not unasked and new not in self._changed


def _came_from_a_call(code: str, old: Try, lease: Lease) -> bool:
    if isinstance(lease.body, ToolUse):
        return code in (*_OF_A_CALL, Code.NOT_ACCEPTED)  # A result that `accept` refused was never stored.
    if code == Code.INVALID_MODEL_OUTPUT:
        return old.has_failed_calls
    # No release shows whether a wrapped agent was mended, and a request that is rejected again is free.
    is_wrapped = any(each.wrapped for each in lease.body.agents)
    return code in _OF_A_CALL and not (is_wrapped and code == Code.MODEL_REJECTED)
