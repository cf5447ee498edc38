"""`run`, `resume` and `worker`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli.invocation import JsonFlag, ModelOption, QueueOption, invocation
from tenuto.cli.options import FileOption, RunArgument
from tenuto.cli.session import STOPPING, Interrupted, with_app

if TYPE_CHECKING:
    from tenuto import Run, Tenuto

commands = typer.Typer()


@commands.command()
def run(
    flow: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A flow file, or a stored flow's name.")],
    typed: Annotated[
        str | None,
        typer.Option(
            "--input", "-i", metavar="TEXT|JSON|@FILE", help="The input; JSON if it starts with { or [."
        ),
    ] = None,
    files: FileOption = None,
    thread: Annotated[
        str | None, typer.Option(metavar="ID", help="Go on from the earlier runs of this thread.")
    ] = None,
    on_busy: Annotated[
        str | None,
        typer.Option(metavar="queue|reject|interrupt", help="What to do if the thread has a run under way."),
    ] = None,
    key: Annotated[
        str | None, typer.Option(metavar="K", help="A second start with this key gives the first run.")
    ] = None,
    priority: Annotated[
        int | None, typer.Option(metavar="SECONDS", help="A head start in every queue, from -600 to 600.")
    ] = None,
    model: ModelOption = None,
    detach: Annotated[bool, typer.Option("--detach", help="Only record the run, for a worker.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Start a run, and work on it until it ends or waits."""
    from tenuto.cli.given_files import read_files
    from tenuto.cli.values import read_input
    from tenuto.cli.watch.foreground import Start, run_here, start_run, tell_recorded

    value = None if typed is None else read_input(typed)
    start = Start(flow, value, read_files(files), key, thread, on_busy, priority)

    async def record(app: "Tenuto") -> "Run":
        return await (await start_run(app, start, detach=True)).get()

    if not detach:
        raise typer.Exit(run_here(start))
    tell_recorded(with_app(record))


@commands.command()
def resume(run: RunArgument, model: ModelOption = None, as_json: JsonFlag = False) -> None:
    """Work on an existing run until it ends or waits."""
    from tenuto.cli.watch.foreground import resume_here

    raise typer.Exit(resume_here(run))


@commands.command()
def worker(
    until_idle: Annotated[
        bool, typer.Option("--until-idle", help="Stop when no run can go on within a minute.")
    ] = False,
    queues: QueueOption = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Work on all runs. Start as many workers as you like."""
    from tenuto.cli.logs import announce, log_as_json_if_asked

    async def work(app: "Tenuto") -> None:
        settings = app.settings.worker
        announce(
            f"Working on the queues: {', '.join(settings.queues)} ({settings.slots} slots). Ctrl-C stops."
        )
        await app.work(until_idle=until_idle)

    log_as_json_if_asked()
    with suppress(Interrupted):  # That is how a worker is meant to end.
        with_app(work, stopping=STOPPING)
    announce(f"The worker has stopped.\nNext: {invocation.command('ls')}")
