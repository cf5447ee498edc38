"""What model calls have cost."""

from typing import Annotated

from fastapi import APIRouter, Query

from tenuto.domain.run_filter import RunFilter
from tenuto.domain.views.reports.spend import Spend, SpendBy
from tenuto.server.access import AppInternals, Guarded
from tenuto.server.parameters import FlowName, Since, Until
from tenuto.server.replies import Reply
from tenuto.server.view_models import model_of

router = APIRouter(tags=["runs"], route_class=Guarded)


@router.get("/spend", response_model=model_of(Spend))
async def get_spend(
    internals: AppInternals,
    by: Annotated[SpendBy, Query(description="What each row is.")] = "flow",
    flow: FlowName = None,
    since: Since = None,
    until: Until = None,
) -> Reply:
    """What model calls cost on each whole day in UTC that the period touches, or else on the last 30."""
    wanted = RunFilter.read(flow=flow, since=since, until=until)
    return Reply((await internals.spend(by, wanted)).to_json())
