"""A cases file as typed records."""

# ruff: noqa: RUF012  # pydantic copies these defaults.

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from tenuto.domain.data.values import Json
from tenuto.domain.times import parse_time
from tenuto.flows.fields import Condition, Duration, Omittable, TimeLimit, Word, refuse
from tenuto.flows.records import Record

REAL = "real"
# Each kind of item in `then`, and the further keys that it takes.
ACTION_KINDS: dict[str, tuple[str, ...]] = {
    "answer": ("request", "data", "comment", "by", "groups", "refused"),
    "send": ("files",),
    "signal": ("data", "run"),
    "post": ("body", "event", "headers"),
    "wait": (),
    "outage": (),
    "cancel": ("run",),
    "expect": (),
}


def _instant(value: Json) -> int:
    try:
        if (ms := parse_time(str(value))) > 0:
            return ms
    except ValueError:
        pass
    raise refuse("is not a time after 1970", "write it with its zone, as in 2030-01-31T09:00:00Z")


def _instants(value: Json) -> list[int]:
    return [_instant(each) for each in (value if isinstance(value, list) and value else [value])]


RunId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class StubRecord(Record):
    condition: Omittable[Condition] = Field(None, alias="if")
    returns: Any = None
    raises: Omittable[str] = None
    not_performed: Omittable[str] = None
    unavailable: Omittable[Duration] = None
    exception: Omittable[str] = Field(None, alias="as")
    hangs: Omittable[Literal[True]] = None
    times_out: Omittable[Literal[True]] = None
    literal: bool = False

    @property
    def takes_effect(self) -> bool:
        return "returns" in self.model_fields_set


class CallRecord(Record):
    tool: Word
    arguments: dict[str, Any] = Field({}, alias="with")


class ExpectRecord(Record):
    status: Omittable[Literal["succeeded", "failed", "cancelled", "timedOut", "waiting"]] = None
    output: Any = None
    error: Omittable[dict[Literal["code", "message"], str]] = None
    steps: dict[str, Any] = {}
    requests: Omittable[list[dict[str, Any]]] = None
    messages: Omittable[list[dict[str, Any]]] = None
    calls: Omittable[list[Any]] = None
    calls_in_any_order: Omittable[list[Any]] = None
    firings: Omittable[list[Any]] = None
    posts: Omittable[list[Any]] = None
    that: list[str] = []


class ActionRecord(Record):
    answer: Any = None
    request: dict[str, Any] = {}
    data: Any = None
    comment: Omittable[str] = None
    by: Omittable[Word] = None
    groups: Omittable[list[Word]] = None
    refused: Omittable[Word] = None
    send: Any = None
    files: dict[str, Any] = {}
    signal: Omittable[Word] = None
    run: Omittable[Word] = None
    post: Omittable[Word] = None
    body: Any = None
    event: Omittable[str] = None
    headers: dict[str, str] = {}
    wait: Omittable[Duration] = None
    outage: Omittable[Duration] = None
    cancel: Omittable[Literal[True]] = None
    expect: Omittable[ExpectRecord] = None


class _StandIns(Record):
    replies: dict[str, Any] = {}
    tools: dict[str, Any] = {}
    repeatable: list[str] = []


class CaseRecord(_StandIns):
    name: Word
    input: Any = None
    files: dict[str, Any] = {}
    stored_files: list[str] = []
    run_id: Omittable[RunId] = None
    child_ids: dict[str, RunId] = {}
    now: dict[str, Annotated[list[int], BeforeValidator(_instants)]] = {}
    thread: Omittable[Word] = None
    held_by: dict[str, str] = {}
    scheduled: bool = False
    starts_at: Annotated[int, BeforeValidator(_instant)] = parse_time("2030-01-01T00:00:00Z")
    timeout: TimeLimit = 60_000
    then: list[ActionRecord] = []
    expect: ExpectRecord = Field(default_factory=ExpectRecord)


class FileRecord(_StandIns):
    flow: Word = "flow.yaml"
    publish: list[Word] = []
    cases: list[CaseRecord] = Field(min_length=1)
