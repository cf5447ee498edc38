"""How nodes enter, leave and re-enter the tree of a run. Only the fold calls these."""

from collections import OrderedDict
from operator import attrgetter

from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code, ErrorInfo
from tenuto.domain.events import Event
from tenuto.domain.events.steps import TryEnded
from tenuto.domain.statuses import Status
from tenuto.domain.times import parse_time
from tenuto.engine import holds
from tenuto.engine.compensation import tracking
from tenuto.engine.nodes import COMPENSATION_SUFFIX, Branch, Job, Node, Role, split_path
from tenuto.engine.state import RunState
from tenuto.flows.plan import AgentTurn, Ask, Group, Signal, Sleep, Switch, ToolUse, Work

CANCELLED = ErrorInfo(Code.CANCELLED, "the step was cancelled")


def attach(state: RunState, event: Event) -> Node:
    """Makes the node that the event's path names."""
    path = event.step or ""
    if path.endswith(COMPENSATION_SUFFIX):
        state.undo = state.compensations.pending.popitem()[0]
        node = state.compensation = state.undo.node.compensation(state.undo.snapshot)
    else:
        above, key = split_path(path)
        parent = state.nodes[above] if above else state.root
        assert parent.branch
        node = parent.branch.children[key] = parent.child(key)
        parent.branch.unfinished.add(node)
        parent.branch.ready.pop(key, None)
        if parent.branch.ready:
            state.touch(parent)
    node.scope = node.ledger = event.seq
    node.started_at = node.opened_at = event.at_ms
    state.nodes[path] = node
    state.has_items |= node.role is Role.EACH
    state.steps_opened += node.role is Role.BODY
    return node


def detach(state: RunState, node: Node) -> None:
    """Removes an ended node and its subtree from the state. Their events stay in the journal."""
    assert node.parent and node.parent.branch
    del node.parent.branch.children[node.key]
    for inner in node.subtree():
        state.nodes.pop(inner.path, None)
        if isinstance(body := inner.step.body, AgentTurn):
            state.conversations.get(body.conversation or "", {}).pop(inner, None)


def set_deadline(state: RunState, node: Node, now: int) -> None:
    step = node.step
    if step.deadline_ms is None:
        return
    whole = node
    while isinstance(whole.key, int) and whole.parent:
        whole = whole.parent
    # With `onDeadline`, the deadline is on each item's own request, which answers itself, and not on the
    # loop.
    answers_itself = isinstance(step.body, Ask) and step.body.on_deadline is not None
    if node.role is Role.BODY if answers_itself else node is whole:
        node.deadline_at = (now if node is whole else whole.started_at) + step.deadline_ms
        state.alarms.add(node, node.deadline_at)
        if state.held:
            holds.stop_clock(state, node, now)


def begin(state: RunState, node: Node, value: Json) -> None:
    """Starts a try at the node, with the input that the engine worked out for it."""
    node.input = value
    body = node.step.body
    state.touch(node)
    if node.role is not Role.BODY or isinstance(body, (Group, Switch)):
        node.branch = node.branch or Branch(_group_of(node))
        node.status = Status.RUNNING
        take_stock(node)
    elif isinstance(body, Work):
        node.job = node.job or (
            Job() if isinstance(body, ToolUse) else Job(earlier_calls={**state.calls_by_agent})
        )
        state.set_status(node, Status.PENDING)
    elif isinstance(body, Sleep):
        state.pause(node, parse_time(value))
    else:
        node.status = Status.WAITING
        if isinstance(body, Signal):
            state.listeners.setdefault(value, OrderedDict())[node] = None


