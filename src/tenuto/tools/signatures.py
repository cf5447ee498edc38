"""A Python function's parameters and result as JSON Schema, and JSON arguments as its Python values."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, Optional, get_args, get_type_hints

import docstring_parser
from pydantic import ConfigDict, Field, PydanticUserError, TypeAdapter, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from tenuto.domain.values import Json, JsonObject, encode
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import ToolContext, invalid_arguments


class _Untitled(GenerateJsonSchema):
    """A title that repeats the field's name only costs tokens."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def context_parameters(function: Callable[..., object]) -> list[str]:
    hints = get_type_hints(function)
    hints.pop("return", None)
    return [name for name, hint in hints.items() if hint in (ToolContext, ToolContext | None)]


class Signature:
    def __init__(self, name: str, function: Callable[..., object]) -> None:
        hidden = context_parameters(function)
        hints = get_type_hints(function, include_extras=True)
        doc = docstring_parser.parse(inspect.getdoc(function) or "")
        described = {parameter.arg_name: parameter.description for parameter in doc.params}
        # Fields go by made-up names, since a parameter may be called `json` or `_id` and a field may not.
        self._names: dict[str, str] = {}
        fields: dict[str, Any] = {}
        config = ConfigDict(extra="forbid", validate_default=True, allow_inf_nan=False)
        for index, parameter in enumerate(inspect.signature(function).parameters.values()):
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.POSITIONAL_ONLY):
                raise TypeError(
                    f'tool "{name}" gets its arguments by name, so "{parameter.name}" never gets one'
                )
            if parameter.kind is parameter.VAR_KEYWORD:
                config["extra"] = "allow"
            elif parameter.name not in hidden:
                field = f"parameter_{index}"
                self._names[field] = parameter.name
                fields[field] = _field(
                    parameter, hints.get(parameter.name, Any), described.get(parameter.name)
                )
        try:
            self._model = create_model(name, __config__=config, **fields)
            parameters = self._model.model_json_schema(schema_generator=_Untitled)
        except PydanticUserError as error:
            reason = error.message.partition(". ")[0]
            raise TypeError(f'the parameters of tool "{name}" must be JSON data: {reason}') from None
        del parameters["title"]
        self._has_sets = "uniqueItems" in str(parameters)
        self.spec = ToolSpec(name, (doc.description or "").strip(), parameters, _returns(hints))

    def normal_form(self, arguments: JsonObject) -> JsonObject:
        model = self._validate(arguments)
        normal: JsonObject = model.model_dump(mode="json", by_alias=True, round_trip=True)
        if self._has_sets:
            _sort_sets(model.model_dump(by_alias=True, round_trip=True), normal)
        return normal

    def python_values(self, arguments: JsonObject) -> dict[str, object]:
        model = self._validate(arguments)
        values = {self._names[field]: value for field, value in vars(model).items()}
        return values | model.model_extra if model.model_extra else values

    def _validate(self, arguments: JsonObject) -> Any:
        try:
            return self._model.model_validate(arguments)
        except ValidationError as error:
            problems = [
                f"{'.'.join(map(str, problem['loc'])) or 'arguments'}: {problem['msg']}"
                for problem in error.errors()
            ]
            raise invalid_arguments(self.spec.name, problems) from None


def _field(parameter: inspect.Parameter, hint: Any, description: str | None) -> tuple[Any, Any]:
    if parameter.default is None and type(None) not in get_args(hint):
        hint = Optional[hint]  # noqa: UP045  # `text: str = None` is common, and not every hint has `|`.
    notes = (
        Field(alias=parameter.name, description=description) if description else Field(alias=parameter.name)
    )
    return Annotated[hint, notes], ... if parameter.default is parameter.empty else parameter.default


def _sort_sets(value: object, as_json: Json) -> None:
    """A set's order differs between processes, and the same call must look the same after a crash."""
    if isinstance(value, set | frozenset):
        as_json.sort(key=encode)
    elif isinstance(value, dict | list | tuple):
        pairs = (value.values(), as_json.values()) if isinstance(value, dict) else (value, as_json)
        for inner, inner_json in zip(*pairs, strict=True):
            _sort_sets(inner, inner_json)


def _returns(hints: dict[str, Any]) -> JsonObject | None:
    try:
        adapter: TypeAdapter[Any] = TypeAdapter(hints.get("return", Any))
        return adapter.json_schema(mode="serialization", schema_generator=_Untitled) or None
    except PydanticUserError:
        return None
