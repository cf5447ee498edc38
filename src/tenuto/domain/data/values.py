"""JSON values: the only data that passes between steps or reaches the store."""

import hashlib
import json
import marshal
import re
import secrets
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeAlias

from tenuto.domain.data.conversion import TooLong, json_data
from tenuto.domain.data.numbers import ExactFloat, read_float
from tenuto.domain.errors import Code, TenutoError, failure_text
from tenuto.domain.limits import MAX_NESTING, MAX_VALUE_BYTES, MEGABYTE

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]

# Python's encoder would write 19.90 as 19.9. So such a number is encoded as a string that starts with this
# random mark, and the mark and the quotes are then removed.
_MARK = secrets.token_hex(16)
_MARKED = re.compile(f'"{_MARK}([^"]*)"')


def has_only_builtins(value: object) -> bool:
    """Whether every part is of an exact built-in type. marshal checks that much faster than Python can."""
    try:
        marshal.dumps(value)  # type: ignore[arg-type]
    except ValueError:
        return False
    return True


def map_floats(value: Json, change: Callable[[Any], Json], kind: type[float] = float) -> Json:
    """A copy, with each float of that kind changed."""
    if isinstance(value, dict):
        return {key: map_floats(inner, change, kind) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [map_floats(item, change, kind) for item in value]
    return change(value) if isinstance(value, kind) else value


def map_texts(value: Json, change: Callable[[str], Json], *, keys: bool = False) -> Json:
    """A copy, with each text changed. With `keys`, so are the keys of its objects."""
    if isinstance(value, dict):
        return {
            change(key) if keys else key: map_texts(inner, change, keys=keys) for key, inner in value.items()
        }
    if isinstance(value, list):
        return [map_texts(item, change, keys=keys) for item in value]
    return change(value) if isinstance(value, str) else value


def _encoder(wanted: json.JSONEncoder) -> Callable[[Json], str]:
    """`wanted.encode` sets CPython's encoder up anew for each value, which costs more than a small value."""
    if wanted.indent is not None or not (make := getattr(json.encoder, "c_make_encoder", None)):
        return wanted.encode
    text = json.encoder.encode_basestring_ascii if wanted.ensure_ascii else json.encoder.encode_basestring
    separators = wanted.key_separator, wanted.item_separator
    write = make(None, wanted.default, text, None, *separators, wanted.sort_keys, False, wanted.allow_nan)

    def encode(value: Json) -> str:
        try:
            return "".join(write(value, 0))
        except RecursionError:  # Only this tells a value that contains itself from a deep one.
            return wanted.encode(value)

    return encode


def json_writer(digits: Callable[[ExactFloat], str] = repr, **options: Any) -> Callable[[Json], str]:
    """Like `json.dumps` with these options, and it keeps the digits of every number."""
    write = _encoder(json.JSONEncoder(**options))

    def dumps(value: Json) -> str:
        if type(value) is int:
            return repr(value)
        if has_only_builtins(value):
            return write(value)
        return _MARKED.sub(r"\1", write(map_floats(value, lambda number: _MARK + digits(number), ExactFloat)))

    return dumps


def _canonical_digits(number: ExactFloat) -> str:
    shortest = float.__repr__(number)
    return shortest if number == float(number) else f"{Decimal(repr(number)):f}".rstrip("0")


# ASCII escapes let NUL and lone surrogates through every database and driver.
encode = json_writer(separators=(",", ":"), allow_nan=False, default=json_data)
decode = json.JSONDecoder(parse_float=read_float).decode
readable = json_writer(ensure_ascii=False)
in_lines = json_writer(ensure_ascii=False, indent=2)
_canonical = json_writer(_canonical_digits, separators=(",", ":"), sort_keys=True)


def json_object(text: str) -> JsonObject | None:
    """None unless the text is one."""
    try:
        return value if isinstance(value := decode(text), dict) else None
    except (ValueError, RecursionError):
        return None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def fingerprint(value: Json) -> str:
    """A digest that does not depend on the order of keys, or on whether 19.9 is written 19.90."""
    return digest(_canonical(value))


def as_text(value: Json) -> str:
    """Text as it is, anything else as JSON that a person or a model can read."""
    return value if isinstance(value, str) else readable(value)


def escaped(text: str) -> str:
    """With Python's escape in place of each character that cannot be printed."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plain(value: object, what: str) -> Json:
    """A copy of any object, as it would come back from the store. Error messages start with `what`."""
    if value is None or type(value) is bool or (type(value) is int and abs(value) < 1 << 63):
        return value
    try:
        data = json_data(value)
    except RecursionError:
        raise _too_deep(what) from None
    except TooLong:
        raise too_large(f"{what} goes on and on") from None
    except Exception as error:  # An object's own serializers and properties may raise anything.
        raise _not_json(what, error) from None
    return decode(storable(data, what))


def storable(value: Json, what: str) -> str:
    """`value` as JSON text, checked against the limits. Error messages start with `what`."""
    try:
        text = encode(value)
    except RecursionError:
        raise _too_deep(what) from None
    except (TypeError, ValueError) as error:
        raise _not_json(what, error) from None
    if len(text) > MAX_VALUE_BYTES:
        raise too_large(f"{what} takes {len(text) / MEGABYTE:.1f} MB")
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(decode(text)) > MAX_NESTING:
        raise _too_deep(what)
    return text


def too_large(lead: str) -> TenutoError:
    limit = f"the limit for one value is {MAX_VALUE_BYTES // MEGABYTE} MB"
    return TenutoError(Code.VALUE_TOO_LARGE, f"{lead}, and {limit}; keep it elsewhere and pass a reference")


def _not_json(what: str, error: Exception) -> TenutoError:
    return TenutoError(Code.INVALID_VALUE, f"{what} is not JSON data: {failure_text(error)}")


def _depth(value: Json) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return depth


def _too_deep(what: str) -> TenutoError:
    return TenutoError(Code.VALUE_TOO_LARGE, f"{what} is nested deeper than the limit of {MAX_NESTING}")
