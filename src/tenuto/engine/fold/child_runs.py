"""Folds the events by which a step follows its child runs."""

from tenuto.domain.events import Event
from tenuto.domain.events.steps import ChildRunEnded, ChildRunResumed, ChildRunStarted, ChildRunWaiting
from tenuto.domain.statuses import Status
from tenuto.domain.usage import Usage
from tenuto.engine import holds
from tenuto.engine.compensation import tracking
from tenuto.engine.nodes import PAUSED, ChildRun, Node
from tenuto.engine.state import RunState


def moved(
    state: RunState, node: Node, event: Event, payload: ChildRunStarted | ChildRunResumed | ChildRunWaiting
) -> None:
    if isinstance(payload, ChildRunStarted):
        _started(node, event, payload)
    child = _child(node, payload.run)
    child.is_waiting = isinstance(payload, ChildRunWaiting)
    child.waits_for = payload.waits_for if isinstance(payload, ChildRunWaiting) else None
    if isinstance(payload, ChildRunResumed) and payload.held:
        child.waits_for = PAUSED
    if node.job:
        state.note_activity(node)
    else:
        state.earlier_children.pop(node.path, None)
        state.set_status(node, Status.WAITING if child.is_waiting else Status.RUNNING)
    if child.waits_for == "place":
        state.touch(node)
    elif child.waits_for == PAUSED:
        holds.begin(state, node, event.at_ms)
    state.begun = True


def stopping(node: Node, run: str) -> None:
    _child(node, run).told_to_stop = True


def ended(state: RunState, node: Node, payload: ChildRunEnded) -> None:
    child = _child(node, payload.run)
    child.ending = payload
    if node.job:
        state.note_activity(node)
    elif payload.status != Status.SUCCEEDED:
        state.earlier_children[node.path] = child, node.input
    tracking.note_child_ending(state, node, payload)
    state.add_usage(node, Usage.from_json(payload.usage))
    state.scripted |= payload.scripted
    state.touch(node)


def _started(node: Node, event: Event, payload: ChildRunStarted) -> None:
    child = ChildRun(payload.run, event.seq, payload.generation or 1)
    if node.job and payload.call:
        child.tool, child.reply, child.slot = payload.tool, payload.call[0], payload.slot or 0
        node.job.children = {**node.job.children, (child.reply, payload.call[1]): child}
    else:
        node.child_run = child


def _child(node: Node, run: str) -> ChildRun:
    child = node.child_run_with(run)
    assert child
    return child
