"""`threads ls`, `show` and `erase`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.commands.upkeep.erasing import PlanFlag, carry_out
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import AfterOption, LimitOption, YesFlag
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Tenuto, Thread, ThreadRun

commands = typer.Typer(
    name="threads", help="Look at or erase conversations that go on across runs.", no_args_is_help=True
)

ThreadArgument = Annotated[str, typer.Argument(metavar="ID", help="The thread's id.")]


@commands.command()
def ls(
    limit: LimitOption = 50,
    after: AfterOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List threads, the most recently active first."""
    from tenuto.cli.formatting import age, table

    found = with_app(lambda app: app.threads.list(limit=limit + 1, after=after))
    page = found[:limit]
    if as_json:
        terminal.out_json([each.to_json() | {"cursor": each.cursor} for each in page])
    elif page:
        rows = [
            (each.id, each.flow, f"{each.runs:,}", age(each.updated_at), each.current_run or "")
            for each in page
        ]
        terminal.out(table([("THREAD", "FLOW", "RUNS", "IDLE", "UNDER WAY"), *rows]))
    else:
        terminal.note("There are no more threads." if after else "No threads yet.")
    if len(found) > limit:
        more = invocation.command("threads", "ls", "--limit", str(limit), "--after", page[-1].cursor)
        terminal.note(f"More: {more}")


@commands.command()
def show(
    thread: ThreadArgument,
    limit: LimitOption = 50,
    before: Annotated[
        int | None, typer.Option(metavar="POSITION", min=1, help="Only the runs before that one.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a thread's last runs, with all that was said in them."""
    from tenuto.cli.reporting import histories

    async def work(app: "Tenuto") -> "tuple[Thread, list[ThreadRun]]":
        return await app.threads.get(thread), await app.threads.history(thread, limit=limit, before=before)

    found, runs = with_app(work)
    terminal.result(
        found.to_json() | {"history": [each.to_json() for each in runs]}, histories.describe(found, runs)
    )
    if runs and runs[0].position > 1:
        paging = "--limit", str(limit), "--before", str(runs[0].position)
        terminal.note(f"Earlier: {histories.show_command(found.id, *paging)}")


@commands.command()
def erase(
    thread: ThreadArgument, plan: PlanFlag = False, yes: YesFlag = False, as_json: JsonFlag = False
) -> None:
    """Remove a thread for good, with the data of all its runs and their forks."""
    carry_out(
        ["threads", "erase"],
        thread,
        lambda app, plan: app.threads.erase(thread, plan=plan, by=invocation.by),
        plan,
        yes,
    )
