"""The audit trail: who did what."""

from collections.abc import AsyncIterator, Collection

from tenuto.api.runtime import Runtime
from tenuto.control import audit
from tenuto.control.queries import audit_trail
from tenuto.domain.cursors import read_cursor
from tenuto.domain.data.values import Json
from tenuto.domain.people.names import read_name
from tenuto.domain.run_filter import Moment, RunFilter
from tenuto.domain.views.reports.audit import AuditEntry
from tenuto.store.tables.access.audit import Selection

_PAGE = 200


class Trail:
    def __init__(
        self,
        runtime: Runtime,
        since: Moment | None,
        until: Moment | None,
        flow: str | None,
        run: str | None,
        within: Collection[str] | None = None,
    ) -> None:
        """`within` are the only flows that the caller may see."""
        given = RunFilter.read(flow=flow, since=since, until=until)
        flows = within if flow is None else {flow}.intersection([flow] if within is None else within)
        self._wanted, self._run = Selection(given.since, given.until, flows), run
        self._runtime = runtime

    async def page(self, limit: int, after: str | None) -> tuple[list[AuditEntry], bool]:
        """Oldest first, and whether more follow."""
        wanted = self._wanted, self._run, read_cursor(after), limit
        return await self._runtime.observers.read(audit_trail.page, *wanted)

    async def entries(self) -> AsyncIterator[AuditEntry]:
        # An empty trail would read as "nobody did anything", where the store's path is only wrong.
        self._runtime.require_store()
        after, has_more = None, True
        while has_more:
            found, has_more = await self.page(_PAGE, after)
            for entry in found:
                after = entry.cursor
                yield entry


async def note_deletion(runtime: Runtime, action: str, by: str | None, **details: Json) -> None:
    """Comes first, so that no kill leaves something deleted and nobody named."""
    name = read_name(by)
    await runtime.writer.submit(lambda batch: audit.note(batch, action, name, **details))
