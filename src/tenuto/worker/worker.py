"""A worker: it runs the attempts that Run Control leases to this process."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from functools import partial

from tenuto.control.dispatch import placement
from tenuto.control.dispatch.reports import Outcome, report
from tenuto.control.dispatch.substrate import Substrate
from tenuto.control.run_control import Committed
from tenuto.domain.errors import StoreError
from tenuto.store.tables.jobs import JobId
from tenuto.worker.attempt import report_again, run_attempt
from tenuto.worker.attempt_lease import AttemptLease, Services

log = logging.getLogger(__name__)

_BEATS_A_LEASE = 4
_UNWIND_SECONDS = 2  # For a cancelled tool's own clean-up.


class Worker:
    def __init__(self, services: Services, substrate: Substrate) -> None:
        self.poller = services.poller
        self._services = services
        self._substrate = substrate
        # By lease: what its attempt waits for. That is its task, and then the commit of its report.
        self._attempts: dict[tuple[JobId, int], tuple[asyncio.Future[None], AttemptLease]] = {}
        self._reports: dict[asyncio.Future[None], tuple[AttemptLease, Outcome]] = {}
        self._context = Context()
        self._stopped = threading.Event()
        self._serving: asyncio.Task[None] | None = None
        self._users = 0  # How many `serving_all` blocks are open.
        services.writer.control.tools_to_introduce = services.toolbox.python_contracts
        services.writer.control.poller = self.poller
        services.writer.listeners.append(self._on_commit)
        substrate.start()
        threading.Thread(target=self._beat, name="tenuto-heartbeat", daemon=True).start()

    @asynccontextmanager
    async def serving_all(self) -> AsyncIterator[asyncio.Task[None]]:
        """Inside the block it works on all runs. The task ends only if the substrate fails."""
        self._users += 1
        self.poller.serves_all = True
        serving = self._serving = self._serving or asyncio.create_task(self._substrate.serve())
        try:
            yield serving
        finally:
            self._users -= 1
            if not self._users:
                self.poller.serves_all, self._serving = False, None
                serving.cancel()
                await asyncio.wait([serving])

    async def drain(self, grace_ms: int) -> None:
        """Starts no more calls, lets those in flight finish for a while, and hands back every lease."""
        self.poller.accepting = False
        try:
            await self._wait_for_attempts(grace_ms / 1000)
        finally:
            for task in self._tasks():
                task.cancel()
            await self._wait_for_attempts(_UNWIND_SECONDS)
            await self._services.limits.close()
            await asyncio.gather(*self._services.waiting_room.close(), return_exceptions=True)
            await self._substrate.stop()
            self._stopped.set()
            try:
                await self._services.writer.submit(placement.retire, self.poller)
            except StoreError as error:
                log.warning("this worker's leases are left to expire: %s", error)

    def _tasks(self) -> list[asyncio.Future[None]]:
        tasks = (*(task for task, _ in self._attempts.values()), *self._services.flights)
        # A report whose commit has just failed is about to be made again.
        return [task for task in tasks if not task.done() or task in self._reports]

    async def _wait_for_attempts(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while tasks := self._tasks():
                    await asyncio.wait(tasks)

    def _on_commit(self, done: Committed) -> None:
        for lease in done.granted if self.poller.accepting else ():
            attempt = AttemptLease(self._services, lease)
            self._attempts[lease.key] = asyncio.create_task(self._run(attempt)), attempt
        for key in done.ended:
            if (running := self._attempts.get(key)) and not running[1].reported:
                running[0].cancel()
                running[0].add_done_callback(partial(self._forget, key))  # It may never have begun.

    async def _run(self, attempt: AttemptLease) -> None:
        try:
            if outcome := await run_attempt(attempt):
                self._report(attempt, outcome)
        finally:
            if not attempt.reported:
                self._forget(attempt.lease.key)

    def _report(self, attempt: AttemptLease, outcome: Outcome) -> None:
        """No task waits for the commit, which nearly always succeeds, so none has to be kept and woken."""
        lease = attempt.lease
        committed = self._services.writer.submit_for(lease.run, report, lease, outcome, attempt.events)
        attempt.reported = True
        self._attempts[lease.key], self._reports[committed] = (committed, attempt), (attempt, outcome)
        committed.add_done_callback(self._after_report, context=self._context)

    def _after_report(self, committed: asyncio.Future[None]) -> None:
        attempt, outcome = self._reports.pop(committed)
        if committed.cancelled() or not committed.exception():
            self._forget(attempt.lease.key)
        else:
            task = asyncio.create_task(report_again(attempt, outcome, committed))
            self._attempts[attempt.lease.key] = task, attempt
            task.add_done_callback(partial(self._forget, attempt.lease.key))

    def _forget(self, key: tuple[JobId, int], *_: object) -> None:
        if running := self._attempts.pop(key, None):
            self._services.waiting_room.note_end(running[1].lease)

    def _beat(self) -> None:
        # On a thread, so that a tool which blocks the event loop loses no lease. An empty commit renews them
        # all.
        while not self._stopped.wait(self.poller.lease_ms / 1000 / _BEATS_A_LEASE):
            if self.poller.beats:
                self._services.writer.submit_from_thread(lambda batch: None).wait(self.poller.lease_ms / 1000)
