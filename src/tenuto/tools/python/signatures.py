"""A Python function's parameters as JSON Schema, and JSON arguments as its Python values."""

import inspect
from collections.abc import Callable
from functools import cached_property, partial
from typing import Annotated, Any, Optional, Protocol, get_args

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    PydanticUserError,
    ValidationError,
    create_model,
)
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from tenuto.domain.data.masking import has_secrets, masked
from tenuto.domain.data.values import JsonObject, encode, plain
from tenuto.domain.errors import TenutoError, failure_text, field_problems
from tenuto.domain.schemas.fields import written_name
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import Arguments, WrongArguments, needs_run
from tenuto.tools.python.annotations import hint_of, is_context, is_framework_context
from tenuto.tools.python.docstrings import split_docstring
from tenuto.tools.python.json_schemas import ForModels, MarkingDecimals, result_schema, with_decimals_as_text
from tenuto.tools.python.shown_arguments import AS_THEY_ARE, shown


def open_parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    """The parameters that a caller may pass. Those that a `partial` has fixed stay hidden."""
    fixed = function.keywords if isinstance(function, partial) else {}
    return [each for each in inspect.signature(function).parameters.values() if each.name not in fixed]


def refusal(tool: str, error: BaseException) -> WrongArguments:
    """For whatever validation raises."""
    if isinstance(error, WrongArguments):
        return error
    if isinstance(error, ValidationError):
        names = {str(problem["loc"][0]) for problem in error.errors() if problem["loc"]}
        return WrongArguments(tool, field_problems(error, "arguments"), names)
    if isinstance(error, TenutoError):
        return WrongArguments(tool, [error.message])
    return WrongArguments(tool, [f"checking them raised {failure_text(error)}"])


class Parameters(Protocol):
    """What a Python tool takes, and how JSON becomes that."""

    spec: ToolSpec

    @property
    def python_names(self) -> set[str]: ...

    def convert(self, given: JsonObject) -> Arguments:
        """Raises WrongArguments."""


