"""The builtin substrate: it polls the store, on a thread so that a busy event loop delays no takeover."""

import asyncio
import logging
import threading
import time
from contextlib import suppress
from functools import partial

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.writer import Writer
from tenuto.control.dispatch import fairness, placement
from tenuto.control.dispatch.placement import Poller
from tenuto.control.recovery import pausing
from tenuto.control.run_control import Command
from tenuto.domain.errors import StoreError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.store.database import Barred, Database, Transaction, persistently
from tenuto.store.maintenance import seal
from tenuto.store.tables import backlog, jobs, pauses, places, runs

log = logging.getLogger(__name__)

# The least time between two polls, so that a burst of notifications costs little.
_REST_SECONDS = 0.01
_HEAD_START_SECONDS = 0.002  # For a step that was just leased to reach its call before a poll takes the GIL.
_LINES_SECONDS = 0.25  # The least time between two looks at who has the places that its runs wait for.


class BuiltinSubstrate:
    def __init__(self, database: Database, writer: Writer, poller: Poller) -> None:
        self._database = database
        self._writer = writer
        self._poller = poller
        self._stopped = threading.Event()
        self._news = threading.Event()
        self._next_look = 0.0
        self._rescue_from = 0.0
        self._lines_from = 0.0
        self._thread = threading.Thread(target=self._poll, name="tenuto-poll", daemon=True)

    def start(self) -> None:
        self._database.listen(self._news.set)
        self._thread.start()

    async def serve(self) -> None:
        with suppress(StoreError):  # The poll finds the work once the store is back.
            await self._writer.submit(placement.look_for_work, self._poller)
        await asyncio.Event().wait()

    async def stop(self) -> None:
        self._stopped.set()
        self._news.set()
        await off_loop(self._thread.join)

    def _poll(self) -> None:
        self._next_look = time.monotonic() + self._database.poll_seconds
        while not self._stopped.wait(_REST_SECONDS):
            if self._news.wait(self._next_look - time.monotonic()):
                self._take_from_queue()
            if self._stopped.is_set():
                return
            try:
                needed = persistently(self._look)
            except StoreError as error:
                if not isinstance(error, Barred):  # Barred is reported to whoever waits for this worker.
                    log.warning("%s", error)
                self._stopped.wait(1)
                continue
            for done in [self._writer.submit_from_thread(command) for command in needed]:
                done.wait()
                # Poll again at once: there may be more work, or a lock may have hidden some.
                self._next_look = 0

    def _take_from_queue(self) -> None:
        """News is mostly of a queued step. Looking at everything first would double that step's wait."""
        poller = self._poller
        self._news.clear()
        if (
            poller.serves_all
            and poller.accepting
            and not poller.brokered
            and len(poller.leases) < poller.slots
        ):
            self._writer.submit_from_thread(partial(placement.look_in_queue, poller=poller)).wait()
            self._stopped.wait(_HEAD_START_SECONDS)

    def _look(self) -> list[Command]:
        """The commands that are needed now. It only reads, so an idle worker takes no lock."""
        try:
            with self._database.read() as tx:
                self._next_look = time.monotonic() + self._database.poll_seconds
                if self._writer.control.barred:  # Or it would retry the refused write at every poll.
                    seal.require_writable(tx, self._database.name)
                return self._needed(tx)
        except StoreError:
            # No worker can renew during an outage. So once the store is back, wait half a lease before any
            # takeover.
            self._rescue_from = float("inf")
            raise

    def _needed(self, tx: Transaction) -> list[Command]:
        poller = self._poller
        self._rescue_from = min(self._rescue_from, time.monotonic() + poller.lease_ms / 2000)
        tokens, needed = list(poller.leases.values()), list[Command]()
        if jobs.holdings(tx, poller.id) != (len(tokens), sum(tokens)):
            needed.append(partial(placement.audit, poller=poller))
        if not poller.accepting:
            return needed
        # Each check first asks about all runs. That is cheap, and spares the query over the adopted runs,
        # whose cost grows with their number.
        may_rescue = self._others_could_renew() and jobs.expired(tx, poller.id, None, 1)
        if may_rescue and jobs.expired(tx, poller.id, poller.roots, 1):
            needed.append(self._rescue)
        if self._timer_is_due(tx):
            needed.append(partial(placement.fire_timers, poller=poller))
        needed += [partial(pausing.sweep, flow=flow) for flow in pauses.unswept(tx)]
        if self._waits_for_others(tx):
            needed.append(partial(placement.adopt_awaited, poller=poller))
        may_take = len(tokens) < poller.slots or not poller.backlog
        scopes = None, poller.queued_roots
        is_queued = may_take and all(backlog.has_any(tx, poller.queues, each) for each in scopes)
        may_take_aside = len(tokens) < poller.slots or not poller.backlog_aside
        if is_queued or (may_take_aside and placement.set_aside_for(tx, poller, 1)):
            needed.append(partial(placement.look_for_work, poller=poller))
        may_lend = 0 <= len(tokens) - poller.slots < poller.spare_slots
        if may_lend and fairness.newcomers(tx, poller.queues, poller.queued_roots, poller.shares.flows(), 1):
            needed.append(partial(placement.let_newcomers_in, poller=poller))
        return needed

    def _waits_for_others(self, tx: Transaction) -> bool:
        """Whether an adopted run waits for the place of a run that this process does not work on."""
        if not (roots := self._poller.roots) or time.monotonic() < self._lines_from:
            return False
        self._lines_from = time.monotonic() + _LINES_SECONDS
        return places.any_queued(tx) and bool(places.awaited_by(tx, own := roots.copy()) - own)

    def _others_could_renew(self) -> bool:
        after_failure = self._poller.store_failed_at + self._poller.lease_ms / 2000
        return time.monotonic() >= max(self._rescue_from, after_failure)

    def _rescue(self, batch: Batch) -> None:
        if self._others_could_renew():  # Again, since this command may have waited for a stalled store.
            placement.rescue(batch, self._poller)

    def _timer_is_due(self, tx: Transaction) -> bool:
        """Whether a timer is due. If one is due before the next poll, that poll is brought forward."""
        by = tx.now + int(self._database.poll_seconds * 1000)
        for _, due_at in runs.due(tx, None, by, 1) and runs.due(tx, self._poller.own_roots, by, 1):
            self._next_look = time.monotonic() + (due_at - tx.now) / 1000
            return due_at <= tx.now
        return False
