"""What people and programs did to a run, as the `then` of a case."""

from collections.abc import Iterator

from tenuto.domain.data.values import JsonObject
from tenuto.domain.events.runs import RunStopping, SignalReceived
from tenuto.domain.people.requests import RequestKind
from tenuto.domain.times import format_duration
from tenuto.replay.records.record import Record, RequestRecord
from tenuto.testing.from_run.lines import are_alike

SECOND = 1000


def then_of(record: Record, grain_ms: int | None) -> list[JsonObject]:
    """Each comes at its time, rounded up to the grain. Without one, the clock moves only after the last."""
    start, items, clock = record.root.state.created_at, list[JsonObject](), 0
    timers = [each for run in record.runs.values() for each in run.timers if each]

    def wait_until(at: int, grain: int, *, only_for_timers: bool = False) -> None:
        nonlocal clock
        has_timer = any(start + clock < each <= at for each in timers)
        if has_timer or (not only_for_timers and at - start - clock >= grain):
            pause = -((start + clock - at) // grain) * grain
            items.append({"wait": format_duration(pause, most_units=None)})
            clock += pause

    for at, _, item in sorted(_happenings(record), key=lambda each: each[:2]):
        if grain_ms:
            wait_until(at, grain_ms)
        items.append(item)
    wait_until(record.last_at, grain_ms or 1, only_for_timers=True)
    return items


def _happenings(record: Record) -> Iterator[tuple[int, int, JsonObject]]:
    for act in record.acts:
        to = {} if act.run == record.id else {"run": act.run}
        if isinstance(act.payload, SignalReceived):
            yield act.at, act.seq, _present(signal=act.payload.name, data=act.payload.data) | to
        elif isinstance(act.payload, RunStopping):
            yield act.at, act.seq, {"cancel": True} | to
    # A script spends other amounts than the model did, and a stub gives the outcome that was settled.
    asked = [
        each for each in record.requests if not each.is_superseded and each.asked.kind != RequestKind.BUDGET
    ]
    for request in asked:
        which = _which(request, asked) if len(asked) > 1 else None
        for response in request.responses:
            answer = response.answer
            more = _present(request=which, data=answer.data, comment=answer.comment, by=answer.by)
            yield response.at, response.seq, {"answer": answer.value} | more


def _which(request: RequestRecord, all_asked: list[RequestRecord]) -> JsonObject:
    """As little as tells it from the others that were open with it."""
    asked, end = request.asked, request.closed_at or float("inf")
    which = {"step": request.step} | _present(tool=asked.tool)
    rivals = [
        each
        for each in all_asked
        if (each.step, each.asked.tool) == (request.step, asked.tool)
        and (each.run != request.run or (each.at <= end and request.at <= (each.closed_at or end)))
    ]
    if len({each.run for each in rivals}) > 1:
        which["run"] = request.run
    if not are_alike(each.asked.arguments for each in rivals if each.run == request.run):
        which["arguments"] = asked.arguments
    return which


def _present(**fields: object) -> JsonObject:
    return {key: value for key, value in fields.items() if value is not None}
