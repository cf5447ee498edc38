"""Python classes in place of a flow's schemas. Loading the flow replaces each with its JSON Schema."""

import re
from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any, TypeAlias, get_origin

from tenuto.domain.data.instances import is_model_class
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import TenutoError, failure_text
from tenuto.domain.schemas.classes import schema_of
from tenuto.flows.fields import CLASS_NAME
from tenuto.flows.reading.locations import Location, Report, actions, nearest
from tenuto.flows.reading.source import Source, quoted

# Imports a module or a .py file of the project. Raises TenutoError.
Importer: TypeAlias = Callable[[str], ModuleType]


class _Unusable(Exception):
    """Its arguments are the problem and the advice."""


class SchemaClasses:
    def __init__(self, importer: Importer, report: Report) -> None:
        self._importer = importer
        self._report = report
        self._given: dict[str, object] = {}  # The classes in a dict, by the text that stands for each.

    def as_data(self, flow: Mapping[str, Any]) -> object:
        """A copy of a flow that was given as a dict, with a text in place of each class."""
        try:
            root = Location(Source(""), (), _copied(flow))
        except RecursionError:  # It is refused as too deep when it is read.
            return flow
        for holder, key in _places(root):
            if isinstance(kind := holder[key].value, type) or get_origin(kind):
                self._given[text := f"class {id(kind)}"] = kind
                holder.value[key] = text
        return root.value

    def resolve(self, root: Location, *, may_import: bool, is_agent: bool = False) -> None:
        """Replaces each text in place of a schema. After a fault it leaves `{}`, so that checking goes on."""
        for holder, key in [(root, "outputSchema")] if is_agent else list(_places(root)):
            if (location := holder[key]).text is not None:
                try:
                    holder.value[key] = self._schema(location, self._class(location.value, may_import))
                except _Unusable as error:
                    self._report.add(location, *error.args)
                    holder.value[key] = {}

    def _class(self, text: str, may_import: bool) -> object:
        if text in self._given:
            return self._given[text]
        if not re.fullmatch(CLASS_NAME, text):
            advice = "write a JSON Schema as key: value pairs, or name a class as module:Class"
            raise _Unusable(f"{quoted(text)} is no schema and no class", advice)
        # Importing runs code. Whoever sends a flow over HTTP must not choose any.
        if not may_import:
            advice = "write its JSON Schema here or, in Python, give the class itself"
            raise _Unusable(f"{quoted(text)} names a class, and this flow was not read from a file", advice)
        entry, _, path = text.rpartition(":")
        try:
            found: object = self._importer(entry)
        except TenutoError as error:
            raise _Unusable(error.message, "modules are sought from the folder of tenuto.toml") from None
        for name in path.split("."):
            if not hasattr(found, name):
                known = [each for each, value in getattr(found, "__dict__", {}).items() if _is_own(value)]
                raise _Unusable(f"there is no class {quoted(path)} in {entry}", nearest(name, known))
            found = getattr(found, name)
        return found

    def _schema(self, location: Location, kind: Any) -> JsonObject:
        name = kind.__name__ if isinstance(kind, type) else str(kind) if get_origin(kind) else location.value
        if not is_model_class(kind):
            advice = "make it one; for a list or a union, subclass pydantic's RootModel"
            raise _Unusable(f"{quoted(name)} is no pydantic model and no dataclass", advice)
        try:
            schema, unchecked = schema_of(kind, is_reply=location.path[-1] == "outputSchema")
        except Exception as error:
            reason = re.split(r"\.\s|\n", failure_text(error))[0]
            advice = (
                "give each field a type that pydantic reads from JSON, and that exists when the program runs"
            )
            raise _Unusable(f"{name} has no JSON Schema: {reason}", advice) from None
        if unchecked:
            message = f"only the JSON Schema of {name} is checked, and not {', '.join(unchecked[:5])}"
            advice = "state each rule with Field(...), or pass the value to a tool that takes this class"
            self._report.extend([location.source.fault(location.path, message, advice, warning=True)])
        return schema


def _places(root: Location) -> Iterator[tuple[Location, str]]:
    """Each object of a flow that may hold a schema, with the key for it."""
    yield root, "inputSchema"
    yield from ((agent, "outputSchema") for agent in root["agents"].fields().values())
    yield from ((action["ask"], "form") for action in actions(root["definition"]))


def _copied(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _copied(inner) for key, inner in value.items()}
    return list(map(_copied, value)) if isinstance(value, list | tuple) else value


def _is_own(value: Any) -> bool:
    return is_model_class(value) and not value.__module__.startswith("pydantic.")
