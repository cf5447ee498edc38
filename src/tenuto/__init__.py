"""Tenuto: a durable runtime for multi-agent flows."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenuto.app import Tenuto
    from tenuto.deliveries import Deliveries
    from tenuto.domain.access import Role, Token
    from tenuto.domain.browsing import Inbox
    from tenuto.domain.deliveries import Delivery
    from tenuto.domain.errors import (
        Code,
        ErrorInfo,
        Fault,
        FlowError,
        InvalidError,
        NotFoundError,
        RefusedError,
        StoreError,
        TenutoError,
    )
    from tenuto.domain.events import Event
    from tenuto.domain.operating import Checkpoint, Release, RestorePlan, Stuck, TouchedEffect, Transcript
    from tenuto.domain.requests import Request
    from tenuto.domain.runs import Attempt, Run, Step
    from tenuto.domain.settings import Settings
    from tenuto.domain.statuses import Status
    from tenuto.domain.upkeep import Findings, Problem, Pruned
    from tenuto.domain.usage import Usage
    from tenuto.flows.flow import Flow, load_flow
    from tenuto.handle import RunHandle
    from tenuto.tokens import Tokens
    from tenuto.tools.base import NotPerformed, Tool, ToolContext
    from tenuto.tools.function import FunctionTool, tool
    from tenuto.upkeep import Upkeep

__all__ = [
    "Attempt",
    "Checkpoint",
    "Code",
    "Deliveries",
    "Delivery",
    "ErrorInfo",
    "Event",
    "Fault",
    "Findings",
    "Flow",
    "FlowError",
    "FunctionTool",
    "Inbox",
    "InvalidError",
    "NotFoundError",
    "NotPerformed",
    "Problem",
    "Pruned",
    "RefusedError",
    "Release",
    "Request",
    "RestorePlan",
    "Role",
    "Run",
    "RunHandle",
    "Settings",
    "Status",
    "Step",
    "StoreError",
    "Stuck",
    "Tenuto",
    "TenutoError",
    "Token",
    "Tokens",
    "Tool",
    "ToolContext",
    "TouchedEffect",
    "Transcript",
    "Upkeep",
    "Usage",
    "load_flow",
    "tool",
]

# Each name is imported on first use, so that `tenuto --help` pays for none of them.
_HOMES = {
    "app": "Tenuto",
    "deliveries": "Deliveries",
    "domain.access": "Role Token",
    "domain.browsing": "Inbox",
    "domain.deliveries": "Delivery",
    "domain.events": "Event",
    "domain.operating": "Checkpoint Release RestorePlan Stuck TouchedEffect Transcript",
    "domain.requests": "Request",
    "domain.runs": "Attempt Run Step",
    "domain.settings": "Settings",
    "domain.statuses": "Status",
    "domain.upkeep": "Findings Problem Pruned",
    "domain.usage": "Usage",
    "flows.flow": "Flow load_flow",
    "handle": "RunHandle",
    "tokens": "Tokens",
    "tools.base": "NotPerformed Tool ToolContext",
    "tools.function": "FunctionTool tool",
    "upkeep": "Upkeep",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'tenuto' has no attribute {name!r}")
        home = next((home for home, names in _HOMES.items() if name in names.split()), "domain.errors")
        return getattr(import_module(f"tenuto.{home}"), name)
