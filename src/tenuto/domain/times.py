"""Durations and instants. Inside Tenuto both are whole milliseconds, and instants count from 1970."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

DAY_MS = 86_400_000

_UNITS = {"d": DAY_MS, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
_PART = re.compile(r"(\d{1,15}(?:\.\d{1,9})?)(ms|[dhms])", re.ASCII)
_SECONDS = re.compile(r"\d{1,15}(\.\d{1,9})?", re.ASCII)
_SPACE_BESIDE_A_UNIT = re.compile(r"(?<=[dhms]) +|(?<=\d) +(?=[dhms])")  # "1 5m" must not become "15m".
_LONGEST_MS = 36_500 * _UNITS["d"]
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def parse_duration(value: object) -> int:
    """Reads `500ms`, `1h30m`, `7d` or a number of seconds, and takes a timedelta. Raises ValueError."""
    total: float = -1
    if isinstance(value, timedelta):
        total = value.total_seconds() * 1000
    elif isinstance(value, int | float) and not isinstance(value, bool):
        total = value * 1000
    elif isinstance(value, str) and (text := _SPACE_BESIDE_A_UNIT.sub("", value.strip())):
        if _SECONDS.fullmatch(text):
            total = float(text) * 1000
        elif not _PART.sub("", text):
            total = sum(float(number) * _UNITS[unit] for number, unit in _PART.findall(text))
    if not 0 <= total <= _LONGEST_MS:
        raise ValueError(
            "a duration is like 500ms, 30s, 1h30m or 7d, or a number of seconds, up to 100 years"
        )
    return round(total)


def format_duration(ms: int, most_units: int | None = 2) -> str:
    parts = []
    for unit, size in _UNITS.items():
        count, ms = divmod(ms, size)
        if count:
            parts.append(f"{count}{unit}")
    return "".join(parts[:most_units]) or "0s"


def parse_retry_after(header: str) -> int | None:
    """The wait that an HTTP Retry-After asks for, in seconds or as a date."""
    from email.utils import mktime_tz, parsedate_tz

    if _SECONDS.fullmatch(header):
        return round(float(header) * 1000)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(header):
            return max(0, round((mktime_tz(date) - time.time()) * 1000))
    return None


def parse_time(text: str) -> int:
    """Reads an RFC 3339 time. Raises ValueError."""
    moment = datetime.fromisoformat(text.upper())
    if moment.tzinfo is None:
        raise ValueError("a time needs its zone, as in 2030-01-31T09:00:00Z")
    return (moment - EPOCH) // timedelta(milliseconds=1)


def format_time(ms: int) -> str:
    return (EPOCH + timedelta(milliseconds=ms)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
