"""An instance of a pydantic model or a dataclass as the JSON from which its class would make it."""

import dataclasses
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel, RootModel, TypeAdapter, ValidationError

from tenuto.domain.data.arguments import same_arguments
from tenuto.domain.data.conversion import json_data
from tenuto.domain.data.values import Json, encode
from tenuto.domain.errors import Code, TenutoError, failure_text, field_problems
from tenuto.domain.schemas.fields import written_name


def is_model_class(kind: object) -> bool:
    return isinstance(kind, type) and (issubclass(kind, BaseModel) or dataclasses.is_dataclass(kind))


def with_instances_written(value: Any) -> object:
    """`value` with each instance in it as JSON. Raises TenutoError for one that no JSON stands for.

    A plain dump will not do: it masks secrets, and has other aliases and fields than the class takes.
    """
    if isinstance(value, dict):
        return {key: with_instances_written(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(with_instances_written, value))
    if not is_model_class(type(value)):
        return value
    # A validator that turns euros into cents would do so a second time in a tool that takes this class.
    problem = "its validators would change its values again"
    try:
        adapter, held = TypeAdapter(type(value)), as_written(value)
        for candidate in _candidates(adapter, value, held):
            try:
                if same_arguments(
                    as_written(adapter.validate_python(candidate, strict=False, by_name=True)), held
                ):
                    return candidate
            except ValidationError as error:
                problem = field_problems(error, "it")[0]
    except Exception as error:  # Its own serializers and validators may raise anything.
        problem = failure_text(error)
    message = f"this {type(value).__name__} cannot be written as JSON that its class reads back ({problem})"
    raise TenutoError(Code.INVALID_VALUE, f"{message}; correct it, or pass a dict")


def _candidates(adapter: TypeAdapter[Any], value: object, held: Json) -> Iterator[Json]:
    yield held
    for without_defaults in (False, True):  # A default need not be valid, as in `text: str = None`.
        dumped = adapter.dump_python(
            value, by_alias=False, exclude_defaults=without_defaults, round_trip=True, warnings=False
        )
        yield as_written(with_written_names(dumped, value))


def as_written(value: Any) -> Json:
    """What the object holds, under the names that a caller writes, with secrets in the clear."""
    if hasattr(type(value), "get_secret_value"):
        return as_written(value.get_secret_value())
    if isinstance(value, RootModel):
        return as_written(value.root)
    if is_model_class(kind := type(value)):
        fields = {written_name(kind, name): getattr(value, name) for name in _field_names(kind)}
        value = fields | (getattr(value, "__pydantic_extra__", None) or {})
    if isinstance(value, Mapping):
        return json_data({key: as_written(inner) for key, inner in value.items()})
    if isinstance(value, set | frozenset):  # Sorted, since a repeated run key must bring the same input.
        return sorted(map(as_written, value), key=encode)
    return list(map(as_written, value)) if isinstance(value, list | tuple | deque) else json_data(value)


def with_written_names(dumped: Any, source: Any) -> Any:
    """A dump of `source` by field name, with each field under the name that a caller writes."""
    if isinstance(source, RootModel):
        return with_written_names(dumped, source.root)
    if isinstance(dumped, dict) and is_model_class(type(source)):
        return {
            written_name(type(source), name): with_written_names(inner, getattr(source, name, None))
            for name, inner in dumped.items()
        }
    if isinstance(dumped, dict) and isinstance(source, dict):
        return {key: with_written_names(inner, source.get(key)) for key, inner in dumped.items()}
    if isinstance(dumped, list | tuple) and isinstance(source, list | tuple) and len(dumped) == len(source):
        return list(map(with_written_names, dumped, source))
    return dumped


def _field_names(kind: type[Any]) -> list[str]:
    if issubclass(kind, BaseModel):
        return list(kind.model_fields)
    return [each.name for each in dataclasses.fields(kind) if each.init]
