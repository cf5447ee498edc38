"""What model calls used, summed by run, day and model. A deleted run's sums stay, without its id."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tenuto.domain.data.values import JsonObject
from tenuto.domain.events import Event
from tenuto.domain.events.attempts import ModelCallCompleted, ModelCallFailed
from tenuto.domain.times import DAY_MS
from tenuto.domain.usage import Usage
from tenuto.store.database import Transaction

EVENT_TYPES = (ModelCallCompleted.TYPE, ModelCallFailed.TYPE)

_NANO = 10**9
_MOST_A_CALL = 10**13  # A provider may report any number, and a sum that overflowed would fail the commit.
_LONGEST_MODEL = 200
_DELETED = ""


class Sums(NamedTuple):
    calls: int = 0
    unpriced_calls: int = 0
    nano_usd: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0

    @property
    def usage(self) -> Usage:
        known = self.nano_usd / _NANO if self.calls > self.unpriced_calls else None
        whole, partial = (None, known) if self.unpriced_calls else (known, None)
        parts = self.cached_tokens, self.cache_write_tokens, self.reasoning_tokens
        return Usage(self.input_tokens, self.output_tokens, whole, *parts, partial)


def total(parts: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(*parts, strict=True)))


_INSERT = f"INSERT INTO spend (run, day, model, flow, {', '.join(Sums._fields)})"
_OR_ADD = "ON CONFLICT (run, day, model, flow) DO UPDATE SET " + ", ".join(
    f"{name} = spend.{name} + excluded.{name}" for name in Sums._fields
)
_SUMS = ", ".join(f"CAST(sum({name}) AS BIGINT)" for name in Sums._fields)

Key = tuple[str, int, str]  # A run, a day and a model.


def summed(events: Iterable[Event]) -> dict[Key, Sums]:
    """Of events of those types. A failed call counts only if the provider said what it used."""
    found: dict[Key, Sums] = {}
    for event in events:
        if event.data.get("usage"):
            key, sums = (event.run, event.at_ms // DAY_MS, _model(event.data)), _of_call(event.data)
            found[key] = total([found[key], sums]) if key in found else sums
    return found


def add(tx: Transaction, sums: dict[Key, Sums], root: str, flow: str) -> None:
    """For runs of one family, which count for the flow of its root. `flow` serves if that has no row."""
    of_root = "coalesce((SELECT flow FROM runs WHERE id = ?), ?)"
    sql = f"{_INSERT} VALUES (?, ?, ?, {of_root}{', ?' * len(Sums._fields)}) {_OR_ADD}"
    for key, each in sums.items():
        tx.execute(sql, *key, root, flow, *each)


def of_runs(tx: Transaction, runs: Collection[str]) -> dict[Key, Sums]:
    among, ids = tx.among("run", runs)
    rows = tx.query(f"SELECT run, day, model, {_SUMS} FROM spend WHERE {among} GROUP BY run, day, model", ids)
    return {row[:3]: Sums(*row[3:]) for row in rows}


def detach(tx: Transaction, runs: Collection[str]) -> None:
    """Moves the sums of runs that are being deleted to the rows that all deleted runs share."""
    among, ids = tx.among("run", runs)
    sql = f"SELECT day, model, flow, {_SUMS} FROM spend WHERE {among} GROUP BY day, model, flow"
    if rows := tx.query(sql, ids):
        tx.lock("spend")
        tx.execute(f"DELETE FROM spend WHERE {among}", ids)
        tx.execute_rows(f"{_INSERT} VALUES {{rows}} {_OR_ADD}", [(_DELETED, *row) for row in rows])


def grouped(
    tx: Transaction, column: str, days: range, flows: Collection[str] | None
) -> list[tuple[str | int, Sums]]:
    """By `flow`, `model` or `day`."""
    among, names = tx.among("flow", flows)
    sql = f"SELECT {column}, {_SUMS} FROM spend WHERE day >= ? AND day < ? AND {among} GROUP BY {column}"
    return [(row[0], Sums(*row[1:])) for row in tx.query(sql, days.start, days.stop, names)]


def _of_call(data: JsonObject) -> Sums:
    usage = Usage.from_json(data["usage"])
    parts = usage.cached_tokens, usage.cache_write_tokens, usage.reasoning_tokens
    amounts = (usage.cost_usd or 0) * _NANO, usage.input_tokens, usage.output_tokens, *parts
    return Sums(1, int(usage.lacks_price), *(round(min(each, _MOST_A_CALL)) for each in amounts))


def _model(data: JsonObject) -> str:
    name = str(data.get("model") or data["profile"])[:_LONGEST_MODEL]  # The provider's own text.
    return name if name.isprintable() else ascii(name)[1:-1]
