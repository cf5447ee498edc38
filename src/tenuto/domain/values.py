"""JSON values: the only data that passes between steps or reaches the store."""

import hashlib
import json
from typing import Any, TypeAlias

from pydantic_core import to_jsonable_python

from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.limits import MAX_NESTING, MAX_VALUE_BYTES, MEGABYTE

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Any]

# ASCII escapes let NUL and lone surrogates through every database and driver.
encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=to_jsonable_python).encode
decode = json.loads
_canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def fingerprint(value: Json) -> str:
    """A digest that does not depend on the order of keys."""
    return digest(_canonical(value))


def as_text(value: Json) -> str:
    """Text as it is, anything else as JSON that a person or a model can read."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def plain(value: object, what: str) -> Json:
    """A copy of `value` as it would come back from the store, or an error that starts with `what`."""
    return decode(storable(value, what))


def storable(value: object, what: str) -> str:
    """`value` as JSON text within the limits, or an error that starts with `what`."""
    try:
        text = encode(value)
    except RecursionError:
        raise _too_deep(what) from None
    except (TypeError, ValueError) as error:
        raise TenutoError(Code.INVALID_VALUE, f"{what} is not JSON data: {error}") from None
    if len(text) > MAX_VALUE_BYTES:
        raise TenutoError(
            Code.VALUE_TOO_LARGE,
            f"{what} takes {len(text) / MEGABYTE:.1f} MB, and the limit for one value is "
            f"{MAX_VALUE_BYTES // MEGABYTE} MB; keep it elsewhere and pass a reference",
        )
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(decode(text)) > MAX_NESTING:
        raise _too_deep(what)
    return text


def _depth(value: Json) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return depth


def _too_deep(what: str) -> TenutoError:
    return TenutoError(Code.VALUE_TOO_LARGE, f"{what} is nested deeper than the limit of {MAX_NESTING}")
