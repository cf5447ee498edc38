"""What a remote agent is sent, and what a step makes of its reply."""

from collections.abc import Sequence
from contextlib import suppress

from tenuto.domain.data.values import Json, JsonObject, as_text, decode, encode, readable
from tenuto.domain.errors import Code
from tenuto.domain.files import file_schema
from tenuto.domain.limits import MAX_REMOTE_FILES_BYTES, MEGABYTE
from tenuto.domain.schemas.validation import mismatches
from tenuto.remote.numbers import unsafe_number
from tenuto.remote.report import Report
from tenuto.worker.interruptions import FinalError
from tenuto.worker.model_calls.structured_output import json_in

_TEXT = {"type": "string"}
_LINK = {"type": "object", "properties": {"url": _TEXT, "name": _TEXT, "mediaType": _TEXT}}
PARTS_SCHEMA: JsonObject = {
    "title": "A2A parts",
    "type": "object",
    "properties": {
        "text": _TEXT,
        "data": {"type": "array"},
        "files": {"type": "array", "items": file_schema()},
        "links": {"type": "array", "items": _LINK},
    },
    "required": ["text", "data", "files", "links"],
    "additionalProperties": False,
}


def content(agent: str, prompt: str, files: Sequence[JsonObject], takes_data: bool) -> JsonObject:
    """A prompt that is a JSON object goes as data, if the agent takes that. Raises FinalError."""
    if sum(each["size"] for each in files) > MAX_REMOTE_FILES_BYTES:
        limit = f"{MAX_REMOTE_FILES_BYTES // MEGABYTE} MB"
        raise FinalError(
            Code.VALUE_TOO_LARGE, f'the files for remote agent "{agent}" are over {limit} in all'
        )
    attached = {"files": [*files]} if files else {}
    if not isinstance(data := _parsed(prompt) if takes_data and prompt[:1] == "{" else None, dict):
        # Protobuf takes no lone surrogate.
        return {"text": prompt.encode(errors="replace").decode(), **attached}
    if number := unsafe_number(data):
        message = f'A2A would round the number {number} on its way to remote agent "{agent}"; pass it as text'
        raise FinalError(Code.INVALID_VALUE, message)
    return {"data": data, **attached}


def in_words(report: Report) -> str:
    """All its parts as one text."""
    links = (f"{each.get('name')}: {each.get('url')}" for each in report.links)
    return "\n\n".join(filter(None, [report.text, *map(as_text, [*report.data, *report.files]), *links]))


def output(report: Report, schema: JsonObject | None) -> tuple[str, str | None]:
    """The reply as the ledger keeps it, and why it does not fit the schema, if it does not."""
    if schema is None:
        return in_words(report), None
    if schema.get("title") == PARTS_SCHEMA["title"]:
        return encode({key: getattr(report, key) for key in PARTS_SCHEMA["required"]}), None
    if len(report.data) > 1:
        return "", f'it has {len(report.data)} data parts; take them with output = "parts"'
    value = report.data[0] if report.data else _parsed(json_in(report.text))
    if value is None and not report.data:
        return "", f"it has no data, and its text is not JSON: {readable(report.text[:200])}"
    problems = mismatches(schema, value)
    return encode(value), f"it does not fit output_schema: {'; '.join(problems)}" if problems else None


def _parsed(text: str) -> Json:
    with suppress(ValueError, RecursionError):
        encode(value := decode(text))  # NaN is no JSON.
        return value
    return None
