"""Walking a value together with its JSON Schema, as to find its secrets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.schemas.subschemas import target_of

Path: TypeAlias = tuple[str | int, ...]


def find(schema: JsonObject, value: Json, wanted: Callable[[list[JsonObject], Json], bool]) -> Iterator[Path]:
    """The paths of the parts that `wanted` accepts.

    It gets each part with its schemas; a union has several.
    """
    return (path for path, part, schemas in _walk(schema, [schema], value, ()) if wanted(schemas, part))


def unknown_fields(schema: JsonObject, value: Json) -> set[Path]:
    """The paths of fields that their schema's `properties` lacks, where it allows no additional ones."""
    return {
        (*path, key)
        for path, part, schemas in _walk(schema, [schema], value, ())
        if isinstance(part, dict) and any("properties" in each for each in schemas)
        for key in part
        if not any(key in each.get("properties", ()) or each.get("additionalProperties") for each in schemas)
    }


def _walk(
    root: JsonObject, described: Iterable[Json], part: Json, path: Path
) -> Iterator[tuple[Path, Json, list[JsonObject]]]:
    if schemas := _alternatives(root, described):
        yield path, part, schemas
        if isinstance(part, dict | list):
            for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
                yield from _walk(root, (_inside(each, key) for each in schemas), inner, (*path, key))


def schemas_at(schema: JsonObject, path: Path) -> list[JsonObject]:
    """Those that describe a value's part at that path; a union has several."""
    found = _alternatives(schema, [schema])
    for key in path:
        found = _alternatives(schema, (_inside(each, key) for each in found))
    return found


def part_at(value: Json, path: Path) -> Json:
    for key in path:
        value = value[key]
    return value


def changed_at(value: Json, paths: Iterable[Sequence[str | int]], change: Callable[[Json], Json]) -> Json:
    """A copy of `value` with those parts changed. The rest is shared."""
    below: dict[str | int, list[Sequence[str | int]]] = {}
    for path in paths:
        if not path:
            return change(value)
        below.setdefault(path[0], []).append(path[1:])
    copy = value.copy() if below else value
    for key, inner in below.items():
        copy[key] = changed_at(value[key], inner, change)
    return copy


def _alternatives(root: JsonObject, schemas: Iterable[Json]) -> list[JsonObject]:
    found: dict[int, JsonObject] = {}
    pending = list(schemas)
    for schema in pending:
        if isinstance(schema, dict) and id(schema) not in found:
            found[id(schema)] = schema
            pending += [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ())]
            if isinstance(reference := schema.get("$ref"), str):
                pending.append(target_of(root, reference))
    return list(found.values())


def _inside(schema: JsonObject, key: str | int) -> Json:
    if isinstance(key, str):
        return schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    first = schema.get("prefixItems", ())
    return first[key] if key < len(first) else schema.get("items")
