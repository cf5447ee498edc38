"""`answer`, `signal` and `cancel`. They only record; a worker or `resume` goes on."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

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
from tenuto.cli.options import (
    ExpectOption,
    FileOption,
    FromPlanOption,
    PlanFlag,
    RunArgument,
    RunsArgument,
    WholeKeyFlag,
    YesFlag,
)
from tenuto.cli.reporting import plans
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto import CancelPlan, RunHandle, Tenuto

commands = typer.Typer()

DataOption = Annotated[
    str | None, typer.Option("--data", metavar="JSON|@FILE", help="Data that goes with it.")
]


@commands.command()
def answer(
    run: RunArgument,
    value: Annotated[
        str, typer.Argument(metavar="VALUE", help="A choice, yes or no, text, or a form's JSON.")
    ],
    request: Annotated[
        str | None, typer.Option(metavar="ID", help="Which request, if several are open.")
    ] = None,
    data: DataOption = None,
    files: FileOption = None,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; kept in the journal.")] = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Answer a run's open request, or cast one of its votes."""
    from tenuto.cli.given_files import answer_with_files, read_files
    from tenuto.cli.values import read_data

    given, attached = read_data(data), read_files(files)

    async def act(handle: "RunHandle") -> None:
        which, filled, extra = request, value, given
        if attached:
            which, filled, extra = answer_with_files(await handle.get(), request, value, given, attached)
        await handle.answer(filled, request=which, data=extra, comment=comment, by=invocation.by)

    record(run, "Answer", act)


@commands.command()
def signal(
    run: RunArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The signal's name.")],
    data: DataOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Send a signal to a run. One sent early is kept."""
    from tenuto.cli.values import read_data

    given = read_data(data)
    record(run, "Signal", lambda handle: handle.signal(name, given, by=invocation.by))


@commands.command()
def cancel(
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
    expect: ExpectOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Cancel runs, and have their finished steps compensated. Name them, or filter as in `ls`."""
    from tenuto.api.operating.bulk import Filters
    from tenuto.cli import bulk

    filters = Filters(status=status, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread)
    if not runs or len(runs) > 1 or from_plan is not None or bulk.has_any(filters):
        if expect is not None:
            raise InvalidError(Code.INVALID_INPUT, "--expect is for one run; for many, use --from-plan")
        bulk.carry_out("cancel", runs, filters, plan, yes, from_plan)
        return
    [run] = runs

    async def preview(app: "Tenuto") -> "CancelPlan":
        return await (await app.handle(run)).plan_cancel()

    if plan:
        plans.show(preview, ["cancel", run], expect)
        return
    with plans.shown_if_stale(preview, ["cancel", run]):
        record(run, "Cancellation", lambda handle: handle.cancel(expect=expect, by=invocation.by))


def record(run_id: str, what: str, act: "Callable[[RunHandle], Awaitable[object]]") -> None:
    from tenuto.cli.reporting import report
    from tenuto.cli.reporting.queues import Queue

    async def work(app: "Tenuto") -> Queue:
        handle = await app.handle(run_id)
        await act(handle)
        return await Queue.around(app, await handle.get())

    run = (queue := with_app(work)).run
    if invocation.as_json:
        terminal.out_json(run.to_json())
    terminal.note(f"{what} recorded. {report.headline(run)}")
    then = report.next_block(queue.next_commands())
    terminal.note("\n".join([*report.request_texts(run), *queue.texts(), then]))
