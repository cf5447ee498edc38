"""Doing one command's work with the public API, until it is done or a signal asks to stop."""

import os
import signal
from collections.abc import Callable, Coroutine
from types import FrameType
from typing import TYPE_CHECKING, Any, TypeVar

from tenuto.cli import terminal
from tenuto.cli.invocation import invocation

if TYPE_CHECKING:
    import asyncio

    from tenuto import Tenuto

T = TypeVar("T")

STOPPING = "\nStopping: calls in flight get a moment to finish. Ctrl-C again quits at once."

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_SHOW_CURSOR = b"\x1b[?25h"


class Interrupted(SystemExit):
    """Ctrl-C or SIGTERM stopped the work, and the worker has drained."""

    def __init__(self, number: int) -> None:
        super().__init__(128 + number)


def with_app(work: Callable[["Tenuto"], Coroutine[Any, Any, T]], *, stopping: str = "") -> T:
    """The result of `work`. `stopping` is said when a signal has come and the drain begins."""
    import asyncio  # Here, since `--help` loads this module.

    from tenuto import Tenuto
    from tenuto.cli.logs import show_warnings

    show_warnings()
    app = Tenuto.from_config(model=invocation.model, queues=invocation.queues)
    received: list[int] = []

    async def main() -> T:
        async with app:
            # A task of its own, so that a signal cancels the work and never the drain.
            task = asyncio.create_task(work(app))
            _cancel_at_signal(task, received)
            await asyncio.wait([task])
            if task.cancelled() and stopping:
                terminal.note(stopping, "yellow")
        return task.result()

    handlers = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    try:
        return asyncio.run(main())
    except asyncio.CancelledError:
        raise Interrupted(received[0]) from None
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _cancel_at_signal(task: "asyncio.Task[Any]", received: list[int]) -> None:
    # Not the loop's own handlers: a second Ctrl-C must work while a tool blocks the loop.
    def on_signal(number: int, frame: FrameType | None) -> None:
        if received and number == signal.SIGINT:
            if terminal.on_terminal():
                os.write(2, _SHOW_CURSOR + b"\n")
            os._exit(128 + number)
        if not received and not task.done():
            task.get_loop().call_soon_threadsafe(task.cancel)
        received.append(number)

    for number in _STOP_SIGNALS:
        signal.signal(number, on_signal)
