"""The filters on text and numbers that could outgrow the budget, or that Jinja has only with its runtime."""

import json
import math
import re
from collections.abc import Callable

from jinja2 import filters as jinja

from tenuto.domain.values import Json, as_text
from tenuto.flows.expressions.budget import SETUP_WORK, Budget, EvaluationError, require_room
from tenuto.flows.expressions.operators import is_number

_PLACEHOLDER = re.compile(r"%(?:%|[-+ 0#]{0,5}\d{0,3}(?:\.\d{1,2})?[sdfeEgGxXo])")
_WIDEST_PLACEHOLDER = 1000


def replace(budget: Budget, value: str, old: Json, new: Json, count: Json = -1) -> str:
    old, new = as_text(old), as_text(new)
    found = value.count(old)
    require_room(len(value) + (found if count < 0 else min(found, count)) * (len(new) - len(old)))
    return value.replace(old, new, count)


def trim(budget: Budget, value: str, chars: Json = None) -> str:
    budget.spend(len(value) * len(chars or "") // 1024)
    return value.strip(chars)


def truncate(
    budget: Budget,
    value: str,
    length: Json = 255,
    killwords: Json = False,
    end: Json = "...",
    leeway: Json = 5,
) -> str:
    if len(value) <= length + leeway:
        return value
    kept = value[: max(length - len(end), 0)]
    return (kept if killwords else kept.rsplit(" ", 1)[0]) + as_text(end)


def indent(budget: Budget, value: str, width: Json = 4, first: Json = False, blank: Json = False) -> str:
    lines = len(value.splitlines()) + 1
    budget.spend(lines)
    require_room((len(width) if isinstance(width, str) else width) * lines)
    return jinja.do_indent(value, width, first, blank)


def by_word(function: Callable[[str], Json]) -> Callable[..., Json]:
    def charged(budget: Budget, value: str) -> Json:
        budget.spend(2 * len(value))
        return function(value)

    return charged


def fill(budget: Budget, value: str, *args: Json) -> str:
    if "%" in _PLACEHOLDER.sub("", value):
        raise EvaluationError("the filter format takes placeholders such as %s, %5d and %.2f")
    require_room(len(args) * _WIDEST_PLACEHOLDER)
    return value % tuple(arg if is_number(arg) else as_text(arg) for arg in args)


def tojson(budget: Budget, value: Json, indent: Json = None) -> str:
    budget.spend(SETUP_WORK)
    if indent is None:
        return json.dumps(value, ensure_ascii=False)
    if type(indent) is not int or not 0 <= indent <= 16:
        raise EvaluationError("the indent of tojson is a whole number up to 16")
    parts, size = [], 0
    for part in json.JSONEncoder(ensure_ascii=False, indent=indent).iterencode(value):
        budget.spend(4)
        size = require_room(size + len(part))
        parts.append(part)
    return "".join(parts)


def rounded(budget: Budget, value: Json, precision: Json = 0, method: Json = "common") -> Json:
    if type(precision) is not int or abs(precision) > 20 or method not in ("common", "ceil", "floor"):
        raise EvaluationError("round takes up to 20 digits, and the method common, ceil or floor")
    return jinja.do_round(value, precision, method)


def converted(convert: Callable[[Json], Json], zero: Json) -> Callable[..., Json]:
    def attempt(budget: Budget, value: Json, default: Json = zero) -> Json:
        try:
            return convert(value) if math.isfinite(float(value)) else default
        except (TypeError, ValueError):
            return default

    return attempt
