"""`inbox`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import filter_options as filters
from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, JsonFlag, invocation
from tenuto.cli.options import AfterOption, GroupOption, LimitOption
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Request

commands = typer.Typer()


@commands.command()
def inbox(
    mine: Annotated[bool, typer.Option("--mine", help="Only those that are yours to answer.")] = False,
    flow: filters.FlowOption = None,
    by: AsOption = None,
    groups: GroupOption = None,
    limit: LimitOption = 50,
    after: AfterOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the open requests of all runs, oldest first."""
    from tenuto.cli.formatting import table

    found = with_app(
        lambda app: app.inbox(
            limit=limit + 1, after=after, flow=flow, mine=mine, person=invocation.by, groups=groups or ()
        )
    )
    shown = found.requests[:limit]
    more = shown[-1].cursor if len(found.requests) > limit else None
    if as_json:
        items = [found.entry(each) for each in shown]
        terminal.out_json({"items": items, "next": more, "total": found.total})
    elif shown:
        rows = [_row(each, found.flows[each.run], found.keys.get(each.run)) for each in shown]
        terminal.out(table([("REQUEST", "FLOW", "KEY", "AGE", "FOR", "YOURS", "ASKS"), *rows]))
    else:
        terminal.note("No open request matches." if mine or flow or after else "No request is open.")
    if more:
        terminal.note(f"These are {limit} of {found.total:,}; --after {more} shows the next.")


def _row(request: "Request", flow: str, key: str | None) -> tuple[str, ...]:
    from tenuto.cli.formatting import age, brief

    reason = request.why_not.reason if request.why_not else None
    yours = {None: "yes", "voted": "no, you approved", "excluded": "no, excluded"}.get(reason, "no")
    to = brief(", ".join(request.to or ["any operator"]), 40)
    return (
        request.id,
        flow,
        terminal.safe(brief(key or "-", 40)),
        age(request.at),
        to,
        yours,
        brief(request.prompt, 60),
    )
