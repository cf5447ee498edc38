"""Stands in for the outside world at every attempt of a play."""

from collections.abc import Awaitable, Callable

from tenuto.control.dispatch.reports import Declined, Failed, Outcome, Succeeded
from tenuto.replay.options import PlayOptions
from tenuto.replay.plays.stage import LAST, Stage, Unplayable
from tenuto.replay.serving.hooks import HookCalls
from tenuto.replay.serving.models import ModelCalls
from tenuto.replay.serving.past_failures import FailedAsBefore, PastFailures
from tenuto.replay.serving.tools import ToolCalls
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.work_clock import WorkClock

# A served call takes no time, so only a busy machine could make a short `timeout` run out.
_LEAST_TIMEOUT_MS = 600_000


class RecordStandIn:
    def __init__(self, stage: Stage, options: PlayOptions) -> None:
        self._stage = stage
        self._options = options
        failures = PastFailures(stage, options)
        self.models = ModelCalls(stage, options, failures)
        self.tools = ToolCalls(stage, options, failures)
        self.model, self.tool, self.effect = self.models.reply, self.tools.result, self.tools.effect

    async def attempt(
        self, attempt: AttemptLease, run: Callable[[AttemptLease], Awaitable[Outcome]]
    ) -> Outcome:
        lease, stage = attempt.lease, self._stage
        attempt.clock = WorkClock(0, max(lease.timeout_ms, _LEAST_TIMEOUT_MS), attempt.services.alarm)
        try:
            outcome = await run(attempt)
        except FailedAsBefore as failure:
            outcome = failure.outcome
        # What halted the play inside a hook has raised there.
        if stage.halts and isinstance(outcome, Failed):
            await stage.hold(lease, None)
        if isinstance(outcome, Declined):
            await stage.halt(lease, Unplayable(f'step "{lease.step}" cannot run here: {outcome.lacks}'))
        if isinstance(outcome, Succeeded | Failed) and (tries := stage.tries(lease.run, lease.step)):
            new, old = tries
            if old.ended_at is not None:
                seq = LAST if old.is_cut_short else old.ended_seq
                await stage.hold(lease, new.began_at + old.ended_at - old.began_at, seq)
            elif new.step == old.step:  # The past run has not got any further.
                await stage.hold(lease, None)
        return outcome

    def hooks(self, attempt: AttemptLease, agent: str, lane: str) -> HookCalls:
        return HookCalls(self._stage, self._options, self.models, attempt.lease, agent, lane)
