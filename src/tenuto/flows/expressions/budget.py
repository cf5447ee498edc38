"""The bounds on one evaluation, and the ways in which it can fail."""

from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.limits import MAX_NESTING, MAX_VALUE_BYTES, MEGABYTE
from tenuto.flows.plan import Meter

# One unit is about the work of visiting one value. The whole budget takes a few seconds at worst.
MAX_WORK = 10_000_000
CHARS_PER_UNIT = 16
# Calling a filter or a test, or making one pass of a loop.
CALL_WORK = 8
# The fixed cost of writing JSON, weighing one level of a value, or handling a missing field.
SETUP_WORK = 32
_WORK_BETWEEN_CHECKS = 4000


class EvaluationError(TenutoError):
    def __init__(self, message: str) -> None:
        super().__init__(Code.EXPRESSION_FAILED, message)


class MissingError(EvaluationError):
    """A field or an item is not there. `default` and `is defined` catch it."""


class Budget:
    __slots__ = ("_counted", "_left", "_meter", "_portion", "has_quotients")

    def __init__(self, meter: Meter | None = None) -> None:
        self._meter = meter
        self._counted = 0
        self._left = self._portion = _WORK_BETWEEN_CHECKS
        self.has_quotients = False  # Whether it has made a number such as 1/3, which must be rounded.

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            self.tell_meter()
            if self._counted > MAX_WORK:
                message = f"it needs more than the limit of {MAX_WORK:,} operations; do this work in a tool"
                raise TenutoError(Code.VALUE_TOO_LARGE, message)
            self._left = self._portion = min(_WORK_BETWEEN_CHECKS, MAX_WORK - self._counted)
            if self._meter:
                self._meter.check()

    def tell_meter(self) -> None:
        """Reports the work done since the last report."""
        work, self._portion = self._portion - self._left, self._left
        self._counted += work
        if self._meter and work:
            self._meter.count(work)

    def weigh(self, value: Json) -> int:
        """A lower bound of the value's size as JSON.

        It raises at the size limit, so a value that repeats one shared list many times is never walked whole.
        """
        if not isinstance(value, list | dict):
            size = len(value) if isinstance(value, str) else 1
            self.spend(require_room(size) // CHARS_PER_UNIT)
            return size
        size, containers = 0, [value]
        for _ in range(MAX_NESTING):
            count = sum(map(len, containers))
            size = require_room(size + 2 * count)
            self.spend(SETUP_WORK + count + len(containers))
            level, containers = containers, []
            for each in level:
                for item in (*each, *each.values()) if type(each) is dict else each:
                    if type(item) is str:
                        size += len(item)
                    elif type(item) is list or type(item) is dict:
                        containers.append(item)
            require_room(size)
            if not containers:
                self.spend(size // CHARS_PER_UNIT)
                return size
        raise TenutoError(Code.VALUE_TOO_LARGE, f"the value is nested deeper than the limit of {MAX_NESTING}")

    def bounded(self, value: Json) -> Json:
        self.weigh(value)
        return value


def require_room(size: int) -> int:
    if size > MAX_VALUE_BYTES:
        message = f"the value would be larger than the limit of {MAX_VALUE_BYTES // MEGABYTE} MB"
        raise TenutoError(Code.VALUE_TOO_LARGE, message)
    return size


def kind_of(value: Json) -> str:
    """The value's type, as a message names it."""
    if value is None:
        return "null"
    kinds = {bool: "true or false", str: "text", list: "a list", dict: "an object"}
    return kinds.get(type(value), "a number")
