"""Group commit: one thread takes every command that is waiting and commits them together."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from tenuto.control.batch import Batch
from tenuto.control.run_control import Command, Committed, RunControl
from tenuto.domain.errors import Code, StoreError

P = ParamSpec("P")
T = TypeVar("T")

_Reply = asyncio.Future[Any] | threading.Event | None
_Item = tuple[Command, _Reply, str | None]  # With the run that it is known to change.
_MOST_COMMANDS = 1024


class Writer:
    def __init__(self, control: RunControl) -> None:
        self.control = control
        # Called on the event loop after each commit, once its commands have their results.
        self.listeners: list[Callable[[Committed], None]] = []
        self._loop = asyncio.get_running_loop()
        self._waiting: SimpleQueue[_Item | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="tenuto-writer", daemon=True)
        self._thread.start()

    def submit(
        self, command: Callable[Concatenate[Batch, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Resolves once the command is on disk. Cancelling the future does not withdraw the command."""
        return self.submit_for(None, command, *args, **kwargs)

    def submit_for(
        self, run: str | None, command: Callable[Concatenate[Batch, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """For a command that is known to change this run, which lets the store lock all its runs at once."""
        if self._closed:
            raise StoreError(Code.STORE_UNAVAILABLE, "the store is closed")
        future = self._loop.create_future()
        self._waiting.put((lambda batch: command(batch, *args, **kwargs), future, run))
        return future

    def submit_from_thread(self, command: Command) -> threading.Event:
        """Needs no event loop, so it works while a tool blocks that. The event is set after the commit."""
        self._waiting.put((command, done := threading.Event(), None))
        return done

    async def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        while (first := self._waiting.get()) is not None:
            taken = [first, *self._take_more()]
            commands, replies, runs = zip(*taken, strict=True)
            done = self.control.commit(commands, {run for run in runs if run})
            for reply in replies:
                if isinstance(reply, threading.Event):
                    reply.set()
            for run in done.unfinished:
                self._waiting.put((_go_on(run), None, run))
            self._loop.call_soon_threadsafe(self._deliver, replies, done)

    def _take_more(self) -> list[_Item]:
        taken: list[_Item] = []
        try:
            while len(taken) < _MOST_COMMANDS:
                item = self._waiting.get_nowait()
                if item is None:
                    self._waiting.put(None)
                    break
                taken.append(item)
        except Empty:
            pass
        return taken

    def _deliver(self, replies: Sequence[_Reply], done: Committed) -> None:
        for reply, result in zip(replies, done.results, strict=True):
            if isinstance(reply, asyncio.Future) and not reply.cancelled():
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)
        for listener in self.listeners:
            listener(done)


def _go_on(run: str) -> Command:
    return lambda batch: batch.find(run) and None
