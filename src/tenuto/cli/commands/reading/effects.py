"""`effects`."""

from typing import TYPE_CHECKING

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag
from tenuto.cli.options import RunArgument
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Effect, Run, Tenuto

commands = typer.Typer()


@commands.command()
def effects(run: RunArgument, as_json: JsonFlag = False) -> None:
    """List what a run's `once` tools did, and whether it stands."""
    from tenuto.cli.reporting.effects import in_full, tally

    async def work(app: "Tenuto") -> "tuple[Run, list[Effect]]":
        handle = await app.handle(run)
        return await handle.get(), await handle.effects()

    found, listed = with_app(work)
    terminal.result(
        [each.to_json() for each in listed],
        "\n\n".join([tally(listed), *(in_full(each, found.id, found.generation) for each in listed)]),
    )
