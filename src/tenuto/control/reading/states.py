"""The states of large runs, kept for those who read them, so that each look folds only what is new."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from tenuto.control.commit.state_cache import Plans, catch_up, weight
from tenuto.control.queries import views
from tenuto.control.queries.observers import Observers
from tenuto.domain.errors import ReadingRun, TenutoError
from tenuto.domain.events import Event
from tenuto.domain.limits import MEGABYTE
from tenuto.engine.state import RunState
from tenuto.store.database import Transaction
from tenuto.store.tables import journal
from tenuto.store.tables.reading import journal_parts

P = ParamSpec("P")
T = TypeVar("T")

_LONG_JOURNAL = 1000  # A shorter one is folded in a few milliseconds.
_MOST_BYTES = 128 * MEGABYTE  # By `weight`. The run that was read last is kept whatever its size.
_KEPT_SECONDS = 120.0


@dataclass(slots=True)
class _Kept:
    state: RunState
    last: Event  # Tells whether the store still has the journal that was folded.
    expiry: asyncio.TimerHandle | None = None


class ReadStates:
    """For the event loop alone. A state is lent to one reading thread at a time."""

    def __init__(self, observers: Observers, plans: Plans) -> None:
        self._observers = observers
        self._plans = plans
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(
        self,
        run: str,
        query: Callable[Concatenate[Transaction, RunState, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """`run` is a whole id. The query must not change the state, nor give any part of it uncopied."""
        # Readers take turns before they take a snapshot, so that none finds the state ahead of its own.
        async with self._turns.setdefault(run, asyncio.Lock()):
            lent = [kept] if (kept := self._take(run)) else []

            def in_snapshot(tx: Transaction) -> T:
                state = self._current(tx, run, lent)
                return query(tx, state, *args, **kwargs)

            try:
                result = await self._observers.read(in_snapshot)
            except TenutoError:
                self._keep(lent)
                raise
            self._keep(lent)  # Not after a cancellation, since the thread may still be using it.
            return result

    def clear(self) -> None:
        for run in list(self._kept):
            self._take(run)

    def _current(self, tx: Transaction, run: str, lent: list[_Kept]) -> RunState:
        """`lent` is empty while its state changes, so that a failure leaves no half-folded one there."""
        kept, last = lent.pop() if lent else None, journal.last_seq(tx, run)
        if last < _LONG_JOURNAL:
            return views.state_of(tx, self._plans, views.resolve(tx, run).id)
        with ReadingRun(run):
            if kept and journal.holds(tx, kept.last):
                catch_up(tx, state := kept.state, last)
            else:
                state = views.state_of(tx, self._plans, run)
            lent.append(_Kept(state, journal_parts.header(tx, run, last)))
        return state

    def _take(self, run: str) -> _Kept | None:
        if (kept := self._kept.pop(run, None)) and kept.expiry:
            kept.expiry.cancel()
        return kept

    def _keep(self, lent: list[_Kept]) -> None:
        for kept in lent:
            kept.expiry = asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._take, kept.state.id)
            self._kept[kept.state.id] = kept
        while len(self._kept) > 1 and sum(weight(each.state) for each in self._kept.values()) > _MOST_BYTES:
            self._take(next(iter(self._kept)))
