"""The fleet-wide limits on calls."""

from fastapi import APIRouter

from tenuto.domain.views.reports.limits import LimitState
from tenuto.server.access import AppInternals, Guarded
from tenuto.server.replies import Reply
from tenuto.server.view_models import model_of

router = APIRouter(tags=["runs"], route_class=Guarded)


@router.get("/limits", response_model=list[model_of(LimitState)])  # type: ignore[misc]
async def list_limits(internals: AppInternals) -> Reply:
    """How much of each shared rate is used, and how many steps wait. Empty if you have only some flows."""
    return Reply([each.to_json() for each in await internals.limits()])
