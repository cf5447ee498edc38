"""JSON with positions. The standard parser reads the data, and positions are found only for a fault."""

import json
import math
import re

from tenuto.domain.data.numbers import read_float
from tenuto.domain.data.syntax_hints import paste_advice
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import FlowError, TenutoError
from tenuto.domain.limits import MAX_NESTING, MAX_NUMBER_CHARS
from tenuto.flows.expressions.budget import Budget
from tenuto.flows.reading.source import Extent, Source, quoted

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+')


def read_json(source: Source) -> None:
    """Fills in the source from its text. Raises FlowError."""
    source.locate = lambda: _scan(source, report=False)
    try:
        source.data = json.loads(
            source.text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
        Budget().weigh(source.data)
    except json.JSONDecodeError as error:
        raise _syntax_error(source, error) from None
    except (ValueError, RecursionError, TenutoError):
        _scan(source, report=True)
        try:
            source.data = json.loads(source.text)
        except json.JSONDecodeError as error:
            raise _syntax_error(source, error) from None


def _syntax_error(source: Source, error: json.JSONDecodeError) -> FlowError:
    usual = "JSON needs double quotes, and allows no comments or trailing commas"
    advice = paste_advice(source.text, error.lineno) or (usual if source.text.strip() else "it is empty")
    message = f"this is not valid JSON: {error.msg.removesuffix(' at').lower()}"
    return FlowError([source.fault_at(error.pos, message, advice)])


def _object(pairs: list[tuple[str, Json]]) -> JsonObject:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise ValueError("a key is repeated")
    return result


def _finite(text: str) -> float:
    if not math.isfinite(number := read_float(text)):
        raise ValueError("a number is not finite")
    return number


def _scan(source: Source, *, report: bool) -> Extent:
    """Finds every value's position. With `report`, also repeated keys, bad numbers and deep nesting."""
    top = Extent((0, 0, 0), {})
    stack = [(top, False)]
    key: tuple[str, int] | None = None
    for match in _TOKEN.finditer(source.text):
        token, start = match[0], match.start()
        parent, is_object = stack[-1]
        assert parent.inner is not None
        if token in "]}":
            stack.pop()
            if len(stack) <= 1:
                break
        elif is_object and key is None:
            key = (_key(token), start)
            if report and key[0] in parent.inner:
                message = f"the key {quoted(key[0])} is repeated"
                source.note(start, message, "keep one of them")
        else:
            name, key_start = key or (len(parent.inner), start)
            extent = parent.inner[name] = Extent((key_start, start, match.end()))
            key = None
            if token in "[{":
                extent.inner = {}
                stack.append((extent, token == "{"))
            if report:
                _check(source, token, start, len(stack) - 1)
    return top.inner[0] if top.inner else top


def _key(token: str) -> str:
    try:
        return str(json.loads(token))
    except ValueError:  # A syntax error that the standard parser has not reached yet, and will report.
        return token


def _check(source: Source, token: str, start: int, depth: int) -> None:
    if depth > MAX_NESTING:
        message = f"this is nested deeper than the limit of {MAX_NESTING}"
        raise FlowError([source.fault_at(start, message, "flatten it")])
    if token[0] in "-0123456789NI" and not _is_number(token):
        message = f"{quoted(token)} is not a number that JSON data can hold"
        raise FlowError([source.fault_at(start, message, "quote this value")])


def _is_number(token: str) -> bool:
    try:
        return len(token) <= MAX_NUMBER_CHARS and math.isfinite(float(token))
    except ValueError:
        return False
