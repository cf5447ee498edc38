"""Delivering to one sink: claim what is due, send it, and record how that went."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tenuto.control.commands import deliveries
from tenuto.control.commands.deliveries import FailedSend, Outcome
from tenuto.control.commit.writer import Writer
from tenuto.control.queries.observers import Observers
from tenuto.delivery.sink import NotAccepted, Sink
from tenuto.domain.config.sinks import SinkSettings
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import StoreError
from tenuto.domain.times import format_duration
from tenuto.store.database import Transaction
from tenuto.store.tables.delivery import outbox
from tenuto.store.tables.delivery.outbox import Claim, Key

log = logging.getLogger(__name__)

Reader = Callable[[Transaction, Key], JsonObject | None]  # What to send, or None for nothing.

_POLL_SECONDS = 0.1
_RECORDING_MS = 2000  # A claim lasts for the sink's timeout and this much more, to record the outcome.
# Sending pauses during an outage. Otherwise a long backlog would keep the store busy recording failures.
_REST_MS = 1000
_LONGEST_REST_MS = 60_000
_LONGEST_RETRY_AFTER_MS = 86_400_000
_CLOSING_SILENCE_SECONDS = 3  # At exit, give up on a receiver that accepts nothing for this long.


class SinkRelay:
    def __init__(
        self, settings: SinkSettings, sink: Sink, read: Reader, writer: Writer, observers: Observers
    ) -> None:
        self._settings = settings
        self._name = settings.id
        self._sink = sink
        self._read = read
        self._writer = writer
        self._observers = observers
        self._sends: set[asyncio.Task[None]] = set()
        self._outcomes: list[Outcome] = []
        self._changed = asyncio.Event()
        self._accepted = 0
        self._failing = False
        self._rest_until = 0.0
        self._closing = False
        self._stopped = False
        self._task = asyncio.create_task(self._work())

    async def close(self, grace_seconds: float) -> None:
        self._closing = True
        self._changed.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(grace_seconds):
                accepted = -1
                while not self._task.done() and accepted < self._accepted:
                    accepted = self._accepted
                    await asyncio.wait([self._task], timeout=_CLOSING_SILENCE_SECONDS)
        self._stopped = True
        self._changed.set()
        await self._task
        await self._sink.close()

    async def _work(self) -> None:
        while True:
            self._changed.clear()
            # Read before the poll, so that the final poll sees the process's last commit.
            closing = self._closing
            try:
                await self._report_and_claim()
            except Exception as error:
                log.warning("events for %s must wait: %s", self._name, error)
                self._outcomes.clear()  # Their claims run out, and they are sent again.
                self._rest(_REST_MS)
                self._stopped |= closing
            if closing and not self._sends and not self._outcomes:
                return
            for send in self._sends if self._stopped else ():
                send.cancel()
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._changed.wait()

    async def _report_and_claim(self) -> None:
        resting = self._stopped or time.monotonic() < self._rest_until
        free = 0 if resting else self._settings.max_concurrent - len(self._sends)
        if not self._outcomes and (not free or not await self._observers.read(outbox.due, self._name, 1)):
            return
        outcomes, self._outcomes = self._outcomes, []
        hold_ms = self._settings.timeout_ms + _RECORDING_MS
        for held in await self._writer.submit(deliveries.trade, self._name, outcomes, free, hold_ms):
            send = asyncio.create_task(self._send(held))
            self._sends.add(send)
            send.add_done_callback(partial(self._record_outcome, held))

    async def _send(self, held: Claim) -> None:
        timeout_ms = self._settings.timeout_ms
        try:
            async with asyncio.timeout(timeout_ms / 1000):
                if event := await self._observers.read(self._read, held.key):
                    await self._sink.send(event)
        except TimeoutError:
            raise NotAccepted(f"no answer within {format_duration(timeout_ms)}", outage=True) from None

    def _record_outcome(self, held: Claim, send: asyncio.Task[None]) -> None:
        failed = None
        if send.cancelled() and self._stopped:
            failed = FailedSend("no answer before the sending process ended", held.tries, 0)
            self._warn(failed)
        elif send.cancelled():  # A client may cancel the calls on a connection that it has lost.
            failed = self._after_failure(held, NotAccepted("the connection broke", outage=True))
        elif error := send.exception():
            failed = self._after_failure(held, _as_refusal(error))
        else:
            self._accepted += 1
            self._failing = False
        self._sends.discard(send)
        self._outcomes.append((held, failed))
        self._changed.set()

    def _after_failure(self, held: Claim, refusal: NotAccepted) -> FailedSend:
        tries = held.tries + 1
        if refusal.outage:
            self._rest(max(min(self._settings.delay_ms, _REST_MS), refusal.retry_after_ms))
        failed = FailedSend(str(refusal), tries, next_wait_ms(self._settings, tries, refusal))
        if failed.wait_ms is None:
            log.warning("gave up on %s-%s for %s: %s", held.key.run, held.key.seq, self._name, refusal)
        else:
            self._warn(failed)
        return failed

    def _warn(self, failed: FailedSend) -> None:
        """Warns once for each series of failures."""
        if not self._failing:
            log.warning("an event for %s is kept for a later try: %s", self._name, failed.error)
        self._failing = True

    def _rest(self, ms: int) -> None:
        self._rest_until = max(self._rest_until, time.monotonic() + min(ms, _LONGEST_REST_MS) / 1000)


def next_wait_ms(settings: SinkSettings, tries: int, refusal: NotAccepted) -> int | None:
    """How long to wait after that many failed tries, or None to give up."""
    if refusal.for_good or tries >= settings.attempts:
        return None
    backoff_ms = min(settings.delay_ms << min(tries - 1, 64), settings.max_delay_ms)
    asked_ms = min(refusal.retry_after_ms, _LONGEST_RETRY_AFTER_MS)
    return max(round(backoff_ms * random.uniform(0.8, 1)), asked_ms)


def _as_refusal(error: BaseException) -> NotAccepted:
    if isinstance(error, NotAccepted):
        return error
    # A library's message may quote the address.
    cause = error.message if isinstance(error, StoreError) else type(error).__name__
    return NotAccepted(f"sending failed: {cause}", outage=True)
