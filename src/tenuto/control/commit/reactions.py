"""What an event causes outside its own run. All of it happens in the transaction that records the event."""

from tenuto.control.commit import holding, waiting_lines
from tenuto.control.commit.batch import Batch, Change
from tenuto.control.restore.validation import redone_in_next_try
from tenuto.control.threads import entries
from tenuto.domain.events import Event, payload_of
from tenuto.domain.events.attempts import (
    AttemptStarted,
    ModelCallCompleted,
    TextDelta,
    ToolCallCompleted,
    TurnCompleted,
    TurnStarted,
)
from tenuto.domain.events.requests import (
    InputEscalated,
    InputReceived,
    InputRequested,
    InputVoted,
    InputWithdrawn,
)
from tenuto.domain.events.runs import (
    ModelChosen,
    RunCreated,
    RunOrigin,
    RunRestored,
    RunStopping,
    RunSucceeded,
)
from tenuto.domain.events.steps import (
    ChildRunResumed,
    ChildRunStarted,
    ChildRunStopping,
    ChildRunWaiting,
    StepCancelled,
    StepCompensated,
    StepReady,
    StepSucceeded,
    TryEnded,
    TryFailed,
)
from tenuto.domain.statuses import Status
from tenuto.engine import ending
from tenuto.engine.advance import advance
from tenuto.engine.compensation.accounts import account_to_parent
from tenuto.engine.nodes import PAUSED, Node
from tenuto.engine.state import RunState
from tenuto.engine.steps import concurrency
from tenuto.flows.plan import AgentTurn, ChildFlow, Orchestration
from tenuto.store.tables import calls, intents, requests, threads

_FREQUENT_WITHOUT_REACTION = {
    each.TYPE
    for each in (
        *(StepReady, AttemptStarted, ToolCallCompleted, RunSucceeded),
        *(TurnStarted, TextDelta, ModelCallCompleted, TurnCompleted),
    )
}


def settle(batch: Batch) -> None:
    """Advances every run that a command touched, and then the parents and children that this affects."""
    ended_on_threads: list[RunState] = []
    while batch.unsettled:
        change = batch.unsettled.popitem()[1]
        if change.state.agenda:
            advance(change, batch.should_yield)
        while (batch.remembered.pauses or change.state.held) and holding.follow_pause(batch, change):
            advance(change, batch.should_yield)
        events, change.reacted = change.events[change.reacted :], len(change.events)
        for event in events:
            if event.type == StepSucceeded.TYPE:
                _drop_checkpoint(batch, change, event)
            elif event.type not in _FREQUENT_WITHOUT_REACTION:
                _react(batch, change, event)
        if change.state.held or change.was_held or change.state.root.held:
            waiting_lines.follow_holds(batch, change)
        if change.state.is_bounded:
            batch.bounded[change.state.id] = change
        if change.state.parent_run:
            _tell_parent(batch, change)
        elif events and change.state.ended and change.state.thread:
            ended_on_threads.append(change.state)
        if ended_on_threads and not batch.unsettled:
            entries.close_runs(batch, ended_on_threads)
            ended_on_threads = []


def _tell_parent(batch: Batch, change: Change) -> None:
    child = change.state
    has_news = change.events or change.must_tell_parent or child.root.held
    row = change.cached.row
    # A migration marks a run as due when its parent needs facts that the older format did not report.
    is_due = row and row.wake_at is not None and row.wake_at <= batch.now
    if not has_news and not is_due and row and row.status == child.status:
        return
    parent = batch.run(child.parent_run or "")
    node = parent.state.nodes.get(child.parent_step or "")
    if not node or not (known := node.child_run_with(child.id)) or known.ending:
        return
    if child.generation < known.generation:
        return  # The parent's retry is about to resume this child, so its old ending is no news.
    if child.ended:
        parent.emit(node.path, account_to_parent(child))
    elif child.root.held or child.status is Status.WAITING:
        # A child that keeps its own place keeps its item's too, or the other items could shut it out.
        keeps_place = child.run_place and child.run_place.bound.keeps_place and not child.lacks_place
        waits_for = "input" if child.root.waits and not keeps_place else None
        waits_for = "place" if child.root.held else PAUSED if child.held else waits_for
        if not known.is_waiting or known.waits_for != waits_for:
            parent.emit(node.path, ChildRunWaiting(run=child.id, waits_for=waits_for))
        elif waits_for == "place" and child.is_bounded:
            parent.state.touch(node)  # It may lack another place than before, which the parent must ask for.
    elif known.is_waiting or (known.waits_for == PAUSED) != bool(child.held):
        parent.emit(node.path, ChildRunResumed(run=child.id, held=bool(child.held)))


