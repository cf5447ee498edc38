"""`test`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import Exit, JsonFlag, invocation
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, Fault, FlowError, InvalidError

if TYPE_CHECKING:
    from tenuto.testing.cases.case import CaseResult

commands = typer.Typer()


@commands.command()
def test(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[CASES...]", help="Cases files; by default cases.yaml.")
    ] = None,
    crash_everywhere: Annotated[
        bool,
        typer.Option("--crash-everywhere", help="Also crash each case at every commit and tool call."),
    ] = False,
    only: Annotated[
        str, typer.Option("-k", metavar="TEXT", help="Only the cases whose names hold this text.")
    ] = "",
    from_run: Annotated[
        str | None, typer.Option(metavar="RUN", help="Write that run as a case, in a new cases file.")
    ] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The file for --from-run; by default cases-RUN.yaml.")
    ] = None,
    flow: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For --from-run: the flow's file, if it is not found.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play test cases offline, with scripted replies, stubbed tools and a virtual clock."""
    import asyncio

    from tenuto.cli.formatting import count
    from tenuto.cli.logs import show_warnings

    if from_run is not None:
        if files or only or crash_everywhere:
            message = "--from-run only writes a case; name its file with --to, and play it afterwards"
            raise InvalidError(Code.INVALID_INPUT, message)
        _write_case(from_run, to, flow)
        return
    if to or flow:
        raise InvalidError(Code.INVALID_INPUT, "--to and --flow go with --from-run")
    show_warnings()
    results = asyncio.run(_play(files or [Path("cases.yaml")], only, crash_everywhere))
    failed = sum(bool(result.problems) for _, result in results)
    if invocation.as_json:
        terminal.out_json([{"file": str(file), **result.to_json()} for file, result in results])
    else:
        crashes = sum(result.crashes for _, result in results)
        tried = f", with {crashes:,} crashes" if crashes else ""
        terminal.out(f"\n{count(len(results) - failed, 'case')} passed and {failed} failed{tried}.")
    if failed:
        raise typer.Exit(Exit.FAILED)


def _write_case(run: str, to: Path | None, flow: Path | None) -> None:
    from tenuto.testing.from_run.saving import save_case

    saved = with_app(lambda app: save_case(app.settings, run, to, flow))
    if invocation.as_json:
        terminal.out_json(saved.to_json())
    else:
        beside = f", and its files in {saved.folder}" if saved.folder else ""
        terminal.out(f"Wrote run {saved.run} to {saved.file}{beside}.")
        if saved.problems:
            terminal.out(
                "It passes on the release that the run had, but not on the flow's file as it is now:"
            )
            terminal.out("\n".join(saved.problems))
        else:
            terminal.out("It passes. Edit `expect` to say what should have happened.")
    terminal.note(
        "The file holds the run's data, with stand-ins for marked secrets. Read it before you share it.",
        "yellow",
    )


async def _play(files: list[Path], only: str, crash_everywhere: bool) -> "list[tuple[Path, CaseResult]]":
    from contextlib import AsyncExitStack

    from tenuto.testing.cases.reading.loading import Cases, opened
    from tenuto.testing.cases.running import run_case

    faults: list[Fault] = []
    chosen, results = {}, []
    async with AsyncExitStack() as projects:
        for file in files:
            try:
                cases = await projects.enter_async_context(opened(Cases.read(file)))
            except FlowError as error:
                faults += error.faults
            else:
                chosen[file] = [case for case in cases if only.casefold() in case.record.name.casefold()]
        if faults:
            raise FlowError(dict.fromkeys(faults), Code.INVALID_INPUT)
        if not any(chosen.values()):
            raise InvalidError(Code.INVALID_INPUT, f"no case has {only!r} in its name")
        tell = terminal.note if invocation.as_json else terminal.out
        for file, cases in chosen.items():
            if cases:
                tell(str(file))
            for case in cases:
                results.append((file, await run_case(case, crash_everywhere=crash_everywhere)))
                tell(str(results[-1][1]))
    return results
