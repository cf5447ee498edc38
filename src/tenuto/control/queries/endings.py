"""Gives a run that succeeds here to the caller who waits for it, which saves a transaction to read it."""

from collections.abc import Iterator
from contextlib import contextmanager

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.state_cache import StateCache
from tenuto.control.queries import views
from tenuto.domain.statuses import Status
from tenuto.domain.views.runs import Run


class Endings:
    def __init__(self) -> None:
        self._awaited: dict[str, list[Run]] = {}

    @contextmanager
    def awaiting(self, run: str) -> Iterator[list[Run]]:
        """The list gets the run before a watch hears of that commit. Of several callers, one gets it."""
        self._awaited[run] = ending = list[Run]()
        try:
            yield ending
        finally:
            if self._awaited.get(run) is ending:
                del self._awaited[run]

    def note(self, committed: Batch, cache: StateCache) -> None:
        """For the writer's thread."""
        for run, change in committed.changes.items():
            state, row = change.state, change.cached.row
            if row and row.status == Status.SUCCEEDED and (ending := self._awaited.get(run)) is not None:
                ending[:] = [views.succeeded_run(state, row)]
                cache.take(run)  # Its state would only take up memory.
