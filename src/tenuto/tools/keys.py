"""Business keys: a format such as `{ticket}` or `{order.id}/{line}`, filled from a call's arguments."""

import json
from string import Formatter

from tenuto.domain.errors import suggest
from tenuto.domain.limits import MAX_KEY_CHARS
from tenuto.domain.values import Json, JsonObject
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import invalid_arguments


class KeyFormat:
    def __init__(self, text: str, spec: ToolSpec) -> None:
        """Raises ValueError for a format that names no parameter or could give two things one key."""
        self._tool = spec.name
        self._literals, self._fields = [""], list[str]()
        try:
            for literal, field, format_spec, conversion in Formatter().parse(text):
                self._literals[-1] += literal
                if format_spec or conversion:
                    raise ValueError("write only a parameter's name between the braces")
                if field is not None:
                    _check_field(field, spec.parameters)
                    self._fields.append(field)
                    self._literals.append("")
            separators = self._literals[1:-1]
            if not self._fields:
                raise ValueError('it must name a parameter in braces, as in "{ticket}"')
            if not all(separators) or "\\" in "".join(separators):
                raise ValueError('put a separator such as "/" between its fields')
        except ValueError as error:
            raise ValueError(f'the key "{text}" of tool "{spec.name}" is wrong: {error}') from None
        # Or else ("a/b", "c") and ("a", "b/c") would be one effect.
        special = {"\\", *"".join(separators)} if separators else set()
        self._escapes = {ord(character): "\\" + character for character in special}

    def fill(self, arguments: JsonObject) -> str:
        key = self._literals[0]
        for field, literal in zip(self._fields, self._literals[1:], strict=True):
            key += self._text(field, arguments).translate(self._escapes) + literal
        if len(key) > MAX_KEY_CHARS:
            raise invalid_arguments(self._tool, [f"its key is longer than {MAX_KEY_CHARS} characters"])
        return key

    def _text(self, field: str, arguments: JsonObject) -> str:
        value: Json = arguments
        for name in field.split("."):
            value = value.get(name) if isinstance(value, dict) else None
        if value is None or value == "":  # All such calls would share a key, and only the first would act.
            raise invalid_arguments(self._tool, [f"{field}: is part of the key, so it cannot be empty"])
        return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def _check_field(field: str, parameters: JsonObject) -> None:
    schema = parameters
    for name in field.split("."):
        if "$ref" in schema:
            schema = parameters["$defs"][schema["$ref"].rpartition("/")[2]]
        if schema.get("type", "object") != "object":
            raise ValueError(f'"{field}" looks inside a value that is no object')
        if "properties" not in schema:
            return
        if name not in schema["properties"]:
            raise ValueError(f'there is no "{name}"; {suggest(name, schema["properties"])}')
        schema = schema["properties"][name]
