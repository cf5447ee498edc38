"""`serve` and `mcp`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, JsonFlag, ModelOption, QueueOption, invocation
from tenuto.cli.options import GroupOption
from tenuto.cli.session import STOPPING, Interrupted, with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto import Tenuto

commands = typer.Typer()

NoWorkerFlag = Annotated[bool, typer.Option("--no-worker", help="Leave the runs to other workers.")]


@commands.command()
def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = 8700,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    no_worker: NoWorkerFlag = False,
    queues: QueueOption = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Serve the HTTP API and the web console, and work on all runs."""
    import asyncio

    from tenuto.api.internals import Internals
    from tenuto.cli.logs import announce, log_as_json_if_asked
    from tenuto.server.serving import serving

    log_as_json_if_asked()
    if no_worker and queues:
        raise InvalidError(Code.INVALID_INPUT, "--no-worker serves no --queue; leave one of them out")

    async def work(app: "Tenuto") -> None:
        internals = Internals(app)
        await internals.wait_for_store()
        async with serving(app, host, port) as address:
            working = asyncio.create_task(internals.stand_by() if no_worker else app.work())
            try:
                link = await internals.sign_ins.invite_owner()
                if not working.done():  # A worker that lacks a key or a tool has given up by now.
                    announce(
                        f"Serving on {address}{', with no worker' if no_worker else ''}. Ctrl-C stops.",
                        "bold",
                    )
                    _tell_how_to_sign_in(app, address, link)
                await working
            finally:
                working.cancel()

    with suppress(Interrupted):
        with_app(work, stopping="" if no_worker else STOPPING)
    announce("The server has stopped.")


@commands.command()
def mcp(
    by: AsOption = None,
    groups: GroupOption = None,
    no_worker: NoWorkerFlag = False,
    model: ModelOption = None,
) -> None:
    """Serve the exposed flows over MCP on standard input and output, and work on all runs."""
    import asyncio

    from tenuto.api.inbox import as_operator
    from tenuto.api.internals import Internals
    from tenuto.server.protocols.mcp import over_stdio

    if invocation.as_json:
        invocation.as_json = False  # Not even this error may go to the client.
        raise InvalidError(Code.INVALID_INPUT, "standard output is for MCP alone; leave --json out")
    caller = as_operator(invocation.by or "", groups or ())

    async def work(app: "Tenuto") -> None:
        assert caller
        lines, internals = over_stdio.Input(), Internals(app)
        # An assistant starts this in a folder of its own choosing, where no store must be made.
        if not (await app.flows() and await internals.exposed("mcp").all()):
            advice = "publish one with `expose: [mcp]`, or name your project's folder: tenuto -C DIR mcp"
            raise InvalidError(Code.INVALID_CONFIG, f"no flow is exposed in {app.settings.home}; {advice}")
        jobs = [
            asyncio.create_task(over_stdio.serve(app, caller, lines, terminal.reserved_output())),
            asyncio.create_task(internals.stand_by() if no_worker else app.work()),
        ]
        try:
            for ended in (await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED))[0]:
                ended.result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)

    with suppress(Interrupted):
        with_app(work)


def _tell_how_to_sign_in(app: "Tenuto", address: str, link: str | None) -> None:
    if app.settings.oidc:
        terminal.note(f"Sign in at {app.settings.public_url}/ with single sign-on, or with a token.")
    elif link:
        # The secret follows the #, which browsers do not send: no log sees it, and no GET can use it up.
        terminal.note(f"This link signs in as an admin, once, within an hour:\n  {address}/#/sign-in/{link}")
    else:
        command = invocation.command("token", "create", "NAME", "--role", "operator")
        terminal.note(f"Sign in with a token. To make one: {command}")
