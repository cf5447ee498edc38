"""Shapes: the checker's static types. A shape is a union of the forms that a value may take."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from tenuto.domain.data.values import Json
from tenuto.domain.files import KEY
from tenuto.domain.schemas.files import is_file_schema
from tenuto.domain.schemas.subschemas import target_of

_MOST_FORMS = 32
_DEEPEST_SCHEMA = 40
# With any of these, an object may have fields that `properties` does not list.
_OPENING_KEYWORDS = ("patternProperties", "if", "dependentSchemas", "dependencies", "unevaluatedProperties")
_TYPES = {type(None): "null", bool: "boolean", str: "string", list: "array", dict: "object"}
_WORDS = {"string": "text", "array": "a list", "object": "an object", "number": "a number", "null": "null"}


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    type: str  # A JSON type, with "number" for integers too, or "any".
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    # An array's items, or an object's unlisted fields. Empty if there can be none.
    rest: "Shape" = ()
    values: tuple[Json, ...] | None = None  # The only values allowed, if they are listed.
    # Inferred from a value in the flow, not declared by a schema. A guarded read of another field is allowed.
    inferred: bool = False


Shape: TypeAlias = tuple[Form, ...]

ANY: Shape = (Form("any"),)
NULL: Shape = (Form("null"),)
TEXT: Shape = (Form("string"),)
# Kinds of text, which are told apart by identity: a time with its offset, and a day.
TIME: Shape = (Form("string"),)
DATE: Shape = (Form("string"),)
NUMBER: Shape = (Form("number"),)
BOOLEAN: Shape = (Form("boolean"),)
FILE: Shape = (Form("object", {KEY: TEXT, "name": TEXT, "mediaType": TEXT, "size": NUMBER}),)
BY_TYPE: dict[str, Shape] = {
    **{shape[0].type: shape for shape in (ANY, NULL, TEXT, NUMBER, BOOLEAN)},
    "array": (Form("array", rest=ANY),),
    "object": (Form("object", rest=ANY),),
}


def type_of(value: Json) -> str:
    return _TYPES.get(type(value), "number")


def object_of(fields: Mapping[str, Shape], *, inferred: bool = False) -> Shape:
    return (Form("object", fields, inferred=inferred),)


def list_of(items: Shape) -> Shape:
    return (Form("array", rest=items or ANY),)


def one_of(values: Iterable[Json]) -> Shape:
    by_type: dict[str, list[Json]] = {}
    for value in values:
        by_type.setdefault(type_of(value), []).append(value)
    return tuple(replace(BY_TYPE[name][0], values=tuple(listed)) for name, listed in by_type.items()) or ANY


def union(shapes: Iterable[Shape]) -> Shape:
    forms = tuple(dict.fromkeys(form for shape in shapes for form in shape))
    return ANY if len(forms) > _MOST_FORMS or ANY[0] in forms else forms


def rearranged(shape: Shape) -> Shape:
    """The shape after slicing or reordering: the same types, without the list of allowed values."""
    return tuple(
        form if form.values is None and form not in TIME else replace(form, values=None) for form in shape
    )


def can_be(shape: Shape, *types: str) -> bool:
    return any(form.type == "any" or form.type in types for form in shape)


def field_of(shape: Shape, key: str | int) -> Shape:
    """The shape of that field or index. Empty if no form has it."""
    if shape is ANY or can_be(shape):
        return ANY
    if isinstance(key, int):
        return union(TEXT if form.type == "string" else form.rest for form in shape if form.type != "object")
    return union(form.fields.get(key, form.rest) for form in shape if form.type == "object")


def items_of(shape: Shape) -> Shape:
    """The shape of any one item of a list."""
    return field_of(shape, 0) or ANY


def values_of(shape: Shape) -> Shape:
    """The shape of any one of its fields or items."""
    if can_be(shape, "string"):
        return ANY
    return union(inner for form in shape for inner in (*form.fields.values(), form.rest)) or ANY


def in_words(shape: Shape) -> str:
    types = dict.fromkeys(form.type for form in shape if form.type != "null") or ["null"]
    return " or ".join(_WORDS.get(name, "true or false") for name in types)


def from_schema(schema: Json) -> Shape:
    """A construct that it does not understand becomes ANY, so that a valid flow is never refused."""
    return _SchemaReader(schema).read(schema, 0)


class _SchemaReader:
    def __init__(self, root: Json) -> None:
        self._root = root
        self._references: dict[str, Shape] = {}

    def read(self, schema: Json, depth: int) -> Shape:
        if not isinstance(schema, dict) or depth > _DEEPEST_SCHEMA or ("$id" in schema and depth):
            return ANY
        if isinstance(schema.get("enum"), list) or "const" in schema:
            return one_of([schema["const"]] if "const" in schema else schema["enum"])
        if is_file_schema(schema):
            return (*FILE, *NULL) if "null" in schema.get("type", ()) else FILE
        own = self._own(schema, depth + 1)
        parts = [self._reference(schema["$ref"], depth + 1)] if "$ref" in schema else []
        for keyword in ("allOf", "anyOf", "oneOf"):
            # A part that only adds a rule, such as `required`, says nothing of the fields that `own` lists.
            listed = [part for part in _listed(schema.get(keyword)) if not (own and _only_rules(part))]
            parts += [self.read(part, depth + 1) for part in listed]
        if parts and "properties" not in schema and "items" not in schema:
            return union(parts)
        return union([own or ANY, *parts])

    def _own(self, schema: dict[str, Json], depth: int) -> Shape:
        given = schema.get(
            "type", "object" if "properties" in schema else "array" if "items" in schema else []
        )
        shapes = []
        for name in [given] if isinstance(given, str) else _listed(given):
            if name == "object":
                shapes.append(self._object(schema, depth))
            elif name == "array" and "prefixItems" not in schema:
                shapes.append(list_of(self.read(schema.get("items"), depth)))
            elif name == "string" and schema.get("format") == "date":
                shapes.append(DATE)
            else:
                shapes.append(BY_TYPE.get("number" if name == "integer" else str(name), ANY))
        return union(shapes)

    def _object(self, schema: dict[str, Json], depth: int) -> Shape:
        properties = schema.get("properties")
        listed = properties if isinstance(properties, dict) else {}
        fields = {name: self.read(inner, depth) for name, inner in listed.items()}
        fields |= {str(name): ANY for name in _listed(schema.get("required")) if str(name) not in fields}
        others = schema.get("additionalProperties", not listed)
        if any(schema.get(keyword, False) is not False for keyword in _OPENING_KEYWORDS):
            others = True
        return (Form("object", fields, () if others is False else self.read(others, depth)),)

    def _reference(self, reference: Json, depth: int) -> Shape:
        if not isinstance(reference, str) or not reference.startswith("#/"):
            return ANY
        if reference not in self._references:
            self._references[reference] = ANY  # A recursive reference gets ANY.
            self._references[reference] = self.read(target_of(self._root, reference), depth)
        return self._references[reference]


def _listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def _only_rules(schema: Json) -> bool:
    telling = {
        "type",
        "properties",
        "$ref",
        "allOf",
        "anyOf",
        "oneOf",
        "additionalProperties",
        "enum",
        "const",
    }
    return isinstance(schema, dict) and not schema.keys() & {*telling, *_OPENING_KEYWORDS}
