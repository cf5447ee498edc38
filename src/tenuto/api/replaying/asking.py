"""Checks what a replay is asked, picks its runs, and carries it out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tenuto.api.admission import FlowLike
from tenuto.api.inputs import as_list
from tenuto.api.replaying.project import Project
from tenuto.api.runtime import Runtime
from tenuto.control.queries.views import resolve
from tenuto.domain.config.loading import chosen_profile, model_choice
from tenuto.domain.errors import Code, InvalidError, NotFoundError
from tenuto.domain.limits import MAX_REPLAY_REPEATS, MAX_REPLAYED_RUNS
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.views.replay import OnEstimate, ReplayReport, Scorer
from tenuto.replay.batch import Replay
from tenuto.replay.options import PlayOptions
from tenuto.replay.page.rendering import require_writable, write_page
from tenuto.replay.paying.cache import ReplyCache
from tenuto.replay.paying.spending import Spending
from tenuto.replay.verdicts.judging import Judges
from tenuto.store.database import Transaction
from tenuto.store.search import listing

_USUAL_RUNS = 50  # As `tenuto ls` shows.


@dataclass(frozen=True, slots=True)
class Asked:
    runs: Sequence[str]
    last: int | None
    wanted: RunFilter
    model: str | None
    live: Sequence[str]
    max_cost: float | None
    repeat: int
    checks: Sequence[str]
    scorers: Sequence[Scorer]
    html: str | Path | None


async def replay(real: Runtime, flow: FlowLike, asked: Asked, on_estimate: OnEstimate | None) -> ReplayReport:
    _check(asked)
    if asked.html is not None:
        require_writable(Path(asked.html))
    judges, live = Judges(as_list(asked.checks), asked.scorers), frozenset(as_list(asked.live))
    model = model_choice(chosen_profile(None, asked.model)) if asked.model else None
    project = Project(real, model, live)
    try:
        await project.prepare(flow)
        real.require_store("run to replay")
        runs = await project.observers.read(_chosen, asked, project.plan.name)
        cache, require = ReplyCache(real.settings.home), project.requirements.require
        options = PlayOptions(
            project.providers.chosen, live, project.unlisted, Spending(asked.max_cost), require
        )
        report = await Replay(project, options, cache, judges, asked.repeat).report(runs, on_estimate)
        if asked.html is not None:
            await off_loop(write_page, report, Path(asked.html))
        return report
    finally:
        await project.close()


def _check(asked: Asked) -> None:
    def require(holds: bool, message: str) -> None:
        if not holds:
            raise InvalidError(Code.INVALID_INPUT, message)

    def is_count(number: object, most: int) -> bool:
        return type(number) is int and 1 <= number <= most

    cost, most = asked.max_cost, MAX_REPLAYED_RUNS
    require(
        not asked.runs or (asked.last is None and asked.wanted.is_empty), "name runs or pick them, not both"
    )
    require(len(asked.runs) <= most, f"a replay takes up to {most:,} runs")
    require(asked.last is None or is_count(asked.last, most), f"last is a number from 1 to {most:,}")
    require(is_count(asked.repeat, MAX_REPLAY_REPEATS), f"repeat is a number from 1 to {MAX_REPLAY_REPEATS}")
    is_amount = cost is None or (isinstance(cost, int | float) and 0 <= cost < math.inf)
    require(is_amount, "the most that it may cost is an amount in US dollars, such as 2.50")


def _chosen(tx: Transaction, asked: Asked, flow: str) -> list[str]:
    if asked.runs:
        return list(dict.fromkeys(resolve(tx, run).id for run in as_list(asked.runs)))
    wanted = replace(asked.wanted, flow=asked.wanted.flow or flow)
    limit = asked.last or (_USUAL_RUNS if asked.wanted.is_empty else MAX_REPLAYED_RUNS + 1)
    found = listing.newest(tx, wanted, limit, None)
    if len(found) > MAX_REPLAYED_RUNS:
        message = f"more than {MAX_REPLAYED_RUNS:,} runs match; narrow the filters, or take the last ones"
        raise InvalidError(Code.INVALID_INPUT, message)
    if not found:  # A check that passes on no runs would prove nothing.
        message = f'no run of the flow "{wanted.flow}" matches, so there is nothing to replay'
        if not listing.newest(tx, RunFilter(flow=wanted.flow), 1, None):
            message += "; it has never run, so give --flow the name that its past runs have"
        raise NotFoundError(message)
    return found
