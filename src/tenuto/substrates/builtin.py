"""The builtin substrate: it polls the store, on a thread so that a busy event loop delays no takeover."""

import asyncio
import logging
import threading
from collections.abc import Callable
from functools import partial

from tenuto.control import placement
from tenuto.control.placement import Claimant
from tenuto.control.writer import Writer
from tenuto.domain.errors import StoreError
from tenuto.store import jobs, runs
from tenuto.store.database import Database, Transaction

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_Hint = Callable[..., None]


class BuiltinSubstrate:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, writer: Writer, claimant: Claimant) -> None:
        self._thread = threading.Thread(
            target=self._poll, args=(writer, claimant), name="tenuto-poll", daemon=True
        )
        self._thread.start()

    async def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            await asyncio.to_thread(self._thread.join)

    def _poll(self, writer: Writer, claimant: Claimant) -> None:
        while not self._stopped.wait(_POLL_SECONDS):
            try:
                with self._database.read() as tx:
                    needed = _needed(tx, claimant)
            except StoreError as error:
                log.warning("%s", error)
                self._stopped.wait(1)
                continue
            for done in [writer.submit_from_thread(partial(hint, claimant=claimant)) for hint in needed]:
                done.wait()


def _needed(tx: Transaction, claimant: Claimant) -> list[_Hint]:
    """Looks without the write lock, so that an idle worker holds nobody up."""
    tokens = list(claimant.held.values())
    needed: list[_Hint] = [placement.audit] * (jobs.holdings(tx, claimant.id) != (len(tokens), sum(tokens)))
    if not claimant.accepting:
        return needed
    may_take = len(tokens) < claimant.slots or not claimant.backlog
    finders: dict[_Hint, Callable[[set[str] | None], object]] = {
        placement.rescue: lambda roots: jobs.expired(tx, claimant.id, roots, 1),
        placement.fire_timers: lambda roots: runs.due(tx, roots, 1),
        placement.look_for_work: lambda roots: may_take and jobs.queued(tx, claimant.queues, roots, 1),
    }
    # First among all runs, which costs the same however many the worker has adopted.
    return needed + [hint for hint, find in finders.items() if find(None) and find(claimant.roots)]
