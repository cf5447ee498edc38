"""The engine's loop: look at each node that may have something to do, until none has.

What a node does depends only on the state and the time, never on the event that led there. So a run
read back from its journal, after any crash and any delay, goes on exactly as a live one would.
"""

from collections.abc import Callable

from tenuto.domain.errors import Code, ErrorInfo, TenutoError
from tenuto.domain.events.steps import StepSkipped, StepStopping
from tenuto.domain.times import format_duration
from tenuto.engine import requests
from tenuto.engine.decision import Decision
from tenuto.engine.ending import advance_run
from tenuto.engine.evaluating import Deferred
from tenuto.engine.nodes import Node
from tenuto.engine.restore.generations import finish_if_settled
from tenuto.engine.steps.inline import advance_leaf
from tenuto.engine.steps.jobs import advance_job
from tenuto.engine.steps.lifecycle import compensation_key, fail_try, finish_stopped, retry
from tenuto.engine.steps.nested import advance_branch
from tenuto.engine.steps.tool_runs import follow_children, stop_children
from tenuto.flows.plan import Ask

# More than an ordinary transition needs, so only a long chain of steps that need no worker ever yields.
_LOOKS_BETWEEN_CHECKS = 16


def advance(d: Decision, should_yield: Callable[[], bool] = lambda: False) -> None:
    """Fires due timers and works through the agenda. What is left when it yields stays on the agenda."""
    state, evaluator = d.state, d.evaluator
    due = state.alarms.take_due(d.now) + state.pauses.take_due(d.now)
    for node in due:
        state.touch(node)
    looks, evaluator.awaited = 0, None
    while state.agenda:
        if deferred := _try_look(d, first := next(iter(state.agenda))):
            if deferred.awaited:
                evaluator.awaited, evaluator.known = deferred.awaited, deferred.known
            for node in due:  # Deadlines still fire while an expression is being evaluated outside.
                _try_look(d, node)
            if first in state.agenda:
                state.agenda.move_to_end(first, last=False)  # So the run goes on in the same order.
            return
        looks += 1
        if not looks % _LOOKS_BETWEEN_CHECKS and should_yield():
            return
    if looks:
        evaluator.begin_look()  # Frees what the last one read.


def _try_look(d: Decision, node: Node) -> Deferred | None:
    d.state.agenda.pop(node, None)
    if not node.ended:
        d.evaluator.begin_look()
        try:
            _look_at(d, node)
        except Deferred as deferred:
            d.state.touch(node)
            return deferred.with_traceback(None)
    return None


def _look_at(d: Decision, node: Node) -> None:
    if target := d.state.restoring:
        if not node.parent:
            finish_if_settled(d, target)
            return
        d.state.touch(d.state.root)
        if not node.stop:
            # During a restore only stopping steps advance. The kept ones are looked at again when it is done.
            return
    if node.job and node.job.children:
        follow_children(d, node)
    if not node.parent:
        advance_run(d)
    elif node.deadline_at is not None and _overdue(d, node):
        message = f'step "{node.path}" passed its deadline of {format_duration(node.step.deadline_ms or 0)}'
        d.emit(node.path, StepStopping(error=ErrorInfo(Code.DEADLINE_EXCEEDED, message).to_json()))
    elif node.last_failure is not None:
        _between_tries(d, node)
    elif node.job:
        if node.requests and not node.stop:
            requests.fire_timers(d, node)
        advance_job(d, node, node.job)
    else:
        try:
            if node.branch:
                advance_branch(d, node, node.branch)
            else:
                advance_leaf(d, node)
        except TenutoError as error:
            fail_try(d, node, error.info, final=True)


def _overdue(d: Decision, node: Node) -> bool:
    body = node.step.body
    if node.stop or node.deadline_at is None or (isinstance(body, Ask) and body.on_deadline):
        return False
    # A sleep that ended before the deadline succeeds, even if no worker ran until after the deadline.
    slept_in_time = node.kind == "sleep" and node.resume_at is not None and node.resume_at <= node.deadline_at
    return node.deadline_at <= d.now and not slept_in_time


def _between_tries(d: Decision, node: Node) -> None:
    request = node.requests.get(compensation_key(node))
    is_skipped = request and request.answer and request.answer.value == "skip"
    # Child runs go on between tries, unless no later try will ask for their results.
    if (node.stop or is_skipped or (node.last_failure and node.last_failure.afresh)) and stop_children(
        d, node
    ):
        return
    if node.stop:
        finish_stopped(d, node)
    elif is_skipped:
        d.emit(node.path, StepSkipped())
    elif (request and request.answer) or (node.resume_at is not None and node.resume_at <= d.now):
        retry(d, node)
