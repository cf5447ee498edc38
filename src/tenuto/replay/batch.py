"""A whole replay. Every run is first played for nothing, which shows what must be paid for."""

import asyncio
import inspect
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from tenuto.domain.errors import Code, DamagedRunError, InvalidError, MisfitError, NotFoundError
from tenuto.domain.times import format_time
from tenuto.domain.usage import Usage
from tenuto.domain.views.replay import OnEstimate, Played, ReplayedRun, ReplayEstimate, ReplayReport
from tenuto.flows.plan import Plan
from tenuto.replay.options import PlayOptions
from tenuto.replay.paying.cache import ReplyCache
from tenuto.replay.plays.stage import Diverged, Stage, Unpaid, Unplayable
from tenuto.replay.records.record import ModelRecord, Record
from tenuto.replay.serving.stand_in import RecordStandIn
from tenuto.replay.verdicts import summing
from tenuto.replay.verdicts.comparing import Departures, compared, refused
from tenuto.replay.verdicts.judging import Judges, has_broken_judge
from tenuto.replay.verdicts.sides import Side, side_of

_RUNS_AT_ONCE = 8


class Environment(Protocol):
    """Where records come from, and where they are played."""

    plan: Plan

    async def read(self, run: str) -> Record: ...

    async def play(self, stage: Stage, stand_in: RecordStandIn) -> Record:
        """Gives the record of the play itself. Raises MisfitError if the flow refuses the input."""

    def repriced(self, record: ModelRecord) -> Usage:
        """What that call would cost with the model that it has now."""


@dataclass(frozen=True, slots=True)
class _Play:
    run: ReplayedRun
    agents: Counter[str]  # Their paid calls.
    needs: ReplayEstimate | None = None  # What it would take to go on.


