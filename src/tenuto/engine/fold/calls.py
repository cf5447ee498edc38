"""Folds the events of model calls, tool calls and `once` effects."""

from collections.abc import Mapping

from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code
from tenuto.domain.events import Event
from tenuto.domain.events.attempts import (
    AttemptFailing,
    EffectCall,
    EffectReused,
    ModelCallCompleted,
    ModelCallFailed,
    Outage,
    RemoteTaskEnded,
    ToolCallCompleted,
)
from tenuto.domain.remote_tasks import ABANDONED, COMPLETED
from tenuto.domain.usage import Usage
from tenuto.engine.compensation import tracking
from tenuto.engine.fold.attempts import job_of, note_progress
from tenuto.engine.nodes import Effect, Node
from tenuto.engine.state import RunState


def model_call_completed(state: RunState, node: Node, event: Event, payload: ModelCallCompleted) -> None:
    job, agent = job_of(node), payload.agent
    _charge(state, node, Usage.from_json(payload.usage))
    state.scripted |= payload.provider == "script"
    state.calls_by_agent[agent] = state.calls_by_agent.get(agent, 0) + 1
    job.model_calls[event.seq] = agent
    job.paid_calls += 1
    if agent in job.outages:
        job.outages = {name: each for name, each in job.outages.items() if name != agent}
    note_progress(state, node, job)


def outage_met(state: RunState, node: Node, event: Event, fault: Outage) -> None:
    job = job_of(node)
    state.outages[node] = fault
    if isinstance(fault, ModelCallFailed):
        job.outages = _with_fault(job.outages, fault.agent, event.at_ms)
        if fault.usage:
            _charge(state, node, Usage.from_json(fault.usage))
    else:
        job.servers_away = _with_fault(job.servers_away, fault.away, event.at_ms)
        job.lost_call_seq = event.seq  # The server may have gone in the middle of a call.


def _with_fault(outages: Mapping[str, tuple[int, int]], name: str, now: int) -> Mapping[str, tuple[int, int]]:
    since, faults = outages.get(name, (now, 0))
    return {**outages, name: (since, faults + 1)}


def _charge(state: RunState, node: Node, usage: Usage) -> None:
    state.add_usage(node, usage)
    state.own_usage += usage


def tool_call_completed(state: RunState, node: Node, event: Event, call: ToolCallCompleted) -> None:
    job = job_of(node)
    if not call.run:  # A child run reports its own calls.
        job.tool_calls += (event.seq,)
    if not (call.agent or call.error):
        job.standing_calls += (event.seq,)
    elif not call.agent:  # A tool may take effect and still raise, and the next try makes the same call.
        job.lost_call_seq = event.seq
    job.made_calls += 1
    note_progress(state, node, job)


def attempt_failing(state: RunState, node: Node, failing: AttemptFailing) -> None:
    job = job_of(node)
    job.failing = failing
    if failing.error["code"] == Code.WORKER_LOST:  # So that it can be leased again, to cancel.
        note_progress(state, node, job)
    state.touch(node)


def remote_task_ended(state: RunState, node: Node, ended: RemoteTaskEnded) -> None:
    job = job_of(node)
    gave_up = node.tries if ended.state == ABANDONED else None
    job.tasks_ended = {**job.tasks_ended, (ended.agent, ended.task): gave_up}
    if ended.state == COMPLETED and job.failing and job.failing.error["code"] == Code.TIMEOUT:
        job.failing = None  # It finished since the last look, so its reply may still count.
    state.touch(node)


def effect_started(node: Node, event: Event, call: EffectCall) -> None:
    job = job_of(node)
    effect = Effect(call.effect, call.tool, call.arguments, call.idempotency_key, started_seq=event.seq)
    job.effects = {**job.effects, effect.id: effect}
    job.once_tools |= {call.tool}


def effect_settled(state: RunState, node: Node, effect_id: str, outcome: str, result: Json) -> None:
    effect = job_of(node).effects[effect_id]
    effect.outcome, effect.result = outcome, result
    if outcome == "done":
        tracking.note_landing(state, node, effect)
    state.touch(node)


def effect_reused(state: RunState, node: Node, event: Event, payload: EffectReused) -> None:
    if payload.adopted:
        effect_started(node, event, payload)
        effect_settled(state, node, payload.effect, "done", payload.result)
    else:
        job = job_of(node)
        job.borrowed = {**job.borrowed, payload.effect: event.seq}
        job.once_tools |= {payload.tool}
