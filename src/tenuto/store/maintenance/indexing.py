"""Working out from the journals what `run_terms` and `spend` hold, for a migration, a rebuild or a check."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import groupby

from tenuto.domain.data.values import decode, encode
from tenuto.domain.errors import UNREADABLE
from tenuto.domain.events import Event
from tenuto.domain.events.runs import RunCreated
from tenuto.domain.events.steps import ChildRunEnded
from tenuto.domain.usage import Usage
from tenuto.store.database import Row, Transaction
from tenuto.store.maintenance import pruning
from tenuto.store.older_format import is_unmigrated
from tenuto.store.search import old_keys, terms
from tenuto.store.tables.reading import spend

_EVENTS = "SELECT run, generation, seq, type, at, step, data FROM events"
_WITH_USAGE = (*spend.EVENT_TYPES, ChildRunEnded.TYPE)


def rebuild(tx: Transaction, run: str, root: str, flow: str) -> None:
    """A root run does its whole family, since some of them may have been rebuilt while it had no row."""
    tx.execute("DELETE FROM run_terms WHERE run = ?", run)
    terms.add(tx, {run, root}, _terms(tx, run))
    among, ids = tx.among("run", family := pruning.family(tx, run))
    tx.execute(f"DELETE FROM spend WHERE {among}", ids)
    spend.add(tx, sums_of(tx, family), root, flow)


def agrees(tx: Transaction, run: str) -> bool:
    """It may have more terms: a fork has its origin's, and those of an erased call cannot be worked out."""
    if is_unmigrated(tx):
        return True
    has_terms = _terms(tx, run, with_origin=False) <= terms.of_run(tx, run)
    return has_terms and sums_of(tx, [run]) == spend.of_runs(tx, [run])


def sums_of(tx: Transaction, runs: Collection[str]) -> dict[spend.Key, spend.Sums]:
    return spend.summed(filter(_is_sound, _events(tx, runs, spend.EVENT_TYPES)))


def index_format_1(tx: Transaction) -> None:
    """Fills both tables in one pass over the journals."""
    types = ", ".join(f"'{each}'" for each in (*terms.EVENT_TYPES, *_WITH_USAGE))
    rows = (row for some in tx.scan(f"{_EVENTS} WHERE type IN ({types}) ORDER BY run, seq") for row in some)
    forks = []
    for run, own in groupby(_readable(rows), key=lambda event: event.run):
        created, *events = own
        root, flow = (created.data.get("parent") or {}).get("root", run), created.data.get("flow", "")
        keyed = (each for each in (created, *events) if each.type in terms.EVENT_TYPES)
        terms.add(tx, {run, root}, {term for event in keyed for term in _terms_in(tx, event)})
        paid = [each for each in events if each.type in _WITH_USAGE and _is_sound(each)]
        spend.add(tx, spend.summed(each for each in paid if each.type in spend.EVENT_TYPES), root, flow)
        # Format 1 took the calls that had a price for all of them.
        usage = sum((Usage.from_json(each.data["usage"]) for each in paid), Usage())
        if usage.partial_cost_usd is not None:
            tx.execute("UPDATE runs SET usage = ? WHERE id = ?", encode(usage.to_json()), run)
        if created.data.get("forkOf"):
            forks.append(run)
    for run in forks:
        terms.add(tx, [run], _terms(tx, run))


def _terms(tx: Transaction, run: str, *, with_origin: bool = True) -> set[str]:
    found, until = set[str](), None
    source: str | None = run
    while source:
        events, source = _events(tx, pruning.family(tx, source), terms.EVENT_TYPES), None
        forked_at = until
        for event in events:
            if until is None or event.at_ms <= until:
                found |= _terms_in(tx, event)
            if with_origin and event.type == RunCreated.TYPE and event.data.get("forkOf"):
                source, forked_at = event.data["forkOf"], event.at_ms
        until = forked_at
    return found


def _terms_in(tx: Transaction, event: Event) -> set[str]:
    with suppress(*UNREADABLE):
        if key := terms.key_in(event.data):
            return {terms.term_of(key)}
        if event.type != RunCreated.TYPE:
            return old_keys.terms_of_effect(tx, event.data["effect"])
    return set()


def _events(tx: Transaction, runs: Collection[str], types: Collection[str]) -> Iterator[Event]:
    (of_runs, ids), (of_types, names) = tx.among("run", runs), tx.among("type", types)
    return _readable(iter(tx.query(f"{_EVENTS} WHERE {of_runs} AND {of_types}", ids, names)))


def _readable(rows: Iterator[Row]) -> Iterator[Event]:
    """Without their large values. A damaged event must not stop a migration, and `db verify` reports it."""
    for run, generation, seq, event_type, at, step, text in rows:
        with suppress(*UNREADABLE):
            if isinstance(data := decode(text), dict):
                yield Event(run, generation, seq, event_type, at, step, data)


def _is_sound(event: Event) -> bool:
    """Whether it has a usage that can be read."""
    with suppress(*UNREADABLE):
        if event.type in spend.EVENT_TYPES:
            return bool(spend.summed([event]))
        return Usage() + Usage.from_json(event.data["usage"]) != Usage()
    return False
