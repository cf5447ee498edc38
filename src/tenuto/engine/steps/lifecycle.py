"""How any step begins, succeeds, fails and is tried again."""

import zlib

from tenuto.domain.data.masking import secret_note, without_secrets
from tenuto.domain.data.values import Json, JsonObject, digest, encode, storable
from tenuto.domain.errors import Code, ErrorInfo, TenutoError
from tenuto.domain.events.payload import Bound, Secrets
from tenuto.domain.events.runs import RunStopping
from tenuto.domain.events.steps import (
    AttemptFailed,
    StepCancelled,
    StepFailed,
    StepInherited,
    StepReady,
    StepRetried,
    StepSkipped,
    StepStopping,
    StepSucceeded,
    TryNotes,
)
from tenuto.domain.people.requests import RequestKind
from tenuto.domain.statuses import Status
from tenuto.engine import requests
from tenuto.engine.decision import Decision
from tenuto.engine.nodes import Node, Role
from tenuto.engine.steps.bindings import bindings_of, bound_arguments, bound_secrets
from tenuto.engine.steps.inputs import attachments, input_schema, step_input
from tenuto.flows.plan import AgentTurn, ToolUse

TIME_CODES = (Code.TIMEOUT, Code.DEADLINE_EXCEEDED)


def open_step(d: Decision, node: Node) -> None:
    """Skips or starts a node that is not in the tree yet."""
    state, step = d.state, node.step
    if not d.may_work(node.parent if node.parent and not node.is_compensation else state.root):
        return
    if node.role is Role.BODY and state.steps_opened >= state.plan.limits.steps and not state.ending:
        message = f"the run reached its limit of {state.plan.limits.steps} steps; raise limits.steps"
        stop_run(d, Status.FAILED, error=ErrorInfo(Code.LIMIT_REACHED, message))
        return
    try:
        if step.condition and isinstance(node.key, str) and not d.evaluate(step.condition, node):
            d.emit(node.path, StepSkipped())
            return
        if node.path in state.inheritance:
            _inherit(d, node, state.inheritance[node.path])
            return
        value, attach, bound = _starting_values(d, node)
    except TenutoError as error:
        d.emit(node.path, StepReady(kind=node.kind))
        fail_try(d, state.nodes[node.path], error.info, final=True)
    else:
        secrets = _secrets(d, node, value, bound)
        d.emit(node.path, StepReady(kind=node.kind, input=value, attach=attach, bound=bound, secrets=secrets))


def _starting_values(d: Decision, node: Node) -> tuple[Json, list[JsonObject] | None, Bound | None]:
    """Its input, its attachments and its agents' bound arguments. Raises TenutoError."""
    if isinstance(node.step.body, ToolUse):
        return step_input(d, node), None, None
    return step_input(d, node), attachments(d, node), bound_arguments(d, node)


def _secrets(d: Decision, node: Node, value: Json, bound: Bound | None) -> Secrets:
    if bound:
        return bound_secrets(bindings_of(node), d.state.contracts, bound)
    schema = input_schema(d.state, node)
    return secret_note("input", schema, value) if schema else None


def _inherit(d: Decision, node: Node, inherited: StepInherited) -> None:
    d.emit(node.path, StepReady(kind=node.kind, inherited=True))
    if inherited.status == Status.SUCCEEDED:
        output = inherited.output
        d.emit(node.path, StepSucceeded(output=output, artifact=digest(encode(output))))
    else:
        assert inherited.error
        d.emit(node.path, StepFailed(error=inherited.error, status=inherited.status))


def retry(d: Decision, node: Node) -> None:
    if not d.may_work(node):
        return
    try:
        value, attach, bound = _starting_values(d, node)
    except TenutoError as error:
        d.emit(node.path, StepRetried())
        fail_try(d, node, error.info, final=True)
    else:
        secrets = _secrets(d, node, value, bound)
        d.emit(node.path, StepRetried(input=value, attach=attach, bound=bound, secrets=secrets))


def offer(
    d: Decision, node: Node, output: Json, notes: TryNotes | None = None, *, judged: bool = True
) -> None:
    """Ends a try with this output, if it can be stored and `accept` takes it. `notes` go in the event.

    `judged=False` skips `accept`. That is for an `end` and the steps around it, which a restore never keeps.
    """
    ahead, d.verdict = d.verdict, None
    is_judged = ahead and ahead[0] is node and ahead[1] is output
    verdict = ahead[2] if ahead and is_judged else _judge(d, node, output, judged)
    if isinstance(verdict, str):
        requests.withdraw_all(d, node)
        secrets = secret_note("output", form, output) if (form := node.form) else None
        d.emit(node.path, StepSucceeded(output=output, artifact=verdict, secrets=secrets, **(notes or {})))
    elif verdict.code == Code.NOT_ACCEPTED:
        # An `agent` step is told why, and goes on. Any other step would replay to the same output, so starts
        # afresh.
        afresh = not isinstance(node.step.body, AgentTurn)
        _refuse(d, node, verdict, False, (notes or TryNotes()) | TryNotes(afresh=afresh))
    else:
        _refuse(d, node, verdict, True, notes)


