"""Where the log goes: to standard error, or for `worker` and `serve` as JSON lines to standard output."""

import logging
import sys
from contextlib import suppress

from tenuto.cli import terminal
from tenuto.cli.invocation import invocation

_log = logging.getLogger("tenuto")


def show_warnings() -> None:
    logging.basicConfig(handlers=[_Notes()], level=logging.WARNING, format="%(name)s: %(message)s")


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
    def __init__(self) -> None:
        from tenuto.telemetry.logs import as_json

        super().__init__()
        self._as_json = as_json

    def emit(self, record: logging.LogRecord) -> None:
        try:
            with suppress(terminal.OutputFailed):  # The work goes on without its reader.
                terminal.out_json(self._as_json(record), one_line=True)
        except Exception:
            self.handleError(record)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if not record.name.startswith("tenuto"):  # A library's traceback tells the user nothing.
            record.exc_info = record.exc_text = None
        # Through sys.stderr as it is now, since the live view takes it over to print above itself.
        print(terminal.safe(self.format(record)), file=sys.stderr)
