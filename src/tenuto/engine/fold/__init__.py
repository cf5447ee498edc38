"""How each event changes a run's state. Live decisions and journals read back both go through `apply`."""

from typing import assert_never

from tenuto.domain.conversations import Summary
from tenuto.domain.events import AnyPayload, Event, EventType
from tenuto.domain.events.attempts import (
    AttemptFailing,
    AttemptInterrupted,
    AttemptParked,
    AttemptResumed,
    AttemptStarted,
    CheckpointRejected,
    EffectReused,
    EffectSettled,
    EffectStarted,
    LedgerDiverged,
    McpServerUnreachable,
    ModelCallCompleted,
    ModelCallFailed,
    RemoteTaskEnded,
    StepWoken,
    TextDelta,
    ThreadCompacted,
    ToolCallCompleted,
    ToolUnavailable,
    TurnCompleted,
    TurnStarted,
)
from tenuto.domain.events.requests import (
    ApprovalJudged,
    InputEscalated,
    InputReceived,
    InputRequested,
    InputVoted,
    InputWithdrawn,
)
from tenuto.domain.events.runs import (
    BudgetRaised,
    ModelChosen,
    PlaceAwaited,
    PlaceGivenUp,
    PlaceTaken,
    RunAdmitted,
    RunCancelled,
    RunCreated,
    RunFailed,
    RunHeld,
    RunReleased,
    RunRestored,
    RunRestoring,
    RunStopping,
    RunSucceeded,
    RunTimedOut,
    SignalReceived,
    SpendReserved,
    SpendSettled,
)
from tenuto.domain.events.steps import (
    AttemptFailed,
    ChildRunEnded,
    ChildRunResumed,
    ChildRunStarted,
    ChildRunStopping,
    ChildRunWaiting,
    CompensationOwed,
    Message,
    StepCancelled,
    StepCompensated,
    StepFailed,
    StepInherited,
    StepReady,
    StepRetried,
    StepSkipped,
    StepStopping,
    StepSucceeded,
)
from tenuto.domain.statuses import Status
from tenuto.engine import holds
from tenuto.engine.fold import attempts, calls, child_runs, requests, runs, steps
from tenuto.engine.nodes import Node
from tenuto.engine.state import RunState
from tenuto.engine.steps import concurrency

# These only tell observers something, so loading a run need not read them.
STREAM_EVENTS = (TurnStarted.TYPE, TextDelta.TYPE, TurnCompleted.TYPE, Message.TYPE)
# After an event of these types, a step may have begun or ceased to wait.
_MOVES = frozenset(
    str(each)
    for each in EventType
    if each.startswith(("Step", "Input", "ChildRun", AttemptParked.TYPE, AttemptFailed.TYPE))
)


def apply(state: RunState, event: Event, payload: AnyPayload) -> None:
    state.seq = event.seq
    _fold(state, event, payload)
    if state.has_items and event.type in _MOVES and (node := state.nodes.get(event.step or "")):
        concurrency.note_change(state, node)
    if state.held and (node := state.nodes.get(event.step or "")):
        holds.note_change(state, node, event.at_ms)


def _fold(state: RunState, event: Event, payload: AnyPayload) -> None:
    """Cases are tried in order, so the four events of a plain tool step come first."""
    match payload:
        case StepReady():
            steps.ready(state, event, payload)
        case AttemptStarted() | AttemptResumed():
            attempts.leased(state, _node(state, event), event, payload)
        case ToolCallCompleted():
            calls.tool_call_completed(state, _node(state, event), event, payload)
        case StepSucceeded():
            steps.succeeded(state, _node(state, event), event, payload)
        case TextDelta() | TurnStarted() | TurnCompleted() | Message() | LedgerDiverged():
            pass
        case ModelCallCompleted():
            calls.model_call_completed(state, _node(state, event), event, payload)
        case ModelCallFailed() | McpServerUnreachable() | ToolUnavailable():
            calls.outage_met(state, _node(state, event), event, payload)
        case AttemptFailing():
            calls.attempt_failing(state, _node(state, event), payload)
        case RemoteTaskEnded():
            calls.remote_task_ended(state, _node(state, event), payload)
        case EffectStarted():
            calls.effect_started(_node(state, event), event, payload)
        case EffectSettled():
            calls.effect_settled(state, _node(state, event), payload.effect, payload.outcome, payload.result)
        case EffectReused():
            calls.effect_reused(state, _node(state, event), event, payload)

        case RunCreated():
            runs.created(state, event, payload)
        case RunSucceeded() | RunFailed() | RunCancelled() | RunTimedOut():
            runs.ended(state, event, payload)
        case RunStopping():
            runs.stopping(state, _node(state, event), payload)
        case RunRestoring():
            runs.restoring(state, payload)
        case RunRestored():
            runs.restored(state, event, payload)
        case RunAdmitted():
            runs.admitted(state, event)
        case PlaceAwaited() | PlaceTaken() | PlaceGivenUp():
            runs.place_changed(state, event, payload)
        case RunHeld():
            holds.begin(state, state.root, event.at_ms)
        case RunReleased():
            holds.end(state, state.root, event.at_ms)
        case ThreadCompacted():
            state.summaries[payload.conversation] = Summary(payload.through, payload.text)
        case ModelChosen():
            state.model = payload.model
        case SignalReceived():
            runs.signal_received(state, payload)
        case SpendReserved() | SpendSettled() | BudgetRaised():
            runs.budget_changed(state, payload)

        case StepInherited():
            state.inheritance[event.step or ""] = payload
        case StepRetried():
            steps.retried(state, _node(state, event), event, payload)
        case StepSkipped():
            steps.skipped(state, event)
        case StepStopping():
            steps.stopping(state, _node(state, event), payload)
        case StepFailed():
            steps.failed(state, _node(state, event), event, payload)
        case AttemptFailed():
            steps.try_failed(state, _node(state, event), event, payload)
        case StepCancelled():
            steps.cancelled(state, _node(state, event), event)
        case CompensationOwed():
            steps.compensation_owed(state, event, payload)
        case StepCompensated():
            steps.compensated(state)

        case AttemptParked():
            attempts.parked(state, _node(state, event), event, payload)
        case AttemptInterrupted() | StepWoken():
            attempts.queued(state, _node(state, event), event, payload)
        case CheckpointRejected():
            attempts.close(_node(state, event), Status.SUPERSEDED)

        case InputRequested():
            requests.requested(state, _node(state, event), event, payload)
        case InputEscalated():
            requests.escalated(state, payload)
        case InputVoted():
            requests.voted(state, event, payload)
        case ApprovalJudged():
            requests.judged(_node(state, event), event, payload)
        case InputReceived() | InputWithdrawn():
            requests.closed(state, event, payload)

        case ChildRunStarted() | ChildRunResumed() | ChildRunWaiting():
            child_runs.moved(state, _node(state, event), event, payload)
        case ChildRunStopping():
            child_runs.stopping(_node(state, event), payload.run)
        case ChildRunEnded():
            child_runs.ended(state, _node(state, event), payload)
        case _:
            assert_never(payload)


def _node(state: RunState, event: Event) -> Node:
    return state.nodes[event.step] if event.step else state.root
