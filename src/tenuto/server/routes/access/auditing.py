"""Reading who did what."""

from fastapi import APIRouter

from tenuto.server import shapes
from tenuto.server.access import AppInternals, Guarded
from tenuto.server.parameters import Cursor, FlowName, Limit, Since, Until
from tenuto.server.replies import Reply

router = APIRouter(tags=["audit"], route_class=Guarded)


@router.get("/audit", response_model=shapes.AuditPage)
async def list_audit_entries(
    internals: AppInternals,
    since: Since = None,
    until: Until = None,
    flow: FlowName = None,
    limit: Limit = 50,
    cursor: Cursor = None,
) -> Reply:
    """Who answered or changed what, with what they were shown. Oldest first."""
    found, has_more = await internals.trail(since, until, flow).page(limit, cursor)
    return Reply.page(found, found[-1].cursor if has_more else None)
