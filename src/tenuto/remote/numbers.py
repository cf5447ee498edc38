"""A2A's data has one kind of number, a 64-bit float. What that might change is refused, either way."""

from collections.abc import Iterator
from decimal import Decimal

from tenuto.domain.data.values import Json, map_floats

_FIRST_UNSAFE = 2**53  # 2**53 + 1 is read as this too.


def unsafe_number(value: Json) -> str | None:
    """The first number that a float may not have kept."""
    return next((repr(each)[:60] for each in _numbers(value) if not _is_safe(each)), None)


def with_whole_numbers(value: Json) -> Json:
    """5 arrives as 5.0, which a prompt or a business key would spell otherwise."""
    return map_floats(value, lambda number: int(number) if number.is_integer() else number)


def _is_safe(number: float) -> bool:
    return abs(number) < _FIRST_UNSAFE and Decimal(repr(number)) == Decimal(repr(float(repr(number))))


def _numbers(value: Json) -> Iterator[float]:
    pending = [value]
    while pending:
        if isinstance(each := pending.pop(), dict | list):
            pending += each.values() if isinstance(each, dict) else each
        elif isinstance(each, int | float) and not isinstance(each, bool):
            yield each
