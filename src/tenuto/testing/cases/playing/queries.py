"""What a player finds out from the sandbox's store and journals."""

from tenuto.domain.errors import Code
from tenuto.domain.events import Event, payload_of
from tenuto.domain.events.attempts import EffectStarted, ModelCallFailed, ToolCallCompleted
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.providers.script.playing import FAULT_LEAD
from tenuto.store.database import Transaction
from tenuto.store.tables import jobs, journal
from tenuto.store.tables import runs as run_rows
from tenuto.testing.cases.case import Case, Problem
from tenuto.testing.cases.sandbox.runtime import SCRIPT_FILE
from tenuto.testing.cases.sandbox.world import Call, World

ALL = 2**31  # As a limit on rows.


def whole_journal(tx: Transaction) -> list[Event]:
    """The events of every run in the sandbox's store, which has only the case's families."""
    family = reversed(run_rows.newest(tx, RunFilter(), ALL, None))
    return [event for row, _ in family for event in journal.read(tx, row.id, 0, ALL)]


def timers_at_rest(
    tx: Transaction, roots: list[str], hanging: set[tuple[str, str]]
) -> tuple[int | None, bool] | None:
    rows = [run_rows.get(tx, run) for run in roots]
    only_hangs = bool(hanging) and hanging == {(run, step) for run, step, _ in jobs.tokens(tx)}
    idle = {Status.WAITING, Status.RUNNING} if only_hangs else {Status.WAITING}
    if any(not row or row.status in UNFINISHED - idle for row in rows):
        return None
    waiting = [row for each in idle for row, _ in run_rows.newest(tx, RunFilter(status=each), ALL, None)]
    due_at = min((row.wake_at for row in waiting if row.wake_at), default=None)
    return None if due_at and due_at <= tx.now else (due_at, any(row.resume_at for row in waiting))


def calls_of_intents(events: list[Event], world: World) -> dict[str, Call | None]:
    """By effect id: each intent's call, or None if it was never made.

    A call that would be in doubt even without a crash is left out, since the case must answer for it.
    """
    made: dict[str, list[Call]] = {}
    for each in world.calls:
        made.setdefault(each.key, []).append(each)
    found = {}
    for intent in (each for each in map(payload_of, events) if isinstance(each, EffectStarted)):
        calls = made.get(intent.idempotency_key)
        call = calls.pop(0) if calls else None
        if not (call and call.in_doubt):
            found[intent.effect] = call
    return found


def unscripted(case: Case, events: list[Event]) -> list[Problem]:
    """Missing replies and stubs. A flow may swallow those errors, and the case must still fail."""
    problems = []
    for payload in map(payload_of, events):
        if isinstance(payload, ModelCallFailed) and payload.message.startswith(FAULT_LEAD):
            message = payload.message.replace(SCRIPT_FILE, "`replies`")
            problems.append(Problem(case.location["replies"], message))
        elif (
            isinstance(payload, ToolCallCompleted)
            and payload.error
            and payload.error["code"] == Code.UNKNOWN_TOOL
        ):
            tool = payload.tool
            if "." in tool and tool.partition(".")[0] in case.settings.mcp and tool not in case.stubs:
                problems.append(Problem(case.location, f"{tool} has no stub", ("give it one under `tools`",)))
    return problems
