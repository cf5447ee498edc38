"""The open requests, so that an inbox needs no journal."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from tenuto.domain.data.masking import public
from tenuto.domain.data.values import Json, JsonObject, decode, digest, encode
from tenuto.domain.events import Event
from tenuto.domain.people.answering import audience_of
from tenuto.domain.people.links import link_of
from tenuto.domain.people.requests import Request, Vote
from tenuto.domain.times import format_time
from tenuto.store.database import Row, Transaction
from tenuto.store.older_format import request_data
from tenuto.store.tables import journal
from tenuto.store.tables.access import reach

_LONGEST_INPUT_BYTES = 1000
_SCANNED_AT_ONCE = 200
_OWN_FLOW = "(SELECT flow FROM runs WHERE id = q.run)"


class RequestRow(NamedTuple):
    id: str
    run: str
    seq: int
    root: str
    step: str | None
    at: int
    effect: str | None
    data: JsonObject


class Selection(NamedTuple):
    flow: str | None = None  # Of the run or of its root.
    flows: Collection[str] | None = None  # Of the root.
    audiences: Collection[str] | None = None


class Listed(NamedTuple):
    at: int
    id: str
    flow: str
    size: int


def add(tx: Transaction, event: Event, root: str) -> None:
    effect = event.data.get("effect")
    insert(
        tx, [RequestRow(event.id, event.run, event.seq, root, event.step, event.at_ms, effect, event.data)]
    )


def insert(tx: Transaction, rows: Collection[RequestRow]) -> None:
    sql = f"INSERT INTO requests ({', '.join(RequestRow._fields)}, audience) VALUES {{rows}}"
    texts = [(row, encode(row.data)) for row in rows]
    tx.execute_rows(sql, [(*row[:-1], text, _audience(tx, row.id, text)) for row, text in texts])


def amend(tx: Transaction, request: str, changes: JsonObject) -> None:
    for (data,) in tx.query("SELECT data FROM requests WHERE id = ?", request):
        text, sql = encode(decode(data) | changes), "UPDATE requests SET data = ?, audience = ? WHERE id = ?"
        tx.execute(sql, text, _audience(tx, request, text), request)


def remove(tx: Transaction, request: str) -> None:
    tx.execute("DELETE FROM requests WHERE id = ?", request)


def about_effect(tx: Transaction, effect: str) -> list[tuple[str, str]]:
    """The run and id of each open request about this effect."""
    return tx.query("SELECT run, id FROM requests WHERE effect = ?", effect)


def of_families(tx: Transaction, roots: Collection[str]) -> list[tuple[str, Request]]:
    """The open requests of these families, oldest first, each with its root run."""
    wanted, ids = tx.among("root", roots)
    sql = f"SELECT root, id, run, step, at, data FROM requests WHERE {wanted} ORDER BY at, run, seq"
    return _with_roots(tx, tx.query(sql, ids))


def find(tx: Transaction, request: str) -> Request | None:
    """None unless it is open."""
    rows = tx.query("SELECT root, id, run, step, at, data FROM requests WHERE id = ?", request)
    return next((found for _, found in _with_roots(tx, rows)), None)


def of_run(tx: Transaction, root: str, run: str) -> list[tuple[str, Request]]:
    """Like `of_families` for a root run. For a child run, only its own requests."""
    sql = """SELECT root, id, run, step, at, data FROM requests WHERE root = ? AND ? IN (root, run)
             ORDER BY at, run, seq"""
    return _with_roots(tx, tx.query(sql, root, run))


def listed(tx: Transaction, wanted: Selection, after: tuple[int, str], limit: int) -> list[Listed]:
    """Oldest first."""
    condition, values = _condition(tx, wanted)
    # Only the rows of the page are read. The index alone picks them.
    sql = f"""SELECT q.at, q.id, {_OWN_FLOW}, length(q.data) FROM requests q WHERE q.id IN (
                  SELECT q.id FROM requests q WHERE (q.at, q.id) > (?, ?) AND {condition}
                  ORDER BY q.at, q.id LIMIT ?
              ) ORDER BY q.at, q.id"""
    return [Listed(*row) for row in tx.query(sql, *after, *values, limit)]


def count(tx: Transaction, wanted: Selection) -> int:
    condition, values = _condition(tx, wanted)
    total: int = tx.query(f"SELECT count(*) FROM requests q WHERE {condition}", *values)[0][0]
    return total


def samples(tx: Transaction, wanted: Selection) -> Iterator[tuple[str, Request]]:
    """Each audience, with one of its requests."""
    condition, values = _condition(tx, wanted)
    sql = f"SELECT min(q.id) FROM requests q WHERE {condition} GROUP BY q.audience"
    return _read(tx, [request for (request,) in tx.query(sql, *values)])


def scan(tx: Transaction, wanted: Selection) -> Iterator[Request]:
    condition, values = _condition(tx, wanted)
    rows = tx.query(f"SELECT q.id FROM requests q WHERE {condition}", *values)
    return (found for _, found in _read(tx, [request for (request,) in rows]))


def several(tx: Transaction, requests: Collection[str]) -> list[Request]:
    """In the order of `listed`."""
    wanted, ids = tx.among("id", requests)
    rows = tx.query(f"SELECT root, id, run, step, at, data FROM requests WHERE {wanted} ORDER BY at, id", ids)
    return [request for _, request in _with_roots(tx, rows)]


def _read(tx: Transaction, requests: list[str]) -> Iterator[tuple[str, Request]]:
    """Each with its audience, but without its place in the family. Few are in memory at a time."""
    for start in range(0, len(requests), _SCANNED_AT_ONCE):
        wanted, ids = tx.among("id", requests[start : start + _SCANNED_AT_ONCE])
        sql = f"SELECT audience, id, run, step, at, data FROM requests WHERE {wanted}"
        yield from ((audience, _request(tx, *rest)) for audience, *rest in tx.query(sql, ids))


def _condition(tx: Transaction, wanted: Selection) -> tuple[str, list[object]]:
    within, names = reach.root_within(tx, "q.root", wanted.flows)
    heard, audiences = tx.among("q.audience", wanted.audiences)
    if wanted.flow is None:
        return f"{within} AND {heard}", [names, audiences]
    of_root, name = reach.root_within(tx, "q.root", [wanted.flow])
    return f"{within} AND {heard} AND ({_OWN_FLOW} = ? OR {of_root})", [names, audiences, wanted.flow, name]


def _audience(tx: Transaction, request: str, text: str) -> str:
    return digest(encode(audience_of(_request(tx, request, "", None, 0, text))))[:32]


def as_asked(tx: Transaction, root: str, event: Event, data: JsonObject) -> Request:
    """A request that has no row any more, from the event that opened it and its `data` as last amended."""
    return _with_roots(tx, [(root, event.id, event.run, event.step, event.at_ms, encode(data))])[0][1]


def oldest_of_run(tx: Transaction, root: str, run: str, limit: int) -> tuple[list[tuple[str, Request]], int]:
    """The first few of `of_run`, and how many there are in all."""
    asked = "FROM requests WHERE root = ? AND ? IN (root, run)"
    [(total,)] = tx.query(f"SELECT count(*) {asked}", root, run)
    sql = f"SELECT root, id, run, step, at, data {asked} ORDER BY at, run, seq LIMIT ?"
    return _with_roots(tx, tx.query(sql, root, run, limit)) if total else [], total


def _with_roots(tx: Transaction, rows: list[Row]) -> list[tuple[str, Request]]:
    """Says where each child run stands in its family, since those of a `forEach` all ask the same."""
    found = [(root, _request(tx, *rest)) for root, *rest in rows]
    children = {request.run for root, request in found if request.run != root}
    origins: dict[str, dict[str, Json]] = {
        event.run: {
            "within": event.data.get("place", "").partition("/")[2] or None,
            "run_input": event.data.get("input"),
        }
        for event in map(public, journal.first_events(tx, children, _LONGEST_INPUT_BYTES) if children else ())
    }
    return [
        (root, replace(each, **origins[each.run]) if each.run in origins else each) for root, each in found
    ]


def _request(tx: Transaction, request: str, run: str, step: str | None, at: int, text: str) -> Request:
    details = request_data(tx, request, decode(text))
    del details["request"], details["key"]
    kind, prompt, choices, to = (details.pop(name) for name in ("kind", "prompt", "choices", "to"))
    tally = {
        "approvals": details.pop("approvals", 1),
        "votes": [Vote(**each) for each in details.pop("votes", ())],
        "exclude": details.pop("exclude", []),
    }
    return Request(
        request,
        run,
        step,
        kind,
        prompt,
        choices,
        to,
        format_time(at),
        details,
        link=link_of(request),
        **tally,
    )
