"""`publish`, `releases` and `activate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, JsonFlag, ModelOption, invocation
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto import Release, Tenuto, Trigger

commands = typer.Typer()


@commands.command()
def publish(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A flow file.")],
    model: ModelOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Store a flow as a release, and make it the one that new runs start from."""
    from tenuto.cli.flow_files import checked_file

    async def work(app: "Tenuto") -> tuple["Release", list["Trigger"]]:
        release = await app.publish(await checked_file(app, file), by=invocation.by)
        return release, await app.triggers.list(release.flow)

    _tell_active(*with_app(work))


@commands.command()
def releases(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A flow; without one, each flow's active release.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List a flow's releases, oldest first."""
    from tenuto.cli.formatting import table

    found = with_app(lambda app: app.flows() if name is None else app.releases(name))
    if as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        rows = [(r.flow, str(r.number), r.digest[:12], r.created_at, "active" * r.active) for r in found]
        terminal.out(table([("FLOW", "RELEASE", "DIGEST", "STORED", ""), *rows]))
    else:
        terminal.note("No flow is stored yet.")


@commands.command()
def activate(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A stored flow.")],
    release: Annotated[int, typer.Argument(metavar="RELEASE", help="A number from `releases`.")],
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make new runs start from that release. Runs in flight keep their own."""

    async def work(app: "Tenuto") -> tuple["Release", list["Trigger"]]:
        return await app.activate(name, release, by=invocation.by), await app.triggers.list(name)

    _tell_active(*with_app(work))


def _tell_active(release: "Release", triggers: list["Trigger"]) -> None:
    from tenuto.cli.reporting.triggers import standing_text

    terminal.result(release.to_json(), f"{release.flow}@{release.number} is active.")
    schedules = [each for each in triggers if each.kind == "schedule"]
    for each in schedules:
        terminal.note(f"{standing_text(each)} {each.when}.")
    hooked = [each for each in triggers if each.hook]
    for each in hooked:
        trouble = f", but {each.trouble}" if each.trouble else ""
        terminal.note(f'The trigger "{each.name}" takes posts to /hooks/{each.hook}{trouble}.')
    following = ("serve",) if hooked else ("worker",) if schedules else ("run", release.flow)
    terminal.note(f"Next: {invocation.command(*following)}")
