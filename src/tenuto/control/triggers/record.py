"""One schedule inside a command: its row, its queue and its new entries."""

from tenuto.control.triggers import spans
from tenuto.control.triggers.spans import Span
from tenuto.domain.data.values import escaped
from tenuto.domain.views.triggers import Cause, Outcome
from tenuto.store.database import Transaction
from tenuto.store.tables.triggers import firings, published
from tenuto.store.tables.triggers.firings import FiringRow
from tenuto.store.tables.triggers.published import TriggerRow

_LONGEST_REASON = 500
_RESTORED = "the store was put back from a backup, and this may have had a run that the backup lacks"


class Record:
    """The caller holds the lock of the flow's triggers, and ends with `save`."""

    def __init__(self, tx: Transaction, row: TriggerRow) -> None:
        self.row = row
        self.queue = firings.queued(tx, row.flow, row.name)
        self._tx = tx
        self._last = next(iter(firings.newest(tx, row.flow, row.name, 1)), None)
        self._changed: dict[int, FiringRow] = {}
        if row.restored:
            self.skip_queue(_RESTORED)
            self.skip_until_now(_RESTORED)
            self.row = self.row._replace(restored=0)

    @property
    def refusals(self) -> list[str]:
        return [each.reason or "" for each in self._changed.values() if each.outcome == "refused"]

    def add(
        self, span: Span, cause: Cause, outcome: Outcome, reason: str | None = None, run: str | None = None
    ) -> int:
        """Gives the entry's serial."""
        entry, last = FiringRow(self.row.serial + 1, *span, cause, outcome, _brief(reason), run), self._last
        if last and cause == "schedule" and outcome != "queued" and last[4:] == entry[4:]:
            entry = last._replace(
                until=span.last, times=last.times and span.times and last.times + span.times
            )
        elif outcome == "queued":
            self.queue = sorted([*self.queue, entry], key=firings.turn)
        self._last = self._changed[entry.serial] = entry
        self.row = self.row._replace(serial=entry.serial)
        return entry.serial

    def close(
        self, queued: FiringRow, outcome: Outcome, reason: str | None = None, run: str | None = None
    ) -> FiringRow:
        """Takes it off the queue."""
        self.queue.remove(queued)
        entry = queued._replace(outcome=outcome, reason=_brief(reason), run=run)
        self._changed[entry.serial] = entry
        if entry.serial == self.row.serial:
            self._last = entry
        return entry

    def skip_until_now(self, reason: str) -> None:
        row, now = self.row, self._tx.now
        if row.schedule and (span := spans.span(row.schedule, row.seen_to, now)):
            self.add(span, "schedule", "skipped", reason)
            self.row = self.row._replace(seen_to=span.last)

    def skip_queue(self, reason: str) -> None:
        for queued in list(self.queue):
            self.close(queued, "skipped", reason)

    def save(self, behind: str | None = None) -> None:
        """`behind` is the run that the queue waits for. Without it, a worker looks at the queue at once."""
        row = self.row
        wake_at = next(row.schedule.after(row.seen_to), None) if row.schedule and not row.paused_at else None
        if self.queue and not behind:
            wake_at = 0
        published.save(self._tx, row._replace(wake_at=wake_at, behind=behind if self.queue else None))
        if self._changed:
            firings.save(self._tx, row.flow, row.name, list(self._changed.values()))
            firings.trim(self._tx, row.flow, row.name, row.serial)


def _brief(reason: str | None) -> str | None:
    """One line that any database can hold, since it may quote a value."""
    if reason is None:
        return None
    line = " ".join(reason[: _LONGEST_REASON * 2].split())[:_LONGEST_REASON]
    return escaped(line)
