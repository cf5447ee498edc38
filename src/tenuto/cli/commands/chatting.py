"""`chat`."""

from typing import Annotated

import typer

from tenuto.cli.invocation import JsonFlag, ModelOption
from tenuto.cli.session import STOPPING, with_app

commands = typer.Typer()


@commands.command()
def chat(
    flow: Annotated[
        str,
        typer.Argument(metavar="FILE|NAME", help="A flow file, or the name of a stored flow or an agent."),
    ],
    thread: Annotated[
        str | None, typer.Option(metavar="ID", help="Go on with this thread; by default a new one.")
    ] = None,
    typed: Annotated[
        str | None,
        typer.Option("--input", "-i", metavar="JSON|@FILE", help="The input's fields beside the message."),
    ] = None,
    field: Annotated[
        str | None, typer.Option(metavar="NAME", help="The input's field that takes the message.")
    ] = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Chat with a flow. Each message is a run on one thread."""
    from tenuto.cli.chat import session
    from tenuto.cli.values import read_input

    options = [word for pair in (("-i", typed), ("--field", field)) if pair[1] for word in pair if word]
    opening = session.Opening(flow, thread, None if typed is None else read_input(typed), field, options)
    raise typer.Exit(with_app(lambda app: session.chat(app, opening), stopping=STOPPING))