class Signature:
    def __init__(self, name: str, function: Callable[..., object]) -> None:
        """Raises TypeError for a function that cannot be called with JSON arguments."""
        # The model's fields get generated names, since a parameter may be called `json` or `_id` and a field
        # may not.
        self._names: dict[str, str] = {}
        self._name = name
        self._model = self._model_of(function)
        try:
            parameters = self._model.model_json_schema(schema_generator=ForModels)
        except PydanticUserError as error:
            raise self._not_json(error) from None
        del parameters["title"]
        documented = function.func if isinstance(function, partial) else function
        description, described = split_docstring(inspect.getdoc(documented) or "", parameters["properties"])
        for parameter, text in described.items():
            schema = parameters["properties"][parameter]
            schema["description"] = "\n".join(dict.fromkeys(filter(None, (text, schema.get("description")))))
        self.spec = ToolSpec(name, description, parameters, result_schema(name, result_hint(function)))

    @property
    def python_names(self) -> set[str]:
        return set(self._names.values())

    def convert(self, given: JsonObject) -> Arguments:
        """Raises WrongArguments."""
        try:
            model = self._validate(given)
            as_json = self._unconverted(model, given)
            if as_json is None:
                # `shown` consumes an Iterable, so it gets a second copy.
                spare = self._validate(given) if self._has_iterators else model
                as_json = masked(self.spec.parameters, plain(shown(spare, given), "what they become"))
        except (Exception, SystemExit) as error:
            raise refusal(self._name, error) from None
        values = {self._names[field]: value for field, value in vars(model).items()} | (
            model.model_extra or {}
        )
        return Arguments(given, as_json, values)

    def _unconverted(self, model: BaseModel, given: JsonObject) -> JsonObject | None:
        """The arguments as JSON, if each is a plain value that validation has left as it was."""
        if self._plain_names is None:
            return None
        found = dict(zip(self._plain_names, vars(model).values(), strict=True))
        return found if {*map(type, found.values())}.issubset(AS_THEY_ARE) and found == given else None

    @cached_property
    def _plain_names(self) -> list[str] | None:
        names = [written_name(self._model, field) for field in self._model.model_fields]
        return None if has_secrets(self.spec.parameters) else names

    def _validate(self, given: JsonObject) -> BaseModel:
        exact = with_decimals_as_text(self._decimals, given) if self._decimals else given
        try:
            return self._model.model_validate_json(encode(exact))
        except ValidationError as error:
            if [(problem["type"], problem["loc"]) for problem in error.errors()] != [("json_invalid", ())]:
                raise
        return self._model.model_validate(plain(exact, "it"))  # Its JSON reader refuses a lone surrogate.

    @cached_property
    def _core_schema(self) -> str:
        return str(self._model.__pydantic_core_schema__)

    @cached_property
    def _has_iterators(self) -> bool:
        return "'generator'" in self._core_schema

    @cached_property
    def _decimals(self) -> JsonObject | None:
        if "'decimal'" not in self._core_schema:
            return None
        return self._model.model_json_schema(schema_generator=MarkingDecimals)

    def _model_of(self, function: Callable[..., object]) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        config = ConfigDict(extra="forbid", allow_inf_nan=False)
        for index, parameter in enumerate(open_parameters(function)):
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.POSITIONAL_ONLY):
                raise TypeError(
                    f'tool "{self._name}" gets its arguments by name, so "{parameter.name}" never gets one'
                )
            if is_context(function, parameter):
                continue
            hint = self._hint(function, parameter)
            if is_framework_context(hint):
                raise needs_run(self._name, f'takes its framework\'s run context as "{parameter.name}"')
            if parameter.kind is parameter.VAR_KEYWORD:
                config["extra"] = "allow"
                if hint is not Any:
                    fields["__pydantic_extra__"] = dict[str, hint]  # type: ignore[valid-type]
            else:
                self._names[f"parameter_{index}"] = parameter.name
                fields[f"parameter_{index}"] = _field(parameter, hint)
        try:
            return create_model(self._name, __config__=config, **fields)
        except PydanticUserError as error:
            raise self._not_json(error) from None

    def _hint(self, function: Callable[..., object], parameter: inspect.Parameter) -> Any:
        try:
            return hint_of(function, parameter.annotation)
        except Exception as error:
            what = f'the type of "{parameter.name}" in tool "{self._name}"'
            advice = "define or import it at the top of the file, outside `if TYPE_CHECKING:`"
            raise TypeError(f"{what} cannot be read ({failure_text(error)}); {advice}") from None

    def _not_json(self, error: PydanticUserError) -> TypeError:
        reason = error.message.partition(". ")[0]
        return TypeError(f'the parameters of tool "{self._name}" must be JSON data: {reason}')


def _field(parameter: inspect.Parameter, hint: Any) -> tuple[Any, Any]:
    if parameter.default is None and type(None) not in get_args(hint):
        hint = Optional[hint]  # noqa: UP045  # `text: str = None` is common, and not every hint has `|`.
    default = PydanticUndefined if parameter.default is parameter.empty else parameter.default
    stated = [each for each in (*getattr(hint, "__metadata__", ()), default) if isinstance(each, FieldInfo)]
    aliases = [each.validation_alias for each in stated if isinstance(each.validation_alias, str)]
    # The schema shows the alias. The parameter's own name is accepted too, for flows of store format 1.
    names = AliasChoices(aliases[-1], parameter.name) if aliases else parameter.name
    if isinstance(default, FieldInfo):
        hint, default = Annotated[hint, default], PydanticUndefined
    return Annotated[hint, Field(validation_alias=names)], default


def result_hint(function: Callable[..., object]) -> Any:
    """The return type, or Any if it cannot be resolved. Only the checker needs it, so that is no error."""
    try:
        return hint_of(function, inspect.signature(function).return_annotation)
    except Exception:
        return Any
