"""Following runs. Observers only read the journal, so none can slow or stop a run."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, aclosing, contextmanager, suppress
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

from tenuto.control.queries.feeds import Feed, Page, from_seq, read_event, read_page
from tenuto.control.run_control import Committed
from tenuto.domain.data.copies import copied
from tenuto.domain.errors import Code, StoreError
from tenuto.domain.events import Event
from tenuto.domain.people.links import linking_to
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.store.database import Database, Transaction, persistently
from tenuto.store.tables import runs
from tenuto.store.tables.jobs import JobId

P = ParamSpec("P")
T = TypeVar("T")

# A commit in this process wakes its observers at once. The poll finds those of other processes.
_POLL_SECONDS = 0.05
_MOST_READERS = 8
_AT_WORK = UNFINISHED - {Status.WAITING}


class Watch:
    """A run's last seq and status, as far as this process knows."""

    def __init__(self, every_event: bool, has_begun: bool) -> None:
        self.seq = 0
        self.has_begun = has_begun
        self.status: str = Status.PENDING
        self.every_event = every_event
        self.failure: StoreError | None = None
        self._changed = asyncio.Event()

    @property
    def at_work(self) -> bool:
        return self.seq > 0 and self.status in _AT_WORK

    def hear(self, seq: int, status: str) -> None:
        self.has_begun = True
        if seq > self.seq or (seq == self.seq and status != self.status):
            self.seq, self.status = seq, status
            if self.every_event or status not in _AT_WORK:
                self._changed.set()

    def fail(self, error: StoreError) -> None:
        self.failure = error
        self._changed.set()

    async def changed(self, within_seconds: float | None = None) -> None:
        if within_seconds is None:
            await self._changed.wait()
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(within_seconds):
                    await self._changed.wait()
        self._changed.clear()
        if self.failure:
            raise self.failure


class Observers:
    def __init__(self, database: Database, public_url: str | None = None) -> None:
        self._database = database
        self._public_url = public_url
        self._watches: dict[str, set[Watch]] = {}
        self._leases: set[tuple[JobId, int]] = set()  # Those that this process holds.
        self._feeds: dict[str, tuple[Feed, ExitStack]] = {}
        self._poller: asyncio.Task[None] | None = None
        self._reads: set[asyncio.Future[Any]] = set()
        self._readers = ThreadPoolExecutor(_MOST_READERS, "tenuto-reader")

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def in_snapshot() -> T:
            with self._database.read() as tx, linking_to(self._public_url):
                return query(tx, *args, **kwargs)

        reading = asyncio.get_running_loop().run_in_executor(self._readers, persistently, in_snapshot)
        self._reads.add(reading)
        reading.add_done_callback(self._reads.discard)
        return await asyncio.shield(reading)

    def on_commit(self, done: Committed) -> None:
        self._hear(done.heads)
        for lease in done.granted:
            self._leases.add(lease.key)
        self._leases.difference_update(done.ended)
        if done.failure:  # This process cannot advance any run now, so fail the callers that wait for that.
            for watches in self._watches.values():
                for watch in watches:
                    if watch.has_begun and not watch.every_event:
                        watch.fail(done.failure)

    @contextmanager
    def watch(self, run: str, *, every_event: bool, has_begun: bool = True) -> Iterator[Watch]:
        """Unless `every_event`, the watch wakes only when the run waits or ends."""
        watch = Watch(every_event, has_begun)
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
        async with aclosing(self.pages(run, after, follow)) as pages:
            async for page in pages:
                for event in page.events:
                    yield replace(event, data=copied(event.data))  # Followers share a page.
                if page.is_large:
                    yield await self.read(read_event, run, page.end)

    async def pages(self, run: str, after: int, follow: bool) -> AsyncGenerator[Page, None]:
        """Each follower reads the existing events itself, and then joins the run's shared feed."""
        yield (page := await self.read(read_page, run, after))
        while page.end < page.head:
            yield (page := await self.read(read_page, run, page.end))
        if follow and not page.is_last:
            with self._feed(run, page.end) as feed:
                while not page.is_last:
                    page = await feed.page_after(page.end)
                    yield from_seq(page, after)  # `after` may have been beyond the end of the journal.

    async def close(self) -> None:
        if self._poller:
            self._poller.cancel()
        for watches in self._watches.values():
            for watch in watches:
                watch.fail(StoreError(Code.STORE_UNAVAILABLE, "the store is closed"))
        if self._reads:
            await asyncio.wait(self._reads)

    @contextmanager
    def _feed(self, run: str, end: int) -> Iterator[Feed]:
        if run not in self._feeds or self._feeds[run][0].broken:
            parts = ExitStack()
            watch = parts.enter_context(self.watch(run, every_event=True))
            feed = Feed(end, lambda after: self.read(read_page, run, after), watch.changed)
            self._feeds[run] = feed, parts
        feed, parts = self._feeds[run]
        feed.followers += 1
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                feed.close()
                parts.close()
                if self._feeds.get(run) == (feed, parts):
                    del self._feeds[run]

    def _hear(self, heads: list[tuple[str, int, str]]) -> None:
        for run, seq, status in heads:
            for watch in self._watches.get(run, ()):
                watch.hear(seq, status)

    async def _poll(self) -> None:
        while self._watches:
            await asyncio.sleep(_POLL_SECONDS)
            if polled := self._to_poll():
                with suppress(StoreError):  # The next poll tries again.
                    self._hear(await self.read(runs.heads, polled))

    def _to_poll(self) -> list[str]:
        """A run neither waits nor ends while a step of it is leased, and a worker notices a lost lease."""
        leased = {run for (run, _), _ in self._leases}
        return [
            run
            for run, watches in self._watches.items()
            if run not in leased or any(each.every_event for each in watches)
        ]
