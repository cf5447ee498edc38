"""`retry`, `pause`, `unpause` and `flows`. They only record; a worker or `resume` goes on."""

from typing import Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.filter_options import (
    FlowOption,
    KeyOption,
    SinceOption,
    StatusOption,
    ThreadOption,
    UntilOption,
)
from tenuto.cli.invocation import AsOption, JsonFlag, invocation
from tenuto.cli.options import FromPlanOption, PlanFlag, RunsArgument, WholeKeyFlag, YesFlag
from tenuto.cli.session import with_app

commands = typer.Typer()

FlowArgument = Annotated[str, typer.Argument(metavar="FLOW", help="A stored flow's name.")]


@commands.command()
def retry(
    runs: RunsArgument = None,
    status: StatusOption = None,
    flow: FlowOption = None,
    key: KeyOption = None,
    exact: WholeKeyFlag = None,
    since: SinceOption = None,
    until: UntilOption = None,
    thread: ThreadOption = None,
    plan: PlanFlag = False,
    yes: YesFlag = False,
    from_plan: FromPlanOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take failed runs on from what failed, with their recorded calls. Name them, or filter as in `ls`."""
    from tenuto.api.operating.bulk import Filters
    from tenuto.cli import bulk

    filters = Filters(status=status, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread)
    bulk.carry_out("retry", runs, filters, plan, yes, from_plan)


@commands.command()
def pause(
    flow: FlowArgument,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; shown with its runs.")] = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Hold a flow's steps on every worker. Nothing is lost, and new runs queue."""
    from tenuto.cli.reporting.report import paused_text

    paused = with_app(lambda app: app.pause(flow, reason=reason, by=invocation.by))
    terminal.result(paused.to_json(), paused_text(paused))
    terminal.note(f"Calls in flight finish, and are recorded.\nNext: {invocation.command('unpause', flow)}")


@commands.command()
def unpause(flow: FlowArgument, by: AsOption = None, as_json: JsonFlag = False) -> None:
    """Let a paused flow's steps go on."""
    lifted = with_app(lambda app: app.unpause(flow, by=invocation.by))
    terminal.result(
        {"lifted": lifted and lifted.to_json()},
        f'Flow "{flow}" is no longer paused.' if lifted else f'Flow "{flow}" was not paused.',
    )
    if lifted:
        terminal.note(f"Workers go on with its runs. If none is running: {invocation.command('worker')}")


@commands.command()
def flows(as_json: JsonFlag = False) -> None:
    """List the stored flows, each with its active release and whether it is paused."""
    from tenuto.cli.formatting import age, listed, table

    found = with_app(lambda app: app.flows())
    if as_json:
        terminal.out_json([each.to_json() for each in found])
        return
    rows = [("FLOW", "RELEASE", "")]
    for each in found:
        held = each.paused
        since = held and f"paused {age(held.at)} ago{f' by {held.by}' if held.by else ''}"
        rows.append((each.flow, str(each.number), listed(since or "", (held and held.reason) or "")))
    if found:
        terminal.out(table(rows))
    else:
        terminal.note("No flow is stored yet.")
