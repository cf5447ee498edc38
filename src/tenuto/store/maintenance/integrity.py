"""The queries of `db verify`, which look for damage that a rebuild cannot repair."""

from collections.abc import Iterator

from tenuto.domain.data.values import decode, digest
from tenuto.domain.events import TERMINAL_STATUS
from tenuto.domain.events.attempts import EffectStarted, ModelCallCompleted, ToolCallCompleted
from tenuto.domain.events.runs import RunCreated
from tenuto.domain.events.steps import ChildRunStarted
from tenuto.store.database import Transaction
from tenuto.store.tables import journal, releases

_GAPS_NAMED = 10

# The tables whose key is the digest of a column, each with that column.
DIGESTED = {"releases": "document", "contracts": "document", "artifacts": "value"}


def journals(tx: Transaction, after: str, limit: int) -> list[str]:
    """The ids of the runs that have events."""
    sql = "SELECT DISTINCT run FROM events WHERE run > ? ORDER BY run LIMIT ?"
    return [run for (run,) in tx.query(sql, after, limit)]


def digests_hold(tx: Transaction, table: str, after: str, limit: int) -> dict[str, bool]:
    """For the next page of one of the DIGESTED tables: whether each row matches its digest."""
    found = tx.query(f"SELECT digest FROM {table} WHERE digest > ? ORDER BY digest LIMIT ?", after, limit)
    sql = f"SELECT {DIGESTED[table]} FROM {table} WHERE digest = ?"  # One by one, since they may be large.
    return {name: digest(tx.query(sql, name)[0][0]) == name for (name,) in found}


def dangling(tx: Transaction) -> Iterator[str]:
    sql = """SELECT name, active FROM flows
             WHERE NOT EXISTS (SELECT 1 FROM releases WHERE flow = flows.name AND number = flows.active)"""
    for flow, number in tx.query(sql):
        yield f"the active release {flow}@{number} is missing"
    sql = """SELECT sink, run, seq FROM outbox o
             WHERE NOT EXISTS (SELECT 1 FROM events e WHERE e.run = o.run AND e.seq = o.seq)"""
    for sink, run, seq in tx.query(sql):
        yield f"the event {run}-{seq} is owed to {sink}, and is missing"


def journal_faults(tx: Transaction, run: str) -> Iterator[str]:
    count, last = tx.query("SELECT count(*), max(seq) FROM events WHERE run = ?", run)[0]
    if count != last:
        missing = journal.gaps(tx, run, _GAPS_NAMED)
        yield f"its journal lacks {last - count} of its {last} events: seq {missing}"
    terminal, types = tx.among("type", TERMINAL_STATUS)
    sql = (
        f"SELECT generation FROM events WHERE run = ? AND {terminal} GROUP BY generation HAVING count(*) > 1"
    )
    for (generation,) in tx.query(sql, run, types):
        yield f"generation {generation} has more than one terminal event"
    sql = """SELECT seq FROM events e WHERE run = ? AND artifact IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM artifacts WHERE digest = e.artifact) ORDER BY seq LIMIT 1"""
    for (seq,) in tx.query(sql, run):
        yield f"the artifact of event {seq} is missing"


def missing_records(tx: Transaction, run: str) -> Iterator[str]:
    """Ledger entries, intents, child runs and run keys that the journal refers to and that are missing."""
    completed, types = tx.among("type", (ModelCallCompleted.TYPE, ToolCallCompleted.TYPE))
    sql = f"""SELECT data FROM events WHERE run = ? AND {completed}
              AND seq NOT IN (SELECT seq FROM calls WHERE run = ?)"""
    # A tool step needs no ledger, since its result is its output.
    if lost := sum("agent" in decode(text) for (text,) in tx.query(sql, run, types, run)):
        yield f"its ledger lacks {lost} of the calls in its journal"
    naming, types = tx.among("type", (RunCreated.TYPE, EffectStarted.TYPE, ChildRunStarted.TYPE))
    for event_type, text in tx.query(f"SELECT type, data FROM events WHERE run = ? AND {naming}", run, types):
        data = decode(text)
        if event_type == EffectStarted.TYPE:
            if not tx.query("SELECT 1 FROM intents WHERE id = ?", data["effect"]):
                yield f"the intent of its call of {data['tool']} is missing, so that could be repeated"
        elif event_type == ChildRunStarted.TYPE:
            if not tx.query("SELECT 1 FROM events WHERE run = ? LIMIT 1", data["run"]):
                yield f"its child run {data['run']} is missing"
        elif data.get("key") is not None and not releases.keyed_run(tx, data["flow"], digest(data["key"])):
            yield "its run key is missing, so it could be started again"