def _react(batch: Batch, change: Change, event: Event) -> None:
    match payload := payload_of(event):
        case TryEnded() | StepCancelled():
            _end_try(batch, change, event, payload)
        case InputRequested():
            requests.add(batch.tx, event, change.state.root_run)
        case InputEscalated() | InputVoted():
            requests.amend(batch.tx, payload.request, change.state.requests[payload.request].asked.json)
        case InputReceived() | InputWithdrawn():
            requests.remove(batch.tx, payload.request)
        case ChildRunStarted():
            _start_child(batch, change.state, change.state.nodes[event.step or ""], payload)
        case ChildRunResumed(placed=True):
            child = batch.run(payload.run)
            child.must_tell_parent = True
            concurrency.release(child.state, child.state.root)
        case ChildRunStopping():
            _stop_child(batch.run(payload.run))
        case RunCreated(queued=True):
            waiting_lines.join_line(batch, change)
        case RunStopping(status=Status.CANCELLED):
            holding.revisit_children(batch, change.state)
        case RunRestored():
            _begin_generation(batch, change.state, payload)
            waiting_lines.join_line(batch, change)
        case StepCompensated():
            for effect_id in payload.effects:  # An effect that was undone frees its key.
                intents.void(batch.tx, effect_id)


def _start_child(batch: Batch, state: RunState, node: Node, started: ChildRunStarted) -> None:
    if started.generation:
        child = batch.run(started.run)
        steps = [each.path for each in redone_in_next_try(batch.tx, child.state)]
        child.emit(None, RunRestored(steps=steps, turn=None, retry=True))
        if state.model and state.model != child.state.model:
            child.emit(None, ModelChosen(model=state.model))
        return
    if not isinstance(node.step.body, ChildFlow):
        return  # An agent's call creates its own, since only it knows the input.
    parent = {"run": state.id, "step": node.path, "root": state.root_run}
    origin = RunOrigin(parent=parent, place=f"{state.place}/{node.path}")
    batch.create(started.run, node.step.body.plan, state.contracts, state.model, node.input, origin)


def _stop_child(child: Change) -> None:
    concurrency.release(child.state, child.state.root)
    if not child.state.ended:
        ending.cancel(child)


def _drop_checkpoint(batch: Batch, change: Change, ending: Event) -> None:
    node = change.state.nodes.get(ending.step or "")
    if node and isinstance(node.step.body, (AgentTurn, Orchestration)):
        calls.drop_checkpoint(batch.tx, ending.run, node.path)


def _end_try(batch: Batch, change: Change, event: Event, payload: TryEnded | StepCancelled) -> None:
    _drop_checkpoint(batch, change, event)
    if isinstance(payload, TryFailed) and (cause := payload.drop_call):
        batch.flush_calls()
        calls.supersede(batch.tx, event.run, cause["scope"], cause["agent"], cause["nth"])


def _begin_generation(batch: Batch, state: RunState, restored: RunRestored) -> None:
    calls.drop_checkpoints(batch.tx, state.id)  # Each is signed for its generation.
    if state.thread:
        threads.remove_entries_of(batch.tx, state.thread, state.position)
    if restored.turn and (node := state.nodes.get(restored.steps[0])):
        batch.flush_calls()
        calls.supersede_after(batch.tx, state.id, node.ledger, restored.turn)
