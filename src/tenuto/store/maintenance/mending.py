"""Taking a damaged run's records from a backup. Only records that the backup has exactly right are taken."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tenuto.domain.conversations import SUMMARIZER
from tenuto.domain.data.values import decode, digest, encode
from tenuto.domain.events.attempts import ThreadCompacted
from tenuto.store.database import Row, Transaction
from tenuto.store.maintenance import forgetting, restorations
from tenuto.store.maintenance.integrity import DIGESTED
from tenuto.store.tables import journal
from tenuto.store.tables.calls import CallRow
from tenuto.store.tables.intents import Intent

_PAGE = 500
_COLUMNS = {
    "events": ("run", "seq", "at", "generation", "type", "step", "data", "field", "artifact"),
    "artifacts": ("digest", "value"),
    "contracts": ("digest", "document"),
    "releases": ("digest", "document", "flow", "number", "created_at", "contracts"),
    "run_keys": ("flow", "key_digest", "run", "input_digest"),
    "calls": ("run", "seq", *(name for name in CallRow._fields if name not in ("run", "seq")), "superseded"),
    "intents": Intent._fields,
}
# How many of the first columns name a row, if not one.
_KEY_COLUMNS = {"events": 2, "run_keys": 2, "calls": 2}


class Record(NamedTuple):
    table: str
    row: Row


def of_run(tx: Transaction, backup: Transaction, run: str) -> list[Record]:
    """The backup's records for those of this run that are missing or altered. The backup's must be whole."""
    last, last_there = journal.last_seq(tx, run), journal.last_seq(backup, run)
    # A longer journal in the backup shows that this one has lost its end, unless the store went back in time.
    if not restorations.origin(tx, [run]).restored:
        last = max(last, last_there)
    created = decode(backup.query("SELECT data FROM events WHERE run = ? AND seq = 1", run)[0][0])
    events, is_same_history = _events(tx, backup, run, last)
    calls = _missing(tx, backup, "calls", run)
    thread = (created.get("recalls") or created).get("thread")
    if thread and forgetting.erasures(tx, thread):  # The backup's summaries may cover an erased run.
        events, calls = [*map(_without_summary, events)], [*map(_without_summary, calls)]
    sql = "SELECT DISTINCT artifact FROM events WHERE run = ? AND artifact IS NOT NULL"
    artifacts = {name for (name,) in tx.query(sql, run)} | {row[-1] for _, row in events if row[-1]}
    records = [
        *events,
        *of_digests(tx, backup, "artifacts", artifacts),
        *of_digests(tx, backup, "releases", [created["digest"]]),
        *of_digests(tx, backup, "contracts", filter(None, [created.get("contracts")])),
        *_missing(tx, backup, "run_keys", run),
    ]
    # These rows change as a run goes on, so the backup's are right only if the run has stood still since.
    if is_same_history and last == last_there:
        records += [*calls, *_missing(tx, backup, "intents", run)]
    return records


def of_digests(tx: Transaction, backup: Transaction, table: str, digests: Iterable[str]) -> Iterator[Record]:
    """For one of the DIGESTED tables."""
    for name in digests:
        ours, theirs = (
            [row for row in _select(each, table, "digest = ?", name) if digest(row[1]) == name]
            for each in (tx, backup)
        )
        if theirs and not ours:
            yield Record(table, theirs[0])


def put_back(tx: Transaction, records: Iterable[Record]) -> None:
    for table, row in records:
        if table == "events":
            tx.execute("DELETE FROM events WHERE run = ? AND seq = ?", *row[:2])
        elif table in DIGESTED:
            tx.execute(f"UPDATE {table} SET {DIGESTED[table]} = ? WHERE digest = ?", row[1], row[0])
        columns = ", ".join(_COLUMNS[table])
        tx.execute_rows(f"INSERT INTO {table} ({columns}) VALUES {{rows}} ON CONFLICT DO NOTHING", [row])


def _events(tx: Transaction, backup: Transaction, run: str, last: int) -> tuple[list[Record], bool]:
    """The events to put back, and whether both journals have one history.

    After a store has gone back in time, a seq may name another event than it does in a later backup. Their
    times tell them apart, and nothing is taken from after the last event that both have.
    """
    found: list[Record] = []
    certain = 0
    for after in range(0, last, _PAGE):
        page = "run = ? AND seq > ? AND seq <= ? ORDER BY seq", run, after, min(after + _PAGE, last)
        ours = {row[1]: row for row in _select(tx, "events", *page)}
        for row in _select(backup, "events", *page):
            own = ours.get(row[1])
            if own and own[2] != row[2]:
                return found[:certain], False
            if own != row and not (own and _is_blanked(own)):
                found.append(Record("events", row))
            if own:
                certain = len(found)
    return found, True


def _without_summary(record: Record) -> Record:
    row = dict(zip(_COLUMNS[record.table], record.row, strict=True))
    if row.get("type") == ThreadCompacted.TYPE:
        row |= {"data": encode(decode(row["data"]) | {"text": ""}), "field": None, "artifact": None}
    elif row.get("agent", "").startswith(SUMMARIZER) and row["position"] == 0:
        row["value"] = forgetting.blanked(row["value"])
    return record._replace(row=tuple(row.values()))


def _is_blanked(event: Row) -> bool:
    """Whether it is a summary that an erasure has emptied, which must not come back."""
    return bool(event[4] == ThreadCompacted.TYPE and event[6].endswith('"text":""}'))


def _missing(tx: Transaction, backup: Transaction, table: str, run: str) -> list[Record]:
    width = _KEY_COLUMNS.get(table, 1)
    present = {row[:width] for row in _select(tx, table, "run = ?", run)}
    return [
        Record(table, row) for row in _select(backup, table, "run = ?", run) if row[:width] not in present
    ]


def _select(tx: Transaction, table: str, condition: str, *values: object) -> list[Row]:
    return tx.query(f"SELECT {', '.join(_COLUMNS[table])} FROM {table} WHERE {condition}", *values)
