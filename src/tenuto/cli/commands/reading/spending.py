"""`spend`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import filter_options as filters
from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import SpendRow

commands = typer.Typer()


@commands.command()
def spend(
    by: Annotated[str, typer.Option(metavar="flow|model|day", help="What each row is.")] = "flow",
    flow: filters.FlowOption = None,
    since: filters.SinceOption = None,
    until: filters.UntilOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what model calls cost, by flow, model or day.

    It counts whole days in UTC: the last 30, unless you give --since.
    """
    from tenuto.cli.formatting import count, table

    found = with_app(lambda app: app.spend(by, flow=flow, since=since, until=until))
    period = f"from {found.first_day} to {found.last_day} (UTC)"
    if as_json:
        terminal.out_json(found.to_json())
    elif not found.total.calls:
        terminal.note(f"No model was called {period}.")
    else:
        heading = (by.upper(), "CALLS", "TOKENS IN", "TOKENS OUT", "COST")
        terminal.out(table([heading, *map(_cells, [*found.rows, found.total])]))
        terminal.note(f"Model calls {period}.")
        if unpriced := found.total.unpriced_calls:
            terminal.note(f"{count(unpriced, 'call')} had no price. Give the model's profile its `prices`.")


def _cells(row: "SpendRow") -> tuple[str, ...]:
    usage = row.usage
    cost = usage.cost_text or ("no price" if row.unpriced_calls else "-")
    return row.name, f"{row.calls:,}", f"{usage.input_tokens:,}", f"{usage.output_tokens:,}", cost
