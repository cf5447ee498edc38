"""Reading a run in parts, each of a bounded size however large the run is."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from tenuto.api.for_server.reading import RunParts
from tenuto.control.reading.steps import STEP_STATUSES
from tenuto.control.reading.windows import Wanted
from tenuto.domain.views import reading
from tenuto.server import shapes
from tenuto.server.access import AppInternals, Guarded
from tenuto.server.parameters import LARGEST_SEQ, Cursor, Handle, Limit
from tenuto.server.replies import Reply
from tenuto.server.view_models import Shape, model_of

router = APIRouter(prefix="/runs/{id}", tags=["runs"], route_class=Guarded)

_STEP = Query(
    max_length=4000, pattern="^[ -~]+$", description="A step's path or id. It includes those inside."
)


class _JournalRange(Shape):
    unchanged: list[int]
    earlier: int | None
    later: int | None
    last_seq: int


class JournalPage(_JournalRange):
    items: list[shapes.Event]


class ConversationPage(_JournalRange):
    items: list[model_of(reading.Said)]  # type: ignore[valid-type]


class TimelinePage(_JournalRange):
    items: list[model_of(reading.TimelineRow)]  # type: ignore[valid-type]


async def _parts(internals: AppInternals, run: Handle) -> RunParts:
    return internals.parts(run.id)


def _seq(description: str) -> object:
    return Query(ge=0, le=LARGEST_SEQ, description=description)


async def _wanted(
    before: Annotated[int | None, _seq("The `earlier` of the page after.")] = None,
    after: Annotated[int | None, _seq("The `later` of the page before, or 0 for the first page.")] = None,
    step: Annotated[str | None, _STEP] = None,
    since: Annotated[
        int, _seq("A `lastSeq`. Items that are as they were then go in `unchanged`, by seq.")
    ] = 0,
    limit: Limit = 100,
) -> Wanted:
    return Wanted(limit, before, after, step, since)


Parts = Annotated[RunParts, Depends(_parts)]
Range = Annotated[Wanted, Depends(_wanted)]


@router.get("/overview", response_model=model_of(reading.RunOverview))
async def get_overview(parts: Parts) -> Reply:
    """The run without its steps, and with the 50 oldest of its open requests."""
    return Reply((await parts.overview()).to_json())


@router.get("/progress", response_model=model_of(reading.Progress))
async def get_progress(parts: Parts) -> Reply:
    """How far each step of the flow has got, and the signals that the run takes."""
    return Reply((await parts.progress()).to_json())


@router.get("/steps", response_model=model_of(reading.StepPage))
async def list_steps(
    run: Handle,
    status: Annotated[str | None, Query(json_schema_extra={"enum": [*STEP_STATUSES]})] = None,
    step: Annotated[str | None, _STEP] = None,
    limit: Limit = 100,
    cursor: Cursor = None,
) -> Reply:
    """Its steps, items and passes, in the order in which they began."""
    return Reply((await run.steps(status, step=step, limit=limit, after=cursor)).to_json())


@router.get("/journal", response_model=JournalPage)
async def get_journal(parts: Parts, wanted: Range) -> Reply:
    """A page of its events, without `TextDelta`. By default it is the newest page."""
    return Reply(await parts.journal(wanted))


@router.get("/conversation", response_model=ConversationPage)
async def get_conversation(parts: Parts, wanted: Range) -> Reply:
    """A page of its prompts, replies, tool calls with their results, requests and answers."""
    return Reply(await parts.conversation(wanted))


@router.get("/timeline", response_model=TimelinePage)
async def get_timeline(parts: Parts, wanted: Range) -> Reply:
    """A page of its steps' tries, with when each queued, ran and waited."""
    return Reply(await parts.timeline(wanted))
