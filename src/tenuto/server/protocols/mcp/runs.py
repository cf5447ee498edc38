"""What one caller may do with the runs of exposed flows, whichever transport they came by."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from mcp.types import ElicitResult
from pydantic import ValidationError

from tenuto.api.app import Tenuto
from tenuto.api.for_server.exposed import Exposed, ExposedFlows
from tenuto.api.handle import RunHandle
from tenuto.api.internals import Internals
from tenuto.control.commands.start_guards import NO_GUARDS, StartGuards
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import Code, InvalidError, NoSuchRunError, NotFoundError, RefusedError
from tenuto.domain.limits import MAX_KEY_CHARS
from tenuto.domain.people.access import Caller, Role
from tenuto.domain.people.requests import Request
from tenuto.domain.views.console import RequestStatus
from tenuto.domain.views.runs import Run
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.server.access import require_role
from tenuto.server.answering import TOO_LATE, answer_as, cancel_as, dated_id
from tenuto.server.protocols.contexts import Contexts
from tenuto.server.protocols.mcp import forms, schemas
from tenuto.server.protocols.mcp.verbatim import unmarked
from tenuto.server.protocols.repeats import start_once

_MOST_FORMS = 20
_MOST_RESPONSES = 100


@dataclass(slots=True)
class Answered:
    """What the caller must be told of their answers."""

    left_open: list[str] = field(default_factory=list)
    too_late: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class CallersRuns:
    app: Tenuto
    """The caller's, which keeps to their flows and files."""
    caller: Caller
    closing: asyncio.Event
    identify: Callable[[], Awaitable[Caller | None]] | None = None
    """Looks at their token again."""

    @property
    def flows(self) -> ExposedFlows:
        return Internals(self.app).exposed("mcp")

    async def require_admitted(self) -> None:
        if self.identify and not await self.identify():
            raise RefusedError(Code.UNAUTHENTICATED, "the token has expired or was revoked")

    async def start(self, flow: Exposed, arguments: JsonObject, key: Json) -> RunHandle:
        """The key works beside the flow's `runKey`, so a new key cannot give one ticket a second run."""
        require_role(self.caller, Role.OPERATOR)
        if key is not None and not (isinstance(key, str) and 0 < len(key) <= MAX_KEY_CHARS):
            message = f"an idempotency key is a text of 1 to {MAX_KEY_CHARS} characters"
            raise InvalidError(Code.INVALID_INPUT, message)
        guards = Contexts("mcp", flow.plan, self.caller.person).guards(key) if key else NO_GUARDS

        async def start(guards: StartGuards) -> RunHandle:
            value = schemas.input_from(flow.plan, arguments)
            return await Internals(self.app).start(flow.pinned, value, None, None, None, guards)

        return await start_once(self.app, flow.plan, guards, arguments, start)

    async def find(self, run: str) -> tuple[RunHandle, Run]:
        """By its whole id. A run of a flow that is not exposed is missing like any other."""
        try:
            if len(run) == RUN_ID_LENGTH:
                found = await self.read(handle := await self.app.handle(run))
                if not found.parent and await self.flows.get(found.flow):
                    return handle, found
        except NotFoundError:
            pass
        raise NoSuchRunError(run)

    async def read(self, handle: RunHandle) -> Run:
        """Clients poll, so this folds the journal only if the overview leaves something out."""
        head = await Internals(self.app).parts(handle.id).overview()
        is_whole = not head.output_omitted and head.open_requests == len(head.run.requests)
        return head.run if is_whole else await handle.get()

    async def cancel(self, handle: RunHandle) -> None:
        require_role(self.caller, Role.OPERATOR)
        await cancel_as(self.caller, handle)

    async def answer(self, run: str, responses: Mapping[str, object]) -> Answered:
        """Records each form that the person accepted. To decline a form is no answer to its request."""
        if len(responses) > _MOST_RESPONSES:
            raise InvalidError(Code.INVALID_INPUT, f"send at most {_MOST_RESPONSES} responses at once")
        outcome = Answered()
        for key, response in responses.items():
            request, _, asked_at = key.partition("@")
            try:
                await self._answer(run, request, asked_at, response, outcome)
            except NotFoundError:
                continue  # MCP has a server ignore a key that it does not know.
            except (InvalidError, RefusedError) as error:
                if error.code in TOO_LATE:
                    outcome.too_late.append(f"The answer did not count: {error.message}.")
                else:
                    outcome.left_open.append(f"The answer to request {request} was refused: {error.message}.")
        return outcome

    async def _answer(self, run: str, request: str, at: str, response: object, outcome: Answered) -> None:
        found = await Internals(self.app).requests.get(request, run)
        if not self.caller.has(Role.APPROVER):
            raise RefusedError(Code.FORBIDDEN, f"the role {self.caller.role} answers no requests")
        if not forms.can_be_asked(found.request):
            raise RefusedError(Code.FORBIDDEN, "it asks for a secret or a file, so answer it in the console")
        try:
            result = ElicitResult.model_validate(response)
        except ValidationError:
            raise InvalidError(Code.INVALID_ANSWER, "it is not the result of an elicitation") from None
        if result.action == "accept":
            given = forms.answer_from(found.request, unmarked(result.content or {}))
            more: dict[str, Json] = {"data": given.data, "comment": given.comment, "asked_at": at}
            await answer_as(self.app, self.caller, run, request, given.value, **more)
        elif found.status is RequestStatus.OPEN:
            outcome.left_open.append(f"Request {request} was not answered, and stays open.")


def to_ask(run: Run) -> dict[str, Request]:
    """The first requests that the caller may answer in a form, by key."""
    theirs = (each for each in run.requests if each.may_answer and forms.can_be_asked(each))
    return {dated_id(each): each for each in islice(theirs, _MOST_FORMS)}
