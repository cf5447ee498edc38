"""Tenuto: a durable runtime for multi-agent flows."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenuto.api.app import Tenuto
    from tenuto.api.files import Files
    from tenuto.api.handle import RunHandle
    from tenuto.api.hooks.posts import Hooks
    from tenuto.api.operating.bulk import Bulk, Filters
    from tenuto.api.operating.deliveries import Deliveries
    from tenuto.api.operating.upkeep import Upkeep
    from tenuto.api.threads import Threads
    from tenuto.api.tokens import Tokens
    from tenuto.api.triggers.operating import Triggers
    from tenuto.domain.config.settings import Settings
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
    from tenuto.domain.files import File
    from tenuto.domain.people.access import Barrier, Role, Token, WhyNot
    from tenuto.domain.people.requests import Request, Vote
    from tenuto.domain.schemas.files import Accepts
    from tenuto.domain.statuses import Status
    from tenuto.domain.usage import Usage
    from tenuto.domain.views.console import Inbox
    from tenuto.domain.views.effects import (
        CancelPlan,
        Effect,
        EffectStatus,
        PlannedCompensation,
        PlannedEffect,
    )
    from tenuto.domain.views.operations import (
        Checkpoint,
        Release,
        RestorePlan,
        Stuck,
        TouchedEffect,
        Transcript,
    )
    from tenuto.domain.views.places import PlaceWait
    from tenuto.domain.views.posts import Post, PostContent, PostOutcome, TriedTrigger
    from tenuto.domain.views.reading import StepPage
    from tenuto.domain.views.recovery import (
        BulkPlan,
        BulkReport,
        CallTotal,
        PlannedCall,
        PlannedRun,
        RefusedRun,
        RetryPlan,
    )
    from tenuto.domain.views.replay import (
        Difference,
        EffectChange,
        Played,
        PlayedCall,
        PlayedStep,
        ReplayedRun,
        ReplayEstimate,
        ReplayReport,
        ReplaySummary,
        Score,
        ScoreSummary,
    )
    from tenuto.domain.views.reports.audit import AuditEntry
    from tenuto.domain.views.reports.deliveries import Delivery
    from tenuto.domain.views.reports.diagnosis import Check, Diagnosis
    from tenuto.domain.views.reports.erasing import Erased
    from tenuto.domain.views.reports.limits import LimitState
    from tenuto.domain.views.reports.spend import Spend, SpendRow
    from tenuto.domain.views.reports.upkeep import Discarded, Findings, Problem, Pruned, StandingEffect
    from tenuto.domain.views.runs import Attempt, Pause, Run, Step
    from tenuto.domain.views.threads import Thread, ThreadCall, ThreadMessage, ThreadRun
    from tenuto.domain.views.triggers import Backfill, Firing, Trigger
    from tenuto.flows.flow import Flow, load_flow
    from tenuto.tools.approval.options import Approval
    from tenuto.tools.base import NotPerformed, Tool, ToolContext, Unavailable
    from tenuto.tools.decorator import tool
    from tenuto.tools.python.function import FunctionTool
    from tenuto.wrapping.agent import WrappedAgent, agent

__all__ = [
    "Accepts",
    "Approval",
    "Attempt",
    "AuditEntry",
    "Backfill",
    "Barrier",
    "Bulk",
    "BulkPlan",
    "BulkReport",
    "CallTotal",
    "CancelPlan",
    "Check",
    "Checkpoint",
    "Code",
    "Deliveries",
    "Delivery",
    "Diagnosis",
    "Difference",
    "Discarded",
    "Effect",
    "EffectChange",
    "EffectStatus",
    "Erased",
    "ErrorInfo",
    "Event",
    "Fault",
    "File",
    "Files",
    "Filters",
    "Findings",
    "Firing",
    "Flow",
    "FlowError",
    "FunctionTool",
    "Hooks",
    "Inbox",
    "InvalidError",
    "LimitState",
    "NotFoundError",
    "NotPerformed",
    "Pause",
    "PlaceWait",
    "PlannedCall",
    "PlannedCompensation",
    "PlannedEffect",
    "PlannedRun",
    "Played",
    "PlayedCall",
    "PlayedStep",
    "Post",
    "PostContent",
    "PostOutcome",
    "Problem",
    "Pruned",
    "RefusedError",
    "RefusedRun",
    "Release",
    "ReplayEstimate",
    "ReplayReport",
    "ReplaySummary",
    "ReplayedRun",
    "Request",
    "RestorePlan",
    "RetryPlan",
    "Role",
    "Run",
    "RunHandle",
    "Score",
    "ScoreSummary",
    "Settings",
    "Spend",
    "SpendRow",
    "StandingEffect",
    "Status",
    "Step",
    "StepPage",
    "StoreError",
    "Stuck",
    "Tenuto",
    "TenutoError",
    "Thread",
    "ThreadCall",
    "ThreadMessage",
    "ThreadRun",
    "Threads",
    "Token",
    "Tokens",
    "Tool",
    "ToolContext",
    "TouchedEffect",
    "Transcript",
    "TriedTrigger",
    "Trigger",
    "Triggers",
    "Unavailable",
    "Upkeep",
    "Usage",
    "Vote",
    "WhyNot",
    "WrappedAgent",
    "agent",
    "load_flow",
    "tool",
]

# Each name is imported on first use, so that `tenuto --help` pays for none of them.
_HOMES = {
    "api.app": "Tenuto",
    "api.operating.deliveries": "Deliveries",
    "domain.people.access": "Barrier WhyNot Role Token",
    "domain.views.console": "Inbox",
    "domain.views.reports.deliveries": "Delivery",
    "domain.views.reports.diagnosis": "Check Diagnosis",
    "api.files": "Files",
    "api.hooks.posts": "Hooks",
    "domain.views.posts": "Post PostContent PostOutcome TriedTrigger",
    "domain.schemas.files": "Accepts",
    "domain.events": "Event",
    "domain.files": "File",
    "domain.views.operations": "Checkpoint Release RestorePlan Stuck TouchedEffect Transcript",
    "domain.people.requests": "Request Vote",
    "api.operating.bulk": "Bulk Filters",
    "domain.views.reading": "StepPage",
    "domain.views.recovery": "BulkPlan BulkReport CallTotal PlannedCall PlannedRun RefusedRun RetryPlan",
    "domain.views.reports.audit": "AuditEntry",
    "domain.views.places": "PlaceWait",
    "domain.views.runs": "Attempt Pause Run Step",
    "domain.config.settings": "Settings",
    "domain.statuses": "Status",
    "domain.views.effects": "CancelPlan Effect EffectStatus PlannedCompensation PlannedEffect",
    "domain.views.reports.erasing": "Erased",
    "domain.views.reports.upkeep": "Discarded Findings Problem Pruned StandingEffect",
    "domain.usage": "Usage",
    "flows.flow": "Flow load_flow",
    "api.handle": "RunHandle",
    "api.threads": "Threads",
    "api.triggers.operating": "Triggers",
    "domain.views.triggers": "Backfill Firing Trigger",
    "domain.views.reports.limits": "LimitState",
    "domain.views.replay": "Difference EffectChange Played PlayedCall PlayedStep "
    "ReplayedRun ReplayEstimate ReplayReport ReplaySummary Score ScoreSummary",
    "domain.views.reports.spend": "Spend SpendRow",
    "domain.views.threads": "Thread ThreadCall ThreadMessage ThreadRun",
    "api.tokens": "Tokens",
    "tools.approval.options": "Approval",
    "tools.base": "NotPerformed Tool ToolContext Unavailable",
    "tools.decorator": "tool",
    "tools.python.function": "FunctionTool",
    "api.operating.upkeep": "Upkeep",
    "wrapping.agent": "WrappedAgent agent",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'tenuto' has no attribute {name!r}")
        home = next((home for home, names in _HOMES.items() if name in names.split()), "domain.errors")
        return getattr(import_module(f"tenuto.{home}"), name)
