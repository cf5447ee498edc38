"""Tenuto: a durable runtime for multi-agent flows."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenuto.app import Tenuto
    from tenuto.domain.deliveries import Delivery
    from tenuto.domain.errors import (
        Fault,
        FlowError,
        InvalidError,
        NotFoundError,
        RefusedError,
        StoreError,
        TenutoError,
    )
    from tenuto.domain.events import Event
    from tenuto.domain.operating import Checkpoint, Release, RestorePlan, Stuck, Transcript
    from tenuto.domain.requests import Request
    from tenuto.domain.runs import Run
    from tenuto.domain.settings import Settings
    from tenuto.domain.statuses import Status
    from tenuto.flows.flow import Flow, load_flow
    from tenuto.handle import RunHandle
    from tenuto.tools.base import NotPerformed, ToolContext
    from tenuto.tools.function import tool

__all__ = [
    "Checkpoint",
    "Delivery",
    "Event",
    "Fault",
    "Flow",
    "FlowError",
    "InvalidError",
    "NotFoundError",
    "NotPerformed",
    "RefusedError",
    "Release",
    "Request",
    "RestorePlan",
    "Run",
    "RunHandle",
    "Settings",
    "Status",
    "StoreError",
    "Stuck",
    "Tenuto",
    "TenutoError",
    "ToolContext",
    "Transcript",
    "load_flow",
    "tool",
]

# Each name is imported on first use, so that `tenuto --help` pays for none of them.
_HOMES = {
    "Checkpoint": "domain.operating",
    "Release": "domain.operating",
    "RestorePlan": "domain.operating",
    "Stuck": "domain.operating",
    "Transcript": "domain.operating",
    "Delivery": "domain.deliveries",
    "Event": "domain.events",
    "Flow": "flows.flow",
    "NotPerformed": "tools.base",
    "Request": "domain.requests",
    "Run": "domain.runs",
    "RunHandle": "handle",
    "Settings": "domain.settings",
    "Status": "domain.statuses",
    "Tenuto": "app",
    "ToolContext": "tools.base",
    "load_flow": "flows.flow",
    "tool": "tools.function",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'tenuto' has no attribute {name!r}")
        return getattr(import_module(f"tenuto.{_HOMES.get(name, 'domain.errors')}"), name)
