"""The case that a record comes to. There are several drafts, from the easiest to read to the most exact."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import pairwise

from tenuto.domain.data.values import JsonObject, encode
from tenuto.domain.statuses import Status
from tenuto.domain.times import format_time
from tenuto.flows.plan import Concurrent, Orchestration, Plan, Step
from tenuto.replay.records.record import Record
from tenuto.replay.verdicts.sides import without_accounts
from tenuto.testing.cases.sandbox.pins import WHOLE_RUN, child_key
from tenuto.testing.from_run.calls import calls_of, expected, stubs_of
from tenuto.testing.from_run.happenings import SECOND, then_of
from tenuto.testing.from_run.replies import replies_of
from tenuto.testing.from_run.stalled import Stall, stalls_of
from tenuto.tools.base import Tool

_MOST_STEPS = 40  # Beyond that, the items and passes of loops are left to their loop's status.


def drafts(record: Record, tools: Mapping[str, Tool]) -> Iterator[JsonObject]:
    """A step that was stopped may have been in a call, or have waited for something else. Both are tried."""
    if stalls := stalls_of(record):
        yield from _drafts(record, tools, stalls)
    yield from _drafts(record, tools, [])


def _drafts(record: Record, tools: Mapping[str, Tool], stalls: list[Stall]) -> Iterator[JsonObject]:
    root, calls, children = record.root, calls_of(record, tools, stalls), _child_keys(record)
    thread = root.state.recalls
    head = {
        "name": f"run {record.id}",
        "runId": record.id,
        "startsAt": format_time(root.state.created_at),
        "thread": thread,
        "heldBy": {each.conversation: each.holder for each in record.history if each.holder},
    }
    given = {"input": root.created.input} if root.input is not None else {}
    stand_ins = {"replies": replies_of(record, stalls), "tools": stubs_of(calls)}
    order = "callsInAnyOrder" if has_parallel_work(record) else "calls"
    for grain_ms in (SECOND, 1, None):
        ending = _ending(record, with_message=grain_ms is not None)
        times = {} if grain_ms == SECOND else _times(record, children)
        then, expect = then_of(record, grain_ms), ending | {order: [*map(expected, calls)]}
        written = encode([stand_ins, then, expect])
        needs_ids = any(run in written for run in children) or any("/" in path for path in times)
        ids = {key: run for run, key in children.items() if needs_ids}
        yield (
            _filled(head)
            | given
            | _filled(stand_ins | {"then": then, "expect": expect, "childIds": ids, "now": times})
        )


def has_parallel_work(record: Record) -> bool:
    def is_parallel(step: Step) -> bool:
        is_concurrent = isinstance(step.body, Orchestration) and isinstance(step.body.pattern, Concurrent)
        return is_concurrent or bool(step.for_each and step.for_each.concurrency > 1)

    plans = record.root.state.plan.family()
    steps = [step for plan in plans for step in plan.root.walk(compensations=True)]
    groups = [*(plan.root for plan in plans), *(case.group for step in steps for case in step.cases)]
    return (
        any(map(is_parallel, steps))
        or any(one.id not in other.needs for group in groups for one, other in pairwise(group.steps))
        or any(len(each.exchange.reply.tool_calls) > 1 for each in record.models)
    )


def _filled(keys: JsonObject) -> JsonObject:
    return {key: value for key, value in keys.items() if value}


def _ending(record: Record, *, with_message: bool) -> JsonObject:
    state = record.root.state
    root = state.root
    ending: JsonObject = {"status": str(state.status if state.ended else Status.WAITING)}
    if state.status is Status.SUCCEEDED:
        ending["output"] = without_accounts(root.output)
    if root.error:
        is_telling = with_message and state.status is not Status.CANCELLED
        ending["error"] = {"code": str(root.error.code)} | (
            {"message": root.error.message} if is_telling else {}
        )
    if not state.ended:
        still_open = (each for each in record.requests if each.closed_at is None)
        ending["requests"] = [
            {"step": each.step, "kind": each.asked.kind}
            | ({"tool": each.asked.tool} if each.asked.tool else {"prompt": each.asked.prompt})
            for each in sorted(still_open, key=lambda each: (each.step, each.asked.prompt))
        ]
    nodes = [node for node in state.nodes.values() if node.path and node.ended]
    if len(nodes) > _MOST_STEPS:
        nodes = [node for node in nodes if "[" not in node.path]
    if nodes:
        ending["steps"] = {
            node.path: {"output": node.output}
            if node.kind == "say" and node.status is Status.SUCCEEDED
            else str(node.status)
            for node in nodes
        }
    return ending


def _child_keys(record: Record) -> dict[str, str]:
    """By each child run's id: its key in `childIds`."""
    keys: dict[str, str] = {}
    for run_id, run in record.runs.items():
        prefix, counts = f"{keys[run_id]}/" if run_id in keys else "", Counter[str]()
        for child in sorted(run.children, key=lambda each: (each.step, each.started.call or [])):
            counts[child.step] += 1
            keys[child.started.run] = child_key(prefix + child.step, counts[child.step])
    return keys


def _times(record: Record, children: dict[str, str]) -> JsonObject:
    """What `now` was at the start and at the end of each step that reads it."""
    times: JsonObject = {}
    for run_id, run in record.runs.items():
        prefix, state = f"{children[run_id]}/" if run_id in children else "", run.state
        reads_start = bool(prefix) and any(
            _reads(step, "run") for step in (state.root.step, *state.plan.root.walk())
        )
        for path, node in {"": state.root, **state.nodes}.items():
            decided = [state.created_at] * (not path) + run.timeline.decisions.get(path, [])
            if decided and (_reads(node.step, "now") or (reads_start and not path)):
                both = list(dict.fromkeys(map(format_time, (decided[0], decided[-1]))))
                times[prefix + (path or WHOLE_RUN)] = both if both[1:] else both[0]
    return times


def _reads(part: object, name: str, *, is_top: bool = True) -> bool:
    """Whether an expression of the step itself does, and not one of a step or a flow inside it."""
    if hasattr(part, "reads"):
        return name in part.reads[0]
    if isinstance(part, tuple):
        return any(_reads(each, name, is_top=False) for each in part)
    if not is_dataclass(part) or (isinstance(part, Step | Plan) and not is_top):
        return False
    return any(_reads(getattr(part, each.name), name, is_top=False) for each in fields(part))
