"""Probes for a load balancer or an orchestrator."""

from fastapi import APIRouter

from tenuto.server import shapes
from tenuto.server.access import App, Guarded
from tenuto.server.replies import Reply

router = APIRouter(tags=["health"], route_class=Guarded)


@router.get("/healthz", response_model=shapes.Health)
async def health() -> Reply:
    """The process answers."""
    return Reply({"status": "ok"})


@router.get("/readyz", response_model=shapes.Health)
async def readiness(app: App) -> Reply:
    """The store answers too."""
    await app.runs(limit=0)
    return Reply({"status": "ok"})
