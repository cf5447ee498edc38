"""JSON Schema's keywords, and navigation between the parts of a schema."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import TypeAlias
from urllib.parse import unquote, urljoin

import jsonschema_rs

from tenuto.domain.data.values import Json

SchemaPath: TypeAlias = tuple[str | int, ...]

# Keywords whose value is a schema or a list of them, and those whose value maps names to schemas.
_HOLDING = (
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "contentSchema"),
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
)
_NAMING = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")
KEYWORDS = frozenset({
    *_HOLDING, *_NAMING,
    "$schema", "$id", "id", "$ref", "$anchor", "$dynamicRef", "$dynamicAnchor", "$recursiveRef",
    "$recursiveAnchor", "$vocabulary", "$comment", "title", "description", "default", "examples",
    "deprecated", "readOnly", "writeOnly", "type", "enum", "const", "format", "contentEncoding",
    "contentMediaType", "multipleOf", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
    "minLength", "maxLength", "pattern", "minItems", "maxItems", "uniqueItems", "minContains",
    "maxContains", "minProperties", "maxProperties", "required", "dependentRequired", "accept",
})  # fmt: skip
FORMATS = frozenset({*jsonschema_rs.known_formats(jsonschema_rs.Draft202012), "file"})
_BASE = "https://schema.invalid/"  # Never fetched. Relative ids need a base address.


def subschemas(schema: Json, path: SchemaPath = ()) -> Iterator[SchemaPath]:
    """The path of each subschema that is an object, starting with the schema itself."""
    if not isinstance(schema, dict):
        return
    yield path
    for keyword, held in schema.items():
        if keyword in _NAMING and isinstance(held, dict):
            for name, inner in held.items():
                yield from subschemas(inner, (*path, keyword, name))
        elif keyword in _HOLDING and isinstance(held, list):
            for index, inner in enumerate(held):
                yield from subschemas(inner, (*path, keyword, index))
        elif keyword in _HOLDING:
            yield from subschemas(held, (*path, keyword))


def pointer(path: SchemaPath) -> str:
    return "#" + "".join(f"/{str(part).replace('~', '~0').replace('/', '~1')}" for part in path)


def target_of(root: Json, reference: str) -> Json:
    """The part that a `$ref` names, or None. Unlike `Subschemas`, it takes each address as it is written."""
    address, _, fragment = unquote(reference).partition("#")
    base = _part_with(root, "$id", address) if address else root
    if fragment and not fragment.startswith("/"):
        return _part_with(base, "$anchor", fragment)
    path = _pointed_at(base, fragment)
    return None if path is None else reduce(getitem, path, base)


def _part_with(schema: Json, keyword: str, value: str) -> Json:
    parts = (reduce(getitem, path, schema) for path in subschemas(schema))
    return next((part for part in parts if part.get(keyword) == value), None)


def _pointed_at(value: Json, json_pointer: str) -> SchemaPath | None:
    path: SchemaPath = ()
    try:
        for part in json_pointer.split("/")[1:]:
            name = part.replace("~1", "/").replace("~0", "~")
            path = (*path, int(name) if isinstance(value, list) else name)
            value = value[path[-1]]
    except (LookupError, TypeError, ValueError):
        return None
    return path


class Subschemas:
    """The parts of a valid schema, by path. The validator's own resolver gives values but no paths."""

    def __init__(self, schema: Json) -> None:
        self._root = schema
        self._named: dict[tuple[str, str], SchemaPath] = {}  # By address and anchor.
        for path in subschemas(schema):
            part, address = self[path], self._address(path)
            self._named.setdefault((address, ""), path)
            for anchor in (part.get("$anchor"), str(part.get("$id", "")).partition("#")[2]):
                if anchor and isinstance(anchor, str):
                    self._named[address, anchor] = path

    def __getitem__(self, path: SchemaPath) -> Json:
        return reduce(getitem, path, self._root)

    def referred_to(self, path: SchemaPath) -> SchemaPath | None:
        """Where the `$ref` of that part leads. None if it leads outside, as to a meta-schema."""
        other, _, fragment = str(self[path]["$ref"]).partition("#")
        address, fragment = _joined(self._address(path), other), unquote(fragment)
        if not fragment.startswith("/"):
            return self._named.get((address, fragment))
        start = self._named.get((address, ""))
        below = None if start is None else _pointed_at(self[start], fragment)
        return None if start is None or below is None else (*start, *below)

    def _address(self, path: SchemaPath) -> str:
        address = _BASE
        for length in range(len(path) + 1):
            part = self[path[:length]]
            if isinstance(part, dict) and isinstance(part.get("$id"), str):
                address = _joined(address, part["$id"].partition("#")[0])
        return address


def _joined(address: str, other: str) -> str:
    try:
        return urljoin(address, other)
    except ValueError:
        return other
