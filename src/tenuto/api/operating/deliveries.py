"""`app.deliveries`: the events that sinks have not accepted yet."""

import re
from collections.abc import Callable

from tenuto.api.runtime import Runtime
from tenuto.control.commands import deliveries
from tenuto.control.queries import views
from tenuto.domain.cursors import read_count
from tenuto.domain.errors import Code, InvalidError, NotFoundError, suggest
from tenuto.domain.views.reports.deliveries import Delivery
from tenuto.store.database import Transaction
from tenuto.store.tables.delivery import outbox, subscriptions

_EVENT_ID = re.compile(r"([0-9a-f]+)-([0-9]{1,18})")
_ROWS_A_COMMIT = 100


class Deliveries:
    """`sink` is a sink's name, `run` an id or its unique prefix, and `event` an event's id."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def list(
        self, *, dead: bool = False, sink: str | None = None, run: str | None = None, limit: int = 50
    ) -> list[Delivery]:
        """The oldest deliveries that are pending or dead; with `dead`, only the dead ones."""
        if self._runtime.absent_store:
            return []
        selection = await self._selection(dead, sink, run)
        return await self._runtime.observers.read(outbox.oldest, selection, read_count("limit", limit))

    async def retry(
        self, event: str | None = None, *, dead: bool = False, sink: str | None = None, run: str | None = None
    ) -> int:
        """Makes these deliveries due now, and resets their count of tries. Gives their number."""
        return await self._change(outbox.revive, event, await self._selection(dead, sink, run))

    async def drop(
        self, event: str | None = None, *, dead: bool = False, sink: str | None = None, run: str | None = None
    ) -> int:
        """Gives these deliveries up for good. Gives their number. At least one filter is required."""
        if event is None and sink is None and run is None and not dead:
            raise InvalidError(Code.INVALID_INPUT, "say what to drop: an event's id, dead=True, sink or run")
        return await self._change(outbox.remove, event, await self._selection(dead, sink, run))

    async def forget(self, sink: str) -> int:
        """Drops this sink's deliveries, and queues no more until it is configured again. Counts them."""
        selection = await self._selection(False, sink, None)
        await self._runtime.transact(lambda tx: subscriptions.remove(tx, sink))
        return await self._change(outbox.remove, None, selection)

    async def _selection(self, dead: bool, sink: str | None, run: str | None) -> outbox.Selection:
        self._runtime.require_store()
        read = self._runtime.observers.read
        if sink is not None:
            known = {each.id for each in self._runtime.settings.sinks}
            known.update(await read(outbox.sinks), await read(subscriptions.sinks))
            if sink not in known:
                raise NotFoundError(f"there is no sink {sink[:80]!r}; {suggest(sink, known)}")
        return outbox.Selection(dead, sink, None if run is None else (await read(views.resolve, run)).id)

    async def _change(
        self, how: Callable[[Transaction, outbox.Key], None], event: str | None, selection: outbox.Selection
    ) -> int:
        keys = []
        if event is None:
            keys = await self._runtime.observers.read(outbox.keys, selection)
        elif (match := _EVENT_ID.fullmatch(event.strip())) and selection.run in (None, match[1]):
            only = selection._replace(run=match[1], seq=int(match[2]))
            keys = await self._runtime.observers.read(outbox.keys, only)
        if event is not None and not keys:
            raise NotFoundError(f"no such delivery of the event {event[:80]!r} is pending or dead")
        for start in range(0, len(keys), _ROWS_A_COMMIT):
            await self._runtime.writer.submit(deliveries.change, keys[start : start + _ROWS_A_COMMIT], how)
        return len(keys)
