"""The types of the keys in a flow file, each with the advice for a wrong value."""

import re
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)
from pydantic_core import PydanticCustomError

from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.schedules import MAX_WAITING_TIMES, cron_problem
from tenuto.domain.schemas.validation import schema_problem
from tenuto.domain.times import parse_duration
from tenuto.flows.expressions.parsing import is_template

FLOW_NAME = r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}"
AGENT_NAME = r"[A-Za-z0-9_-]{1,48}"
CLASS_NAME = r"([^\s:]+|[^\x00-\x1f:]+\.py):[^\s:]+"  # module:Class, or file.py:Class.
_LARGEST_COUNT = 10**15
_T = TypeVar("_T")


def refuse(problem: str, advice: str) -> PydanticCustomError:
    return PydanticCustomError("advised", "{problem}", {"problem": problem, "advice": advice})


def _not_empty(value: Json) -> Json:
    if value is None:
        raise refuse("has no value", "give it one, or remove the key")
    return value


def _matching(pattern: str, advice: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise refuse("is not a usable name", advice)
        return text

    return check


def _either(*types: type, wanted: str) -> AfterValidator:
    def check(value: Json) -> Json:
        if type(value) not in types:
            raise refuse(f"must be {wanted}", "if it is an expression, quote it as a whole")
        return value

    return AfterValidator(check)


def _duration(value: Json) -> int:
    try:
        return parse_duration(value)
    except ValueError as error:
        raise refuse("cannot be read", str(error)) from None


def _above_zero(ms: int) -> int:
    if not ms:
        raise refuse("must be longer than 0", "give at least 1ms, or remove the key")
    return ms


def _usable_schema(schema: JsonObject) -> JsonObject:
    if problem := schema_problem(schema):
        raise refuse(
            f"is not a valid JSON Schema: {problem[:300]}", "correct it; $ref may point only inside it"
        )
    return schema


def _or_expression(value: Json, validate: ValidatorFunctionWrapHandler) -> Json:
    return value if isinstance(value, str) and is_template(value) else validate(value)


def _typed(*types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": list(types)})


# A key that may be left out, but not left empty: `if:` with nothing after it is a mistake.
Omittable: TypeAlias = Annotated[_T | None, BeforeValidator(_not_empty)]
Identifier = Annotated[
    str, AfterValidator(_matching(r"[A-Za-z0-9_]{1,64}", "use up to 64 letters, digits and _"))
]
one_line = _matching(r"[^\x00-\x1f\ud800-\udfff]{1,200}", "use one short line")
Word = Annotated[str, AfterValidator(one_line)]
FlowName = Annotated[str, AfterValidator(_matching(FLOW_NAME, "use up to 64 letters, digits, _ and -"))]
AgentName = Annotated[str, AfterValidator(_matching(AGENT_NAME, "use up to 48 letters, digits, _ and -"))]
Duration = Annotated[
    int,
    BeforeValidator(_duration),
    PlainSerializer(lambda ms: f"{ms}ms", return_type=str),
    _typed("string", "number"),
]
TimeLimit = Annotated[Duration, AfterValidator(_above_zero)]
Count = Annotated[int, Field(ge=1, le=_LARGEST_COUNT)]
Condition = Annotated[Any, _either(str, bool, wanted="a condition"), _typed("string", "boolean")]
Items = Annotated[Any, _either(str, list, wanted="a list or an expression"), _typed("string", "array")]
Wait = Annotated[Any, _either(str, int, float, wanted="a duration or a time"), _typed("string", "number")]
_AS_WRITTEN = PlainSerializer(lambda value: value)  # One expression may stand in place of a list.
_Addressee = Annotated[Word, WrapValidator(_or_expression)]
_AnyAddressees = list[_Addressee]
_SomeAddressees = Annotated[_AnyAddressees, Field(min_length=1)]
Addressees = Annotated[
    _AnyAddressees, WrapValidator(_or_expression, json_schema_input_type=_AnyAddressees | str), _AS_WRITTEN
]
SomeAddressees = Annotated[
    _SomeAddressees, WrapValidator(_or_expression, json_schema_input_type=_SomeAddressees | str), _AS_WRITTEN
]
# A file may name a class instead, which the loader has replaced by now.
Schema = Annotated[
    dict[str, Any],
    AfterValidator(_usable_schema),
    WithJsonSchema({"anyOf": [{"type": "object"}, {"type": "string", "pattern": f"^{CLASS_NAME}$"}]}),
]


def _fixed_name(name: str) -> str:
    if is_template(name) or not name.strip():
        raise refuse("must be a fixed name", "name a person or a group, with no expression")
    return name


FixedNames = Annotated[list[Annotated[Word, AfterValidator(_fixed_name)]], Field(min_length=1)]


def _usable_cron(expression: str) -> str:
    if problem := cron_problem(expression):
        raise refuse(*problem)
    return expression


def _whole_seconds(ms: int) -> int:
    if not ms or ms % 1000:
        raise refuse("must be a whole number of seconds", "give at least 1s")
    return ms


def _count_or_duration(value: Json) -> Json:
    if isinstance(value, str) and re.fullmatch(r"\d.*[dhms]", value):
        _duration(value)
    elif type(value) is not int or not 0 <= value <= MAX_WAITING_TIMES:
        advice = f"give how many missed times to run, up to {MAX_WAITING_TIMES}, or how far back, as in 6h"
        raise refuse("must be a count or a duration", advice)
    return value


CronText = Annotated[str, AfterValidator(_usable_cron)]
Interval = Annotated[Duration, AfterValidator(_whole_seconds)]
CatchUp = Annotated[Any, AfterValidator(_count_or_duration), _typed("integer", "string")]
