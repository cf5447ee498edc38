"""`triggers ls`, `history`, `pause`, `resume`, `fire` and `backfill`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.filter_options import SinceOption, UntilOption
from tenuto.cli.invocation import AsOption, Exit, JsonFlag, invocation
from tenuto.cli.options import LimitOption
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto import Trigger

commands = typer.Typer(name="triggers", help="List and pause triggers, and fire or backfill a schedule.")

FlowArgument = Annotated[str, typer.Argument(metavar="FLOW", help="A published flow.")]
NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="One of its triggers.")]


@commands.callback(invoke_without_command=True)
def _alone(context: typer.Context, as_json: JsonFlag = False) -> None:
    if not context.invoked_subcommand:
        ls()


@commands.command()
def ls(
    flow: Annotated[str | None, typer.Argument(metavar="[FLOW]", help="Only this flow's.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the triggers of the active releases, each with its last and its next time."""
    from tenuto.cli.reporting.triggers import triggers_table

    found = with_app(lambda app: app.triggers.list(flow))
    if invocation.as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        terminal.out(triggers_table(found))
    else:
        terminal.note("No active release has a trigger.")
    for each in found:
        if each.trouble:
            terminal.note(f"{each.flow} {each.name}: {each.trouble}", "yellow")


@commands.command()
def history(
    flow: FlowArgument,
    name: NameArgument,
    limit: LimitOption = 50,
    as_json: JsonFlag = False,
) -> None:
    """Show what became of a schedule's times, newest first."""
    from tenuto.cli.reporting.triggers import firings_table

    found = with_app(lambda app: app.triggers.history(flow, name, limit=limit))
    if invocation.as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        terminal.out(firings_table(found))
    else:
        terminal.note("Nothing is on record yet.")
    if len(found) == limit:
        terminal.note(f"These are the newest {limit}; --limit shows more.")


@commands.command()
def pause(
    flow: FlowArgument,
    name: NameArgument,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; shown with the trigger.")] = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Skip a schedule's queued and due times, or keep a hook's posts back. Runs go on."""
    _tell(with_app(lambda app: app.triggers.pause(flow, name, reason=reason, by=invocation.by)))
    terminal.note(f"Next: {invocation.command('triggers', 'resume', flow, name)}")


@commands.command()
def resume(flow: FlowArgument, name: NameArgument, by: AsOption = None, as_json: JsonFlag = False) -> None:
    """Let a paused trigger go on, with its next due time or with the posts that were kept back."""
    _tell(with_app(lambda app: app.triggers.resume(flow, name, by=invocation.by)))


@commands.command()
def fire(flow: FlowArgument, name: NameArgument, by: AsOption = None, as_json: JsonFlag = False) -> None:
    """Do now what a due time would do. A worker runs the run."""
    from tenuto.cli.reporting.triggers import fired_text

    fired = with_app(lambda app: app.triggers.fire(flow, name, by=invocation.by))
    terminal.result(fired.to_json(), fired_text(fired))
    if fired.run:
        terminal.note(f"Next: {invocation.command('show', fired.run)}")
    if fired.outcome in ("skipped", "refused"):
        raise typer.Exit(Exit.FAILED)


@commands.command()
def backfill(
    flow: FlowArgument,
    name: NameArgument,
    since: SinceOption = None,
    until: UntilOption = None,
    plan: Annotated[bool, typer.Option("--plan", help="Only list the times.")] = False,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Queue a run for each past due time that has had none."""
    from tenuto.cli.reporting.triggers import backfill_text

    if since is None:
        raise InvalidError(Code.INVALID_INPUT, "say how far back, as in --since 3d or --since 2030-01-31")
    done = with_app(
        lambda app: app.triggers.backfill(flow, name, since=since, until=until, plan=plan, by=invocation.by)
    )
    terminal.result(done.to_json(), backfill_text(done, plan))
    if plan:
        terminal.note("Nothing was changed.")
    elif done.times:
        terminal.note(f"A worker starts them.\nNext: {invocation.command('triggers', 'history', flow, name)}")


def _tell(trigger: "Trigger") -> None:
    from tenuto.cli.reporting.triggers import standing_text

    terminal.result(trigger.to_json(), standing_text(trigger))
