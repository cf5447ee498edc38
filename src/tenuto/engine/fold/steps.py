"""Folds the events by which a step begins, is tried again, ends and is undone."""

from tenuto.domain.errors import Code, ErrorInfo
from tenuto.domain.events import Event
from tenuto.domain.events.steps import (
    AttemptFailed,
    CompensationOwed,
    StepFailed,
    StepReady,
    StepRetried,
    StepStopping,
    StepSucceeded,
    TryEnded,
    TryFailed,
)
from tenuto.domain.statuses import Status
from tenuto.engine import tree
from tenuto.engine.compensation import tracking
from tenuto.engine.fold import attempts
from tenuto.engine.nodes import Node, Role
from tenuto.engine.state import RunState
from tenuto.engine.steps import concurrency
from tenuto.flows.plan import AgentTurn, ToolUse


def ready(state: RunState, event: Event, payload: StepReady) -> None:
    node = tree.attach(state, event)
    # An earlier compensation at this path undid other work, so its child runs must not be resumed.
    if node.is_compensation:
        state.earlier_children = {
            path: each for path, each in state.earlier_children.items() if not path.startswith(node.path)
        }
    tree.set_deadline(state, node, event.at_ms)
    if payload.has_input:
        node.bound, node.attach = payload.bound, payload.attach
        tree.begin(state, node, payload.input)
        if state.spare_ledgers:
            tree.take_over_ledger(state, node)
    elif payload.inherited:
        node.inherited = state.inheritance.pop(node.path)
        node.input, node.attach = node.inherited.input, node.inherited.attach
        for agent, count in node.inherited.model_calls.items():
            state.calls_by_agent[agent] = state.calls_by_agent.get(agent, 0) + count


def retried(state: RunState, node: Node, event: Event, payload: StepRetried) -> None:
    afresh = bool(node.last_failure and node.last_failure.afresh)
    if node.child_run:
        tracking.set_aside(state, [node])
    node.last_failure = node.resume_at = node.child_run = None
    node.tries += 1
    if afresh:
        node.scope = node.ledger = event.seq
        node.requests = {}
        for inner in node.subtree():
            state.earlier_children.pop(inner.path, None)
    if isinstance(node.step.body, ToolUse):  # An agent has been told of the denial, so for it that holds.
        for request in node.requests.values():
            if request.deadline_at and request.answer and request.answer.is_by_deadline:
                request.has_lapsed = True
    if node.job:
        node.job.since = event.at_ms
        node.job.worked_ms = node.job.takeovers = 0
        node.job.outages, node.job.servers_away, node.job.cut_off = {}, {}, False
        if afresh:
            tracking.set_aside_calls(state, node, 0)
            node.job.earlier_calls, node.job.rejections = {**state.calls_by_agent}, {}
    if node.branch:
        tree.prepare_retry(state, node, afresh, event.at_ms)
        for child in node.branch.children.values():
            concurrency.note_change(state, child)
    if payload.has_input:
        node.bound, node.attach = payload.bound, payload.attach
        tree.begin(state, node, payload.input)


def skipped(state: RunState, event: Event) -> None:
    node = state.compensation
    if not node or event.step != node.path:
        node = tree.attach(state, event)
    elif state.undo:  # A person answered `skip` about this compensation.
        state.compensations.left_to_people[state.undo.node] = None
    tree.finish(state, node, Status.SKIPPED, event.at_ms)


def stopping(state: RunState, node: Node, payload: StepStopping) -> None:
    tree.halt(state, node, ErrorInfo(**payload.error))


def succeeded(state: RunState, node: Node, event: Event, payload: StepSucceeded) -> None:
    node.output, node.artifact = payload.output, payload.artifact
    attempts.close(node, Status.SUCCEEDED)
    if node.role is Role.BODY:
        body = node.step.body
        if node.step.compensate:
            tracking.note_success(state, node)
        if isinstance(body, AgentTurn) and body.conversation:
            state.conversations.setdefault(body.conversation, {})[node] = None
    _take_signal(state, node, payload)
    tree.finish(state, node, Status.SUCCEEDED, event.at_ms)


def failed(state: RunState, node: Node, event: Event, payload: StepFailed) -> None:
    node.error, status = ErrorInfo(**payload.error), Status(payload.status)
    _note_failure(state, node, event, payload, status)
    tree.finish(state, node, status, event.at_ms)


def try_failed(state: RunState, node: Node, event: Event, payload: AttemptFailed) -> None:
    _note_failure(state, node, event, payload, Status.FAILED)
    tree.stop_listening(state, node)
    state.pause(node, None if payload.retry_in_ms is None else event.at_ms + payload.retry_in_ms)


def cancelled(state: RunState, node: Node, event: Event) -> None:
    _note_unanswered_call(node, event, Code.CANCELLED)
    attempts.close(node, Status.CANCELLED)
    tree.finish(state, node, Status.CANCELLED, event.at_ms)


def compensation_owed(state: RunState, event: Event, payload: CompensationOwed) -> None:
    tracking.note_unfinished(state, event.step or "", [*payload.effects, *payload.calls])


def compensated(state: RunState) -> None:
    assert state.undo
    tracking.note_undone(state, state.undo)
    state.undo = None


def _note_failure(state: RunState, node: Node, event: Event, failure: TryFailed, status: Status) -> None:
    error = ErrorInfo(**failure.error)
    _note_unanswered_call(node, event, error.code)
    node.last_failure = failure
    node.failures += 1
    state.outages.pop(node, None)
    attempts.close(node, status, error)
    _take_signal(state, node, failure)
    if node.job and failure.reply is not None:
        node.job.rejections = {**node.job.rejections, failure.reply: error.message}


def _note_unanswered_call(node: Node, event: Event, code: str) -> None:
    """Records that the try which is ending may have made a call whose result will never be recorded."""
    if job := node.job:
        # No call was recorded under this lease, not even a failed one.
        is_silent = max(job.tool_calls, default=0) < (job.token or event.seq)
        is_unstorable = code in (Code.VALUE_TOO_LARGE, Code.INVALID_VALUE)
        lost_its_result = node.status is Status.RUNNING and (node.stop or is_unstorable)
        if is_silent and (code == Code.TIMEOUT or job.cut_off or lost_its_result):
            job.standing_calls += (event.seq,)
        if code == Code.TIMEOUT or lost_its_result:
            job.lost_call_seq = event.seq


def _take_signal(state: RunState, node: Node, ending: TryEnded) -> None:
    if ending.signal is not None:
        state.signals[node.input].popleft()
