"""A record's tool calls, as the stubs of a case and the calls that it expects."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tenuto.domain.data.values import JsonObject, fingerprint, readable
from tenuto.replay.records.record import Record, ToolRecord
from tenuto.testing.from_run.lines import are_alike, equals, grouped, kept_as_text, shortest, under
from tenuto.testing.from_run.stalled import Stall
from tenuto.tools.base import Tool

_CAUSE = re.compile(r"\S+ (?:failed:|raised) (?:(\w+)(?:: |\Z))?(.*)", re.DOTALL)
_LONGEST_COMPARED = 120  # A longer argument would make a condition hard to read.
_OF_REMOTE_AGENTS = "a2a."


@dataclass(frozen=True, slots=True)
class Made:
    tool: str
    run: str
    step: str
    arguments: JsonObject  # As a stub sees them.
    line: JsonObject


def calls_of(record: Record, tools: Mapping[str, Tool], stalls: Sequence[Stall]) -> list[Made]:
    stalled = [
        (each, {"timesOut" if stall.times_out else "hangs": True}) for stall in stalls for each in stall.calls
    ]
    lines = [*((each, kept_as_text(_line(each))) for each in record.tools), *stalled]
    return [
        Made(each.tool, each.run, each.step, _converted(each, tools.get(each.tool)), line)
        for each, line in sorted(lines, key=lambda pair: pair[0].at)
    ]


def stubs_of(calls: list[Made]) -> JsonObject:
    by_tool = grouped((each.tool, each) for each in calls)
    return {tool: shortest([*_told_apart(made, [])]) for tool, made in by_tool.items()}


def expected(call: Made) -> JsonObject | str:
    return {"tool": call.tool, "with": call.arguments} if call.arguments else call.tool


def _converted(call: ToolRecord, tool: Tool | None) -> JsonObject:
    """The ledger has an ordinary call's arguments as they were written, such as "5" for a number."""
    if call.tool.startswith(_OF_REMOTE_AGENTS):  # The rest are ids, which each play makes anew.
        return {key: value for key, value in call.shown.items() if key in ("text", "data")}
    if tool and call.given is not None:
        with suppress(Exception):  # The tool's validators are the user's code, and may have changed.
            shown, again = (tool.prepare(call.given).shown for _ in range(2))
            return {key: value for key, value in shown.items() if key in call.given and value == again[key]}
    return call.shown


def _line(call: ToolRecord) -> JsonObject:
    if not call.error:
        return {"returns": call.result} if call.outcome == "done" else {"raises": "its outcome is not known"}
    cause = _CAUSE.fullmatch(call.error.message)
    exception, text = (cause[1] or "", cause[2]) if cause else ("", call.error.message)
    key, usual = ("notPerformed", "NotPerformed") if call.once else ("raises", "RuntimeError")
    return {key: text} | ({} if exception == usual else {"as": exception})


def _told_apart(calls: list[Made], conditions: list[str]) -> Iterator[JsonObject]:
    """Calls that got different results are parted by an argument, or else by where they were made.

    Only equal calls of one step are left to their order.
    """
    if are_alike(each.line for each in calls):
        yield from under(conditions, [calls[0].line])
        return
    for name, values in _distinctions(calls):
        groups = grouped(
            (fingerprint(value), (value, call)) for value, call in zip(values, calls, strict=True)
        )
        if len(groups) > 1:
            for group in groups.values():
                yield from _told_apart([call for _, call in group], [*conditions, equals(name, group[0][0])])
            return
    yield from under(conditions, [each.line for each in calls])


def _distinctions(calls: list[Made]) -> Iterator[tuple[str, list[object]]]:
    shared = [key for key in calls[0].arguments if all(key in each.arguments for each in calls)]
    arguments = [(_argument(key), [each.arguments[key] for each in calls]) for key in shared]
    yield from (each for each in arguments if max(len(readable(v)) for v in each[1]) <= _LONGEST_COMPARED)
    yield "step", [each.step for each in calls]
    yield "runId", [each.run for each in calls]
    yield from arguments


def _argument(key: str) -> str:
    return (
        f"arguments.{key}" if re.fullmatch(r"[A-Za-z]\w*", key, re.ASCII) else f"arguments[{readable(key)}]"
    )
