"""The journal, and the artifacts that hold its large values."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from tenuto.domain.data.values import decode, digest, encode
from tenuto.domain.errors import DamagedRunError
from tenuto.domain.events import Event, EventType
from tenuto.domain.limits import MEGABYTE
from tenuto.store.database import Row, Transaction

# Below this size a value stays in its event, where it costs less than a reference and a second row.
_INLINE_BYTES = 512
_VALUE_FIELDS = ("output", "input", "text", "result", "data", "arguments", "prompt")

_ROWS_AT_ONCE = 128  # Of a large commit, so that few rows are in memory and one statement serves again.
_PAGE_EVENTS = 5000
_PAGE_BYTES = 4 * MEGABYTE
# For so few events, measuring their size first would cost a round trip and save little.
_UNMEASURED_EVENTS = 16

# Keeps a prune from deleting an artifact that an event is about to refer to.
ARTIFACTS_LOCK = "artifacts"

_APPEND = "INSERT INTO events (run, seq, generation, type, at, step, data, field, artifact) VALUES {rows}"
SELECT = """
    SELECT e.run, e.generation, e.seq, e.type, e.at, e.step, e.data, e.field, a.value
    FROM events e LEFT JOIN artifacts a ON a.digest = e.artifact
"""
# Recursive, so that it stops at the byte limit: measuring a value means reading it.
_SIZES = """
    WITH RECURSIVE page (seq, total) AS (
        SELECT CAST(? AS BIGINT), CAST(0 AS BIGINT)
        UNION ALL
        SELECT page.seq + 1, page.total + (
            SELECT length(e.data) + coalesce(length(a.value), 0)
            FROM events e LEFT JOIN artifacts a ON a.digest = e.artifact
            WHERE e.run = ? AND e.seq = page.seq + 1
        )
        FROM page WHERE page.seq < ? AND page.total <= ?
    )
    SELECT total FROM page WHERE total > 0 ORDER BY seq
"""


def append(tx: Transaction, events: Iterable[Event]) -> dict[str, int]:
    """Appends the events. Gives the bytes of data written for each run."""
    written: dict[str, int] = defaultdict(int)
    rows: list[Row] = []
    artifacts: dict[str, str] = {}
    for event in events:
        data, field, artifact = encode(event.data), None, None
        written[event.run] += len(data)
        if len(data) > _INLINE_BYTES and (field := next(filter(event.data.get, _VALUE_FIELDS), None)):
            value = encode(event.data[field])
            artifacts[artifact := digest(value)] = value
            # A listing goes by the size of a run's input, and so need not read one that is too long.
            data = encode({**event.data, field: len(value) if event.seq == 1 else None})
        rows.append(
            (
                event.run,
                event.seq,
                event.generation,
                str(event.type),
                event.at_ms,
                event.step,
                data,
                field,
                artifact,
            )
        )
        if len(rows) == _ROWS_AT_ONCE:
            tx.execute_rows(_APPEND, rows)
            rows = []
    tx.execute_rows(_APPEND, rows)
    if artifacts:
        tx.lock(ARTIFACTS_LOCK, shared=True)
        tx.execute_rows(
            "INSERT INTO artifacts (digest, value) VALUES {rows} ON CONFLICT DO NOTHING",
            sorted(artifacts.items()),
        )
    return written


def drop_unused_artifacts(tx: Transaction, digests: Collection[str]) -> None:
    tx.lock(ARTIFACTS_LOCK)
    among, values = tx.among("digest", digests)
    still_used = "EXISTS (SELECT 1 FROM events WHERE artifact = artifacts.digest)"
    tx.execute(f"DELETE FROM artifacts WHERE {among} AND NOT {still_used}", values)


def read(tx: Transaction, run: str, after: int, limit: int) -> list[Event]:
    """Stops before a damaged event, and raises DamagedRunError if that is the first."""
    sql = f"{SELECT} WHERE e.run = ? AND e.seq > ? ORDER BY e.seq LIMIT ?"
    events: list[Event] = []
    for row in tx.query(sql, run, after, limit):
        try:
            events.append(event_of(row))
        except DamagedRunError:
            if not events:
                raise
            break
    return events


def first_events(tx: Transaction, runs: Collection[str], most_bytes: int) -> Iterator[Event]:
    """The first event of each run, with null for a longer value. A damaged one is left out."""
    wanted, ids = tx.among("e.run", runs)
    for *row, field, value in tx.query(
        f"{SELECT} AND length(a.value) <= ? WHERE {wanted} AND e.seq = 1", most_bytes, ids
    ):
        with suppress(DamagedRunError):
            event = event_of((*row, value and field, value))
            if field and not value:
                event.data[field] = None
                event.data.pop("secrets", None)
            yield event


def last_events(tx: Transaction, runs: Collection[str], most_bytes: int) -> dict[str, Event]:
    """The last event of each run, unless it is damaged or has a longer value."""
    wanted, ids = tx.among("id", runs)
    sql = f"""SELECT e.run, e.generation, e.seq, e.type, e.at, e.step, e.data, e.field,
                     (SELECT value FROM artifacts WHERE digest = e.artifact AND length(value) <= ?)
              FROM runs CROSS JOIN events e WHERE {wanted} AND e.run = runs.id
              AND e.seq = (SELECT max(seq) FROM events WHERE run = runs.id)"""
    found = {}
    for row in tx.query(sql, most_bytes, ids):
        with suppress(DamagedRunError):
            found[row[0]] = event_of(row)
    return found


def of_type(tx: Transaction, runs: Collection[str], event_type: str) -> list[Event]:
    """Oldest first."""
    wanted, ids = tx.among("e.run", runs)
    sql = f"{SELECT} WHERE {wanted} AND e.type = ? ORDER BY e.at, e.seq"
    return [event_of(row) for row in tx.query(sql, ids, event_type)]


def of_types(
    tx: Transaction, runs: Collection[str], types: Collection[str], more: Collection[str], at_suffix: str
) -> list[Event]:
    """The events of these types, and of `more` at steps with that suffix. Each run's are in order."""
    (wanted, ids), (always, names) = tx.among("e.run", runs), tx.among("e.type", types)
    sometimes, more_names = tx.among("e.type", more)
    sql = f"{SELECT} WHERE {wanted} AND ({always} OR ({sometimes} AND e.step LIKE ?)) ORDER BY e.run, e.seq"
    return [event_of(row) for row in tx.query(sql, ids, names, more_names, f"%{at_suffix}")]


