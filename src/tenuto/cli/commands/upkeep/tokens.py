"""`token create`, `ls`, `revoke` and `sign-out`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, JsonFlag, invocation
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Tenuto, Token

commands = typer.Typer(
    name="token", help="Create, list or revoke tokens for the HTTP API and the console.", no_args_is_help=True
)

NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="A person or a program.")]


@commands.command()
def create(
    name: NameArgument,
    role: Annotated[
        str,
        typer.Option(
            metavar="approver|viewer|operator|admin",
            help="An approver only answers their own requests. A viewer reads, an operator also starts and "
            "steers runs, and an admin also publishes.",
        ),
    ],
    groups: Annotated[
        list[str] | None,
        typer.Option("--group", metavar="G", help="It may answer requests to this group. May be repeated."),
    ] = None,
    person: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="Who holds it, such as dana@example.com. By default NAME."),
    ] = None,
    flows: Annotated[
        list[str] | None,
        typer.Option("--flow", metavar="FLOW", help="It reaches only this flow. May be repeated."),
    ] = None,
    expires: Annotated[
        str | None, typer.Option(metavar="DURATION", help="It works for so long, such as 90d.")
    ] = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new token. Only its hash is stored."""
    from tenuto.domain.errors import suggest

    async def work(app: "Tenuto") -> tuple[str, set[str]]:
        published = {each.flow for each in await app.flows()}
        secret = await app.tokens.create(
            name, role, groups or (), person=person, flows=flows or None, expires=expires, by=invocation.by
        )
        return secret, published

    secret, published = with_app(work)
    terminal.result({"name": name, "token": secret}, secret)
    terminal.note("Keep it now: it cannot be shown again.")
    for flow in sorted(set(flows or ()) - published):
        advice = (
            f"; if that is a mistake, revoke the token and {suggest(flow, published)}" if published else ""
        )
        terminal.note(f'No flow "{flow}" is published yet{advice}.')


@commands.command()
def ls(as_json: JsonFlag = False) -> None:
    """List the tokens, without their secrets."""
    from tenuto.cli.formatting import table

    found = with_app(lambda app: app.tokens.list())
    if as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        rows = list(map(_row, found))
        terminal.out(table([("NAME", "PERSON", "ROLE", "GROUPS", "FLOWS", "CREATED", "EXPIRES"), *rows]))
    else:
        terminal.note("There is no token yet.")


def _row(token: "Token") -> tuple[str, ...]:
    from tenuto.domain.times import now_ms, parse_time

    expires = token.expires_at or "never"
    if token.expires_at and parse_time(token.expires_at) <= now_ms():
        expires += " (expired)"
    groups, flows = ", ".join(token.groups), ", ".join(token.flows or ["(all)"])
    return token.name, token.person, token.role, groups, flows, token.created_at, expires


@commands.command()
def revoke(name: NameArgument, by: AsOption = None, as_json: JsonFlag = False) -> None:
    """Revoke a token, and end its console sessions and its streams."""
    with_app(lambda app: app.tokens.revoke(name, by=invocation.by))
    if as_json:
        terminal.out_json({"revoked": name})
    terminal.note(f'The token "{name}" is revoked.')


@commands.command("sign-out")
def sign_out(
    person: Annotated[str, typer.Argument(metavar="PERSON", help="Such as dana@example.com.")],
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """End the sessions that a person has from single sign-on."""
    from tenuto.cli.formatting import count

    ended = with_app(lambda app: app.tokens.sign_out(person, by=invocation.by))
    if as_json:
        terminal.out_json({"ended": ended})
    terminal.note(f"Ended {count(ended, 'session')}.")
