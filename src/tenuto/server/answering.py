"""Answering and cancelling in a caller's name, under the same rules whichever protocol they came by."""

from tenuto.api.app import Tenuto
from tenuto.api.for_server.tasks import answer_once
from tenuto.api.handle import RunHandle
from tenuto.api.internals import Internals
from tenuto.control.commands.receipts import Receipt
from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code, RefusedError
from tenuto.domain.people.access import Caller, Role
from tenuto.domain.people.answering import refuse_if_barred
from tenuto.domain.people.requests import Answer, Request
from tenuto.domain.views.console import RequestStatus

TOO_LATE = (Code.ALREADY_ANSWERED, Code.RUN_ENDED, Code.REQUEST_STALE)


def dated_id(request: Request) -> str:
    """With its time, since a store that went back to a backup may give one id to another request."""
    return f"{request.id}@{request.at}"


async def answer_as(
    app: Tenuto,
    caller: Caller,
    run: str,
    request: str,
    value: Json,
    *,
    data: Json = None,
    comment: str | None = None,
    asked_at: str | None = None,
    receipt: Receipt | None = None,
) -> RunHandle:
    """`app` is the caller's, and the request is one of `run` or of its child runs."""
    requests, reads_runs = Internals(app).requests, caller.has(Role.VIEWER)
    handle = await app.handle(run) if reads_runs else None
    asked = (await requests.get(request, handle.id if handle else run)).request
    refuse_if_barred(caller, asked)
    if asked_at not in (None, asked.at):
        raise RefusedError(
            Code.REQUEST_STALE, f"request {request} is not the one that was shown; load it again"
        )
    handle = handle or await app.handle(asked.run)
    try:
        await answer_once(handle, caller, request, Answer(value, data, comment), receipt)
    except RefusedError:
        # The refusal for a withdrawn request says how its run stands.
        if not reads_runs and (await requests.get(request)).status is RequestStatus.WITHDRAWN:
            raise RefusedError(Code.ALREADY_ANSWERED, f"request {request} was withdrawn") from None
        raise
    return handle


async def cancel_as(caller: Caller, run: RunHandle) -> None:
    """A run that has ended needs no cancel, so that is no error."""
    try:
        await run.cancel(by=caller.person)
    except RefusedError as error:
        if error.code is not Code.RUN_ENDED:
            raise
