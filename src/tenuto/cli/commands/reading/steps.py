"""`steps`: a run's steps by status and by page."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import AfterOption, LimitOption, RunArgument
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import StepPage, Tenuto

commands = typer.Typer()


@commands.command()
def steps(
    run: RunArgument,
    status: Annotated[
        str | None, typer.Option(metavar="S", help="Only those with it, such as failed.")
    ] = None,
    step: Annotated[
        str | None, typer.Option("--step", metavar="STEP", help="Only this path or id, and the steps inside.")
    ] = None,
    limit: LimitOption = 100,
    after: AfterOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List a run's steps, items and passes, by status and by page."""
    from tenuto.cli.reporting import report

    async def work(app: "Tenuto") -> "StepPage":
        return await (await app.handle(run)).steps(status, step=step, limit=limit, after=after)

    page = with_app(work)
    if invocation.as_json:
        terminal.out_json(page.to_json())
        return
    if not page.items:
        terminal.note("No more steps match." if page.total else "No step matches.")
        return
    terminal.out(report.steps_table(page.items))
    then = [invocation.command("show", run, "--step", each.id) for each in page.items if each.error][-1:]
    if page.next:
        terminal.note(f"These are {page.start + 1:,} to {page.start + len(page.items):,} of {page.total:,}.")
        given = {"--status": status, "--step": step, "--limit": str(limit), "--after": page.next}
        options = [word for name, value in given.items() if value for word in (name, value)]
        then.append(invocation.command("steps", run, *options))
    if then:
        terminal.note(report.next_block(then))
