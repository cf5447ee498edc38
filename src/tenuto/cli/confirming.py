"""Asking before an act that cannot be taken back."""

import os

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import Exit
from tenuto.domain.errors import Code, InvalidError


def confirm(question: str, done: str, unasked: str) -> None:
    """Raises unless the person says yes. `done` is like "erased". `unasked` is the command with --yes."""
    if not os.isatty(0):
        advice = f"to go ahead, run: {unasked}"
        raise InvalidError(Code.INVALID_INPUT, f"nothing was {done}, since nobody can be asked; {advice}")
    terminal.note(f"{question} [y/N] ", "bold", end="")
    if os.read(0, 1024).strip().lower() not in (b"y", b"yes"):
        terminal.note(f"Nothing was {done}.")
        raise typer.Exit(Exit.FAILED)
