"""What callers give to pick from long lists: cursors, counts, a status, and the start of an id."""

import re
from collections.abc import Callable, Iterable

from tenuto.domain.errors import Code, InvalidError, suggest
from tenuto.domain.statuses import RUN_STATUSES
from tenuto.domain.times import parse_time

_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9a-f-]{1,80})")
_MOST_NAMED = 6  # Of the ids that start alike.
_LARGEST = 2**62  # Fits a 64-bit integer in SQL.


def cursor_at(time: str, item_id: str) -> str:
    """A position in a list that is ordered by time and id. It stays valid if that item is deleted."""
    return f"{parse_time(time)}.{item_id}"


def read_cursor(cursor: str | None) -> tuple[int, str] | None:
    if cursor is None:
        return None
    if not (match := _CURSOR.fullmatch(cursor)):
        raise InvalidError(Code.INVALID_INPUT, "the cursor is not one that an earlier page gave")
    return int(match[1]), match[2]


def read_count(name: str, number: int) -> int:
    if number < 0:
        raise InvalidError(Code.INVALID_INPUT, f"{name} cannot be below 0")
    return min(number, _LARGEST)


def read_status(status: str | None) -> str | None:
    """Refuses an unknown status, which would otherwise just give an empty list."""
    if status is not None and status not in RUN_STATUSES:
        advice = suggest(status, RUN_STATUSES)
        raise InvalidError(Code.INVALID_INPUT, f'"{status[:80]}" is no run status; {advice}')
    return status


def id_starting_with(prefix: str, what: str, find: Callable[[str, int], Iterable[str]]) -> str | None:
    """Raises InvalidError if there are several. `find` gives up to so many ids with a hexadecimal prefix."""
    wanted = prefix.strip().lower()
    found = sorted(find(wanted, _MOST_NAMED)) if re.fullmatch("[0-9a-f]+", wanted) else []
    if len(found) > 1:
        raise InvalidError(Code.AMBIGUOUS, f"several {what} start with {wanted}: {', '.join(found)}")
    return found[0] if found else None
