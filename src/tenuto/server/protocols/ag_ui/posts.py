"""What a client's post asks for. Of its messages, only a last one from the user is ever read."""

from dataclasses import dataclass

from ag_ui import core
from fastapi import Request
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from tenuto.api.inputs import checked_json
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import Code, InvalidError
from tenuto.server.protocols.ag_ui.transcript import is_ours
from tenuto.server.protocols.parts import Attachment, PartError, Parts, json_in

_SPEAKERS = ("user", "assistant", "tool")


@dataclass(frozen=True, slots=True)
class Post:
    thread_id: str
    run_id: str
    shown: list[str]  # The ids of the client's messages, in its order.
    message: core.UserMessage | None
    resume: list[core.ResumeEntry]
    data: Json  # What joins the message in the flow's input.
    waits: bool
    cancels: str | None

    def parts(self, message: core.UserMessage) -> Parts:
        content = message.content
        if isinstance(content, str):
            return Parts.of([content], self.data, [])
        texts = [each.text for each in content if isinstance(each, core.TextPart)]
        files = [_attachment(e.source, e.metadata) for e in content if not isinstance(e, core.TextPart)]
        return Parts.of(texts, self.data, files)


async def read(request: Request) -> Post:
    if "json" not in request.headers.get("content-type", "").partition(";")[0].lower():
        raise HTTPException(415, "send the header Content-Type: application/json")
    try:
        given = core.RunAgentInput.model_validate(json_in((await request.body()).decode()))
    except ValidationError as error:
        first = error.errors()[0]
        what = (
            f"{'.'.join(map(str, first['loc']))[:200]}: {first['msg'][:200]}" if first["loc"] else "send JSON"
        )
        raise InvalidError(Code.INVALID_INPUT, f"the body is no RunAgentInput; {what}") from None
    except UnicodeDecodeError:
        raise HTTPException(400, "the body is not JSON") from None
    options: JsonObject = given.forwarded_props if isinstance(given.forwarded_props, dict) else {}
    waits, cancels = options.get("wait", False), options.get("cancelRun")
    if not (isinstance(waits, bool) and isinstance(cancels, str | None)):
        raise InvalidError(
            Code.INVALID_INPUT, "in forwardedProps, wait is true or false, and cancelRun an id"
        )
    last = next((each for each in reversed(given.messages) if each.role in _SPEAKERS), None)
    message = last if isinstance(last, core.UserMessage) and not is_ours(last.id) else None
    if message and not message.id:
        raise InvalidError(Code.INVALID_INPUT, "give each message an id of its own")
    shown, data = [each.id for each in given.messages], checked_json(options.get("input"), "the input")
    return Post(given.thread_id, given.run_id, shown, message, given.resume or [], data, waits, cancels)


def _attachment(source: object, metadata: Json) -> Attachment:
    if not isinstance(source, core.DataSource):
        raise PartError('this agent fetches nothing; send the file\'s bytes, in a source of the type "data"')
    labels: JsonObject = metadata if isinstance(metadata, dict) else {}
    name = labels.get("filename")
    return Attachment.read(
        source.value, name if isinstance(name, str) else None, source.mime_type, labels.get("field")
    )
