"""`retry`, and `cancel` of many runs: the plan, the question, the progress and the report."""

from collections import Counter
from pathlib import Path

import typer

from tenuto import Tenuto
from tenuto.api.operating.bulk import Filters
from tenuto.cli import terminal
from tenuto.cli.confirming import confirm
from tenuto.cli.formatting import brief, count, listed, table
from tenuto.cli.invocation import Exit, invocation
from tenuto.cli.session import Interrupted, with_app
from tenuto.domain.data.values import decode
from tenuto.domain.errors import Code, ErrorInfo, InvalidError, StoreError
from tenuto.domain.views.recovery import BulkPlan, BulkReport, PlannedRun, RefusedRun

_MOST_LISTED = 50
_PROGRESS_EVERY = 500
_DONE = {"retry": "retried", "cancel": "cancelled"}
_THEN = {
    "triedAgain": "had no effect, and will be tried again",
    "madeAgain": "was undone, and will be MADE AGAIN",
    "calledAgain": "called again",
    "calledIfChanged": "called again only if the step's input has changed",
    "reusedIfSame": "reused; for other arguments a person is asked",
    "asks": "a person is asked before it is repeated",
    "undone": "will be undone",
    "stands": "STANDS",
    "undoneIfMade": "in doubt; undone if it took effect",
    "standsIfMade": "in doubt; STANDS if it took effect",
    "mayBeUndone": "a person is asked whether to undo it",
}


def carry_out(
    action: str, runs: list[str] | None, filters: Filters, only_plan: bool, yes: bool, file: str | None
) -> None:
    if file is not None:
        if runs or only_plan or has_any(filters):
            raise InvalidError(Code.INVALID_INPUT, "--from-plan takes no run, filter or --plan beside it")
        _apply(_read_plan(file, action))
        return
    plan = with_app(
        lambda app: (app.bulk.plan_retry if action == "retry" else app.bulk.plan_cancel)(
            runs or None, **filters
        )
    )
    words = [action, *(runs or ()), *_options(filters)]
    if only_plan:
        terminal.result(plan.to_json(), _account(plan))
        terminal.note("Nothing was changed." + (f"\nNext: {invocation.command(*words)}" if plan.runs else ""))
        return
    terminal.note(_account(plan))
    # Whoever names runs to retry has said all that there is to decide, unless a call would be made again.
    repeats = any(each.then != "triedAgain" for each in plan.totals)
    if plan.runs and not (yes or (runs and action == "retry" and not repeats)):
        question = f"{action.capitalize()} {count(len(plan.runs), 'run')}?"
        confirm(question, _DONE[action], invocation.command(*words, "--yes"))
    _apply(plan)


def has_any(filters: Filters) -> bool:
    return any(value is not None for value in filters.values())


def _options(filters: Filters) -> list[str]:
    given = [f"--{name}={value}" for name, value in filters.items() if value and name != "exact"]
    return [*given, "--prefix"] if filters.get("exact") is False else given


def _read_plan(file: str, action: str) -> BulkPlan:
    """Only what acting needs."""
    try:
        given = decode(Path(file).read_text("utf-8"))
        runs = [PlannedRun(str(each["run"]), "", None, [], [], [], each["digest"]) for each in given["runs"]]
        refused = [RefusedRun(str(each["run"]), ErrorInfo(**each["error"])) for each in given["refused"]]
        if given["action"] == action:
            return BulkPlan(action, runs, refused, [], 0, bool(given["more"]))
    except OSError as error:
        raise InvalidError(Code.INVALID_INPUT, f"cannot read {file}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise InvalidError(
        Code.INVALID_INPUT, f"{file} is not what `{action} --plan --json` writes for many runs"
    )


def _account(plan: BulkPlan) -> str:
    lines = [f"To be {_DONE[plan.action]}: {count(len(plan.runs), 'run')}."]
    if plan.runs:
        rows = [_row(each) for each in plan.runs]
        heading = ("RETRIED STEPS", "FAILED WITH") if plan.action == "retry" else ("STOPS", "COMPENSATES")
        lines += [table([("RUN", "FLOW", "KEY", *heading), *rows[:_MOST_LISTED]]), *_rest(len(rows))]
    causes = Counter(each.error.code for each in plan.runs if each.error)
    if len(plan.runs) > _MOST_LISTED and causes:
        lines.append(f"Failed with: {listed(*(f'{code} ({runs:,})' for code, runs in causes.most_common()))}")
    if calls := [(each.run, call) for each in plan.runs for call in each.calls]:
        lines.append("Calls that these runs have made:")
        lines += [f"  {each.tool}, {count(each.calls, 'call')}: {_THEN[each.then]}" for each in plan.totals]
        lines += [
            f"    {run} {call.step}: {call.tool}({brief(call.arguments, 60)}) {_THEN[call.then]}"
            for run, call in (calls if len(calls) <= _MOST_LISTED else ())
        ]
    elif plan.runs and plan.action == "retry":
        lines.append("No finished tool call is made again.")
    if plan.runs and plan.action == "retry":
        lines.append("Steps that were not reached follow, and their calls are not listed.")
    if plan.child_runs:
        lines.append(f"Left out: {count(plan.child_runs, 'child run')}. Choose their root runs instead.")
    if plan.more:
        lines.append("More runs match than one plan holds. These are the newest.")
    if plan.refused:
        lines.append(f"Cannot be {_DONE[plan.action]}: {count(len(plan.refused), 'run')}.")
        lines += [*map(_refusal, plan.refused[:_MOST_LISTED]), *_rest(len(plan.refused))]
    return "\n".join(lines)


def _row(run: PlannedRun) -> tuple[str, ...]:
    remark = f"{run.error.code}: {run.error.message}" if run.error else ", ".join(run.compensations)
    key = terminal.safe(brief(run.key or "-", 40))
    return run.run, run.flow, key, brief(", ".join(run.steps), 40), brief(remark, 120)


def _rest(total: int) -> list[str]:
    return [f"... and {total - _MOST_LISTED:,} more; --plan --json lists all."] * (total > _MOST_LISTED)


def _refusal(refused: RefusedRun) -> str:
    return f"{brief(refused.run)}  {refused.error.code}: {brief(refused.error.message, 300)}"


def _apply(plan: BulkPlan) -> None:
    def tell_progress(runs: int) -> None:
        if not runs % _PROGRESS_EVERY:
            terminal.note(f"{runs:,} of {len(plan.runs):,}", "dim")

    async def work(app: Tenuto) -> BulkReport:
        return await app.bulk.apply(plan, by=invocation.by, on_progress=tell_progress)

    try:
        report = with_app(work)
    except (Interrupted, StoreError):
        terminal.note("It stopped part of the way. The same command deals with the rest.", "yellow")
        raise
    done = _DONE[plan.action]
    if invocation.as_json:
        terminal.out_json(report.to_json())
    elif lines := [*(f"{run}  {done}" for run in report.done), *map(_refusal, report.refused)]:
        terminal.out("\n".join(lines))
    refused = f", and {len(report.refused):,} not" if report.refused else ""
    terminal.note(f"{count(len(report.done), 'run')} {done}{refused}.", "yellow" if refused else "green")
    if report.done:
        going_on = ["resume", *report.done] if len(report.done) == 1 else ["worker", "--until-idle"]
        terminal.note(f"Workers go on from here. If none is running: {invocation.command(*going_on)}")
    if report.refused or plan.more:
        raise typer.Exit(Exit.FAILED)
