"""Group commit: one thread takes every command that is waiting and commits them together."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.heavy_expressions import HeavyExpressions
from tenuto.control.run_control import Command, Committed, Later, RunControl
from tenuto.domain.errors import Code, StoreError
from tenuto.domain.plumbing.threads import off_loop

P = ParamSpec("P")
T = TypeVar("T")

_Reply = asyncio.Future[Any] | threading.Event | None
_Item = tuple[Command, _Reply, str | None]  # With the run that it is known to change.
_MOST_COMMANDS = 1024
# A pause after a transaction that left work over, so that other processes can get SQLite's lock.
_REST_SECONDS = 0.002


class Writer:
    def __init__(self, control: RunControl) -> None:
        self.control = control
        # Called on the event loop after each commit, once its commands have their results.
        self.listeners: list[Callable[[Committed], None]] = []
        self._loop = asyncio.get_running_loop()
        self._waiting: SimpleQueue[_Item | None] = SimpleQueue()
        self._closed = self._has_taken_all = False
        self._heavy = HeavyExpressions()
        # Replies that waited for a heavy expression.
        self._evaluating: WeakSet[asyncio.Future[Any]] = WeakSet()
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
        """`submit`, for a command that is known to change this run.

        The batch can then lock it at the start.
        """
        if self._closed:
            raise StoreError(Code.STORE_UNAVAILABLE, "the store is closed")
        future = self._loop.create_future()
        self._waiting.put((_Call(command, args, kwargs), future, run))
        return future

    def submit_from_thread(self, command: Command) -> threading.Event:
        """Needs no event loop, so it works while a tool blocks the loop.

        The event is set after the commit.
        """
        self._waiting.put((command, done := threading.Event(), None))
        return done

    async def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        await off_loop(self._thread.join)
        self._heavy.close()
        for reply in self._evaluating:
            if not reply.done():
                reply.set_exception(StoreError(Code.STORE_UNAVAILABLE, "the store is closed"))

    def _work(self) -> None:
        left_over: list[_Item] = []
        while taken := self._take(left_over):
            left_over = self._commit(taken)

    def _take(self, left_over: list[_Item]) -> list[_Item]:
        """Waits for at least one command. Empty once the writer is closed."""
        taken = left_over
        while (
            len(taken) < _MOST_COMMANDS and not self._has_taken_all and not (taken and self._waiting.empty())
        ):
            if item := self._waiting.get():
                taken.append(item)
            else:
                self._has_taken_all = True
        return taken

    def _commit(self, taken: list[_Item]) -> list[_Item]:
        """Gives the commands that the transaction had no room for."""
        commands, replies, runs = zip(*taken, strict=True)
        done = self.control.commit(commands, {*filter(None, runs)})
        left_over: list[_Item] = []
        for reply, run, result in zip(replies, runs, done.results, strict=True):
            if not isinstance(result, Later):
                if isinstance(reply, threading.Event):
                    reply.set()
            elif result.awaited:
                if isinstance(reply, asyncio.Future):
                    self._evaluating.add(reply)
                self._heavy.submit(result.awaited, partial(self._waiting.put, (result.command, reply, run)))
            else:
                left_over.append((result.command, reply, run))
        for run, evaluation in done.evaluations:
            self._heavy.submit(evaluation, partial(self._waiting.put, (_GoOn(run), None, run)))
        if done.unfinished:
            self._go_on(done.unfinished, left_over)
        self._loop.call_soon_threadsafe(self._deliver, replies, done)
        if left_over or done.unfinished:
            time.sleep(_REST_SECONDS)
        return left_over

    def _go_on(self, unfinished: list[str], left_over: list[_Item]) -> None:
        going_on = {command.run for command, _, _ in left_over if isinstance(command, _GoOn)}
        for run in unfinished:
            if run not in going_on:
                self._waiting.put((_GoOn(run), None, run))

    def _deliver(self, replies: Sequence[_Reply], done: Committed) -> None:
        for reply, result in zip(replies, done.results, strict=True):
            if isinstance(reply, asyncio.Future) and not reply.done() and not isinstance(result, Later):
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)
        for listener in self.listeners:
            listener(done)


@dataclass(slots=True)
class _Call:
    """A closure would be five objects, and thousands of commands may be waiting."""

    command: Callable[..., object]
    args: tuple[object, ...]
    kwargs: dict[str, object]

    def __call__(self, batch: Batch) -> object:
        return self.command(batch, *self.args, **self.kwargs)


@dataclass(frozen=True, slots=True)
class _GoOn:
    run: str

    def __call__(self, batch: Batch) -> None:
        batch.find(self.run)
