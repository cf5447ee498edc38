"""`checkpoints`, `restore` and `fork`. They only record; a worker or `resume` goes on."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, JsonFlag, ModelOption, invocation
from tenuto.cli.options import ExpectOption, PlanFlag, RunArgument
from tenuto.cli.reporting import plans
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Checkpoint, RestorePlan, Run, Tenuto

commands = typer.Typer()

FromOption = Annotated[
    list[str] | None,
    typer.Option("--from", metavar="STEP", help="This step and its dependents run again. May be repeated."),
]


@commands.command()
def checkpoints(run: RunArgument, as_json: JsonFlag = False) -> None:
    """List the points that a run can be restored to."""
    from tenuto.cli.formatting import table

    async def work(app: "Tenuto") -> "tuple[str, list[Checkpoint]]":
        handle = await app.handle(run)
        return handle.id, await handle.checkpoints()

    run_id, found = with_app(work)
    if as_json:
        terminal.out_json([each.to_json() for each in found])
        return
    terminal.out(table([("ID", "STEP", "POINT", "AT"), *((c.id, c.step, c.label, c.at) for c in found)]))
    terminal.note(f"Next: {invocation.command('restore', run_id, '--to', 'ID', '--plan')}")


@commands.command()
def restore(
    run: RunArgument,
    steps: FromOption = None,
    to: Annotated[str | None, typer.Option(metavar="CHECKPOINT", help="An id from `checkpoints`.")] = None,
    plan: PlanFlag = False,
    expect: ExpectOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take a run back to a step or a checkpoint, also after it has ended."""
    from tenuto.cli.commands.steering import record

    async def preview(app: "Tenuto") -> "RestorePlan":
        return await (await app.handle(run)).plan_restore(steps or (), to=to)

    command = ["restore", run, *(["--to", to] if to else _from(steps))]
    if plan:
        plans.show(preview, command, expect)
        return
    with plans.shown_if_stale(preview, command):
        record(
            run, "Restore", lambda handle: handle.restore(steps or (), to=to, expect=expect, by=invocation.by)
        )


@commands.command()
def fork(
    run: RunArgument,
    steps: FromOption = None,
    flow: Annotated[
        str | None, typer.Option(metavar="FILE|NAME", help="The flow of the new run; by default the same.")
    ] = None,
    plan: PlanFlag = False,
    expect: ExpectOption = None,
    by: AsOption = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a new run that reuses the results before a step."""
    from tenuto.cli.flow_files import checked
    from tenuto.cli.watch.foreground import tell_recorded

    async def preview(app: "Tenuto") -> "RestorePlan":
        return await (await app.handle(run)).plan_fork(steps or (), flow=flow and await checked(app, flow))

    async def work(app: "Tenuto") -> "Run":
        origin, new_flow = await app.handle(run), flow and await checked(app, flow)
        if changed := (await origin.plan_fork(steps or (), flow=new_flow)).changed:
            terminal.note(f"Reused though their definitions changed: {plans.some(changed)}", "yellow")
        forked = await origin.fork(steps or (), flow=new_flow, detach=True, expect=expect, by=invocation.by)
        return await forked.get()

    command = ["fork", run, *_from(steps), *(["--flow", flow] if flow else [])]
    if plan:
        plans.show(preview, command, expect)
        return
    with plans.shown_if_stale(preview, command):
        tell_recorded(with_app(work))


def _from(steps: list[str] | None) -> list[str]:
    return [word for step in steps or () for word in ("--from", step)]