def judge_ahead(d: Decision, node: Node, output: Json) -> None:
    """Evaluates `accept` now, for a caller that emits events before its `offer`.

    An evaluation can abandon the look, which must not happen once an event has been emitted.
    """
    if node.step.accept:
        d.verdict = node, output, _judge(d, node, output, True)


def _judge(d: Decision, node: Node, output: Json, judged: bool) -> str | ErrorInfo:
    """The output's digest, or why it is refused."""
    accept = node.step.accept if node.role is Role.BODY and judged else None
    try:
        text = storable(output, "the step's output")
        try:
            accepted = not accept or d.evaluate(accept, node, output=output)
        finally:  # Charged afterwards, so that a large output cannot use up its own `accept`'s allowance.
            d.evaluator.count_text(text)
    except TenutoError as error:
        return error.info
    if accept and not accepted:
        return ErrorInfo(Code.NOT_ACCEPTED, f"the output does not meet the condition: {accept.source}")
    return digest(text)


def _refuse(d: Decision, node: Node, error: ErrorInfo, final: bool, notes: TryNotes | None) -> None:
    if node.stop:
        finish_stopped(d, node)  # Not a failed try, so after a restore it still has all its attempts.
    else:
        fail_try(d, node, error, final=final, notes=notes)


def fail_try(
    d: Decision, node: Node, error: ErrorInfo, *, final: bool = False, notes: TryNotes | None = None
) -> None:
    """Ends a try with an error. `final` says that another try could not help."""
    requests.withdraw_all(d, node)
    error = ErrorInfo(error.code, without_secrets(d.state.plan.input_schema, d.state.input, error.message))
    notes = notes or {}
    has_tries = node.role is Role.BODY and node.failures + 1 < node.step.retry.attempts
    if has_tries and not final and not node.stop:
        d.emit(
            node.path,
            AttemptFailed(error=error.to_json(), retry_in_ms=_backoff_ms(d.state.id, node), **notes),
        )
    elif node.is_compensation and node.parent:
        d.emit(node.path, AttemptFailed(error=error.to_json(), retry_in_ms=None, **notes))
        prompt = f'Undoing step "{node.parent.path}" failed: {error.message}'
        details = {"effects": d.state.undo.effects if d.state.undo else []}
        requests.ask(d, node, compensation_key(node), RequestKind.COMPENSATION, prompt, details)
    elif node.job and node.job.unfinished_children():
        # The step stops with this error, and so fails once its child runs have been cancelled.
        d.emit(node.path, AttemptFailed(error=error.to_json(), retry_in_ms=None, **notes))
        d.emit(node.path, StepStopping(error=error.to_json()))
    else:
        timed_out = error.code in TIME_CODES and not node.step.continue_on_error
        status = str(Status.TIMED_OUT if timed_out else Status.FAILED)
        d.emit(node.path, StepFailed(error=error.to_json(), status=status, **notes))


def compensation_key(node: Node) -> str:
    return f"compensation/{node.tries}"


def finish_stopped(d: Decision, node: Node) -> None:
    """Ends a node that was told to stop and has nothing left to settle."""
    assert node.stop
    ending = d.state.ending
    if node.stop.code != Code.CANCELLED:
        fail_try(d, node, node.stop, final=True)
    elif ending and node in ending.through and ending.error:
        fail_try(d, node, ending.error, final=True)
    elif ending and node in ending.through:
        offer(d, node, None, judged=False)
    else:
        requests.withdraw_all(d, node)
        d.emit(node.path, StepCancelled())


def stop_run(
    d: Decision,
    status: Status,
    *,
    output: Json = None,
    error: ErrorInfo | None = None,
    step: str | None = None,
    by: str | None = None,
) -> None:
    """Decides how the run will end. The first cause wins."""
    if not d.state.ending:
        if error:
            d.emit(step, RunStopping(status=str(status), error=error.to_json(), by=by))
        else:
            d.emit(step, RunStopping(status=str(status), output=output))
        requests.withdraw_all(d, d.state.root)


def _backoff_ms(run_id: str, node: Node) -> int:
    policy = node.step.retry
    # The jitter is a hash of the step and the try, which spreads retries out and keeps the engine pure.
    jitter = zlib.crc32(f"{run_id}/{node.path}/{node.tries}".encode()) / 2**32 / 4
    return min(round(policy.delay_ms * 2.0 ** min(node.failures, 60) * (1 + jitter)), policy.max_delay_ms)
