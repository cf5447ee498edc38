"""The substrate port on Temporal. The builtin poll still watches leases, and the runs started here."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial
from importlib.metadata import version

from temporalio.client import Client
from temporalio.worker import Worker

from tenuto.control.commit.writer import Writer
from tenuto.control.dispatch import placement
from tenuto.control.dispatch.placement import Poller
from tenuto.control.run_control import Command
from tenuto.domain.config.settings import Settings
from tenuto.domain.errors import StoreError
from tenuto.store.database import Database, Transaction
from tenuto.store.tables import backlog, offers, runs
from tenuto.substrates.builtin import BuiltinSubstrate
from tenuto.substrates.temporal.activities import Activities
from tenuto.substrates.temporal.connecting import connect
from tenuto.substrates.temporal.sending import Sender
from tenuto.substrates.temporal.workflows import Dispatch, Reminder

log = logging.getLogger(__name__)

# Timers further off stay in the store alone, so a run that waits for a week costs Temporal nothing.
_REMINDER_HORIZON_MS = 60_000
_MOST_REMINDERS = 1024
_OVERDUE_MS = 5000  # After this long a reminder counts as lost.
_OFFERS_A_COMMIT = 64
_SHORT_QUEUE = 32  # Temporal hands this many steps out in well under a second.
_GOODBYE_SECONDS = 3
# Without one the SDK hashes every module that is loaded, and holds the event loop up meanwhile.
_BUILD_ID = f"tenuto-{version('tenuto')}"


class TemporalSubstrate(BuiltinSubstrate):
    def __init__(self, database: Database, writer: Writer, poller: Poller, settings: Settings) -> None:
        super().__init__(database, writer, poller)
        poller.brokered = True
        self._settings = settings
        self._activities = Activities(writer, poller)
        self._loop = asyncio.get_running_loop()
        self._found = asyncio.Event()
        # As of the last poll: each timer, with its time on the monotonic clock.
        self._timers: dict[tuple[str, int], float] = {}
        self._reminded: set[tuple[str, int]] = set()

    async def serve(self) -> None:
        settings = self._settings
        client = await connect(settings.substrate, settings.home, self._poller.id)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(
                self._send(Sender(client, settings.substrate.task_queue, self._poller.lease_ms))
            )
            for queue in (None, *self._poller.queues):
                tasks.create_task(self._receive(client, queue))

    def _needed(self, tx: Transaction) -> list[Command]:
        needed, poller = super()._needed(tx), self._poller
        if poller.serves_all and poller.accepting:
            timers, here = (
                runs.due(tx, None, tx.now + _REMINDER_HORIZON_MS, _MOST_REMINDERS),
                time.monotonic(),
            )
            self._timers = {(run, at): here + (at - tx.now) / 1000 for run, at in timers}
            if timers and timers[0][1] <= tx.now - _OVERDUE_MS:
                needed.append(partial(placement.fire_timers, poller=poller, overdue_ms=_OVERDUE_MS))
            has_offers = not poller.passes_broker and offers.due(tx, poller.queues, 1)
            if has_offers or not self._reminded.issuperset(timers):
                self._loop.call_soon_threadsafe(self._found.set)
        if (passes := poller.serves_all and self._order_matters(tx)) != poller.passes_broker:
            needed.append(partial(placement.pass_broker, poller=poller, passes=passes))
        return needed

    def _order_matters(self, tx: Transaction) -> bool:
        """Whether flows or priorities compete for this worker. Temporal's queue lets nothing overtake."""
        poller = self._poller
        heads = [head for queue in poller.queues for head in backlog.heads(tx, queue)]
        flows = poller.shares.flows() | {head.flow for head in heads}
        if not heads or (len(flows) == 1 and all(head.head_start <= 0 for head in heads)):
            return False
        if poller.passes_broker or len(poller.leases) >= poller.slots:
            return True
        return any(backlog.is_longer(tx, queue, _SHORT_QUEUE) for queue in poller.queues)

    async def _send(self, sender: Sender) -> None:
        queues = self._poller.queues
        while await self._found.wait():
            self._found.clear()
            timers, reminded, self._reminded = self._timers, self._reminded, set(self._timers)
            await asyncio.gather(*(sender.remind(*each, timers[each]) for each in timers.keys() - reminded))
            with suppress(StoreError):  # The poll reports that.
                taken = await self._writer.submit(
                    lambda batch: offers.take(batch.tx, queues, _OFFERS_A_COMMIT)
                )
                await asyncio.gather(*map(sender.dispatch, taken))
                if len(taken) >= _OFFERS_A_COMMIT:
                    self._found.set()

    async def _receive(self, client: Client, queue: str | None) -> None:
        """Polls for the attempts of one queue, or with None for the workflows and reminders."""
        while True:
            worker = self._worker(client, queue)
            running = asyncio.ensure_future(worker.run())
            try:
                await asyncio.shield(running)
            except Exception as error:  # Such as a namespace that is gone, and may come back.
                log.warning("polling Temporal failed, and starts again: %s", error.__cause__ or error)
                await asyncio.sleep(1)
            finally:
                running.cancel()
                await asyncio.wait([running], timeout=_GOODBYE_SECONDS)

    def _worker(self, client: Client, queue: str | None) -> Worker:
        name = self._settings.substrate.task_queue
        if queue is None:
            # With no cache there is no sticky queue, where a dead worker would delay a workflow.
            return Worker(
                client,
                task_queue=name,
                build_id=_BUILD_ID,
                workflows=[Dispatch, Reminder],
                activities=[self._activities.wake],
                max_cached_workflows=0,
            )
        return Worker(
            client,
            task_queue=f"{name}.{queue}",
            build_id=_BUILD_ID,
            activities=[self._activities.attempt],
            max_concurrent_activities=self._poller.slots,
            max_heartbeat_throttle_interval=timedelta(milliseconds=self._poller.lease_ms / 4),
        )
