"""Folds the events of requests to people."""

from tenuto.domain.events import Event
from tenuto.domain.events.requests import (
    ApprovalJudged,
    InputEscalated,
    InputReceived,
    InputRequested,
    InputVoted,
    InputWithdrawn,
)
from tenuto.domain.people.requests import Answer, RequestKind
from tenuto.domain.times import format_time, parse_time
from tenuto.engine.fold.attempts import job_of, note_progress
from tenuto.engine.nodes import Node, RequestState
from tenuto.engine.state import RunState

_ABOUT_ONCE_CALLS = (RequestKind.REPEAT_EFFECT, RequestKind.UNKNOWN_OUTCOME)


def requested(state: RunState, node: Node, event: Event, payload: InputRequested) -> None:
    escalate_at = event.at_ms + payload.escalate["afterMs"] if payload.escalate else None
    deadline_at = parse_time(payload.deadline_at) if payload.deadline_at else None
    request = RequestState(event.id, event.seq, node, payload, escalate_at, event.at_ms, deadline_at)
    state.requests[request.id], node.requests = request, {**node.requests, payload.key: request}
    if node.job and payload.tool and payload.kind in _ABOUT_ONCE_CALLS:
        node.job.once_tools |= {payload.tool}
    for due_at in filter(None, (escalate_at, deadline_at)):
        state.alarms.add(node, due_at)


def escalated(state: RunState, payload: InputEscalated) -> None:
    request = state.requests[payload.request]
    asked = request.asked
    # Version 0.1.0 recorded the added names as the `to` of a request that had been open to everybody.
    changes = {"to": payload.to if asked.to else []}
    if payload.added:
        changes["escalatedTo"] = payload.added
        if asked.also_in:
            changes["alsoIn"] = list(dict.fromkeys([*asked.also_in, *payload.added]))
    request.asked, request.escalate_at = asked.amended(changes), None


def voted(state: RunState, event: Event, payload: InputVoted) -> None:
    request = state.requests[payload.request]
    vote = {"by": payload.by, "comment": payload.comment, "at": format_time(event.at_ms)}
    request.asked = request.asked.amended({"votes": [*(request.asked.votes or ()), vote]})


def judged(node: Node, event: Event, payload: ApprovalJudged) -> None:
    job = job_of(node)
    job.verdicts = {**job.verdicts, payload.key: (event.seq, payload)}


def closed(state: RunState, event: Event, payload: InputReceived | InputWithdrawn) -> None:
    request = state.requests[payload.request]
    request.is_open = False
    if isinstance(payload, InputReceived):
        request.answer = Answer(payload.value, payload.data, payload.comment, payload.by)
        request.answered_at = event.at_ms
        if request.node.job:
            note_progress(state, request.node, request.node.job)
    state.touch(request.node)
