"""What model calls have cost, by flow, model or day."""

from tenuto.domain.run_filter import RunFilter
from tenuto.domain.times import DAY_MS, format_time
from tenuto.domain.views.reports.spend import Spend, SpendBy, SpendRow
from tenuto.store.database import Transaction
from tenuto.store.older_format import require_migrated
from tenuto.store.tables.reading import spend

_USUAL_DAYS = 30


def report(tx: Transaction, by: SpendBy, wanted: RunFilter) -> Spend:
    require_migrated(tx, "a report of spend")
    flows = wanted.flows
    if wanted.flow:
        flows = frozenset({wanted.flow}) if flows is None else flows & {wanted.flow}
    days = _days(wanted, tx.now)
    return _report(by, days, dict(spend.grouped(tx, by, days, flows)), tx.now)


def of_no_store(by: SpendBy, wanted: RunFilter, now: int) -> Spend:
    return _report(by, _days(wanted, now), {}, now)


def _days(wanted: RunFilter, now: int) -> range:
    """Every day that the period touches."""
    last = (now if wanted.until is None else wanted.until - 1) // DAY_MS
    return range(last + 1 - _USUAL_DAYS if wanted.since is None else wanted.since // DAY_MS, last + 1)


def _report(by: SpendBy, days: range, sums: dict[str | int, spend.Sums], now: int) -> Spend:
    if by == "day":  # With the days that had no call, which a chart must not skip.
        first = min(map(int, sums), default=days.stop)
        shown = range(first, min(days.stop, max([now // DAY_MS, *map(int, sums)]) + 1))
        rows = [_row(_date(day), sums.get(day, spend.Sums())) for day in shown]
    else:
        ranked = sorted(sums, key=lambda name: (-sums[name].nano_usd, -sums[name].usage.tokens, name))
        rows = [_row(str(name), sums[name]) for name in ranked]
    return Spend(by, _date(days.start), _date(days.stop - 1), rows, _row("total", spend.total(sums.values())))


def _row(name: str, sums: spend.Sums) -> SpendRow:
    return SpendRow(name, sums.calls, sums.unpriced_calls, sums.usage)


def _date(day: int) -> str:
    return format_time(day * DAY_MS)[:10]
