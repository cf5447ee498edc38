"""Retrying or cancelling many runs: choosing them, planning for each, and acting on one.

Nothing is stored about the whole. Each run changes in one commit, and only if its own plan still holds, so an
action that was cut short can be done again.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from tenuto.control.access.flows import resolve_run
from tenuto.control.cancelling import previews as cancelling
from tenuto.control.commands import runs as commands
from tenuto.control.commit.batch import Batch
from tenuto.control.commit.reactions import settle
from tenuto.control.commit.state_cache import Plans
from tenuto.control.dispatch.placement import put_behind
from tenuto.control.queries import views
from tenuto.control.recovery import retrying
from tenuto.control.recovery.retry_plan import RETRIED
from tenuto.domain.errors import Code, InvalidError, RefusedError
from tenuto.domain.limits import MAX_BULK_RUNS
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.statuses import RUN_STATUSES, UNFINISHED, Status
from tenuto.domain.views.effects import EffectStatus, PlannedEffect
from tenuto.domain.views.recovery import PlannedCall, PlannedRun, RefusedRun
from tenuto.store.database import Transaction
from tenuto.store.tables import journal, runs
from tenuto.store.tables.reading import origins

STATUSES = {"retry": RETRIED, "cancel": tuple(each for each in RUN_STATUSES if each in UNFINISHED)}

_PAGE = 1000


class Selection(NamedTuple):
    runs: list[str]
    child_runs: int = 0
    more: bool = False


class Act(NamedTuple):
    action: str
    by: str | None
    flows: Collection[str] | None  # The only ones that the caller may reach.
    goes_behind: bool


def select(tx: Transaction, action: str, wanted: RunFilter) -> Selection:
    """The newest root runs that match.

    They are retried oldest first. They are cancelled newest first, or each would let the next of its thread
    begin.
    """
    # Or T-17 would also change T-170, and t-17 would change T-17.
    wanted = replace(wanted, exact=wanted.exact is not False, as_typed=True)
    rows = [
        row
        for status in ([wanted.status] if wanted.status else STATUSES[action])
        for row in _matching(tx, replace(wanted, status=status))
    ]
    roots = sorted(
        (row for row in rows if not row.parent), key=lambda r: (r.created_at, r.position or 0, r.id)
    )
    chosen = [row.id for row in roots[-MAX_BULK_RUNS:]]
    families = {row.id for row in roots}
    left_out = sum(row.root not in families for row in rows)
    return Selection(chosen if action == "retry" else chosen[::-1], left_out, len(roots) > len(chosen))


def _matching(tx: Transaction, wanted: RunFilter) -> list[runs.RunRow]:
    rows, roots = list[runs.RunRow](), 0
    while roots <= MAX_BULK_RUNS:
        page = [
            row
            for row, _ in runs.newest(tx, wanted, _PAGE, (rows[-1].created_at, rows[-1].id) if rows else None)
        ]
        rows += page
        roots += sum(not row.parent for row in page)
        if len(page) < _PAGE:
            break
    return rows


def plan_each(
    tx: Transaction, plans: Plans, action: str, named: Sequence[str], flows: Collection[str] | None
) -> list[PlannedRun | RefusedRun]:
    found: list[PlannedRun | RefusedRun] = []
    for run in named:
        try:
            row = _root_run(tx, run, flows)
            found.append((_of_retry if action == "retry" else _of_cancel)(tx, plans, row))
        except (RefusedError, InvalidError) as error:
            found.append(RefusedRun(run, error.info))
    return found


def act_on(batch: Batch, plans: Plans, act: Act, run: str, digest: str) -> None:
    run = _root_run(batch.tx, run, act.flows).id
    if act.action == "retry":
        retrying.retry(batch, run, digest, act.by)
    else:
        commands.cancel(batch, run, act.by, cancelling.check(batch, plans, run, digest))
    if act.goes_behind:
        settle(batch)
        put_behind(batch, [run])


def _root_run(tx: Transaction, run: str, flows: Collection[str] | None) -> runs.RunRow:
    row = views.resolve(tx, run if flows is None else resolve_run(tx, run, flows))
    if row.parent:
        raise InvalidError(Code.INVALID_INPUT, f"run {row.id} is a child run; name its root run, {row.root}")
    return row


def _of_retry(tx: Transaction, plans: Plans, row: runs.RunRow) -> PlannedRun:
    plan = retrying.preview(tx, plans, row.id)
    error = views.listed(tx, row, journal.last_seq(tx, row.id)).error
    steps = [*plan.resumed, *plan.rerun]
    return PlannedRun(row.id, row.flow, error, steps, [], plan.calls, plan.digest, _key_of(tx, row))


def _of_cancel(tx: Transaction, plans: Plans, row: runs.RunRow) -> PlannedRun:
    plan = cancelling.of_cancel(tx, plans, row.id)
    if plan.ends_as is not Status.CANCELLED:
        raise RefusedError(Code.RUN_ENDED, f"run {row.id} is already ending as {plan.ends_as}")
    calls = [
        PlannedCall(each.effect.step, each.effect.tool, each.effect.arguments or {}, _fate(each))
        for each in plan.effects
    ]
    undone = [each.step for each in plan.compensations]
    return PlannedRun(row.id, row.flow, None, plan.stops, undone, calls, plan.digest, _key_of(tx, row))


def _fate(planned: PlannedEffect) -> str:
    if planned.then == "asks":
        return "mayBeUndone"  # Among a retry's calls, `asks` is about repeating.
    return f"{planned.then}IfMade" if planned.effect.status is EffectStatus.IN_DOUBT else planned.then


def _key_of(tx: Transaction, row: runs.RunRow) -> str | None:
    return origins.of_runs(tx, [row.id], 0).get(row.id, origins.Origin()).key
