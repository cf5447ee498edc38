"""Between our messages and reports, and the SDK's protobuf types."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from a2a.types import Message, Part, Role, Task, TaskState
from google.protobuf.json_format import MessageToDict, ParseDict

from tenuto.domain import remote_tasks as states
from tenuto.domain.data.values import Json, JsonObject, decode, digest, storable
from tenuto.domain.errors import InvalidError, TenutoError
from tenuto.domain.file_labels import label, tidy_name
from tenuto.domain.files import File, current_scope, require_within
from tenuto.remote.numbers import unsafe_number, with_whole_numbers
from tenuto.remote.report import Report

_STATES = {
    TaskState.TASK_STATE_INPUT_REQUIRED: states.INPUT_REQUIRED,
    TaskState.TASK_STATE_AUTH_REQUIRED: states.AUTH_REQUIRED,
    TaskState.TASK_STATE_COMPLETED: states.COMPLETED,
    TaskState.TASK_STATE_FAILED: states.FAILED,
    TaskState.TASK_STATE_REJECTED: states.REJECTED,
    TaskState.TASK_STATE_CANCELED: states.CANCELED,
}


def message_of(message_id: str, said: JsonObject, files: Sequence[tuple[JsonObject, bytes]]) -> Message:
    """`said` are the arguments of a send or an answer."""
    attached, fields = [file for file, _ in files], {}
    # A field that holds only attached files leaves the data, and their parts name it.
    for key, value in said.get("data", {}).items():
        if (listed := value if isinstance(value, list) else [value]) and all(
            map(attached.__contains__, listed)
        ):
            fields[key] = listed
    rest = {key: value for key, value in said.get("data", {}).items() if key not in fields}
    parts = [ParseDict({"data": rest}, Part()) if "data" in said else Part(text=said["text"])]
    placed = [(file, {"field": key}) for key, listed in fields.items() for file in listed]
    others = [(file, None) for file in attached if all(file != each for each, _ in placed)]
    for file, metadata in (*placed, *others):
        raw = files[attached.index(file)][1]
        parts.append(Part(raw=raw, filename=file["name"], media_type=file["mediaType"], metadata=metadata))
    return Message(
        message_id=message_id,
        role=Role.ROLE_USER,
        parts=parts,
        task_id=said.get("task"),
        context_id=said.get("context"),
        metadata={"request": said["request"]} if "request" in said else None,
    )


def state_of(task: Task) -> str:
    return _STATES.get(task.status.state, states.WORKING)


def message_report(message: Message, body: bytes) -> Report:
    return _with_parts(Report(states.COMPLETED, context=message.context_id or None), [message.parts], body)


def task_report(task: Task, body: bytes) -> Report:
    """`body` is the response as it came. This never raises, since the task's id must not be lost."""
    report = Report(state_of(task), task.id, task.context_id or None)
    said = task.status.message
    if report.state == states.WORKING:
        return report
    if report.state == states.COMPLETED and task.artifacts:
        return _with_parts(report, [each.parts for each in task.artifacts], body)
    if report.state in states.ASKING:
        question = _question_in(said) if said.parts else None
        since = task.status.timestamp.ToJsonString() if task.status.HasField("timestamp") else None
        report = replace(report, question=question, since=since, request=_request_in(said))
    return _with_parts(report, [said.parts], body)


def _question_in(said: Message) -> str:
    """A digest of all that a person is shown, but for a link's query, which may be signed anew each time."""
    parts = [
        (each.text, each.data.SerializeToString(deterministic=True), each.raw, each.url.partition("?")[0])
        for each in said.parts
    ]
    return digest(ascii([said.message_id, parts]))[:16]


def _request_in(question: Message) -> str | None:
    """Tenuto's own server wants to know which of its requests an answer is for.

    The time tells it from another with that id, should that server go back to a backup.
    """
    with suppress(ValueError):
        match MessageToDict(question.metadata):
            case {"requests": [{"id": str(request), "at": str(at)}]}:
                return f"{request}@{at}"[:200]
    return None


def _with_parts(report: Report, groups: Sequence[Iterable[Part]], body: bytes) -> Report:
    parts = [part for group in groups for part in group]
    # A streaming agent appends each piece of one text as a part of its own.
    texts = ("".join(part.text for part in group) for group in groups)
    try:
        data = [MessageToDict(part.data) for part in parts if part.HasField("data")]
        # The SDK has rounded them by now, so they are judged as they were written.
        if data and (number := unsafe_number(data) or unsafe_number(_data_in(decode(body.decode())))):
            cure = "have it send such a number as text"
            return replace(
                report, fault=f"its data has the number {number}, which A2A may have rounded; {cure}"
            )
        whole = replace(
            report,
            text="\n\n".join(filter(None, texts)),
            data=with_whole_numbers(data),
            files=[_file(part).to_json() for part in parts if part.HasField("raw")],
            links=[_link(part) for part in parts if part.HasField("url")],
        )
        storable(whole.to_json(), "its reply")
    except TenutoError as error:
        return replace(report, fault=error.message)
    except (ValueError, RecursionError):
        return replace(report, fault="its data is not JSON")
    return whole


def _data_in(response: Json) -> list[Json]:
    found, pending = [], [response]
    while pending:
        if isinstance(each := pending.pop(), list):
            pending += each
        elif isinstance(each, dict):
            found += [each["data"]] if "data" in each else []
            pending += [inner for key, inner in each.items() if key not in ("data", "history", "metadata")]
    return found


def _label(name: str, media_type: str) -> tuple[str, str]:
    with suppress(InvalidError):
        return label(tidy_name(name), media_type or None)
    return label(tidy_name(name), None)


def _file(part: Part) -> File:
    file = File.from_bytes(part.raw, *_label(part.filename, part.media_type))
    require_within(current_scope().max_bytes, file.size, file.name)
    return file


def _link(part: Part) -> JsonObject:
    name, media_type = _label(part.filename or part.url.partition("?")[0], part.media_type)
    return {"url": part.url, "name": name, "mediaType": media_type}
