"""Reading the audit trail: each row, filled in from the journal."""

from tenuto.control.queries import views
from tenuto.domain.data.masking import public
from tenuto.domain.data.values import JsonObject, decode, encode
from tenuto.domain.events import Event
from tenuto.domain.events.requests import InputVoted
from tenuto.domain.limits import MEGABYTE
from tenuto.domain.people.requests import RequestKind
from tenuto.domain.times import format_time
from tenuto.domain.views.reports.audit import AuditEntry
from tenuto.store.database import Transaction
from tenuto.store.maintenance import pruning
from tenuto.store.tables import journal, requests, runs
from tenuto.store.tables.access import audit

_PAGE_BYTES = 4 * MEGABYTE
# Of a request's fields: these say how it is handled, and not what was asked.
_NOT_SHOWN = frozenset({"id", "run", "step", "at", "parameters", "given", "votes", "link"})


def page(
    tx: Transaction, wanted: audit.Selection, run: str | None, after: tuple[int, str] | None, limit: int
) -> tuple[list[AuditEntry], bool]:
    """The entries, cut short if they are large, and whether more follow. `run` includes its child runs."""
    if run is not None:
        wanted = wanted._replace(runs=pruning.family(tx, views.resolve(tx, run).id))
    rows, found, room = audit.page(tx, wanted, after, limit + 1), [], _PAGE_BYTES
    for row in rows[:limit]:
        found.append(entry := _entry(tx, row))
        if (room := room - len(encode([entry.details, entry.shown]))) < 0:
            break
    return found, len(found) < len(rows)


def _entry(tx: Transaction, row: audit.AuditRow) -> AuditEntry:
    details, action, step = decode(row.details), row.action, None
    shown, escalation = details.pop("shown", None), {"escalatedTo": details.pop("escalatedTo", None)}
    if event := _event(tx, row.run, row.seq):
        details, step = _given(public(event).data) | details, event.step
        if "request" in details:
            shown = (asked := _request(tx, details["request"])) and asked | _given(escalation)
        is_about_call = shown and shown.get("kind") == RequestKind.TOOL_APPROVAL
        if event.type == InputVoted.TYPE:
            action, details["value"] = "vote", "approve" if is_about_call else True
        elif is_about_call and "data" in details:
            action = "edit"
    by = details.pop("by", None)
    return AuditEntry(row.id, format_time(row.at), by, action, row.flow, row.run, step, details, shown)


def _event(tx: Transaction, run: str | None, seq: int | None) -> Event | None:
    found = journal.read(tx, run, seq - 1, 1) if run and seq else []
    return next((event for event in found if event.seq == seq), None)


def _request(tx: Transaction, request: str) -> JsonObject | None:
    run, _, seq = request.partition("-")
    asked, row = _event(tx, run, int(seq)), runs.get(tx, run)
    if not (asked and row):
        return None
    view = requests.as_asked(tx, row.root, asked, public(asked).data).to_json()
    return {name: value for name, value in _given(view).items() if name not in _NOT_SHOWN and value != []}


def _given(fields: JsonObject) -> JsonObject:
    return {name: value for name, value in fields.items() if value is not None and name != "secrets"}
