"""A request as an interrupt, and a payload as its answer. Nothing is an answer by default."""

from ag_ui import core

from tenuto.domain.data.values import Json, JsonObject, as_text
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.people.requests import Answer, Request, RequestKind
from tenuto.domain.schemas.validation import mismatches
from tenuto.server.answering import dated_id
from tenuto.server.protocols import defaults
from tenuto.server.protocols.numbers import as_meant, unroundable

_REASONS: dict[str, str] = {RequestKind.TOOL_APPROVAL: "tool_call", RequestKind.CONFIRM: "confirmation"}
_DATA: dict[str, JsonObject] = {
    RequestKind.UNKNOWN_OUTCOME: {"description": "With `done`: the call's result."},
    RequestKind.BUDGET: {"type": "object", "description": "With `raise`: the new tokens or costUsd."},
}


def interrupt(request: Request, call: str | None) -> core.Interrupt:
    return core.Interrupt(
        id=dated_id(request),
        reason=_REASONS.get(request.kind, "input_required"),
        message=request.prompt,
        tool_call_id=call,
        response_schema=_schema(request, request.details.get("parameters") or {}),
        metadata={"request": unroundable(request.to_json())},
    )


def answer_of(request: Request, payload: Json) -> Answer:
    """The commit checks a form and edited arguments, as it does for any answer."""
    if payload is None:
        raise InvalidError(Code.INVALID_ANSWER, "a resolved interrupt needs a payload")
    if request.kind == RequestKind.FORM:
        value = as_meant(payload, request.details["form"])
        defaults.require_none_used(request.details["form"], value)
        return Answer(value)
    if problems := mismatches(_schema(request, {}), payload):
        raise InvalidError(Code.INVALID_ANSWER, f"the payload does not fit: {'; '.join(problems)}")
    comment = payload.get("comment")
    if request.kind == RequestKind.CONFIRM:
        return Answer(payload["approved"], None, comment)
    if request.kind == RequestKind.TOOL_APPROVAL:
        if not payload["approved"]:
            return Answer("deny", None, comment)
        return Answer("approve", as_meant(payload.get("editedArgs"), request.details["parameters"]), comment)
    return Answer(_chosen(request, payload["value"]), as_meant(payload.get("data"), None), comment)


def _schema(request: Request, parameters: JsonObject) -> JsonObject:
    if request.kind == RequestKind.FORM:
        return defaults.as_required(request.details["form"])
    fields: JsonObject
    if request.kind in _REASONS:
        fields = {"approved": {"type": "boolean"}}
    else:
        fields = {"value": {"enum": unroundable(request.choices)} if request.choices else {"type": "string"}}
    required = list(fields)
    if request.kind == RequestKind.TOOL_APPROVAL:
        fields["editedArgs"] = {"type": "object"} | {k: v for k, v in parameters.items() if k != "$defs"}
    elif request.kind in _DATA:
        fields["data"] = _DATA[request.kind]
    fields["comment"] = {"type": "string"}
    schema = {"type": "object", "properties": fields, "required": required, "additionalProperties": False}
    # A reference starts from the top of the schema.
    return schema | ({"$defs": parameters["$defs"]} if "$defs" in parameters else {})


def _chosen(request: Request, value: Json) -> Json:
    """A client writes the choice 5.0 as 5."""
    choices = request.choices or []
    if as_text(value) in map(as_text, choices):
        return value
    return next((each for each in choices if each == value and not isinstance(each, bool)), value)
