"""`replay`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import filter_options as filters
from tenuto.cli import terminal
from tenuto.cli.invocation import Exit, JsonFlag, ModelOption
from tenuto.cli.options import RunsArgument, YesFlag
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto import ReplayEstimate, ReplayReport, Settings, Tenuto
    from tenuto.domain.views.replay import Scorer

commands = typer.Typer()


@commands.command()
def replay(
    flow_file: Annotated[str, typer.Argument(metavar="FLOW", help="A flow file, or a published NAME[@N].")],
    runs: RunsArgument = None,
    last: Annotated[int | None, typer.Option(metavar="N", help="Only the newest N runs.")] = None,
    status: filters.StatusOption = None,
    flow: filters.FlowOption = None,
    key: filters.KeyOption = None,
    exact: filters.ExactFlag = False,
    since: filters.SinceOption = None,
    until: filters.UntilOption = None,
    thread: filters.ThreadOption = None,
    model: ModelOption = None,
    live: Annotated[
        list[str] | None,
        typer.Option(metavar="TOOL", help="Run this tool for a call that has no record. May be repeated."),
    ] = None,
    max_cost: Annotated[
        float | None, typer.Option(metavar="USD", help="Begin no model call that could pass this sum.")
    ] = None,
    repeat: Annotated[
        int, typer.Option(metavar="N", help="Play each run that pays N times, to tell noise from change.")
    ] = 1,
    checks: Annotated[
        list[str] | None,
        typer.Option("--check", metavar="EXPRESSION", help="A condition on old and new. May be repeated."),
    ] = None,
    scorers: Annotated[
        list[str] | None,
        typer.Option("--scorer", metavar="FILE:NAME", help="A function that scores a run. May be repeated."),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the report as a page, old beside new.")
    ] = None,
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Show what a flow would have done to past runs. No tool is run, and the store is only read.

    Without runs or filters, it takes the newest 50 runs of the flow.
    """
    from tenuto.cli.reporting import replays

    async def before_paying(estimate: "ReplayEstimate") -> None:
        terminal.note(replays.estimate_text(estimate, max_cost), "yellow")
        if not yes and max_cost is None and os.isatty(0) and terminal.on_terminal():
            await _confirm()

    async def work(app: "Tenuto") -> "ReplayReport":
        return await app.replay(
            flow_file,
            runs or (),
            last=last,
            status=status,
            of_flow=flow,
            key=key,
            exact=exact,
            since=since,
            until=until,
            thread=thread,
            live=live or (),
            max_cost=max_cost,
            repeat=repeat,
            checks=checks or (),
            scorers=[_scorer(each, app.settings) for each in scorers or ()],
            on_estimate=before_paying,
            html=html,
        )

    report = with_app(work, stopping="Stopped. The same command goes on, and pays for nothing twice.")
    terminal.result(report.to_json(), replays.report_text(report))
    if html:
        terminal.note(f"Wrote {html}. It holds the runs' data, with secrets masked.")
    if not report.passed:
        raise typer.Exit(Exit.FAILED)


async def _confirm() -> None:
    from contextlib import suppress

    from tenuto.cli.watch.keyboard import PlainKeyboard

    with suppress(EOFError):
        if (await PlainKeyboard().line("Go on? [y/N]")).lower() in ("y", "yes"):
            return
    terminal.note("Nothing was paid for.")
    raise typer.Exit(Exit.FAILED)


def _scorer(entry: str, settings: "Settings") -> "Scorer":
    from tenuto.domain.config.modules import load_module

    file, _, name = entry.rpartition(":")
    if not (file and name):
        raise InvalidError(Code.INVALID_INPUT, f"name a scorer as in scorers.py:is_polite, and not {entry!r}")
    scorer: Scorer | None = getattr(load_module(file, settings.home, "scorers"), name, None)
    if scorer is None:
        raise InvalidError(Code.INVALID_INPUT, f'{file} has no scorer "{name}"')
    return scorer
