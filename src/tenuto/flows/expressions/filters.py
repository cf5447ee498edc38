"""The filters. They follow Jinja's, but take and give only JSON data, and none can outgrow the budget."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from jinja2 import filters as jinja

from tenuto.domain.errors import suggest
from tenuto.domain.values import Json, as_text, fingerprint, plain
from tenuto.flows.expressions.budget import (
    CALL_WORK,
    Budget,
    EvaluationError,
    MissingError,
    kind_of,
    require_room,
)
from tenuto.flows.expressions.operators import PRESENCE_TESTS, TESTS, field, is_number, number, text_of
from tenuto.flows.source import quoted

_PLACEHOLDER = re.compile(r"%(?:%|[-+ 0#]{0,5}\d{0,3}(?:\.\d{1,2})?[sdfeEgGxXo])")
_WIDEST_PLACEHOLDER = 1000
_TEXT, _LIST, _NUMBER, _OBJECT = (str,), (list,), (int, float), (dict,)
_KIND_NAMES: dict[type, str] = {str: "text", list: "a list", int: "a number", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Filter:
    function: Callable[..., Json]  # Called with the budget, the value and the arguments.
    takes: tuple[type, ...] = ()  # Empty for any value.
    # For the checker: a JSON type, "same" as it took, an "item" of what it took, or "any".
    gives: str = "any"
    scans: bool = True  # Whether its work grows with the value.


def apply(budget: Budget, name: str, value: Json, /, *args: Json, **named: Json) -> Json:
    known = FILTERS.get(name)
    if not known:
        raise EvaluationError(f"there is no filter {quoted(name)}; {suggest(name[:80], FILTERS)}")
    if known.takes is _TEXT and is_number(value):
        value = as_text(value)
    if known.takes and type(value) not in known.takes:
        wanted = " or ".join(_KIND_NAMES[each] for each in known.takes if each in _KIND_NAMES)
        raise EvaluationError(f"the filter {name} needs {wanted}, and got {kind_of(value)}")
    budget.spend(CALL_WORK)
    if known.scans:
        budget.weigh([value, *args, *named.values()] if args or named else value)
        budget.spend(CALL_WORK * len(value) if type(value) is list else 0)
    try:
        result = known.function(budget, value, *args, **named)
    except (TypeError, ValueError, ArithmeticError, RecursionError) as error:
        reason = str(error)[:200].replace("NoneType", "null")
        raise EvaluationError(f"the filter {name} cannot work with these values: {reason}") from None
    if is_number(result):
        return number(result)
    return budget.bounded(result) if known.scans else result


def _attribute(budget: Budget, item: Json, path: Json) -> Json:
    if path is not None:
        for part in as_text(path).split("."):
            budget.spend(2 + len(part) // 16)
            item = field(item, int(part) if part.isdecimal() and type(item) is list else part, "an item")
    return item


def _sort_key(budget: Budget, case_sensitive: Json, attribute: Json) -> Callable[[Json], Json]:
    def key(item: Json) -> Json:
        value = _attribute(budget, item, attribute)
        return value.lower() if isinstance(value, str) and not case_sensitive else value

    return key


def _default(budget: Budget, value: Json, default_value: Json = "", boolean: Json = False) -> Json:
    return default_value if value is None or (boolean and not value) else value


def _end(index: int) -> Callable[..., Json]:
    return lambda budget, value: field(value, index, "the value")


def _extreme(choose: Callable[..., Json]) -> Callable[..., Json]:
    def extreme(budget: Budget, value: Json, case_sensitive: Json = False, attribute: Json = None) -> Json:
        if not value:
            raise MissingError(f"an empty list has no {choose.__name__}; guard it with | default(...)")
        return choose(value, key=_sort_key(budget, case_sensitive, attribute))

    return extreme


def _sort(
    budget: Budget, value: Json, reverse: Json = False, case_sensitive: Json = False, attribute: Json = None
) -> Json:
    parts = attribute.split(",") if isinstance(attribute, str) else [attribute]
    keys = [_sort_key(budget, case_sensitive, part) for part in parts]
    budget.spend(len(value) * len(value).bit_length())
    return sorted(value, key=lambda item: [key(item) for key in keys], reverse=bool(reverse))


def _dictsort(
    budget: Budget, value: Json, case_sensitive: Json = False, by: Json = "key", reverse: Json = False
) -> Json:
    pairs = [[*pair] for pair in value.items()]
    return _sort(budget, pairs, reverse, case_sensitive, ("key", "value").index(by))


def _unique(budget: Budget, value: Json, case_sensitive: Json = False, attribute: Json = None) -> Json:
    key = _sort_key(budget, case_sensitive, attribute)
    budget.spend(2 * CALL_WORK * len(value))
    first: dict[str, Json] = {}
    for item in value:
        first.setdefault(fingerprint(key(item)), item)
    return list(first.values())


def _groupby(budget: Budget, value: Json, attribute: Json) -> Json:
    key = _sort_key(budget, True, attribute)
    budget.spend(len(value) * len(value).bit_length())
    return [[shared, list(items)] for shared, items in groupby(sorted(value, key=key), key)]


def _map(budget: Budget, value: Json, *args: Json, **named: Json) -> Json:
    if args:
        return [apply(budget, as_text(args[0]), item, *args[1:], **named) for item in value]
    if "attribute" not in named or named.keys() - {"attribute", "default"}:
        raise EvaluationError("map takes a filter's name, or attribute= and perhaps default=")

    def pick(item: Json) -> Json:
        try:
            return _default(budget, _attribute(budget, item, named["attribute"]), named.get("default"))
        except MissingError:
            if "default" in named:
                return named["default"]
            raise

    return [pick(item) for item in value]


def _passes(budget: Budget, item: Json, attribute: Json, test: Json, args: tuple[Json, ...]) -> bool:
    if test is not None and test not in TESTS:
        raise EvaluationError(
            f"there is no test {quoted(as_text(test))}; {suggest(as_text(test)[:80], TESTS)}"
        )
    try:
        value = _attribute(budget, item, attribute)
    except MissingError:
        if test in PRESENCE_TESTS:
            return PRESENCE_TESTS[test]
        raise
    return bool(value) if test is None else TESTS[test](budget, value, *args)


def _select(keep: bool) -> Callable[..., Json]:
    return lambda budget, value, test=None, *args: _select_by(keep)(budget, value, None, test, *args)


def _select_by(keep: bool) -> Callable[..., Json]:
    return lambda budget, value, attribute, test=None, *args: [
        item for item in value if _passes(budget, item, attribute, test, args) is keep
    ]


def _sum(budget: Budget, value: Json, attribute: Json = None, start: Json = 0) -> Json:
    items = [start, *(_attribute(budget, item, attribute) for item in value)]
    if all(type(item) is list for item in items):
        return [inner for item in items for inner in item]
    for item in items:
        if not isinstance(item, int | float):
            raise EvaluationError(f"the filter sum needs numbers, and got {kind_of(item)}")
    return sum(items)


def _join(budget: Budget, value: Json, d: Json = "", attribute: Json = None) -> str:
    separator = as_text(d)
    require_room(len(separator) * (len(value) - 1))
    return separator.join([as_text(_attribute(budget, item, attribute)) for item in value])


def _batch(budget: Budget, value: Json, linecount: Json) -> Json:
    if type(linecount) is not int or linecount < 1:
        raise EvaluationError("the filter batch needs a whole number above 0")
    return [value[start : start + linecount] for start in range(0, len(value), linecount)]


def _replace(budget: Budget, value: str, old: Json, new: Json, count: Json = -1) -> str:
    old, new = as_text(old), as_text(new)
    found = value.count(old)
    require_room(len(value) + (found if count < 0 else min(found, count)) * (len(new) - len(old)))
    return value.replace(old, new, count)


def _trim(budget: Budget, value: str, chars: Json = None) -> str:
    budget.spend(len(value) * len(chars or "") // 1024)
    return value.strip(chars)


def _truncate(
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


def _indent(budget: Budget, value: str, width: Json = 4, first: Json = False, blank: Json = False) -> str:
    lines = len(value.splitlines()) + 1
    budget.spend(lines)
    require_room((len(width) if isinstance(width, str) else width) * lines)
    return jinja.do_indent(value, width, first, blank)


def _by_word(function: Callable[[str], Json]) -> Callable[..., Json]:
    def charged(budget: Budget, value: str) -> Json:
        budget.spend(len(value))
        return function(value)

    return charged


def _format(budget: Budget, value: str, *args: Json) -> str:
    if "%" in _PLACEHOLDER.sub("", value):
        raise EvaluationError("the filter format takes placeholders such as %s, %5d and %.2f")
    require_room(len(args) * _WIDEST_PLACEHOLDER)
    return value % tuple(arg if is_number(arg) else as_text(arg) for arg in args)


def _tojson(budget: Budget, value: Json, indent: Json = None) -> str:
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


def _round(budget: Budget, value: Json, precision: Json = 0, method: Json = "common") -> Json:
    if type(precision) is not int or abs(precision) > 20 or method not in ("common", "ceil", "floor"):
        raise EvaluationError("round takes up to 20 digits, and the method common, ceil or floor")
    return jinja.do_round(value, precision, method)


def _converted(convert: Callable[[Json], Json]) -> Callable[..., Json]:
    def converted(budget: Budget, value: Json, default: Json = convert(0)) -> Json:  # noqa: B008
        try:
            return convert(value) if math.isfinite(float(value)) else default
        except (TypeError, ValueError):
            return default

    return converted


def _whole(value: Json) -> int:
    return jinja.do_int(value)


FILTERS: dict[str, Filter] = {
    "default": Filter(_default, scans=False),
    "d": Filter(_default, scans=False),
    "length": Filter(lambda budget, value: len(value), (list, str, dict), "number", scans=False),
    "count": Filter(lambda budget, value: len(value), (list, str, dict), "number", scans=False),
    "first": Filter(_end(0), (list, str), "item", scans=False),
    "last": Filter(_end(-1), (list, str), "item", scans=False),
    "min": Filter(_extreme(min), _LIST, "item"),
    "max": Filter(_extreme(max), _LIST, "item"),
    "list": Filter(lambda budget, value: list(value), (list, str, dict), "array"),
    "reverse": Filter(lambda budget, value: value[::-1], (list, str), "same"),
    "sort": Filter(_sort, _LIST, "same"),
    "unique": Filter(_unique, _LIST, "same"),
    "select": Filter(_select(True), _LIST, "same"),
    "reject": Filter(_select(False), _LIST, "same"),
    "selectattr": Filter(_select_by(True), _LIST, "same"),
    "rejectattr": Filter(_select_by(False), _LIST, "same"),
    "map": Filter(_map, _LIST, "array"),
    "groupby": Filter(_groupby, _LIST, "array"),
    "batch": Filter(_batch, _LIST, "array"),
    "sum": Filter(_sum, _LIST),
    "join": Filter(_join, (list, dict), "string"),
    "items": Filter(lambda budget, value: [[*pair] for pair in value.items()], _OBJECT, "array"),
    "keys": Filter(lambda budget, value: list(value), _OBJECT, "array"),
    "values": Filter(lambda budget, value: list(value.values()), _OBJECT, "array"),
    "dictsort": Filter(_dictsort, _OBJECT, "array"),
    "lower": Filter(lambda budget, value: value.lower(), _TEXT, "string"),
    "upper": Filter(lambda budget, value: value.upper(), _TEXT, "string"),
    "capitalize": Filter(lambda budget, value: value.capitalize(), _TEXT, "string"),
    "title": Filter(_by_word(jinja.do_title), _TEXT, "string"),
    "wordcount": Filter(_by_word(jinja.do_wordcount), _TEXT, "number"),
    "trim": Filter(_trim, _TEXT, "string"),
    "replace": Filter(_replace, _TEXT, "string"),
    "truncate": Filter(_truncate, _TEXT, "string"),
    "indent": Filter(_indent, _TEXT, "string"),
    "format": Filter(_format, _TEXT, "string"),
    "split": Filter(lambda budget, value, sep=None, maxsplit=-1: value.split(sep, maxsplit), _TEXT, "array"),
    "string": Filter(lambda budget, value: text_of(budget, value), gives="string"),
    "tojson": Filter(_tojson, gives="string"),
    "fromjson": Filter(lambda budget, value: plain(json.loads(value), "the parsed text"), _TEXT),
    "int": Filter(_converted(_whole), gives="number"),
    "float": Filter(_converted(float), gives="number"),
    "abs": Filter(lambda budget, value: abs(value), _NUMBER, "number"),
    "round": Filter(_round, _NUMBER, "number"),
}
GUARDS = frozenset({"default", "d"})
