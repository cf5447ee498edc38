"""`files ls` and `save`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import RunArgument
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError, NotFoundError, suggest

if TYPE_CHECKING:
    from tenuto import File, Tenuto

commands = typer.Typer(name="files", help="List the files of a run, or save one.", no_args_is_help=True)

_SHORT_DIGEST = 12
_SHORTEST_DIGEST = 6


@commands.command()
def ls(run: RunArgument, as_json: JsonFlag = False) -> None:
    """List the files that a run holds."""
    from tenuto.cli.formatting import table

    found = with_app(lambda app: app.files.of(run))
    if as_json:
        terminal.out_json([each.to_json() for each in found])
    elif found:
        rows = [(each.digest[:_SHORT_DIGEST], f"{each.size:,}", each.media_type, each.name) for each in found]
        terminal.out(table([("FILE", "BYTES", "TYPE", "NAME"), *rows]))
        terminal.note(f"Next: {invocation.command('files', 'save', run, 'FILE', 'PATH')}")
    else:
        terminal.note("This run holds no file.")


@commands.command()
def save(
    run: RunArgument,
    file: Annotated[str, typer.Argument(metavar="FILE", help="Its name, or the start of its digest.")],
    path: Annotated[str, typer.Argument(metavar="PATH", help="The new file to write.")],
    as_json: JsonFlag = False,
) -> None:
    """Write a file of a run to disk. It never overwrites a file."""
    from tenuto.cli.formatting import file_label

    # The stored name is never used, since whoever chose it could have chosen `.bashrc` or `conftest.py`.
    if os.path.isdir(path) or not os.path.basename(path):  # noqa: PTH112, PTH119
        raise InvalidError(Code.INVALID_INPUT, f"{path!r} names a folder; add a name for the new file")

    async def work(app: "Tenuto") -> "File":
        chosen = await app.files.get(run, _chosen(await app.files.of(run), file).to_json())
        try:
            await _write(chosen, Path(path))
        except OSError as error:
            raise InvalidError(Code.INVALID_INPUT, f"cannot write {path}: {error.strerror}") from None
        return chosen

    saved = with_app(work).to_json()
    if as_json:
        terminal.out_json(saved)
    terminal.note(f"Saved {file_label(saved)} as {path}.")


def _chosen(held: "list[File]", wanted: str) -> "File":
    # A digest goes first, so that a file which is named like one cannot stand in for it.
    found = [each for each in held if len(wanted) >= _SHORTEST_DIGEST and each.digest.startswith(wanted)]
    found = found or [each for each in held if each.name == wanted]
    if not found:
        advice = suggest(wanted, {each.name for each in held}) if held else "it holds none at all"
        raise NotFoundError(f"this run holds no file {wanted[:300]!r}; {advice}")
    if len(digests := sorted({each.digest for each in found})) > 1:
        raise InvalidError(Code.AMBIGUOUS, f"several files fit {wanted!r}; name one: {', '.join(digests)}")
    return found[0]


async def _write(file: "File", path: Path) -> None:
    """The path gets the whole file or nothing."""
    _refuse_if_taken(path)
    partial = path.with_name(f".tenuto-{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as target:
            async for piece in file.chunks():
                target.write(piece)
        _refuse_if_taken(path)
        partial.rename(path)
    finally:
        partial.unlink(missing_ok=True)


def _refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise InvalidError(Code.INVALID_INPUT, f"{path} exists already; remove it, or choose another path")
