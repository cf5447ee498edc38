"""The filters on times and dates. None assumes a zone, since a wrong one is right for most of the day."""

import calendar
import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from tenuto.domain.data.numbers import exact
from tenuto.domain.data.values import Json, as_text
from tenuto.domain.schedules import zone_advice, zone_names, zone_of
from tenuto.domain.times import DAY_MS, EPOCH, format_time
from tenuto.flows.expressions.arithmetic import compute, is_number
from tenuto.flows.expressions.budget import SETUP_WORK, Budget, EvaluationError, kind_of
from tenuto.flows.reading.source import quoted

_MS = timedelta(milliseconds=1)
_UNITS = {"seconds": 1000, "minutes": 60_000, "hours": 3_600_000, "days": DAY_MS, "weeks": 7 * DAY_MS}
_PERIODS = ("hour", "day", "week", "month", "quarter", "year")
_LAST_SECOND = 10**11  # Any larger number is surely in milliseconds.
_LONGEST_FORMAT = 200
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.{0,24})?", re.ASCII)
_DAY_IN_DIGITS = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d", re.ASCII)
_SECONDS = re.compile(r"\d{9,11}(\.\d+)?", re.ASCII)
_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?", re.ASCII)
_CODE = re.compile(r"%(-?.?)", re.DOTALL)
_READ_CODES = frozenset("aAbBdfHIjmMpSyYz%")
_WRITE_CODES = _READ_CODES | {*"GuVZ", "-d", "-m", "-H", "-I"}


def to_time(budget: Budget, value: Json, zone: Json = None, format: Json = None) -> str:
    return _written(_placed(_read(budget, value, format), zone))


def to_date(budget: Budget, value: Json, zone: Json = None, format: Json = None) -> str:
    return _day(_read(budget, value, format), zone).isoformat()


def at(budget: Budget, value: Json, clock: Json, zone: Json) -> str:
    if not (isinstance(clock, str) and (found := _CLOCK.fullmatch(clock))):
        raise EvaluationError(f"the filter at needs a time of day such as '09:00', and got {_shown(clock)}")
    wanted = time(int(found[1]), int(found[2]), int(found[3] or 0))
    return _written(datetime.combine(_day(_read(budget, value), zone), wanted, known_zone(zone)))


def shift(
    budget: Budget,
    value: Json,
    *,
    years: Json = 0,
    months: Json = 0,
    weeks: Json = 0,
    days: Json = 0,
    hours: Json = 0,
    minutes: Json = 0,
    seconds: Json = 0,
    zone: Json = None,
) -> str:
    """Days and longer keep the time on the zone's clocks. Hours and shorter are time that passes."""
    moment = _read(budget, value)
    months, days = _whole(years) * 12 + _whole(months), _whole(weeks) * 7 + _whole(days)
    passed = sum(_amount(*each) for each in ((hours, 3_600_000), (minutes, 60_000), (seconds, 1000)))
    if not (isinstance(moment, datetime) or passed):
        return _moved(moment, months, days).isoformat()
    if months or days:
        local = _on_clocks(moment, zone)
        moment = datetime.combine(_moved(local.date(), months, days), local.time(), local.tzinfo)
        moment = moment.replace(fold=0)
    return _written(_placed(moment, zone).astimezone(UTC) + passed * _MS)


def startof(budget: Budget, value: Json, period: Json, zone: Json = None) -> str:
    if period not in _PERIODS:
        raise EvaluationError(f"there is no period {_shown(period)}; use one of {', '.join(_PERIODS)}")
    moment = _read(budget, value)
    if period == "hour":
        return _written(_on_clocks(moment, zone).replace(minute=0, second=0, microsecond=0))
    day = _day(moment, zone)
    first_month = {"month": day.month, "quarter": day.month - (day.month - 1) % 3, "year": 1}.get(period)
    if first_month:
        day = date(day.year, first_month, 1)
    elif period == "week":
        day -= timedelta(days=day.weekday())
    return _written(_placed(day, zone)) if isinstance(moment, datetime) else day.isoformat()


