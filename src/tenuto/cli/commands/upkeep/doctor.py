"""`doctor`."""

from typing import Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import Exit, JsonFlag, ModelOption
from tenuto.cli.session import with_app

commands = typer.Typer()


@commands.command()
def doctor(
    timeout: Annotated[str, typer.Option(metavar="DURATION", help="How long each check may take.")] = "60s",
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Try the store, models, MCP servers, issuer, sinks and hooks. Each profile gets one small paid call."""
    from tenuto.cli.formatting import count

    diagnosis = with_app(lambda app: app.doctor(timeout=timeout))
    if as_json:
        terminal.out_json(diagnosis.to_json())
    else:
        for check in diagnosis.checks:
            subject = check.kind if check.kind == "store" else f"{check.kind} {check.name}"
            lines = [
                *f"{subject}: {check.message}".splitlines(),
                *([f"Cure: {check.cure}"] if check.cure else []),
            ]
            terminal.out(f"{check.status:9}" + f"\n{'':9}".join(lines))
        faults = sum(check.status == "fault" for check in diagnosis.checks)
        terminal.out(
            f"{count(len(diagnosis.checks), 'check')}: {count(faults, 'fault') if faults else 'no faults'}."
        )
    raise typer.Exit(Exit.DONE if diagnosis.ok else Exit.FAILED)
