"""A worker's lease on a step, and the fence that every write of its attempt must pass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.commit.holding import pause_of
from tenuto.control.threads.recall import Recall, recall_for
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.empty import EMPTY
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.events.attempts import AttemptFailing
from tenuto.domain.events.requests import ApprovalJudged, InputRequested
from tenuto.domain.people.requests import Answer, RequestKind
from tenuto.engine.nodes import COMPENSATION_SUFFIX, Effect, Job, Node, RequestState
from tenuto.engine.state import RunState
from tenuto.engine.steps.jobs import must_repeat_call
from tenuto.flows.plan import AgentTurn, Work
from tenuto.store.tables import contracts
from tenuto.store.tables.jobs import JobId


class LeaseLost(Exception):
    """The attempt was taken over, cancelled or has ended. Its worker must write and start nothing more."""


class Stopping(Exception):
    """The attempt may finish and record what it began, but must start no other call."""


class AskedApproval(NamedTuple):
    """A request to approve a call, open or answered."""

    key: str
    arguments: JsonObject
    answer: Answer | None
    asked: InputRequested
    answered_at: int

    @classmethod
    def of(cls, request: RequestState) -> "AskedApproval":
        asked = request.asked
        return cls(asked.key, asked.arguments or {}, request.answer, asked, request.answered_at)


class Passed(NamedTuple):
    """A call that its approval rule let go ahead."""

    verdict: ApprovalJudged
    may_be_acted_on: bool


class Said(NamedTuple):
    """An earlier step of a conversation."""

    prompt: str
    attach: tuple[JsonObject, ...]
    agent: str
    output: Json


@dataclass(slots=True)
class Lease:
    """All that a worker needs to run an attempt, copied out of the run's state."""

    run: str
    root_run: str
    step: str
    token: int
    key: tuple[JobId, int]  # Its run and step, and its token.
    generation: int
    release_digest: str
    contracts: Contracts
    is_uncontracted: bool  # The run recorded none, so `contracts` is filled by `take_on_contracts`.
    model: str | None
    undoing: bool  # Whether it is part of a compensation, in its own run or in one above.
    may_have_budget: bool  # Its run has one, or has a parent that might.
    scope: int
    attempt: int
    tries: int
    takeovers: int  # In a row, with no progress.
    body: Work
    input: Json
    attach: tuple[JsonObject, ...]
    is_agent_tool: bool  # If so, its attachments are its caller's.
    run_input: Json
    bound: Mapping[str, dict[str, JsonObject]]
    timeout_ms: int
    worked_ms: int
    began: tuple[int, int]  # When the step began, as time and seq. Older steps are served first.
    age_ms: int
    has_past: bool  # Whether an earlier worker or try may have left calls in the ledger.
    will_retry: bool
    stopping: bool  # As of its latest write.
    open_effects: dict[str, Effect]
    once_tools: frozenset[str]
    lost_call_seq: int
    approvals: Mapping[str, list[AskedApproval]]  # By call, oldest first.
    passed: Mapping[str, Passed]  # By the key of the request that was not needed.
    rejections: Mapping[int, str]
    earlier_calls: Mapping[str, int]
    conversation: Sequence[Said]
    recall: Recall | None  # The conversation of its thread that it goes on with.
    failed_calls: dict[str, list[str]] | None = None  # See `AttemptParked`.
    failing: AttemptFailing | None = None
    erasures_seen: int = 0  # How many runs its thread had lost to erasures when it read the history.
    paused: bool = False  # Whether its flow was paused, as of its latest write.


