"""Checking a business key: its format against the tool's parameters, and its value in each call."""

from tenuto.domain.data.business_keys import KeyFormat
from tenuto.domain.data.masking import has_secrets, secret_paths
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import suggest
from tenuto.domain.limits import MAX_KEY_CHARS
from tenuto.domain.schemas.subschemas import target_of
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import WrongArguments


def checked_format(text: str, spec: ToolSpec) -> KeyFormat:
    """Raises ValueError."""
    try:
        key = KeyFormat(text)
        for field in key.fields:
            _check_field(field, spec.parameters)
    except ValueError as error:
        raise ValueError(f'the key "{text}" of tool "{spec.name}" is wrong: {error}') from None
    return key


def require_key(key: KeyFormat, tool: str, arguments: JsonObject) -> None:
    # All calls with an empty field would share one key, and only the first would be made.
    if empty := key.empty_fields(arguments):
        raise WrongArguments(tool, [f"{empty[0]}: is part of the key, so it cannot be empty"])
    if len(key.fill(arguments)) > MAX_KEY_CHARS:
        raise WrongArguments(tool, [f"its key is longer than {MAX_KEY_CHARS} characters"])


def _check_field(field: str, parameters: JsonObject) -> None:
    if has_secrets(parameters) and secret_paths(parameters, _holding(field)):
        raise ValueError(f'"{field}" is a secret, and a key is shown to people; use another parameter')
    schema = parameters
    for name in field.split("."):
        if "$ref" in schema:
            schema = target_of(parameters, schema["$ref"]) or {}
        if schema.get("type", "object") != "object":
            raise ValueError(f'"{field}" looks inside a value that is no object')
        if "properties" not in schema:
            return
        if name not in schema["properties"]:
            raise ValueError(f'there is no "{name}"; {suggest(name, schema["properties"])}')
        schema = schema["properties"][name]


def _holding(field: str) -> Json:
    """Arguments that have only this field."""
    name, dot, rest = field.partition(".")
    return {name: _holding(rest) if dot else ""}
