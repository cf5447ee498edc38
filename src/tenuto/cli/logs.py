"""The log of `worker` and `serve` as JSON lines, on standard output."""

import logging
from contextlib import suppress

from tenuto.cli import terminal
from tenuto.cli.invocation import invocation
from tenuto.telemetry.logs import as_json

_log = logging.getLogger("tenuto")


def log_as_json_if_asked() -> None:
    """For a command that serves until it is stopped, and so has no other result."""
    if invocation.as_json:
        invocation.logs_json = True
        logging.basicConfig(handlers=[_JsonLines()], level=logging.WARNING)
        _log.setLevel(logging.INFO)


def announce(text: str, style: str = "") -> None:
    if invocation.logs_json:
        _log.info("%s", text)
    else:
        terminal.note(text, style)


class _JsonLines(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            with suppress(terminal.OutputFailed):  # The work goes on without its reader.
                terminal.out_json(as_json(record), one_line=True)
        except Exception:
            self.handleError(record)