def describe(state: RunState, node: Node, has_past: bool) -> Lease:
    job, step = node.job, node.step
    assert job and job.token and isinstance(step.body, Work)
    return Lease(
        run=state.id,
        root_run=state.root_run,
        step=node.path,
        token=job.token,
        key=((state.id, node.path), job.token),
        generation=state.generation,
        release_digest=state.plan.digest,
        contracts=state.contracts,
        is_uncontracted=not state.contracts.tools,
        model=state.model,
        undoing=COMPENSATION_SUFFIX in node.path or COMPENSATION_SUFFIX in state.place,
        may_have_budget=bool(state.budget or state.parent_run),
        scope=node.ledger,
        attempt=len(job.attempts),
        tries=node.tries,
        takeovers=job.takeovers,
        body=step.body,
        input=node.input,
        attach=tuple(node.attach or ()),
        is_agent_tool=state.plan.is_agent_tool,
        run_input=state.caller["input"] if state.caller else state.input,
        bound=node.bound or EMPTY,
        timeout_ms=step.timeout_ms,
        worked_ms=job.worked_ms,
        began=(node.started_at, node.scope),
        age_ms=(job.since or node.started_at) - node.started_at,
        has_past=has_past,
        will_retry=node.failures + 1 < step.retry.attempts,
        stopping=_is_stopping(node),
        open_effects={each.id: replace(each) for each in job.open_effects()} if job.effects else {},
        once_tools=job.once_tools,
        lost_call_seq=job.lost_call_seq,
        approvals=_approvals(node) if node.requests else EMPTY,
        passed=_passed(job) if job.verdicts else EMPTY,
        rejections=job.rejections,
        earlier_calls=job.earlier_calls,
        failed_calls=job.failed_calls and {**job.failed_calls},
        failing=job.failing,
        recall=recall_for(state, node.path, step.body),
        conversation=_said_before(state, step.body) if isinstance(step.body, AgentTurn) else (),
    )


def _said_before(state: RunState, turn: AgentTurn) -> list[Said]:
    return [
        Said(each.input, tuple(each.attach or ()), each.step.body.agent.name, each.output)
        for each in state.conversations.get(turn.conversation or "", ())
        if isinstance(each.step.body, AgentTurn)
    ]


def _approvals(node: Node) -> dict[str, list[AskedApproval]]:
    by_call: dict[str, list[AskedApproval]] = {}
    for key, each in node.requests.items():
        if each.asked.kind == RequestKind.TOOL_APPROVAL and each.stands:
            call = key.removeprefix("approval/").rpartition("/")[0]
            by_call.setdefault(call, []).append(AskedApproval.of(each))
    return by_call


def _passed(job: Job) -> dict[str, Passed]:
    started = [each.started_seq for each in job.effects.values() if each.outcome != "notPerformed"]
    last_call = max([job.lost_call_seq, *started])
    return {
        key: Passed(each, seq < last_call) for key, (seq, each) in job.verdicts.items() if not each.needed
    }


def _is_stopping(node: Node) -> bool:
    return node.stop is not None and not must_repeat_call(node)


def take_on_contracts(batch: Batch, lease: Lease, present: Contracts) -> None:
    """For a run from store format 1, which is bound by each tool as this store first saw it."""
    contracts.note_first(batch.tx, present)
    lease.contracts = Contracts({**lease.contracts.tools, **contracts.first(batch.tx, present.tools)})


def holder(batch: Batch, run: str, step: str, token: int) -> tuple[Change, Node, Job] | None:
    """The step, if this token is still that of its lease."""
    change = batch.find(run)
    node = change and change.state.nodes.get(step)
    if change and node and node.job and node.job.token == token:
        return change, node, node.job
    return None


def fence(batch: Batch, lease: Lease, *, new_call: bool = False) -> tuple[Change, Node, Job]:
    """Raises LeaseLost if the lease has ended, and Stopping if a stopped or paused step wants a new call."""
    held = holder(batch, lease.run, lease.step, lease.token)
    if not held:
        raise LeaseLost
    lease.stopping = _is_stopping(held[1])
    lease.paused = not held[1].stop and pause_of(batch, held[0].state) is not None
    if new_call and (lease.stopping or lease.paused):
        raise Stopping
    return held
