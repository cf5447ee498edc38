"""A run in the JSON of A2A: a task with its status, its history and its artifact."""

import base64
from urllib.parse import quote

from tenuto.api.files import Files
from tenuto.control.reading.tasks import Task
from tenuto.domain.data.values import Json, JsonObject, as_text, readable
from tenuto.domain.errors import NotFoundError
from tenuto.domain.events import Event
from tenuto.domain.files import KEY, flaw, well_formed
from tenuto.domain.limits import MEGABYTE
from tenuto.domain.people.requests import Request, RequestKind
from tenuto.domain.statuses import Status
from tenuto.server.answering import dated_id
from tenuto.server.protocols import defaults
from tenuto.server.protocols.contexts import Contexts
from tenuto.server.protocols.numbers import unroundable

WORKING, INPUT_REQUIRED = "TASK_STATE_WORKING", "TASK_STATE_INPUT_REQUIRED"
ENDED = {
    Status.SUCCEEDED: "TASK_STATE_COMPLETED",
    Status.CANCELLED: "TASK_STATE_CANCELED",
    Status.FAILED: "TASK_STATE_FAILED",
    Status.TIMED_OUT: "TASK_STATE_FAILED",
}
OUTPUT = "output"

_INLINE_BYTES = 4 * MEGABYTE


class Shapes:
    def __init__(self, contexts: Contexts, files: Files, address: str) -> None:
        self._contexts = contexts
        self._files = files
        self._address = address

    async def task(self, task: Task, history_length: int, *, with_artifacts: bool = True) -> JsonObject:
        status = self.status(task)
        history = [self.said(task, each) for each in task.said]
        if task.run.ended and "message" in status:  # A client shows the last message if there is no artifact.
            history.append(status["message"])
        artifact = await self.artifact(task) if with_artifacts else None
        return (
            {"id": task.run.id, "contextId": self._contexts.of(task.run), "status": status}
            | ({"artifacts": [artifact]} if artifact else {})
            | ({"history": history[-history_length:]} if history_length else {})
        )

    def ids(self, task: Task) -> JsonObject:
        return {"taskId": task.run.id, "contextId": self._contexts.of(task.run)}

    def status(self, task: Task) -> JsonObject:
        run = task.run
        state = ENDED.get(run.status, INPUT_REQUIRED if task.asks else WORKING)
        status: JsonObject = {"state": state, "timestamp": task.changed_at}
        if task.asks:
            requests = [each.to_json() for each in run.requests]
            questions = [_question(each, with_time=task.ids_may_repeat) for each in run.requests]
            parts = [{"text": "\n\n".join(questions)}, *self._links(run.id, requests)]
            message = self._message(task, run.requests[-1].id, parts)
            status["message"] = message | {"metadata": {"requests": unroundable(requests)}}
        elif run.behind or run.paused:
            text = f"It waits for task {run.behind} to end." if run.behind else "Its flow is paused."
            status["message"] = self._message(task, f"{run.id}-waiting", [{"text": text}])
        elif run.ended and (run.error or run.output is None):
            text = f"{run.error.code}: {run.error.message}" if run.error else f"The task has {run.status}."
            message = self._message(task, f"{run.id}-{run.last_seq}", [{"text": text}])
            status["message"] = message | {"metadata": {"code": str(run.error.code)} if run.error else {}}
        return status

    async def artifact(self, task: Task) -> JsonObject | None:
        """Its files come with it as far as there is room, and the rest as links."""
        run, room = task.run, _INLINE_BYTES
        if run.status is not Status.SUCCEEDED or run.output is None:
            return None
        parts = [_part(run.output)] if flaw(run.output) else []
        for described in _distinct_files(run.output):
            try:
                file = await self._files.get(run.id, described)
            except NotFoundError:  # A model or an expression made the description up.
                continue
            if file.size > room:
                parts += self._links(run.id, described)
            else:
                room -= file.size
                content = b"".join([piece async for piece in file.chunks()])
                parts.append({"raw": base64.b64encode(content).decode()} | _label(described))
        return {"artifactId": OUTPUT, "name": OUTPUT, "parts": parts or [_part(run.output)]}

    def said(self, task: Task, event: Event) -> JsonObject:
        field = {"RunCreated": "input", "InputReceived": "value", "InputRequested": "prompt"}.get(event.type)
        value = event.data.get(field or "text")
        message = self._message(task, event.id, [_part(value), *self._links(task.run.id, value)])
        return message | ({"role": "ROLE_USER"} if field in ("input", "value") else {})

    def _message(self, task: Task, message_id: str, parts: list[JsonObject]) -> JsonObject:
        return {"messageId": message_id, "role": "ROLE_AGENT", "parts": parts} | self.ids(task)

    def _links(self, run: str, value: Json) -> list[JsonObject]:
        files = f"{self._address}/api/v1/runs/{run}/files"
        return [
            {"url": f"{files}/{each[KEY]}?name={quote(each['name'], safe='')}"} | _label(each)
            for each in _distinct_files(value)
        ]


def _part(value: Json) -> JsonObject:
    if value is None or isinstance(value, str):
        return {"text": value or ""}
    return {"data": unroundable(value), "mediaType": "application/json"}


def _distinct_files(value: Json) -> list[JsonObject]:
    return [*{(each[KEY], each["name"]): each for each in well_formed(value)}.values()]


def _label(described: JsonObject) -> JsonObject:
    return {"filename": described["name"], "mediaType": described["mediaType"]}


def _question(request: Request, *, with_time: bool) -> str:
    """All that a client which shows only text needs, in order to answer."""
    lines, name = [request.prompt.rstrip()], dated_id(request) if with_time else request.id
    if tool := request.details.get("tool"):
        call = f"{tool}({readable(request.details.get('arguments'))})"
        lines += [] if call in request.prompt else [f"The call is {call}."]  # A prompt may cut it short.
    if request.approvals > 1:
        lines.append(f"It has {len(request.votes)} of {request.approvals} approvals.")
    if request.why_not:
        lines.append(f"You cannot answer {request.id}: {request.why_not.message}.")
    elif choices := ["yes", "no"] if request.kind == RequestKind.CONFIRM else request.choices:
        lines.append(f"Answer exactly {' or '.join(readable(f'{as_text(c)} {name}') for c in choices)}.")
    else:
        form = request.details.get("form")
        how = f"in JSON that fits {readable(defaults.as_required(form))}" if form else "in words"
        lines.append(f"Answer {how}, and end with {name}.")
    return "\n".join(lines)
