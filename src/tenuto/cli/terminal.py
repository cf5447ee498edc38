"""Everything that the command prints. Text from users, tools and models cannot act on the terminal."""

import io
import os
import re
import sys
from contextlib import suppress
from typing import TextIO

from tenuto.cli.invocation import invocation

# Controls but for tab and newline, line separators, text-direction overrides, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}

_output: TextIO = sys.stdout


class OutputFailed(Exception):
    """Standard output cannot be written. The cause says why."""


def reserve_output() -> None:
    """Keeps standard output for results. What a tool or its subprocess prints goes to standard error."""
    global _output
    if not isinstance(sys.stdout, io.TextIOWrapper) or sys.stderr is None:  # Started with one closed.
        return
    _output = os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding, errors="backslashreplace")
    # Before the redirection: this may seek, which fails if standard error is a terminal.
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    os.dup2(2, 1)


def reserved_output() -> TextIO:
    """For a command whose results are the messages of a protocol."""
    return _output


def safe(text: str) -> str:
    """With each control character spelt out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def out(text: str = "") -> None:
    """A result, on standard output."""
    _write_output(safe(text).removesuffix("\n"))


def out_file_text(text: str, *, is_first: bool = False) -> None:
    """In UTF-8 whatever the locale. It begins with the mark by which a spreadsheet knows that."""
    if is_first and isinstance(_output, io.TextIOWrapper):
        _output.reconfigure(encoding="utf-8")
    _write_output("\ufeff" * is_first + text.removesuffix("\n"))


def out_json(value: object, *, one_line: bool = False) -> None:
    from tenuto.domain.data.values import json_writer

    _write_output(json_writer(indent=None if one_line else 2)(value).replace("\x7f", "\\u007f"))


def result(as_json: object, text: str) -> None:
    """In the form that was asked for."""
    if invocation.as_json:
        out_json(as_json)
    else:
        out(text)


def note(text: str = "", style: str = "", *, end: str = "\n") -> None:
    """Progress, advice or an error, on standard error. A failure to write is ignored."""
    if sys.stderr is None:
        return
    text = safe(text)
    if style and on_terminal() and not os.environ.get("NO_COLOR"):
        text = f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
    with suppress(OSError):
        # A Windows console takes raw bytes in its own code page, whatever sys.stderr says.
        encoding = os.device_encoding(2) or sys.stderr.encoding or "utf-8"
        unbuffered = (text + end).encode(encoding, "backslashreplace")
        while unbuffered:  # Not through sys.stderr, which a signal's handler may find in use.
            unbuffered = unbuffered[os.write(2, unbuffered) :]


def on_terminal() -> bool:
    """Whether standard error can show a live view."""
    return os.isatty(2) and os.environ.get("TERM") != "dumb"


def output_on_terminal() -> bool:
    """Whether standard output goes to a screen that also shows a live view."""
    return on_terminal() and _output.isatty()


def _write_output(text: str) -> None:
    try:
        print(text, file=_output, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), _output.fileno())  # Or the flush at exit fails again.
        raise OutputFailed from error
