"""A tool's result or exception as JSON, from which the framework gets the same again."""

import json
import sys
from contextlib import suppress
from functools import reduce

import agent_framework as maf
from agent_framework.exceptions import UserInputRequiredException

from tenuto.adapters.maf.wrapped.messages import without_objects
from tenuto.domain.data.values import Json

_CONTENTS = "$contents"


def parsed(result: object) -> list[maf.Content]:
    """As the framework does for a tool that has no parser."""
    try:
        return maf.FunctionTool.parse_result(result)
    except Exception:
        return [maf.Content.from_text(str(result))]


def to_json(result: object) -> Json:
    """Plain text stays text, and an object an object, since a person or a flow may read it."""
    items = maf.Content.from_function_result("", result=result).items or []
    if len(items) != 1 or items[0].type != "text" or items[0].additional_properties or items[0].annotations:
        return {_CONTENTS: without_objects([each.to_dict() for each in items])}
    text = items[0].text or ""
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        if isinstance(value, dict) and _CONTENTS not in value and json.dumps(value, allow_nan=False) == text:
            return value
    return text


def contents_from(result: Json) -> list[maf.Content]:
    if isinstance(result, dict) and result.keys() == {_CONTENTS}:
        return [maf.Content.from_dict(each) for each in json.loads(json.dumps(result[_CONTENTS]))]
    return maf.FunctionTool.parse_result(result)


def told(error: Exception) -> str | None:
    if isinstance(error, maf.MiddlewareFailure | UserInputRequiredException):  # These end the agent's run.
        return None
    return f"{type(error).__module__}:{type(error).__qualname__}: {error}"


def exception_from(recorded: str) -> Exception:
    """With the same text, and the same class if that can be found, so that a middleware catches it alike."""
    name, _, text = recorded.partition(": ")
    module, _, path = name.partition(":")
    members = {"__str__": lambda _: text, "__init__": Exception.__init__}
    with suppress(Exception):
        kind = reduce(getattr, path.split("."), sys.modules[module])
        if isinstance(kind, type) and issubclass(kind, Exception):
            error: Exception = type(kind.__name__, (kind,), members)(text)
            return error
    return Exception(text)
