"""Validating values against JSON Schema."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

import jsonschema_rs

from tenuto.domain.data.masking import masked, secret_paths, without_secrets
from tenuto.domain.data.values import Json, JsonObject, encode, has_only_builtins, map_floats, readable
from tenuto.domain.errors import WrongValue
from tenuto.domain.schemas.files import RULE, FileRule, asks_for_files, with_file_rules

_MOST_PROBLEMS = 20
_UNQUOTED = "\0value\0"  # Stands for the value in a validator's message.
_LONGEST_PROBLEM = 300
_NOT_IN_OLDER_DRAFTS = ("uuid", "duration")
# The validator's message only names the format. A sample shows a person or a model what to write.
_SAMPLES = {
    "date": "2030-01-31",
    "time": "09:00:00Z",
    "date-time": "2030-01-31T09:00:00Z",
    "duration": "P1DT2H",
}


@lru_cache(maxsize=1024)
def _validator(schema_text: str, of_tool: bool = False, mask: str | None = None) -> jsonschema_rs.Validator:
    # Offline, or a `$ref` in a published flow could read the server's files.
    schema, options = json.loads(schema_text), dict[str, Any](offline=True, mask=mask)
    if asks_for_files(schema):
        schema, options["keywords"] = with_file_rules(schema), {RULE: FileRule}
    if of_tool:
        return jsonschema_rs.validator_for(schema, **options)
    formats = {name: _format(name).is_valid for name in _NOT_IN_OLDER_DRAFTS}
    return jsonschema_rs.validator_for(schema, formats, validate_formats=True, **options)


@cache
def _format(name: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for({"format": name}, validate_formats=True)


def schema_problem(schema: Json) -> str | None:
    """Why `schema` is not a usable JSON Schema, if it is not."""
    try:
        _validator(encode(schema))
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        return str(error).partition("\n")[0]
    return None


class Violation(NamedTuple):
    path: tuple[str | int, ...]  # In the value.
    message: str
    keywords: tuple[str | int, ...] = ()  # The path through the schema to the rule.
    missing: str | None = None  # The property, if the rule is `required`.


def violations(schema: JsonObject, value: Json, *, of_tool: bool = False) -> list[Violation]:
    """With `of_tool`, `format` is not checked, since a tool may accept more, such as a time with no zone."""
    try:
        errors = list(islice(_errors(schema, value, of_tool), _MOST_PROBLEMS))
    except UnicodeError:
        return [Violation((), "it holds text that is not valid Unicode (a lone surrogate)")]
    return [_violation(schema, value, error) for error in errors]


def wrong_values(schema: JsonObject, value: Json, *, of_tool: bool = False) -> list[WrongValue]:
    """The violations as a form shows them: each at the innermost field that it is about."""
    found = []
    with suppress(UnicodeError):
        for error in islice(_innermost(_errors(schema, value, of_tool)), _MOST_PROBLEMS):
            path, message, _, missing = _violation(schema, value, error)
            if missing is not None:
                path = (*path, missing)
            is_blank = error.kind.name in ("type", "enum") and error.instance in (None, "")
            found.append(WrongValue(path, "this needs a value" if missing or is_blank else message))
    return found


def _errors(schema: JsonObject, value: Json, of_tool: bool) -> Iterator[jsonschema_rs.ValidationError]:
    """If the value is wrong and has secrets, their messages leave it out, for `_violation` to fill in."""
    text, checked = encode(schema), _without_exact_floats(value)
    errors = _validator(text, of_tool).iter_errors(checked)
    if (first := next(errors, None)) is None:
        return errors
    if secret_paths(schema, value):
        return _validator(text, of_tool, _UNQUOTED).iter_errors(checked)
    return chain([first], errors)


def _innermost(errors: Iterable[jsonschema_rs.ValidationError]) -> Iterator[jsonschema_rs.ValidationError]:
    """Looks into a choice between one thing and null, which is how a model's optional field is written."""
    for error in errors:
        choices = [
            faults
            for faults in getattr(error.kind, "context", ())
            if not any(getattr(each.kind, "types", None) == ["null"] for each in faults[:1])
            or faults[0].instance_path != error.instance_path
        ]
        yield from _innermost(choices[0]) if len(choices) == 1 and choices[0] else [error]


def _violation(schema: JsonObject, value: Json, error: jsonschema_rs.ValidationError) -> Violation:
    message = error.message
    if _UNQUOTED in message:
        shown = masked(schema, value)
        for key in error.instance_path:
            shown = shown if isinstance(shown, str) else shown[key]  # It may lie inside a secret.
        message = message.replace(_UNQUOTED, readable(shown))
    message = without_secrets(schema, value, message)
    if len(message) > _LONGEST_PROBLEM:  # The value comes first and the reason last.
        message = f"{message[: _LONGEST_PROBLEM // 2]} ... {message[-_LONGEST_PROBLEM // 2 :]}"
    if sample := _SAMPLES.get(getattr(error.kind, "format", "")):
        message += f", such as {sample}"
    missing = getattr(error.kind, "property", None)
    return Violation(tuple(error.instance_path), message, tuple(error.evaluation_path), missing)


def _without_exact_floats(value: Json) -> Json:
    """Turns floats into Decimals, since the validator takes no subclass of float but keeps those digits."""
    return value if has_only_builtins(value) else map_floats(value, lambda each: Decimal(repr(each)))


def mismatches(schema: JsonObject, value: Json, *, of_tool: bool = False) -> list[str]:
    """A message for each violation, starting with the field's path."""
    return [
        f"{'.'.join(map(str, path))}: {message}" if path else message
        for path, message, *_ in violations(schema, value, of_tool=of_tool)
    ]
