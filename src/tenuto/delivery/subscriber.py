"""Telling the store which events this process's sinks want, for as long as it sends to them."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable
from contextlib import suppress

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.writer import Writer
from tenuto.control.queries.observers import Observers
from tenuto.domain.errors import StoreError
from tenuto.store.tables.delivery import subscriptions
from tenuto.store.tables.delivery.subscriptions import Subscriptions

log = logging.getLogger(__name__)

_RENEW_SECONDS = 20.0
_HOLD_MS = 120_000  # Long enough for several renewals to fail before another sender drops this one's types.


class Subscriber:
    def __init__(self, wanted: Subscriptions, writer: Writer, observers: Observers) -> None:
        self._wanted = wanted
        self._writer = writer
        self._observers = observers
        self._id = secrets.token_hex(8)
        # Submitted here and not in the task, so that it comes before the process's next event.
        self._task = asyncio.create_task(self._keep(self._renew()))

    async def close(self) -> None:
        self._task.cancel()
        if self._wanted:
            with suppress(StoreError):  # The subscription expires by itself.
                await self._writer.submit(lambda batch: subscriptions.release(batch.tx, self._id))

    def _renew(self) -> Awaitable[None] | None:
        return self._writer.submit(self._subscribe) if self._wanted else None

    def _subscribe(self, batch: Batch) -> None:
        subscriptions.renew(batch.tx, self._id, self._wanted, _HOLD_MS)
        batch.remembered.read(batch.tx)

    async def _keep(self, first: Awaitable[None] | None) -> None:
        # Other code reports an outage of the store, and the next renewal tries again.
        with suppress(StoreError):
            if first:
                await first
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(StoreError):
                if renewal := self._renew():
                    await renewal
                await self._remove_abandoned()

    async def _remove_abandoned(self) -> None:
        if await self._observers.read(subscriptions.abandoned):
            for sink in await self._writer.submit(lambda batch: subscriptions.remove_abandoned(batch.tx)):
                log.warning("the sink %s gets no more events, since nobody has sent to it for a week", sink)
