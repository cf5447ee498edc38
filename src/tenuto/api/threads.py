"""`app.threads`: conversations that go on across runs."""

from __future__ import annotations

import builtins

from tenuto.api.operating import erasing
from tenuto.api.runtime import Runtime
from tenuto.control.threads import queries
from tenuto.domain.conversations import read_thread_id
from tenuto.domain.cursors import read_count, read_cursor
from tenuto.domain.views.reports.erasing import Erased
from tenuto.domain.views.threads import Thread, ThreadRun


class Threads:
    def __init__(self, runtime: Runtime, flows: builtins.list[str] | None = None) -> None:
        self._runtime = runtime
        self._flows = flows

    async def list(self, *, limit: int = 50, after: str | None = None) -> builtins.list[Thread]:
        """The most recently active threads. `after` is the `cursor` of the last one seen."""
        limit, before = read_count("limit", limit), read_cursor(after)
        if self._runtime.absent_store:
            return []
        return await self._runtime.observers.read(queries.newest, limit, before, self._flows)

    async def get(self, thread: str) -> Thread:
        return await self._runtime.observers.read(queries.one, self._stored(thread))

    async def history(
        self, thread: str, *, limit: int = 50, before: int | None = None
    ) -> builtins.list[ThreadRun]:
        """The thread's last runs before that `position`, oldest first, each with all that it said."""
        limit, before = read_count("limit", limit), None if before is None else read_count("before", before)
        return await self._runtime.observers.read(queries.history, self._stored(thread), limit, before)

    async def erase(self, thread: str, *, plan: bool = False, by: str | None = None) -> Erased:
        """Removes the thread with its runs and their forks, for good. With `plan` it only looks."""
        return await erasing.erase_thread(self._runtime, self._stored(thread), plan, by, self._flows)

    def _stored(self, given: str) -> str:
        thread = read_thread_id(given)
        self._runtime.require_store(f"thread {thread!r}")
        return thread