def take_over_ledger(state: RunState, node: Node) -> None:
    """In a retried child run, an agent step with the same input as last time reuses that try's ledger."""
    earlier, model_calls = state.spare_ledgers.pop(node.path, (None, {}))
    given = attrgetter("input", "attach", "bound")
    if earlier and earlier.job and node.job and given(earlier) == given(node):
        node.ledger, node.job.model_calls = earlier.ledger, model_calls
        node.job.rejections, node.job.tool_calls = earlier.job.rejections, earlier.job.tool_calls
        node.job.effects, node.job.borrowed = earlier.job.effects, earlier.job.borrowed
        node.job.children = earlier.job.children
        tracking.take_up(state, [*node.job.effects, *tracking.child_effects(node.child_runs)])
        tracking.take_up_calls(state, [*node.job.tool_calls, *(each.started_seq for each in node.child_runs)])
        for agent in model_calls.values():
            state.calls_by_agent[agent] += 1


def _group_of(node: Node) -> Group | None:
    body = node.step.body
    if node.role is not Role.BODY:
        return None
    if isinstance(body, Switch):
        return Group(()) if node.input is None else body.cases[node.input].group
    assert isinstance(body, Group)
    return body


def take_stock(node: Node) -> None:
    """Works out from its children which steps or items a branch may start."""
    branch = node.branch
    assert branch
    branch.failure = None
    if node.role is Role.EACH:
        branch.ready = OrderedDict.fromkeys(i for i in range(len(node.input)) if i not in branch.children)
    elif branch.group:
        done = {key for key, child in branch.children.items() if child.ended}
        branch.unmet = {
            step.id: sum(need not in done for need in step.needs) if done else len(step.needs)
            for step in branch.group.steps
            if step.id not in branch.children
        }
        branch.ready = OrderedDict.fromkeys(key for key, count in branch.unmet.items() if not count)


def finish(state: RunState, node: Node, status: Status, now: int) -> None:
    state.set_status(node, status)
    state.agenda.pop(node, None)
    state.outages.pop(node, None)
    node.ended_at = now
    stop_listening(state, node)
    parent = node.parent
    if node.snapshot:
        state.touch(state.root)
    elif parent and (branch := parent.branch):
        branch.unfinished.discard(node)
        state.touch(parent)
        if node.error and not node.step.continue_on_error and not branch.failure:
            branch.failure = node.error
            halt_children(state, parent)
        if branch.group:
            for step in branch.group.dependents[node.step.id]:
                if step.id not in branch.children:
                    branch.unmet[step.id] -= 1
                    if not branch.unmet[step.id]:
                        branch.ready[step.id] = None


def stop_listening(state: RunState, node: Node) -> None:
    if isinstance(node.step.body, Signal) and node.role is Role.BODY and node.input in state.listeners:
        listeners = state.listeners[node.input]
        listeners.pop(node, None)
        if listeners:  # Another signal may be queued for the next listener.
            state.touch(next(iter(listeners)))


def halt(state: RunState, node: Node, why: ErrorInfo) -> None:
    if not node.stop:
        node.stop = why
        state.touch(node)
        halt_children(state, node)


def halt_children(state: RunState, node: Node) -> None:
    if node.branch:
        for child in sorted(node.branch.unfinished, key=lambda each: each.scope):
            halt(state, child, CANCELLED)


def prepare_retry(state: RunState, node: Node, afresh: bool, now: int) -> None:
    """Prepares a branch's next try. Unless `afresh`, it keeps the finished steps and the others' ledgers."""
    branch = node.branch
    assert branch
    leaving = []
    for child in branch.children.values():
        if not afresh and came_through(child):
            continue
        if not afresh and (child.job or child.branch):
            child.error = child.stop = child.ended_at = child.visible = None
            child.failures, child.started_at, child.last_failure = 0, now, child.last_failure or TryEnded()
            branch.unfinished.add(child)
            set_deadline(state, child, now)
            state.pause(child, now)
        else:
            leaving.append(child)
    tracking.set_aside(state, [inner for child in leaving for inner in child.subtree()])
    for child in leaving:
        detach(state, child)


def came_through(node: Node) -> bool:
    """Whether the run can go on past this ended node: it was not cancelled, and any error was handled."""
    return node.step.continue_on_error if node.error else node.status is not Status.CANCELLED