def since(budget: Budget, value: Json, other: Json, unit: Json, zone: Json = None) -> Json:
    if not isinstance(unit, str) or unit not in _UNITS:
        raise EvaluationError(f"there is no unit {_shown(unit)}; use one of {', '.join(_UNITS)}")
    later, earlier = _read(budget, value), _read(budget, other)
    if isinstance(later, datetime) or isinstance(earlier, datetime) or _UNITS[unit] < DAY_MS:
        later, earlier = _placed(later, zone).astimezone(UTC), _placed(earlier, zone).astimezone(UTC)
    return compute(budget, "/", (later - earlier) // _MS, _UNITS[unit])


def strftime(budget: Budget, value: Json, format: Json, zone: Json = None) -> str:
    codes = _codes(format, _WRITE_CODES)
    moment = _read(budget, value)
    if isinstance(moment, datetime) or not codes.isdisjoint("zZ"):
        moment = _on_clocks(moment, zone)
    return _CODE.sub(lambda code: moment.strftime(code[0]), format)


def timestamp(budget: Budget, value: Json, zone: Json = None) -> int:
    return (_placed(_read(budget, value), zone) - EPOCH) // timedelta(seconds=1)


def known_zone(name: Json) -> tzinfo:
    if not isinstance(name, str) or name not in zone_names():
        raise EvaluationError(f"there is no time zone {_shown(name)}; {zone_advice(as_text(name))}")
    return zone_of(name)


def _read(budget: Budget, value: Json, format: Json = None) -> date:
    """A date, a time on some zone's clocks, or a time with its offset."""
    budget.spend(2 * SETUP_WORK)
    if format is not None:
        return _read_as(as_text(value).strip(), format)
    if is_number(value):
        if abs(value) > _LAST_SECOND:
            raise EvaluationError(f"{value} is too large for seconds since 1970; divide milliseconds by 1000")
        if _DAY_IN_DIGITS.fullmatch(as_text(value)):
            advice = "read it with | date(format='%Y%m%d')"
            raise EvaluationError(f"{value} looks like a date, and as seconds it is in 1970; {advice}")
        return EPOCH + _amount(value, 1000) * _MS
    if not isinstance(value, str):
        raise EvaluationError(f"a time or a date is needed, and this is {kind_of(value)}")
    advice = "write 2030-01-31 or 2030-01-31T09:00:00Z, or read it with | date(format='%d.%m.%Y')"
    if _ISO.fullmatch(text := value.strip().upper()):
        try:
            return datetime.fromisoformat(text) if len(text) > len("2030-01-31") else date.fromisoformat(text)
        except ValueError as error:
            advice = advice if "isoformat" in str(error) else str(error)
    elif _SECONDS.fullmatch(text):
        advice = "for seconds since 1970, convert it with | float first"
    raise EvaluationError(f"{quoted(value)} is no time or date; {advice}")


def _read_as(text: str, format: Json) -> date:
    codes = _codes(format, _READ_CODES)
    # Python would fill in the year 1900, January or the morning.
    if codes.isdisjoint("yY") or ("j" not in codes and codes.isdisjoint("mbB")):
        raise EvaluationError(f"the format {quoted(format)} needs a year and a month")
    if "I" in codes and "p" not in codes:
        raise EvaluationError(f"the format {quoted(format)} has %I and no %p; for 24 hours write %H")
    try:
        moment = datetime.strptime(text[: 4 * _LONGEST_FORMAT], format)
    except (ValueError, re.error):
        advice = "; to write it in that format, use | strftime" if _ISO.fullmatch(text) else ""
        raise EvaluationError(f"{quoted(text)} does not fit the format {quoted(format)}{advice}") from None
    return moment.date() if codes.isdisjoint("HIz") else moment


def _codes(format: Json, known: frozenset[str]) -> set[str]:
    if not isinstance(format, str) or len(format) > _LONGEST_FORMAT:
        raise EvaluationError(f"a format is text of up to {_LONGEST_FORMAT} characters, such as '%d.%m.%Y'")
    codes = set(_CODE.findall(format))
    if not codes:
        raise EvaluationError(f"the format {quoted(format)} has no code; write one such as '%d.%m.%Y %H:%M'")
    if unknown := sorted(codes - known):
        listed = " ".join(f"%{code}" for code in sorted(known))
        raise EvaluationError(f"a format cannot have {quoted('%' + unknown[0])}; it can have {listed}")
    return codes


def _placed(moment: date, zone: Json) -> datetime:
    """With an offset, which the zone gives if it has none. A date is its first instant."""
    if isinstance(moment, datetime) and moment.tzinfo:
        return moment
    if zone is None:
        raise EvaluationError(f'"{moment.isoformat()}" has no offset; give the filter its zone')
    local = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
    return local.replace(tzinfo=known_zone(zone))


def _on_clocks(moment: date, zone: Json) -> datetime:
    if zone is None:
        raise EvaluationError("days and hours differ by zone; give the filter one, as zone='Europe/Berlin'")
    return _placed(moment, zone).astimezone(UTC).astimezone(known_zone(zone))


def _day(moment: date, zone: Json) -> date:
    if not isinstance(moment, datetime):
        return moment
    return (_on_clocks(moment, zone) if moment.tzinfo else moment).date()


def _moved(day: date, months: int, days: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first + timedelta(days=min(day.day, calendar.monthrange(year, month + 1)[1]) - 1 + days)


def _whole(count: Json) -> int:
    if not is_number(count) or exact(count) != int(exact(count)):
        raise EvaluationError(f"years, months, weeks and days are whole numbers, and this is {_shown(count)}")
    return int(exact(count))


def _amount(count: Json, unit_ms: int) -> int:
    if not is_number(count):
        raise EvaluationError(f"hours, minutes and seconds are numbers, and this is {_shown(count)}")
    return round(exact(count) * unit_ms)


def _written(moment: datetime) -> str:
    return format_time((moment - EPOCH) // _MS)


def _shown(value: Json) -> str:
    return quoted(value) if isinstance(value, str) else as_text(value)[:80]
