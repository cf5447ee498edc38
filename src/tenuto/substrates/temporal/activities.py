"""The activities. Each passes Temporal's hint to Run Control, which checks it against the store."""

import asyncio
from collections import Counter
from contextlib import suppress

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from tenuto.control.commit.writer import Writer
from tenuto.control.dispatch import placement
from tenuto.control.dispatch.placement import Poller
from tenuto.control.run_control import Committed
from tenuto.domain.errors import StoreError
from tenuto.substrates.temporal.workflows import ATTEMPT, WAKE


class Activities:
    def __init__(self, writer: Writer, poller: Poller) -> None:
        self._writer = writer
        self._poller = poller
        self._leases = Counter(run for run, _ in list(poller.leases))
        # By run: a future for each running activity. There are as many as the run has leases here, at most.
        self._standing: dict[str, list[asyncio.Future[None]]] = {}
        writer.listeners.append(self._on_commit)

    @activity.defn(name=ATTEMPT)
    async def attempt(self, run: str, step: str) -> None:
        """Leases the step, and lasts while this worker has a lease in that run, to occupy a Temporal slot.

        Cancelling the activity leaves the attempt alone, so a restart of Temporal interrupts no paid call.
        """
        try:
            if not await self._writer.submit_for(run, placement.offer, self._poller, (run, step)):
                return
        except StoreError:
            raise _try_elsewhere("the store is out of reach") from None
        if (run, step) not in self._poller.leases:
            raise _try_elsewhere("this worker has no free slot")
        over = asyncio.get_running_loop().create_future()
        self._standing.setdefault(run, []).append(over)
        self._release_surplus(run)
        try:
            while not (await asyncio.wait([over], timeout=self._poller.lease_ms / 4000))[0]:
                activity.heartbeat()
        except asyncio.CancelledError:  # Failing would only make Temporal retry it, and log a traceback.
            return
        finally:
            with suppress(KeyError, ValueError):
                self._standing[run].remove(over)

    @activity.defn(name=WAKE)
    async def wake(self, run: str, due_at: int) -> None:
        with suppress(StoreError):  # The sweep for overdue timers will fire it.
            # Temporal's clock may be ahead of the store's.
            while (early_ms := due_at - await self._writer.submit_for(run, placement.wake, run)) > 0:
                await asyncio.sleep(early_ms / 1000)

    def _on_commit(self, done: Committed) -> None:
        self._leases.update(lease.run for lease in done.granted)
        for (run, _), _ in done.ended:
            self._leases[run] -= 1
            self._release_surplus(run)

    def _release_surplus(self, run: str) -> None:
        standing = self._standing.get(run, [])
        while standing and len(standing) > self._leases[run]:
            standing.pop().set_result(None)
        if self._leases[run] <= 0:
            del self._leases[run]
            self._standing.pop(run, None)


def _try_elsewhere(why: str) -> ApplicationError:
    return ApplicationError(why, category=ApplicationErrorCategory.BENIGN)
