"""`erase`, and the asking and telling that `threads erase` shares with it."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tenuto.cli import terminal
from tenuto.cli.confirming import confirm
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import RunArgument, YesFlag
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Erased, Tenuto

commands = typer.Typer()

PlanFlag = Annotated[bool, typer.Option("--plan", help="Only say what would go.")]

_MOST_LISTED = 20


@commands.command()
def erase(run: RunArgument, plan: PlanFlag = False, yes: YesFlag = False, as_json: JsonFlag = False) -> None:
    """Remove a run's data for good, with that of its parent, child runs and forks."""
    carry_out(["erase"], run, lambda app, plan: app.erase(run, plan=plan, by=invocation.by), plan, yes)


def carry_out(
    words: list[str],
    name: str,
    erase: "Callable[[Tenuto, bool], Coroutine[Any, Any, Erased]]",
    plan: bool,
    yes: bool,
) -> None:
    named = ["--", name] if name.startswith("-") else [name]
    if plan or not yes:
        foreseen = with_app(lambda app: erase(app, True))
        if plan:
            terminal.result(foreseen.to_json(), _account(foreseen, "Would erase"))
            terminal.note(f"Nothing was changed.\nNext: {invocation.command(*words, *named)}")
            return
        terminal.note(_account(foreseen, "This will erase"))
        confirm("It cannot be undone. Erase?", "erased", invocation.command(*words, "--yes", *named))
    erased = with_app(lambda app: erase(app, False))
    terminal.result(erased.to_json(), _account(erased, "Erased"))
    if erased.not_compacted:
        terminal.note(f"The store's files may still hold deleted bytes: {erased.not_compacted}.", "yellow")
        terminal.note(f"Next: {invocation.command('db', 'compact')}")


def _account(erased: "Erased", verb: str) -> str:
    from tenuto.cli.formatting import count

    calls = f", and the content of {count(erased.effects, '`once` call')}" if erased.effects else ""
    lists = {
        "Forks among them": erased.forks,
        "Calls that stay in doubt, by idempotency key": erased.in_doubt,
        "Other runs that hold some of this data, and stay": erased.shared_with,
    }
    lines = [f"{label}: {_some(names)}" for label, names in lists.items() if names]
    return "\n".join([f"{verb} {count(erased.runs, 'run')}{calls}.", *lines])


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more:,} more; --json lists all" if more > 0 else "")
