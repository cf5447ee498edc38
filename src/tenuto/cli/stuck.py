"""Which runs will not go on unless someone acts, and why."""

from dataclasses import dataclass, replace

from tenuto import Run, Status, Tenuto
from tenuto.cli import report
from tenuto.cli.wording import age, brief, now_ms
from tenuto.domain.statuses import UNFINISHED
from tenuto.domain.times import parse_time
from tenuto.domain.values import JsonObject

# A call this slow looks the same from outside as a worker that died.
_SILENT_MS = 60_000


@dataclass(frozen=True, slots=True)
class Stuck:
    run: Run
    reason: str
    commands: list[str]

    def to_json(self) -> JsonObject:
        return replace(self.run, steps=None).to_json() | {"reason": self.reason, "next": self.commands}


async def find_stuck(app: Tenuto, status: str | None, limit: int) -> list[Stuck]:
    """Among the newest `limit` runs of each unfinished status."""
    listed = [
        run for each in UNFINISHED if status in (None, each) for run in await app.runs(each, limit=limit)
    ]
    found = []
    for summary in sorted(listed, key=lambda run: run.created_at, reverse=True):
        handle = await app.handle(summary.id)
        run = await handle.get()
        last = [event.at async for event in handle.events(run.last_seq - 1, follow=False)][-1]
        if not run.ended and (reason := _reason(run, last)):
            found.append(Stuck(run, reason, report.next_commands(run)))
    return found[:limit]


def _reason(run: Run, last_event_at: str) -> str | None:
    if run.requests:
        first = run.requests[0]
        return (
            f"{first.step or 'the run'} has waited {age(first.at)} for an answer: {brief(first.prompt, 80)}"
        )
    if run.status is Status.PENDING:
        return f"no worker has taken it for {age(last_event_at)}"
    if run.status is not Status.WAITING:
        silent = now_ms() - parse_time(last_event_at) > _SILENT_MS
        return f"nothing has happened for {age(last_event_at)}: a slow call, or no worker" if silent else None
    for step in run.steps or ():
        waiting = step.waiting or {}
        if (until := waiting.get("until")) and parse_time(until) < now_ms():
            return f"{step.id} was due {age(until)} ago, and no worker has woken it"
        if waiting.get("reason") in ("signal", "provider"):
            return f"{step.id} {report.waiting_for(waiting)}"
    return None
