"""`deliveries ls`, `retry`, `drop` and `forget`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import LimitOption
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto import Delivery, Tenuto

commands = typer.Typer(
    name="deliveries", help="List, retry or drop events that a sink has not accepted.", no_args_is_help=True
)

EventArgument = Annotated[str | None, typer.Argument(metavar="[EVENT]", help="Only the event with this id.")]
DeadFlag = Annotated[bool, typer.Option("--dead", help="Only those that are no longer tried.")]
SinkOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only those for this sink.")]
RunOption = Annotated[str | None, typer.Option("--run", metavar="RUN", help="Only those of this run.")]


@commands.command()
def ls(
    dead: DeadFlag = False,
    sink: SinkOption = None,
    run: RunOption = None,
    limit: LimitOption = 50,
    as_json: JsonFlag = False,
) -> None:
    """List pending and dead deliveries, oldest first."""
    from tenuto.cli.formatting import table

    async def work(app: "Tenuto") -> tuple[list["Delivery"], set[str]]:
        found = await app.deliveries.list(dead=dead, sink=sink, run=run, limit=limit)
        return found, {each.id for each in app.settings.sinks}

    found, configured = with_app(work)
    if as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        rows = [
            (each.id, each.type, each.sink, str(each.tries), each.due_at or "dead", each.last_error or "")
            for each in found
        ]
        terminal.out(table([("EVENT", "TYPE", "SINK", "TRIES", "NEXT TRY", "LAST ERROR"), *rows]))
    else:
        terminal.note(f"No deliveries are {'dead' if dead else 'pending or dead'}.")
    if len(found) == limit:
        terminal.note(f"These are the oldest {limit}; --limit shows more.")
    for name in sorted({each.sink for each in found} - configured):
        forgetting = invocation.command("deliveries", "forget", name)
        terminal.note(f"No sink is named {name} here. If it is gone for good: {forgetting}")
    if any(each.status == "dead" for each in found):
        terminal.note(f"Next: {invocation.command('deliveries', 'retry', '--dead')}")


@commands.command()
def retry(
    event: EventArgument = None,
    dead: DeadFlag = False,
    sink: SinkOption = None,
    run: RunOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have deliveries sent again now, dead or pending. A worker sends them."""
    number = with_app(lambda app: app.deliveries.retry(event, dead=dead, sink=sink, run=run))
    _tell("retried", number, "made due")
    if number:
        terminal.note(f"A running worker sends them.\nNext: {invocation.command('worker', '--until-idle')}")


@commands.command()
def drop(
    event: EventArgument = None,
    dead: DeadFlag = False,
    sink: SinkOption = None,
    run: RunOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give deliveries up for good."""
    if not (event or dead or sink or run):
        raise InvalidError(Code.INVALID_INPUT, "say what to drop: an event's id, --dead, --sink or --run")
    _tell(
        "dropped", with_app(lambda app: app.deliveries.drop(event, dead=dead, sink=sink, run=run)), "dropped"
    )


@commands.command()
def forget(
    sink: Annotated[str, typer.Argument(metavar="SINK", help="One that no tenuto.toml has any more.")],
    as_json: JsonFlag = False,
) -> None:
    """Stop queueing events for a sink, and drop its deliveries."""
    _tell("dropped", with_app(lambda app: app.deliveries.forget(sink)), "dropped")


def _tell(field: str, number: int, done: str) -> None:
    if invocation.as_json:
        terminal.out_json({field: number})
    terminal.note(f"{number:,} {'delivery was' if number == 1 else 'deliveries were'} {done}.")
