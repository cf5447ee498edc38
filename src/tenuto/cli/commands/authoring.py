"""`init`, `check`, `graph` and `schema`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import Exit, JsonFlag, ModelOption, invocation
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError, RefusedError

if TYPE_CHECKING:
    from tenuto import Fault, Tenuto

commands = typer.Typer()

_STARTER = Path(__file__).parents[1] / "starter"
_STARTER_FILES = ("flow.yaml", "tenuto.toml", "tools.py", "script.yaml", "cases.yaml")


@commands.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where; it is made if need be.")] = Path(),
    as_json: JsonFlag = False,
) -> None:
    """Write a starter project that runs offline."""
    try:
        written = _write_starter(folder)
    except OSError as error:
        raise InvalidError(Code.INVALID_INPUT, f"cannot write {error.filename}: {error.strerror}") from None
    if as_json:
        terminal.out_json({"files": written})
    terminal.note(f"Wrote {', '.join(written)}.")
    if ".gitignore" not in written:
        terminal.note(
            "Your .gitignore is as it was. Add .tenuto/ to it: that holds the runs and a secret key."
        )
    if folder != Path():
        invocation.folder = str(Path(invocation.folder or "") / folder)
    terminal.note(f"Next: {invocation.command('run', 'flow.yaml', '-i', 'Why do cats purr?')}")


def _write_starter(folder: Path) -> list[str]:
    # All or nothing, since our files would not fit with someone else's.
    if present := [name for name in _STARTER_FILES if (folder / name).exists()]:
        advice = invocation.command("init", "new-project")
        message = f"nothing was written, so as to keep your {', '.join(present)}; try: {advice}"
        raise RefusedError(Code.INVALID_INPUT, message)
    folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in (*_STARTER_FILES, ".gitignore") if not (folder / name).exists()]
    for name in names:
        with (folder / name).open("xb") as file:
            file.write((_STARTER / name.removeprefix(".")).read_bytes())
    return names


@commands.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Flow files.")],
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Report every fault in flow files. No model is called."""

    async def work(app: "Tenuto") -> "dict[str, list[Fault]]":
        return {file: (await app.check(file))[1] for file in files}

    found = with_app(work)
    sound = {file: all(fault.warning for fault in faults) for file, faults in found.items()}
    if as_json:
        terminal.out_json(
            [
                {"file": file, "ok": sound[file], "faults": [fault.to_json() for fault in faults]}
                for file, faults in found.items()
            ]
        )
    else:
        for file, faults in found.items():
            terminal.out("\n".join([*map(str, faults), *([f"{file}: ok"] if sound[file] else [])]))
    if not all(sound.values()):
        raise typer.Exit(Exit.BAD_USAGE)


@commands.command()
def graph(
    flow: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A flow file, or a stored flow's name.")],
    model: ModelOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a flow as a Mermaid diagram."""
    diagram = with_app(lambda app: app.graph(flow))
    terminal.result({"mermaid": diagram}, diagram)


@commands.command()
def schema(as_json: JsonFlag = False) -> None:
    """Print the JSON Schema of flow files, for editors."""
    from tenuto.flows.schema import flow_schema

    terminal.out_json(flow_schema())
