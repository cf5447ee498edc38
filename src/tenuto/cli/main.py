"""The `tenuto` command. Modules here import what is heavy inside their functions, so that it starts fast."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.commands import (
    authoring,
    chatting,
    files,
    publishing,
    recovering,
    replaying,
    restoring,
    running,
    serving,
    steering,
    testing,
    threads,
    triggers,
)
from tenuto.cli.commands.reading import auditing, effects, inbox, inspecting, limits, spending, steps
from tenuto.cli.commands.upkeep import db, deliveries, doctor, erasing, hooks, tokens
from tenuto.cli.invocation import Exit, JsonFlag, ModelOption, invocation
from tenuto.cli.lazy_group import LazyGroup
from tenuto.cli.strict_options import WANTS_HELP
from tenuto.domain.errors import Code, FlowError, InvalidError, NoSuchRunError, TenutoError

# Collect young objects rarely, which saves a busy worker time. The older generations must not wait as
# many times longer, since agent frameworks leave reference cycles behind.
GC_THRESHOLDS = (20_000, 3, 3)
_OBJECTS_OF_A_START = 300_000

_IN_ORDER = (
    authoring,
    testing,
    replaying,
    doctor,
    running,
    chatting,
    serving,
    inspecting,
    steps,
    inbox,
    effects,
    spending,
    limits,
    threads,
    files,
    steering,
    recovering,
    restoring,
    erasing,
    publishing,
    triggers,
    tokens,
    auditing,
    hooks,
    deliveries,
    db,
)


class _Root(LazyGroup):
    sources = tuple(module.commands for module in _IN_ORDER)


cli = typer.Typer(
    cls=_Root,
    help="Runs multi-agent flows that survive crashes, outages and long waits. Start with `tenuto init`.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        terminal.out(f"tenuto {version('tenuto')}")
        raise typer.Exit


@cli.callback()
def _global_options(
    ctx: typer.Context,
    folder: Annotated[
        Path | None, typer.Option("-C", metavar="DIR", help="Work as if started there.")
    ] = None,
    model: ModelOption = None,
    as_json: JsonFlag = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    if folder is not None:
        try:
            os.chdir(folder)
        except OSError as error:
            raise InvalidError(Code.INVALID_INPUT, f"cannot work in {folder}: {error.strerror}") from None
        invocation.folder = str(folder)
    if not ctx.meta[WANTS_HELP]:  # The parser prints it, and no command runs.
        terminal.reserve_output()


def _collect_after_start() -> None:
    """Puts the first collection off, since nearly all that the imports make lives until the exit."""

    def go_on_as_usual(*_: object) -> None:
        gc.callbacks.remove(go_on_as_usual)
        gc.set_threshold(*GC_THRESHOLDS)

    gc.freeze()  # The exit need not look through the parser either. No user's code is loaded yet.
    gc.set_threshold(_OBJECTS_OF_A_START)
    gc.callbacks.append(go_on_as_usual)


def main() -> None:
    _collect_after_start()
    try:
        _dispatch()
    except terminal.OutputFailed as failure:
        if isinstance(failure.__cause__, BrokenPipeError):
            sys.exit(Exit.READER_GONE)
        terminal.note(f"error: cannot write the output: {failure.__cause__}")
        sys.exit(Exit.FAILED)
    finally:
        gc.freeze()  # Skips the slow collection of every imported object at exit.


def _dispatch() -> None:
    try:
        with _within_the_locale():
            cli(prog_name="tenuto")
    except TenutoError as error:
        _report(error)
        sys.exit(Exit.BAD_USAGE if isinstance(error, InvalidError) else Exit.FAILED)


@contextmanager
def _within_the_locale() -> Iterator[None]:
    """Outside UTF-8, an argument may arrive garbled, and a file may have a name that cannot be spelt."""
    encoding = sys.getfilesystemencoding()
    try:
        if encoding != "utf-8":
            for word in sys.argv[1:]:
                word.encode(encoding)
        yield
    except UnicodeEncodeError as error:
        if encoding == "utf-8":
            raise
        message = f"this locale's encoding, {encoding}, cannot hold {error.object[-200:]!a}; set PYTHONUTF8=1"
        raise InvalidError(Code.INVALID_INPUT, message) from None


def _report(error: TenutoError) -> None:
    faults = {"faults": [fault.to_json() for fault in error.faults]} if isinstance(error, FlowError) else {}
    terminal.note(error.message if faults else f"error: {error.message}")
    if isinstance(error, NoSuchRunError) and error.given.strip():
        search = invocation.command("ls", f"--key={error.given[:80]}")
        terminal.note(f"If that is a ticket or another key, this finds the run's id: {search}")
    if invocation.as_json:
        terminal.out_json({"error": error.info.to_json() | faults}, one_line=invocation.logs_json)