def sizes(tx: Transaction, run: str, after: int, limit: int, most_bytes: int) -> list[int]:
    """The running total of the next events' bytes. It stops after passing `most_bytes`, or at a gap."""
    return [total for (total,) in tx.query(_SIZES, after, run, after + limit, most_bytes)]


def pages(
    tx: Transaction, run: str, after: int, last: int, without: Collection[str]
) -> Iterator[tuple[list[Event], int]]:
    """The events up to `last`, except the types in `without`, in pages. Each comes with its bytes of data."""
    unwanted, types = tx.among("e.type", without)
    sql = f"{SELECT} WHERE e.run = ? AND e.seq > ? AND e.seq <= ? AND NOT {unwanted} ORDER BY e.seq"
    while after < last:
        is_long = last - after > _UNMEASURED_EVENTS
        count = len(sizes(tx, run, after, _PAGE_EVENTS, _PAGE_BYTES)) if is_long else 0
        end = min(after + count, last) if count else last
        rows, after = tx.query(sql, run, after, end, types), end
        yield [event_of(row) for row in rows], sum(len(row[-3]) + len(row[-1] or "") for row in rows)


def whole(
    tx: Transaction, run: str, last: int, without: Collection[str]
) -> Iterator[tuple[list[Event], int]]:
    """`pages` from the first event on. Raises DamagedRunError if any event is missing."""
    found = pages(tx, run, 0, last, without)
    if last <= _UNMEASURED_EVENTS:  # So few are one page, and if that has them all it saves a round trip.
        found = iter([page := next(found)])
        if len(page[0]) == last:
            return found
    if length(tx, run, last) < last:
        raise DamagedRunError(run, f"it has no event {gaps(tx, run, 1)}")
    return found


def faults(tx: Transaction, run: str, types: Collection[str]) -> Iterator[str]:
    """What is wrong with the first event of these types that cannot be read, if there is one."""
    others = [each for each in map(str, EventType) if each not in types]
    try:
        for _ in pages(tx, run, 0, last_seq(tx, run), others):
            pass
    except DamagedRunError as error:
        yield error.cause


def gaps(tx: Transaction, run: str, limit: int) -> str:
    """The first missing seqs, as in "7, 12 to 15"."""
    sql = """SELECT previous + 1, seq - 1 FROM (
                 SELECT seq, coalesce(lag(seq) OVER (ORDER BY seq), 0) AS previous FROM events WHERE run = ?
             ) numbered WHERE seq > previous + 1 ORDER BY seq LIMIT ?"""
    found = tx.query(sql, run, limit)
    return ", ".join(str(first) if first == last else f"{first} to {last}" for first, last in found)


def holds(tx: Transaction, event: Event) -> bool:
    sql = "SELECT type, at, step FROM events WHERE run = ? AND seq = ?"
    return tx.query(sql, event.run, event.seq) == [(event.type, event.at_ms, event.step)]


def length(tx: Transaction, run: str, up_to: int) -> int:
    count: int = tx.query("SELECT count(*) FROM events WHERE run = ? AND seq <= ?", run, up_to)[0][0]
    return count


def last_seq(tx: Transaction, run: str) -> int:
    seq: int = tx.query("SELECT coalesce(max(seq), 0) FROM events WHERE run = ?", run)[0][0]
    return seq


def event_of(row: Row) -> Event:
    run, generation, seq, event_type, at, step, text, field, value = row
    try:
        data = decode(text)
        if not isinstance(data, dict):
            raise TypeError
    except (ValueError, TypeError):
        raise DamagedRunError(run, f"event {seq} is not a JSON object") from None
    try:
        if field:
            data[field] = decode(value)
    except (ValueError, TypeError, AttributeError):
        raise DamagedRunError(run, f"the artifact of event {seq} is missing, or is not JSON") from None
    return Event(run, generation, seq, event_type, at, step, data)
