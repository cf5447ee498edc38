"""Catches a call's wait or failure before the framework sees it, and decides when the session must stop."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from tenuto.control.dispatch.leases import LeaseLost, Stopping
from tenuto.worker.agents.port import Finish, Session
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.interruptions import CannotServe, Wait

T = TypeVar("T")

# How long to wait before parking, so that parallel calls can begin and open their own requests.
_QUIET_SECONDS = 0.03
# After one call has failed, how long the others get to be recorded, so that the retry need not repeat them.
_SALVAGE_SECONDS = 5


class Supervisor:
    def __init__(self, attempt: AttemptLease) -> None:
        self._attempt = attempt
        self._busy = 0
        self._waits: list[Wait] = []
        self._failure: Exception | None = None
        self._closed = False
        # Done once something has changed. An Event would be several objects more for each waiting call.
        self._changed: asyncio.Future[None] = asyncio.Future()

    @property
    def is_closed(self) -> bool:
        """Whether the session has ended or must stop."""
        return self._closed

    async def guard(self, call: Callable[..., Awaitable[T]], *args: object) -> T:
        """The call's result. If it must wait or has failed, this never returns, and `run` raises."""
        if not self._closed:
            self._busy += 1
            try:
                return await call(*args)
            except Wait as wait:
                self._waits.append(wait)
                self._attempt.parking = True
            except Exception as error:
                self._failure = self._failure or error
                self._closed = True
            finally:
                self._end_call()
        never: asyncio.Future[T] = asyncio.Future()
        return await never

    @contextmanager
    def working(self) -> Iterator[None]:
        """Marks a call as under way, which a park must not cut short."""
        self._busy += 1
        try:
            yield
        finally:
            self._end_call()

    def _end_call(self) -> None:
        self._busy -= 1
        if self._waits or self._failure:
            self._note_change()

    async def drive(self, session: Session) -> asyncio.Task[Finish]:
        try:
            return await self.run(_to_the_end(session))
        finally:
            await session.interrupt()

    async def run(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Runs the work to its end, and gives its finished task. Raises what a gateway's call raised."""
        owner = asyncio.create_task(work)
        try:
            await self._oversee(owner)
        except Exception as interruption:
            if self._attempt.flights and not isinstance(interruption, LeaseLost):
                await asyncio.wait(self._attempt.flights)
            raise
        finally:
            if owner.cancel():
                await asyncio.wait([owner])
        return owner

    async def _oversee(self, session: asyncio.Task[Any]) -> None:
        """Returns when the session ends by itself. Raises the Wait or the failure that stops it sooner."""
        session.add_done_callback(self._note_change)
        try:
            while not session.done() and not self._failure:
                if self._busy or not self._waits or not await self._stays_quiet():
                    await self._hear()
                elif not self._busy:
                    raise Wait.joined(self._waits)
            if self._failure:
                await self._let_siblings_finish(self._failure)
                raise self._failure
        finally:
            self._closed = True

    async def _let_siblings_finish(self, failure: Exception) -> None:
        goes_on_elsewhere = isinstance(failure, Stopping | CannotServe)
        if goes_on_elsewhere or (self._attempt.lease.will_retry and not isinstance(failure, LeaseLost)):
            with suppress(TimeoutError):
                async with asyncio.timeout(None if goes_on_elsewhere else _SALVAGE_SECONDS):
                    while self._busy:
                        await self._hear()

    def _note_change(self, _: object = None) -> None:
        if not self._changed.done():
            self._changed.set_result(None)

    async def _hear(self) -> None:
        try:
            await self._changed
        finally:
            self._changed = asyncio.Future()

    async def _stays_quiet(self) -> bool:
        await asyncio.wait([self._changed], timeout=_QUIET_SECONDS)
        return not self._changed.done()


async def _to_the_end(session: Session) -> Finish:
    while not (finish := await session.step()):
        pass
    return finish
