"""`app.bulk`: retrying or cancelling many runs, by a plan that is made first."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import TypedDict, Unpack

from tenuto.api.inputs import as_list
from tenuto.api.operating.pausing import taking_turns
from tenuto.api.runtime import Runtime
from tenuto.control.recovery import bulk
from tenuto.control.stale_plans import read_digest
from tenuto.domain.errors import Code, DamagedRunError, InvalidError, RefusedError
from tenuto.domain.limits import MAX_BULK_RUNS
from tenuto.domain.people.names import read_name
from tenuto.domain.run_filter import Moment, RunFilter
from tenuto.domain.views.recovery import BulkPlan, BulkReport, CallTotal, PlannedRun, RefusedRun

# Called with how many runs have been dealt with.
Progress = Callable[[int], object]

_RUNS_A_READ = 50
_RUNS_A_COMMIT = 20


class Filters(TypedDict, total=False):
    """As in `Tenuto.runs`, but a key is whole unless `exact` is false."""

    status: str | None
    flow: str | None
    key: str | None
    exact: bool | None
    since: Moment | None
    until: Moment | None
    thread: str | None


class Bulk:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def plan_retry(self, runs: Sequence[str] | None = None, **filters: Unpack[Filters]) -> BulkPlan:
        """What retrying would do to those runs, or to the failed and timed-out runs that match."""
        return await make_plan(self._runtime, "retry", runs, RunFilter.read(**filters))

    async def plan_cancel(self, runs: Sequence[str] | None = None, **filters: Unpack[Filters]) -> BulkPlan:
        """What cancelling would do to those runs, or to the unfinished runs that match."""
        return await make_plan(self._runtime, "cancel", runs, RunFilter.read(**filters))

    async def apply(
        self, plan: BulkPlan, *, by: str | None = None, on_progress: Progress | None = None
    ) -> BulkReport:
        """Acts on each run of the plan that has not changed since. It only records, and workers go on."""
        planned = [(each.run, each.digest) for each in plan.runs]
        report = await carry_out(self._runtime, plan.action, planned, by, None, on_progress)
        return BulkReport(plan.action, report.done, [*plan.refused, *report.refused])


async def make_plan(
    runtime: Runtime, action: str, named: Sequence[str] | None, wanted: RunFilter
) -> BulkPlan:
    named = None if named is None else as_list(named)
    _check_choice(action, named, wanted)
    runtime.require_store(f"run to {action}")
    read, found = runtime.observers.read, list[PlannedRun | RefusedRun]()
    chosen = await read(bulk.select, action, wanted) if named is None else bulk.Selection([*named])
    for start in range(0, len(chosen.runs), _RUNS_A_READ):
        some = chosen.runs[start : start + _RUNS_A_READ]
        found += await read(bulk.plan_each, runtime.plans, action, some, wanted.flows)
    once_each = {each.run: each for each in found}.values()
    runs = [each for each in once_each if isinstance(each, PlannedRun)]
    refused = [each for each in once_each if isinstance(each, RefusedRun)]
    counts = Counter((call.tool, call.then) for each in runs for call in each.calls)
    totals = [CallTotal(*kind, calls) for kind, calls in sorted(counts.items())]
    return BulkPlan(action, runs, refused, totals, chosen.child_runs, chosen.more)


async def carry_out(
    runtime: Runtime,
    action: str,
    planned: Sequence[tuple[str, str]],
    by: str | None,
    flows: Collection[str] | None,
    on_progress: Progress | None = None,
) -> BulkReport:
    """`planned` has each run with the digest of its plan."""
    _check_action(action)
    act, report = bulk.Act(action, read_name(by), flows, len(planned) > 1), BulkReport(action, [], [])
    for _, digest in planned:
        read_digest(digest or "")
    runtime.require_store(f"run to {action}")
    for start in range(0, len(planned), _RUNS_A_COMMIT):
        some = planned[start : start + _RUNS_A_COMMIT]
        async with taking_turns():
            acts = [runtime.writer.submit(bulk.act_on, runtime.plans, act, *each) for each in some]
            outcomes = await asyncio.gather(*acts, return_exceptions=True)
        for (run, _), outcome in zip(some, outcomes, strict=True):
            if isinstance(outcome, RefusedError | InvalidError | DamagedRunError):
                report.refused.append(RefusedRun(run, outcome.info))
            elif outcome:
                raise outcome
            else:
                report.done.append(run)
        if on_progress:
            on_progress(start + len(some))
    return report


def _check_action(action: str) -> None:
    if action not in bulk.STATUSES:
        raise InvalidError(Code.INVALID_INPUT, f"the action is retry or cancel, and not {action[:80]!r}")


def _check_choice(action: str, named: Sequence[str] | None, wanted: RunFilter) -> None:
    _check_action(action)
    statuses, fault = bulk.STATUSES[action], None
    if named is None and wanted.is_empty:
        fault = f"name the runs to {action}, or give a filter such as the status {statuses[0]}"
    elif named is not None and not wanted.is_empty:
        fault = "either name runs or give a filter, and not both"
    elif named is not None and len(named) > MAX_BULK_RUNS:
        fault = f"one plan holds up to {MAX_BULK_RUNS:,} runs"
    elif wanted.status and wanted.status not in statuses:
        fault = f"the status of a run to {action} is one of {', '.join(statuses)}, and not {wanted.status}"
    if fault:
        raise InvalidError(Code.INVALID_INPUT, fault)
