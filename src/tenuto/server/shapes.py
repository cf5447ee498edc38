"""What the API answers, for the OpenAPI document. Only what has no view of its own is written out here."""

from typing import Annotated, Any

from pydantic import Field

from tenuto.domain.events import EventType
from tenuto.domain.people import access, requests
from tenuto.domain.views import console, effects, operations, recovery, runs, threads
from tenuto.domain.views.reports import audit, erasing
from tenuto.server.view_models import Shape, full_model_of, model_of, resolve_references

BulkPlan = model_of(recovery.BulkPlan)
BulkReport = model_of(recovery.BulkReport)
CancelPlan = model_of(effects.CancelPlan)
Caller = model_of(access.Caller)
AuditEntry = model_of(audit.AuditEntry)
Checkpoint = model_of(operations.Checkpoint)
Effect = model_of(effects.Effect)
Erased = model_of(erasing.Erased)
FoundRequest = model_of(console.FoundRequest)
Outline = model_of(console.Outline)
Pause = model_of(runs.Pause)
Release = model_of(operations.Release)
Request = model_of(requests.Request)
RestorePlan = model_of(operations.RestorePlan)
RetryPlan = model_of(recovery.RetryPlan)
Run = full_model_of(runs.Run, "Run")
RunSummary = model_of(runs.Run)
StuckRun = model_of(operations.Stuck)
Thread = model_of(threads.Thread)
ThreadRun = model_of(threads.ThreadRun)
Token = model_of(access.Token)
Transcript = model_of(operations.Transcript)
resolve_references()


class Fault(Shape):
    file: str
    line: int | None
    column: int | None
    severity: str
    message: str
    advice: str


class WrongValue(Shape):
    path: list[str | int] = Field(description="Inside the input, the form, or the answer's `data`.")
    message: str


class Problem(Shape):
    """An error, as RFC 9457 has it."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    faults: list[Fault] = Field([], description="With the code `invalid_flow`.")
    wrong_values: list[WrongValue] = Field([], description="If an input or an answer does not fit.")


class InboxRequest(Request):  # type: ignore[misc, valid-type]
    flow: str
    key: str | None


class RequestPage(Shape):
    items: list[InboxRequest]
    next: str | None
    total: int


class EffectCount(Shape):
    tool: str
    status: effects.EffectStatus
    count: int


class EffectPage(Shape):
    items: list[Effect]  # type: ignore[valid-type]
    next: str | None
    counts: dict[effects.EffectStatus, int]
    tools: list[EffectCount]


class AuditPage(Shape):
    items: list[AuditEntry]  # type: ignore[valid-type]
    next: str | None


class RunPage(Shape):
    items: list[RunSummary]  # type: ignore[valid-type]
    next: str | None


class ThreadPage(Shape):
    items: list[Thread]  # type: ignore[valid-type]
    next: str | None


class ThreadHistory(Thread):  # type: ignore[misc, valid-type]
    items: list[ThreadRun]  # type: ignore[valid-type]
    next: str | None


class Event(Shape):
    id: str
    run: str
    generation: int
    seq: int
    type: EventType
    at: Annotated[str, Field(json_schema_extra={"format": "date-time"})]
    step: str | None
    data: dict[str, Any]


class Published(Release):  # type: ignore[misc, valid-type]
    warnings: list[Fault]


class File(Shape):
    """It stands for the file anywhere in an input, an answer or a signal."""

    digest: str = Field(alias="$file", description="The SHA-256 of its bytes.")
    name: str
    media_type: str
    size: int


class Unpaused(Shape):
    lifted: Pause | None  # type: ignore[valid-type]


class Health(Shape):
    status: str


class SsoOffer(Shape):
    console: str | None
    """The address at which the console has single sign-on. Null if it has none."""


class SsoStart(Shape):
    url: str
    """Where to send the browser."""
    secret: str
    """To keep until it is back."""
