"""Following runs. Observers only read the journal, so none can slow or stop a run."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from tenuto.control.run_control import Committed
from tenuto.domain.errors import Code, StoreError
from tenuto.domain.events import Event
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.store import journal, runs
from tenuto.store.database import Database, Transaction

P = ParamSpec("P")
T = TypeVar("T")

# A commit in this process wakes its observers at once. The poll finds those of other processes.
_POLL_SECONDS = 0.05
_PAGE = 500
_AT_WORK = UNFINISHED - {Status.WAITING}


class Watch:
    """Where a run stands, as far as this process has heard."""

    def __init__(self, every_event: bool) -> None:
        self.seq = 0
        self.status: str = Status.PENDING
        self.every_event = every_event
        self.failure: StoreError | None = None
        self._changed = asyncio.Event()

    def hear(self, seq: int, status: str) -> None:
        if seq > self.seq or (seq == self.seq and status != self.status):
            self.seq, self.status = seq, status
            if self.every_event or status not in _AT_WORK:
                self._changed.set()

    def fail(self, error: StoreError) -> None:
        self.failure = error
        self._changed.set()

    async def changed(self, within_seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(within_seconds):
                await self._changed.wait()
        self._changed.clear()
        if self.failure:
            raise self.failure


class Observers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watches: dict[str, set[Watch]] = {}
        self._poller: asyncio.Task[None] | None = None
        self._reads: set[asyncio.Future[Any]] = set()

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def in_snapshot() -> T:
            with self._database.read() as tx:
                return query(tx, *args, **kwargs)

        reading = asyncio.get_running_loop().run_in_executor(None, in_snapshot)
        self._reads.add(reading)
        reading.add_done_callback(self._reads.discard)
        return await asyncio.shield(reading)

    def on_commit(self, done: Committed) -> None:
        self._hear(done.heads)
        if done.failure:  # Whoever waits for this process to move a run must learn that it cannot.
            for watches in self._watches.values():
                for watch in watches:
                    if not watch.every_event:
                        watch.fail(done.failure)

    @contextmanager
    def watch(self, run: str, *, every_event: bool) -> Iterator[Watch]:
        """Unless `every_event`, the watch wakes only when the run waits or ends."""
        watch = Watch(every_event)
        self._watches.setdefault(run, set()).add(watch)
        if not self._poller or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            yield watch
        finally:
            self._watches[run].discard(watch)
            if not self._watches[run]:
                del self._watches[run]

    async def events(self, run: str, after: int, follow: bool) -> AsyncIterator[Event]:
        """The events after that seq. With `follow` it waits for more, until the run has ended."""
        with self.watch(run, every_event=True) as watch:
            while True:
                page, ended = await self.read(_page, run, after)
                for event in page:
                    yield event
                    after = event.seq
                if len(page) < _PAGE:
                    if ended or not follow:
                        return
                    await watch.changed()

    async def close(self) -> None:
        if self._poller:
            self._poller.cancel()
        for watches in self._watches.values():
            for watch in watches:
                watch.fail(StoreError(Code.STORE_UNAVAILABLE, "the store is closed"))
        if self._reads:
            await asyncio.wait(self._reads)

    def _hear(self, heads: list[tuple[str, int, str]]) -> None:
        for run, seq, status in heads:
            for watch in self._watches.get(run, ()):
                watch.hear(seq, status)

    async def _poll(self) -> None:
        while self._watches:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(StoreError):  # The next poll may do better.
                self._hear(await self.read(runs.heads, list(self._watches)))


def _page(tx: Transaction, run: str, after: int) -> tuple[list[Event], bool]:
    row = runs.get(tx, run)
    return journal.read(tx, run, after, _PAGE), not row or row.status not in UNFINISHED
