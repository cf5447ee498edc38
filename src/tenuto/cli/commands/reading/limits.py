"""`limits`."""

from typing import TYPE_CHECKING

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import LimitState

commands = typer.Typer()


@commands.command()
def limits(as_json: JsonFlag = False) -> None:
    """Show how much of each shared rate is used, and how many steps wait."""
    from tenuto.cli.formatting import table

    found = with_app(lambda app: app.limits())
    if as_json:
        terminal.out_json([each.to_json() for each in found])
    elif not found:
        terminal.note("No call has come under a rate, a token_rate or a max_concurrent yet.")
    else:
        heading = ("LIMIT", "CALLS", "TOKENS", "IN FLIGHT", "WAITING", "PAUSED UNTIL")
        terminal.out(table([heading, *map(_cells, found)]))


def _cells(state: "LimitState") -> tuple[str, ...]:
    from tenuto.cli.formatting import brief

    return (
        brief(state.name),
        f"{state.calls} of {state.rate}" if state.rate else "",
        f"{state.tokens} of {state.token_rate}" if state.token_rate else "",
        f"{state.in_flight} of {state.max_concurrent}" if state.max_concurrent else str(state.in_flight),
        str(state.waiting),
        state.paused_until or "",
    )