class Replay:
    def __init__(
        self, environment: Environment, options: PlayOptions, cache: ReplyCache, judges: Judges, repeat: int
    ) -> None:
        self._environment = environment
        self._options = options
        self._cache = cache
        self._judges = judges
        self._repeat = repeat
        self._plays: dict[str, dict[int, _Play]] = {}
        self._has_compared = False

    async def report(self, runs: Sequence[str], on_estimate: OnEstimate | None) -> ReplayReport:
        self._cache.discard_abandoned()
        self._plays = {run: {} for run in runs}
        await self._play_all([(run, 0) for run in runs], may_pay=False)
        # A run that pays for nothing would go the same way every time.
        changed = [run for run in runs if (first := self._plays[run][0]).needs or first.run.paid_calls]
        await self._play_all([(run, n) for run in changed for n in range(1, self._repeat)], may_pay=False)
        unpaid = [(run, n) for run in runs for n, play in sorted(self._plays[run].items()) if play.needs]
        if unpaid:
            self._cache.prepare()
            if on_estimate and inspect.isawaitable(heard := on_estimate(self._estimate(unpaid))):
                await heard
            await self._pay_for(unpaid)
        entries: dict[str, ReplayedRun] = {}

        async def judge(run: str) -> None:
            plays = [play.run for _, play in sorted(self._plays[run].items())]
            entries[run] = summing.of_plays([replace(p, scores=await self._judges.scores(p)) for p in plays])

        await self._side_by_side([partial(judge, run) for run in runs])
        # Whoever lifts what held a run up, or mends a check, will give the same command again.
        is_held_up = any(each.outcome == "skipped" and each.old for each in entries.values())
        if not (is_held_up or has_broken_judge(entries.values())):
            self._cache.discard_used()
        agents = sum(
            (play.agents for plays in self._plays.values() for play in plays.values()), Counter[str]()
        )
        found = [entries[run] for run in runs]
        if not self._has_compared:
            reason = "it has not got far enough to compare anything"
            found = [
                replace(e, outcome="skipped", reason=reason) if e.outcome == "same" else e for e in found
            ]
        passed = summing.has_passed(found)
        summary = summing.summary_of(found, agents)
        return ReplayReport(self._environment.plan.name, self._options.model, passed, summary, found)

    async def _pay_for(self, unpaid: list[tuple[str, int]]) -> None:
        """Plays side by side only as many as the money left should finish.

        Otherwise they would share it out, and all be skipped halfway.
        """
        left = deque(unpaid)
        while left:
            together = [left.popleft()]
            room = self._options.spending.room() - self._likely_cost(*together[0])
            while left and (room := room - self._likely_cost(*left[0])) >= 0:
                together.append(left.popleft())
            await self._play_all(together, may_pay=True)

    def _likely_cost(self, run: str, number: int) -> float:
        needs = self._plays[run][number].needs
        return (needs and needs.usage.cost_usd) or 0

    async def _play_all(self, wanted: list[tuple[str, int]], *, may_pay: bool) -> None:
        async def play(run: str, number: int) -> None:
            self._plays[run][number] = await self._play(run, number, may_pay)

        await self._side_by_side([partial(play, *each) for each in wanted])

    async def _side_by_side(self, jobs: list[Callable[[], Awaitable[None]]]) -> None:
        """After a failure, the calls in flight are still let finish and be kept."""
        left, failures = iter(jobs), list[Exception]()

        async def work() -> None:
            while not failures and (job := next(left, None)):
                try:
                    await job()
                except Exception as error:
                    failures.append(error)
                    self._options.spending.is_closed = True

        async with asyncio.TaskGroup() as group:
            for _ in range(_RUNS_AT_ONCE):
                group.create_task(work())
        if failures:
            raise failures[0]

    async def _play(self, run: str, number: int, may_pay: bool) -> _Play:
        try:
            record = await self._environment.read(run)
        except (DamagedRunError, NotFoundError) as error:  # It may have been erased since it was listed.
            return _Play(ReplayedRun(run, "skipped", reason=error.message), Counter())
        state = record.root.state
        self._has_compared |= record.has_progress
        options = replace(self._options, cache=self._cache.of(state.root_run, run, number), may_pay=may_pay)
        _refuse_live_effects(record, options)
        old = side_of(record, state.usage)
        known = ReplayedRun(
            run, "skipped", state.key, format_time(state.created_at), record.root.input, old.played
        )
        stand_in = RecordStandIn(stage := Stage(record, self._environment.plan), options)
        try:
            played = await self._environment.play(stage, stand_in)
        except MisfitError as error:
            return _Play(refused(known, Played("refused", error=error.info)), Counter())
        finally:
            while stand_in.models.hook_shares:  # Those of calls that failed.
                options.spending.release_at_once(stand_in.models.hook_shares.pop())
        paid = stand_in.models.paid
        known = replace(known, paid_calls=len(paid), paid=sum((usage for _, usage in paid), Usage()))
        agents = Counter(agent for agent, _ in paid)
        if failure := next((each for each in stage.halts if isinstance(each, Exception)), None):
            raise failure
        diverged = [each for each in stage.halts if isinstance(each, Diverged)]
        if diverged or not stage.halts:
            new = _new_side(record, played, stand_in, has_diverged=bool(diverged))
            tools = stand_in.tools
            departures = Departures(
                [*tools.pool.unused()], tools.live_calls, diverged, stage.unasked_approvals
            )
            return _Play(compared(known, old, new, departures), agents)
        if reasons := [each.reason for each in stage.halts if isinstance(each, Unplayable)]:
            return _Play(replace(known, reason=reasons[0]), agents)
        return _Play(known, agents, self._needs(stand_in, [e for e in stage.halts if isinstance(e, Unpaid)]))

    def _needs(self, stand_in: RecordStandIn, unpaid: list[Unpaid]) -> ReplayEstimate:
        """The past run's remaining calls are the best guess at those to come."""
        left = [
            self._environment.repriced(each)
            for each in stand_in.models.pool.unused()
            if not each.is_superseded
        ][len(stand_in.models.paid) :]  # Each reply that was kept stands for one of them.
        calls = left + [each.estimate for each in unpaid if not each.tool][len(left) :]
        return ReplayEstimate(1, len(calls), sum(calls, Usage()), [each.tool for each in unpaid if each.tool])

    def _estimate(self, unpaid: list[tuple[str, int]]) -> ReplayEstimate:
        needs = [each for run, number in unpaid if (each := self._plays[run][number].needs)]
        usage = sum((each.usage for each in needs), Usage())
        live = {tool for each in needs for tool in each.live}
        return ReplayEstimate(len(dict(unpaid)), sum(each.calls for each in needs), usage, sorted(live))


def _refuse_live_effects(record: Record, options: PlayOptions) -> None:
    if names := sorted(options.live & record.once_tools):
        message = f"{names[0]} was a `once` tool in run {record.id}, and a replay never runs one"
        raise InvalidError(Code.INVALID_INPUT, message)


def _new_side(record: Record, played: Record, stand_in: RecordStandIn, *, has_diverged: bool) -> Side:
    """With the same calls it has the same usage, also that of failed calls and of those inside tools."""
    models = stand_in.models
    if not (models.paid or any(not each.is_superseded for each in models.pool.unused())):
        usage = record.root.state.usage
    else:
        usage = played.root.state.usage
    return side_of(played, usage, "diverged" if has_diverged else None)
