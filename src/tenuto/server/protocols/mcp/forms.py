"""A request as an elicitation, whose form is flat, and the filled form as an answer."""

from tenuto.domain.data.masking import has_secrets, secret_paths
from tenuto.domain.data.values import Json, JsonObject, as_text
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.people.requests import Answer, Request, RequestKind
from tenuto.domain.schemas.files import asks_for_files, file_fields
from tenuto.domain.schemas.subschemas import subschemas
from tenuto.domain.schemas.walk import part_at, schemas_at
from tenuto.server.protocols import defaults
from tenuto.server.protocols.numbers import as_meant, unroundable
from tenuto.server.protocols.parts import json_in

_ANSWER = "answer"
_BOUNDS = {
    "string": ("minLength", "maxLength"),
    "number": ("minimum", "maximum"),
    "integer": ("minimum", "maximum"),
    "boolean": (),
}
_FORMATS = ("date", "date-time", "email", "uri")
_COMMENT = {"comment": {"type": "string", "title": "Comment"}}
_RESULT = {"result": {"type": "string", "title": "If it was done: its result, as JSON"}}
_LIMITS = {
    "tokens": {"type": "integer", "title": "New limit of tokens"},
    "costUsd": {"type": "number", "title": "New limit in USD"},
}


def can_be_asked(request: Request) -> bool:
    """MCP forbids asking for a secret in a form, and has no field for a file."""
    form = request.details.get("form") or {}
    if has_secrets(form) and any(secret_paths(part_at(form, path), "") for path in subschemas(form)):
        return False
    if not _has_fields(form):
        return not asks_for_files(form)
    return set(file_fields(form)).isdisjoint(form.get("required", ()))


def elicitation(request: Request) -> JsonObject:
    """No decision has a default, so a client that fills in defaults by itself decides nothing."""
    fields, required = _fields(request)
    schema = {"type": "object", "properties": fields, "required": required}
    return {"mode": "form", "message": _message(request), "requestedSchema": schema}


def answer_from(request: Request, filled: JsonObject) -> Answer:
    """Raises InvalidError. Whether the answer fits the request is checked as it is recorded."""
    fields, required = _fields(request)
    # It might be a condition, or a misspelling.
    if unknown := [name for name in filled if name not in fields]:
        raise InvalidError(Code.INVALID_ANSWER, f"the form has no field {unknown[0][:80]!r}")
    given = {name: as_meant(each, fields[name]) for name, each in filled.items() if each is not None}
    if missing := [name for name in required if name not in given]:
        raise InvalidError(Code.INVALID_ANSWER, f'the answer lacks "{missing[0]}"')
    if request.kind == RequestKind.FORM:
        value = _form_value(request.details["form"], given)
        defaults.require_none_used(request.details["form"], value)
        return Answer(value)
    value, data = given[required[0]], None
    if request.kind == RequestKind.BUDGET and value == "raise":
        data = {name: given[name] for name in _LIMITS if name in given}
    elif value == "done" and given.get("result"):
        data = _from_json("result", given["result"])
    return Answer(value, data, as_text(given.get("comment", "")) or None)


def _message(request: Request) -> str:
    """A prompt cuts long arguments short, and nobody should approve what they were not shown."""
    lines = [request.prompt]
    for name in ("arguments", "earlier", "plan"):
        if request.details.get(name) is not None and (text := as_text(request.details[name])) not in lines[0]:
            lines.append(f"{name}: {text}")
    if request.run_input is not None:
        lines.append(f"It is asked at {request.path}, for the input {as_text(request.run_input)}")
    if request.approvals > 1:
        lines.append(f"It has {len(request.votes)} of the {request.approvals} approvals that it needs.")
    return "\n\n".join(lines)


def _fields(request: Request) -> tuple[JsonObject, list[str]]:
    match request.kind:
        case RequestKind.TEXT:
            return {_ANSWER: {"type": "string", "title": "Answer"}}, [_ANSWER]
        case RequestKind.CONFIRM:
            return {"confirm": {"type": "boolean", "title": "Confirm"}} | _COMMENT, ["confirm"]
        case RequestKind.FORM:
            form = request.details["form"]
            fields = {name: _flat(parts) or _as_json(parts) for name, parts in _parts(form).items()}
            needed = (
                [*form.get("required", ()), *defaults.of_fields(form)] if _has_fields(form) else [_ANSWER]
            )
            return fields, [name for name in dict.fromkeys(needed) if name in fields]
    more: JsonObject = _RESULT if request.kind == RequestKind.UNKNOWN_OUTCOME else {}
    if request.kind == RequestKind.BUDGET:
        more = {
            name: field for name, field in _LIMITS.items() if request.details["limits"].get(name) is not None
        }
    choice = {"type": "string", "title": "Answer", "enum": list(map(as_text, request.choices or ()))}
    return {_ANSWER: choice} | more | _COMMENT, [_ANSWER]


def _has_fields(form: JsonObject) -> bool:
    return bool(form.get("properties"))


def _parts(form: JsonObject) -> dict[str, list[JsonObject]]:
    """The schemas of each field. A form that has no fields is asked as one."""
    if not _has_fields(form):
        return {_ANSWER: schemas_at(form, ())}
    files = file_fields(form)
    return {name: schemas_at(form, (name,)) for name in form["properties"] if name not in files}


def _flat(parts: list[JsonObject]) -> JsonObject | None:
    """None unless MCP has such a field."""
    typed = [each for each in parts if each.get("type") != "null" and ("type" in each or "enum" in each)]
    if len(typed) != 1:
        return None
    stated, words = typed[0] | parts[0], ("title", "description")
    choices, kind = stated.get("enum", ()), stated.get("type", "string")
    if isinstance(kind, list) and len(others := [each for each in kind if each != "null"]) == 1:
        [kind] = others
    if not isinstance(kind, str) or kind not in _BOUNDS or not all(isinstance(each, str) for each in choices):
        return None
    is_decision = choices or kind == "boolean"
    would_round = unroundable(stated.get("default")) != stated.get("default")
    prefilled = [] if is_decision or would_round else ["default"]
    kept = (*words, *prefilled, *(["enum"] if choices else _BOUNDS[kind]))
    field = {"type": kind} | {key: stated[key] for key in kept if stated.get(key) is not None}
    return field | ({"format": stated["format"]} if stated.get("format") in _FORMATS else {})


def _as_json(parts: list[JsonObject]) -> JsonObject:
    about = next((f"{each['description']}\n" for each in parts if each.get("description")), "")
    shapes = [each for each in parts if "type" in each or "enum" in each]
    return {"type": "string", "description": f"{about}In JSON. {' or '.join(map(as_text, shapes))}".strip()}


def _form_value(form: JsonObject, given: JsonObject) -> Json:
    value = {}
    for name, parts in _parts(form).items():
        if name in given and _flat(parts):
            value[name] = given[name]
        elif given.get(name, "") != "":
            value[name] = _from_json(name, given[name])
    return value if _has_fields(form) else value.get(_ANSWER)


def _from_json(name: str, typed: Json) -> Json:
    if not isinstance(typed, str):
        return typed
    if (value := json_in(typed)) is None and typed.strip() != "null":
        raise InvalidError(Code.INVALID_ANSWER, f'write "{name}" in JSON')
    return value
