"""Whether OpenAI's strict mode takes a schema as it is. A schema is never changed to fit."""

from tenuto.domain.values import Json, JsonObject

# Only keywords that every model with a strict mode takes. The gateway checks the reply either way.
_KEYWORDS = frozenset(
    {
        "type",
        "title",
        "description",
        "enum",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "anyOf",
    }
)
_DEEPEST = 5


def is_strict(schema: JsonObject) -> bool:
    return schema.get("type") == "object" and "anyOf" not in schema and _fits(schema, 0)


def _fits(schema: Json, depth: int) -> bool:
    if not isinstance(schema, dict) or depth > _DEEPEST or not _KEYWORDS.issuperset(schema):
        return False
    if "anyOf" in schema:
        return all(_fits(choice, depth + 1) for choice in schema["anyOf"])
    if "type" not in schema:
        return False
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if "array" in types and not _fits(schema.get("items"), depth + 1):
        return False
    if "object" not in types:
        return True
    properties = schema.get("properties", {})
    return (
        schema.get("additionalProperties") is False
        and set(schema.get("required", ())) == set(properties)
        and all(_fits(inner, depth + 1) for inner in properties.values())
    )
