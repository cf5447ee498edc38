"""docs/limits.md agrees with the code."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tenuto.domain import limits
from tenuto.flows.schema import flow_schema

PAGE = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
STATED = {
    what: int(number.replace(",", "")) * (limits.MEGABYTE if unit else 1)
    for what, number, unit in re.findall(r"^\| ([^|]+) \| ([\d,]+)( MB)? \|", PAGE, re.MULTILINE)
}
# By the first words of a row.
CONSTANTS = {
    "One file": "domain.limits:MAX_FLOW_BYTES",
    "Values in one YAML file": "domain.limits:MAX_YAML_VALUES",
    "Nesting of lists": "domain.limits:MAX_NESTING",
    "Nesting of a value": "domain.limits:MAX_NESTING",
    "Depth of operators": "domain.limits:MAX_NESTING",
    "One value": "domain.limits:MAX_VALUE_BYTES",
    "Characters in a run's key": "domain.limits:MAX_KEY_CHARS",
    "Characters in an error": "domain.limits:MAX_ERROR_CHARS",
    "Characters in a thread's id": "domain.limits:MAX_THREAD_ID_CHARS",
    "Bytes of a run's input": "domain.limits:MAX_LISTED_INPUT_BYTES",
    "Unfinished runs": "domain.limits:MAX_UNFINISHED_ON_THREAD",
    "Runs in one plan": "domain.limits:MAX_BULK_RUNS",
    "`approvals`": "domain.limits:MAX_APPROVALS",
    "`concurrency.max`": "domain.limits:MAX_PLACES",
    "Seconds that a negative": "domain.limits:MAX_PRIORITY",
    "Runs in one [replay]": "domain.limits:MAX_REPLAYED_RUNS",
    "A replay's": "domain.limits:MAX_REPLAY_REPEATS",
    "Files in one message to": "domain.limits:MAX_REMOTE_FILES_BYTES",
    "A remote agent's response": "domain.limits:MAX_REMOTE_RESPONSE_BYTES",
    "Workers lost": "domain.limits:MAX_TAKEOVERS",
    "Times a reply": "domain.limits:MAX_SCHEMA_REPAIRS",
    "Characters in a number": "domain.limits:MAX_NUMBER_CHARS",
    "A release": "flows.files:MAX_RELEASE_BYTES",
    "Nesting of child flows": "flows.files:MAX_CHILD_DEPTH",
    "Steps in one file": "flows.checking.family:MAX_STEPS",
    "Faults reported": "flows.reading.source:MAX_FAULTS",
    "Brackets": "flows.expressions.parsing:MAX_BRACKETS",
    "Names and constants": "flows.expressions.parsing:MAX_TERMS",
    "Operations": "flows.expressions.budget:MAX_WORK",
    "A request's body": "server.access:_MAX_BODY_BYTES",
    "Bytes in a request's body": "server.access:_MAX_STRANGER_BYTES",
    "Characters in a token's name": "api.tokens:_LONGEST_NAME",
    "Characters of one text": "telemetry.content:_LONGEST_TEXT",
    "Characters of a history": "telemetry.content:_LONGEST_HISTORY",
    "`triggers`": "domain.schedules:MAX_TRIGGERS",
    "Characters in a cron": "domain.schedules:MAX_CRON_CHARS",
    "Times of one schedule": "domain.schedules:MAX_WAITING_TIMES",
    "Entries in a schedule": "domain.schedules:MAX_FIRINGS_KEPT",
    "Crashes": "testing.cases.sandbox.world:MOST_CRASHES",
}


@pytest.mark.parametrize(("row", "constant"), CONSTANTS.items())
def test_each_number_is_the_one_in_force(row, constant):
    stated = [number for what, number in STATED.items() if what.startswith(row)]
    assert stated == [resolve_name(f"tenuto.{constant}")]


def test_no_shared_limit_is_left_out():
    assert {f"domain.limits:{name}" for name in vars(limits) if "MAX_" in name} <= set(CONSTANTS.values())


def test_the_bounds_on_keys_are_those_of_the_schema():
    bounds = {
        (key, field.get("maximum", field.get("maxItems")))
        for record in (flow_schema(), *flow_schema()["$defs"].values())
        for key, field in record.get("properties", {}).items()
    }
    keys = {(what.strip("`").split(".")[-1], most) for what, most in STATED.items() if what[0] == "`"}
    assert keys == {(key, most) for key, most in bounds if most and most < 10**15}
