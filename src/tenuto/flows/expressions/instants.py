"""Texts that are times compare by when they are, however each is written."""

import re
from datetime import datetime, timedelta

from jinja2 import nodes

from tenuto.domain.data.values import Json
from tenuto.domain.times import EPOCH
from tenuto.flows.expressions.budget import EvaluationError
from tenuto.flows.expressions.parsing import describe
from tenuto.flows.reading.source import quoted

_TIME = re.compile(
    r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?)(?:\.(\d{1,9}))?(Z|[+-]\d\d(?::?\d\d)?)", re.ASCII | re.I
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_CLOCK = re.compile(r"\d\d?(:\d\d){1,2}", re.ASCII)
_TIME_FILTERS = ("time", "date", "at", "shift", "startof")
_TIME_NAMES = ("now", "run.startedAt", "trigger.at")


def instant(text: str) -> int | None:
    """Nanoseconds since 1970, if the text is a time with its offset."""
    if not (found := _TIME.fullmatch(text)):
        return None
    try:
        whole = datetime.fromisoformat((found[1] + found[3]).upper())
    except ValueError:
        return None
    return (whole - EPOCH) // timedelta(seconds=1) * 10**9 + int((found[2] or "").ljust(9, "0"))


def is_about_time(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        return node.name in _TIME_FILTERS
    return isinstance(node, nodes.Name | nodes.Getattr) and describe(node) in _TIME_NAMES


def require_alike(one: Json, other: Json) -> None:
    """As text, `now <= '2030-01-31'` would turn false at that day's start, and in UTC."""
    if type(one) is not str or type(other) is not str:
        return
    if (instant(one) is None) != (instant(other) is None):
        time, text = (other, one) if instant(one) is None else (one, other)
        advice = "make both dates with | date(ZONE), or both times with | time(ZONE)"
        raise EvaluationError(f"cannot compare the time {quoted(time)} with {quoted(text)}; {advice}")
    if bool(_DATE.fullmatch(one)) != bool(_DATE.fullmatch(other)):
        day, text = (one, other) if _DATE.fullmatch(one) else (other, one)
        advice = "make that a date too, as with | date(format='%d.%m.%Y')"
        raise EvaluationError(f"cannot compare the date {quoted(day)} with {quoted(text)}; {advice}")


def is_formatted_time(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Filter) and node.name == "strftime"


def as_clock(value: Json) -> Json:
    """With two digits for the hour, since as text "10:00" comes before "9:00"."""
    return f"0{value}" if type(value) is str and _CLOCK.fullmatch(value) and value[1] == ":" else value
