"""The open requests of all runs, as far as a caller sees and wants them."""

from typing import NamedTuple

from tenuto.control.queries.origins import root_keys
from tenuto.domain.people.access import Caller, Role
from tenuto.domain.people.answering import as_seen_by, reason_against, sees
from tenuto.domain.people.requests import Request
from tenuto.domain.schemas.files import asks_for_files
from tenuto.domain.views.console import Inbox
from tenuto.store.database import Transaction
from tenuto.store.tables import requests
from tenuto.store.tables.requests import Listed, Selection


class InboxFilter(NamedTuple):
    caller: Caller | None = None
    mine: bool = False  # Only those that the caller may answer now.
    flow: str | None = None  # Of the run that asks, or of its root run.


def page(
    tx: Transaction,
    wanted: InboxFilter,
    after: tuple[int, str] | None,
    limit: int,
    most_bytes: int | None = None,
) -> tuple[Inbox, bool]:
    """A page, and whether more follow. It ends with the request that takes it past `most_bytes`."""
    selection = _selection(tx, wanted)
    following = requests.listed(tx, selection, after or (-1, ""), limit + 1)
    taken, size = list[Listed](), 0
    for each in following[:limit]:
        taken.append(each)
        if most_bytes and (size := size + each.size) > most_bytes:
            break
    found = requests.several(tx, [each.id for each in taken])
    shown = [as_seen_by(wanted.caller, each) for each in found] if wanted.caller else found
    flows = {request.run: each.flow for request, each in zip(found, taken, strict=True)}
    keys = root_keys(tx, [*flows], wanted.caller)
    return Inbox(shown, flows, requests.count(tx, selection), keys), len(following) > len(taken)


def takes_a_file_from(tx: Transaction, caller: Caller) -> bool:
    """Whether they may answer a request whose form or arguments have a place for a file."""
    return any(map(_takes_a_file, requests.scan(tx, _selection(tx, InboxFilter(caller, mine=True)))))


def _selection(tx: Transaction, wanted: InboxFilter) -> Selection:
    caller = wanted.caller
    reached = Selection(wanted.flow, caller.flows if caller else None)
    if not caller or (caller.has(Role.VIEWER) and not wanted.mine):
        return reached
    # No database compares names as `identity` does, so one request of each audience is judged here.
    audiences = [
        audience
        for audience, request in requests.samples(tx, reached)
        if (not reason_against(caller, request) if wanted.mine else sees(caller, request))
    ]
    return reached._replace(audiences=audiences)


def _takes_a_file(request: Request) -> bool:
    return asks_for_files([request.details.get("form"), request.details.get("parameters")])
