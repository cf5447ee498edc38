"""How this process was called: the options that hold for all of it, and how to call it again."""

import getpass
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import typer

from tenuto.domain.plumbing.shell import shell_line


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_USAGE = 2
    WAITING = 3
    READER_GONE = 141  # What a shell reports for SIGPIPE.


@dataclass
class Invocation:
    folder: str | None = None
    model: str | None = None
    queues: list[str] | None = None
    named: str | None = None  # By `--as`.
    as_json: bool = False
    logs_json: bool = False  # Then standard output is a log, with one object on each line.

    @property
    def by(self) -> str | None:
        """Who acts."""
        with suppress(KeyError, OSError):  # In a container the user may have no name.
            return self.named or getpass.getuser()
        return None

    def command(self, *words: str) -> str:
        """A line that the user can paste into the same shell."""
        program, on_path = sys.argv[0], shutil.which("tenuto")
        if on_path and Path(on_path).resolve() == _THIS_PROGRAM:
            program = "tenuto"
        # The printed command repeats -C and --model, so that it works as this one did.
        options = {"-C": self.folder, "--model": self.model}
        given = [word for name, value in options.items() if value for word in (name, value)]
        return shell_line(program, *given, *words)


_THIS_PROGRAM = Path(sys.argv[0]).resolve()  # Before -C changes the folder.
invocation = Invocation()


def _remember_json(wanted: bool) -> bool:
    invocation.as_json |= wanted  # It may stand before the command or after it.
    return invocation.as_json


def _remember_model(model: str | None) -> str | None:
    invocation.model = model or invocation.model  # It may stand before the command or after it.
    return invocation.model


def _remember_queues(queues: list[str] | None) -> list[str] | None:
    invocation.queues = queues
    return queues


def _remember_name(name: str | None) -> str | None:
    invocation.named = name
    return name


AsOption = Annotated[
    str | None,
    typer.Option("--as", metavar="NAME", callback=_remember_name, help="Who does it; by default you."),
]
QueueOption = Annotated[
    list[str] | None,
    typer.Option(
        "--queue",
        metavar="NAME",
        callback=_remember_queues,
        help="Serve this queue, in place of those in tenuto.toml. May be repeated.",
    ),
]
JsonFlag = Annotated[
    bool, typer.Option("--json", callback=_remember_json, help="Put only JSON on standard output.")
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="PROVIDER:NAME",
        callback=_remember_model,
        help="Use this as the default model, as in openai-responses:gpt-6-luna or script:replies.yaml.",
    ),
]
