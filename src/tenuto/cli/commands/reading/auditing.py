"""`audit`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from collections.abc import AsyncIterator

    from tenuto import AuditEntry, Tenuto

commands = typer.Typer()

_MOMENT = "as in 30d, 2030-01-31 or 2030-01-31T09:00:00Z"
_COLUMNS = (
    "id",
    "at",
    "by",
    "action",
    "flow",
    "run",
    "step",
    "value",
    "comment",
    "prompt",
    "details",
    "shown",
)


@commands.command()
def audit(
    since: Annotated[str | None, typer.Option(metavar="WHEN", help=f"From then on, {_MOMENT}.")] = None,
    until: Annotated[str | None, typer.Option(metavar="WHEN", help="Before then.")] = None,
    flow: Annotated[str | None, typer.Option(metavar="NAME", help="Only about this flow.")] = None,
    run: Annotated[str | None, typer.Option(metavar="RUN", help="Only about it and its child runs.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="As CSV, for a spreadsheet.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List who answered or changed what, with what they were shown."""
    if as_csv and invocation.as_json:
        raise typer.BadParameter("give --csv or --json, not both")
    show = _as_csv if as_csv else _as_json if invocation.as_json else _as_table

    async def work(app: "Tenuto") -> None:
        await show(app.audit(since=since, until=until, flow=flow, run=run))

    with_app(work)


async def _as_json(entries: "AsyncIterator[AuditEntry]") -> None:
    terminal.out_json([entry.to_json() async for entry in entries])


async def _as_csv(entries: "AsyncIterator[AuditEntry]") -> None:
    from tenuto.cli.reporting.spreadsheets import csv_line
    from tenuto.domain.data.values import as_text

    entry = await anext(entries, None)  # Before the header, so that a refusal prints none.
    terminal.out_file_text(csv_line(_COLUMNS), is_first=True)
    while entry:
        cells = entry.details | {"prompt": (entry.shown or {}).get("prompt")} | entry.to_json()
        texts = ("" if cells.get(name) is None else terminal.safe(as_text(cells[name])) for name in _COLUMNS)
        terminal.out_file_text(csv_line(texts))
        entry = await anext(entries, None)


async def _as_table(entries: "AsyncIterator[AuditEntry]") -> None:
    from tenuto.cli.formatting import brief, table

    rows = []
    async for each in entries:
        shown, details = each.shown or {}, {name: v for name, v in each.details.items() if name != "request"}
        asked = (
            f"{shown['tool']}({brief(shown.get('arguments'), 50)})"
            if "tool" in shown
            else shown.get("prompt")
        )
        cells = (
            each.by,
            each.action,
            each.flow,
            each.run,
            details and brief(details, 50),
            asked and brief(asked, 60),
        )
        rows.append((each.at, *(cell or "" for cell in cells)))
    if rows:
        terminal.out(table([("AT", "BY", "ACTION", "FLOW", "RUN", "GAVE", "WAS SHOWN"), *rows]))
    terminal.note(
        "--json and --csv give each entry whole." if rows else "Nobody has done anything that matches."
    )
