"""Folds the events by which a step is leased, parked and queued again."""

from tenuto.domain.data.empty import EMPTY
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events import Event
from tenuto.domain.events.attempts import AttemptInterrupted, AttemptParked, AttemptStarted, Leased, StepWoken
from tenuto.domain.remote_tasks import AT_WORK
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.views.runs import Attempt
from tenuto.engine import holds
from tenuto.engine.nodes import BEHIND, TURN, Job, Node
from tenuto.engine.state import RunState


def leased(state: RunState, node: Node, event: Event, payload: Leased) -> None:
    job = job_of(node)
    if isinstance(payload, AttemptStarted):
        job.attempts.append(Attempt(payload.attempt, Status.RUNNING))
        job.failed_calls = None
    job.attempts[-1].status = Status.RUNNING
    state.set_status(node, Status.RUNNING)
    job.worker, job.token, job.since = payload.worker, payload.token, event.at_ms
    state.begun = True


def parked(state: RunState, node: Node, event: Event, payload: AttemptParked) -> None:
    job = job_of(node)
    state.pause(node, None if payload.pause_ms is None else event.at_ms + payload.pause_ms)
    if job.attempts and job.attempts[-1].status in UNFINISHED:
        job.attempts[-1].status = Status.WAITING
    job.parked, job.worked_ms = payload, payload.worked_ms
    if payload.requests:  # A call that still needs an answer has not been made.
        job.cut_off = False
    state.parked[node] = None
    job.failed_calls = payload.failed_calls
    if payload.reason == TURN or payload.limit:
        state.in_line.add(node)
    if payload.reason == AT_WORK:  # The remote agent has answered, so any outage is over.
        note_progress(state, node, job)
    if job.held_for:
        holds.begin(state, node, event.at_ms)
        # A pause must not use up the time for which a provider or a server is tried.
        job.outages, job.servers_away = {}, {}
        state.outages.pop(node, None)
    if job.is_declined:
        job.declined_by = tuple(dict.fromkeys((*job.declined_by, payload.worker or "")))
        job.resume_reason, job.since = "declined", event.at_ms


def queued(state: RunState, node: Node, event: Event, payload: AttemptInterrupted | StepWoken) -> None:
    job = job_of(node)
    state.set_status(node, Status.PENDING)
    node.resume_at = None
    if job.attempts and job.attempts[-1].status in UNFINISHED:  # A step may be held before its attempt.
        job.attempts[-1].status = Status.PENDING
    job.resume_reason, job.since = payload.reason, event.at_ms
    if isinstance(payload, StepWoken):
        job.declined_by = ()
        if payload.reason == BEHIND:
            holds.begin(state, node, event.at_ms)
    elif payload.worked_ms is None:
        job.cut_off, job.lost_call_seq = True, event.seq
    else:
        job.worked_ms = payload.worked_ms
    job.takeovers += job.resume_reason == "leaseExpired"
    state.touch(node)


def close(node: Node, status: Status, error: ErrorInfo | None = None) -> None:
    if node.job:
        node.job.failing = None
    if node.job and node.job.attempts and (attempt := node.job.attempts[-1]).status in UNFINISHED:
        attempt.status, attempt.error = status, error


def note_progress(state: RunState, node: Node, job: Job) -> None:
    """A call or an answer was recorded, so the counts of lost workers, declines and outages start again."""
    if not job.token and (job.takeovers or job.declined_by):
        state.moved[node.path] = node  # Its row in the queue holds both counts.
    job.takeovers, job.declined_by, job.servers_away = 0, (), EMPTY
    if not job.outages:
        state.outages.pop(node, None)


def job_of(node: Node) -> Job:
    assert node.job
    return node.job
