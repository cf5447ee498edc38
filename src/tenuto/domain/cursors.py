"""Places in long lists."""

import re

from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.times import parse_time

_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9a-f-]{1,80})")


def cursor_at(time: str, item_id: str) -> str:
    """A place in a list that is ordered by time and id. It holds even once that item is gone."""
    return f"{parse_time(time)}.{item_id}"


def read_cursor(cursor: str | None) -> tuple[int, str] | None:
    if cursor is None:
        return None
    if not (match := _CURSOR.fullmatch(cursor)):
        raise InvalidError(Code.INVALID_INPUT, "the cursor is not one that an earlier page gave")
    return int(match[1]), match[2]
