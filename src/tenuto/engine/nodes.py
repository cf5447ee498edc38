"""The tree of a run's steps.

A step with `forEach` is an EACH node with one child for each item. A step or item with `repeat` is a
LOOP node with one child for each pass. What is left is a BODY node, which does what the step says.
"""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from tenuto.domain.data.empty import EMPTY
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events.attempts import AttemptFailing, AttemptParked
from tenuto.domain.events.payload import Bound
from tenuto.domain.events.requests import ApprovalJudged, InputRequested
from tenuto.domain.events.steps import ChildRunEnded, StepInherited, TryEnded
from tenuto.domain.people.requests import Answer
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.usage import NO_USAGE, Usage
from tenuto.domain.views.runs import Attempt
from tenuto.flows.plan import Ask, Group, Step

COMPENSATION_SUFFIX = ":compensate"
TURN = "turn"  # The reason for parking when the worker's waiting room is full.
LIMIT = "limit"  # The reason for parking in the line of a fleet-wide limit.
TOOL_AWAY = "tool"  # The reason for parking after a tool raised Unavailable.
CHILD = "child"  # The reason for parking while an agent or a flow runs as a tool.
PAUSED, UNPAUSED = "paused", "unpaused"  # The reasons for holding a step, and for releasing it.
BEHIND = "behind"  # The reason for queueing a step behind other work.


class Role(Enum):
    EACH = auto()
    LOOP = auto()
    BODY = auto()


@dataclass(slots=True, eq=False)
class RequestState:
    id: str
    seq: int
    node: "Node"
    asked: InputRequested
    escalate_at: int | None
    opened_at: int = 0
    deadline_at: int | None = None  # Only a tool's approval has its own. An `ask` goes by its step's.
    is_open: bool = True
    answer: Answer | None = None
    answered_at: int = 0
    has_lapsed: bool = False  # Its deadline denied it, and its step has been retried since.

    @property
    def stands(self) -> bool:
        """If not, a step that needs it asks anew."""
        return self.is_open or (self.answer is not None and not self.has_lapsed)


@dataclass(slots=True)
class Effect:
    """A call of a `once` tool."""

    id: str
    tool: str
    arguments: JsonObject
    idempotency_key: str
    outcome: str | None = None  # done, notPerformed or abandoned
    result: Json = None
    started_seq: int = 0

    def to_json(self) -> JsonObject:
        call = {"tool": self.tool, "arguments": self.arguments, "idempotencyKey": self.idempotency_key}
        return {"effect": self.id, **call}


@dataclass(slots=True)
class Job:
    """The part of a step that workers see.

    Most of its mappings stay empty, so they start as one shared object, and a change replaces them.
    """

    attempts: list[Attempt] = field(default_factory=list)
    worker: str | None = None
    token: int | None = None
    since: int | None = None  # When it was last leased or queued again.
    resume_reason: str = ""
    takeovers: int = 0  # Since the last recorded call or answer.
    declined_by: tuple[str, ...] = ()  # Workers that lack something for it.
    worked_ms: int = 0
    parked: AttemptParked | None = None
    effects: Mapping[str, Effect] = EMPTY
    # Effects that it reused and that another step owns, each with the seq of the event.
    borrowed: Mapping[str, int] = EMPTY
    # The tools that it has ever called as `once`, which stay so after a deploy.
    once_tools: frozenset[str] = frozenset()
    cut_off: bool = False  # Whether this try lost a lease without reporting, perhaps in the middle of a call.
    # The seq of the latest event after which a call may have been made, with no result recorded.
    lost_call_seq: int = 0
    rejections: Mapping[int, str] = EMPTY  # Why `accept` refused the reply with that seq.
    # By agent: since when its provider has been failing, and how many times.
    outages: Mapping[str, tuple[int, int]] = EMPTY
    # The same by MCP server or tool, since the last progress.
    servers_away: Mapping[str, tuple[int, int]] = EMPTY
    # As of its last wait for a limit, which must not give a failing call more tries.
    failed_calls: dict[str, list[str]] | None = None
    # Each agent's model calls in the run before this step began. A script goes on from there.
    earlier_calls: Mapping[str, int] = EMPTY
    model_calls: dict[int, str] = field(default_factory=dict)  # The agent of each, by its event's seq.
    paid_calls: int = 0  # Includes the calls that a restore discarded.
    tool_calls: tuple[int, ...] = ()  # By their events' seqs.
    # The ordinary calls that may have had an effect, by their events' seqs: those of a `tool` step that
    # returned, and any whose result was lost.
    standing_calls: tuple[int, ...] = ()
    made_calls: int = 0  # Tool calls, including those that a retry or a restore discarded.
    # The runs of the agents and flows that it called as tools: by the reply's seq and the position in it.
    children: Mapping[tuple[int, int], "ChildRun"] = EMPTY
    # By the key of the request that it is about: the latest verdict of an approval rule, with its seq.
    verdicts: Mapping[str, tuple[int, ApprovalJudged]] = EMPTY
    # By remote agent and task: None if it is over, or else the try that gave up on cancelling it.
    tasks_ended: Mapping[tuple[str, str], int | None] = EMPTY
    failing: AttemptFailing | None = None

    @property
    def is_declined(self) -> bool:
        """Whether a worker declined it, so that it waits for another."""
        return self.parked is not None and self.parked.reason == "worker"

    @property
    def held_for(self) -> str | None:
        """The flow whose pause holds it."""
        return self.parked.flow if self.parked else None

    @property
    def in_line_at(self) -> str | None:
        """The worker in whose waiting room it is parked."""
        return self.parked.worker if self.parked and self.parked.reason == TURN else None

    def open_effects(self) -> list[Effect]:
        return [effect for effect in self.effects.values() if effect.outcome is None]

    def unfinished_children(self) -> list["ChildRun"]:
        return [child for child in self.children.values() if not child.ending]


@dataclass(slots=True)
class Branch:
    """The part of a step that has steps, items or passes inside."""

    group: Group | None = None
    children: dict[str | int, "Node"] = field(default_factory=dict)
    unfinished: set["Node"] = field(default_factory=set)
    ready: OrderedDict[str | int, None] = field(default_factory=OrderedDict)
    unmet: dict[str, int] = field(default_factory=dict)
    failure: ErrorInfo | None = None
    waiting: int = 0  # How many of its children wait for a person or a signal.
    # For a forEach: the items that count against `concurrency`, and those that wait to get a place back.
    placed: set["Node"] = field(default_factory=set)
    returning: OrderedDict["Node", None] = field(default_factory=OrderedDict)


@dataclass(slots=True)
class ChildRun:
    id: str
    started_seq: int
    generation: int  # The one that this try of the step waits for.
    told_to_stop: bool = False
    # `input` for a person or a signal, `place` for room in a forEach above, or `paused`.
    waits_for: str | None = None
    ending: ChildRunEnded | None = None
    is_waiting: bool = False
    # Only for an agent's call. See `ChildRunStarted`.
    tool: str | None = None
    reply: int = 0
    slot: int = 0

    @property
    def was_interrupted(self) -> bool:
        """Whether its step stopped it before it could succeed, so that a later try goes on with it."""
        return bool(self.told_to_stop and self.ending and self.ending.status != Status.SUCCEEDED)


@dataclass(slots=True, eq=False)
class Node:
    path: str
    step: Step
    parent: "Node | None"
    key: str | int  # Its id in a group, its index among items, or its iteration.
    role: Role
    # Set for a compensation: the values that it reads. Its `parent` is then the step that it undoes.
    snapshot: JsonObject | None = None
    status: Status = Status.RUNNING
    scope: int = 0  # The seq of the event that opened it, or last began it afresh.
    # The scope that its calls are recorded under: its own, unless it reuses an earlier try's ledger.
    ledger: int = 0
    started_at: int = 0
    opened_at: int = 0  # Unlike `started_at`, it stays when the group around it is tried again.
    ended_at: int | None = None
    input: Json = None
    bound: Bound | None = None
    attach: list[JsonObject] | None = None
    output: Json = None
    artifact: str | None = None
    error: ErrorInfo | None = None
    usage: Usage = NO_USAGE
    tries: int = 1
    failures: int = 0  # Counted against `retry.attempts`; a retry of the group around it clears them.
    last_failure: TryEnded | None = None  # The failure of its latest try, until the next try begins.
    # Set when it is told to stop, with the reason. It ends once its effects and child runs are settled.
    stop: ErrorInfo | None = None
    deadline_at: int | None = None
    resume_at: int | None = None  # The end of a sleep, a backoff or a wait for a provider.
    requests: Mapping[str, RequestState] = EMPTY
    job: Job | None = None
    branch: Branch | None = None
    child_run: ChildRun | None = None
    waits: bool = False  # Whether every unfinished part of it waits for a person or a signal.
    # For an item or the root: the nodes to look at again once it has a place.
    held: dict["Node", None] | None = None
    visible: JsonObject | None = None  # Cached `steps.ID`, once it has ended.
    inherited: StepInherited | None = None  # In a fork: the origin's result, used instead of running.

    @property
    def ended(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def child_runs(self) -> list[ChildRun]:
        """That of a `flow` step, or those that its agents called as tools."""
        if self.job:
            return list(self.job.children.values())
        return [self.child_run] if self.child_run else []

    def child_run_with(self, run: str) -> ChildRun | None:
        return next((child for child in self.child_runs if child.id == run), None)

    @property
    def is_compensation(self) -> bool:
        return self.snapshot is not None

    @property
    def kind(self) -> str:
        if self.role is Role.BODY:
            return self.step.body.kind
        return "forEach" if self.role is Role.EACH else "repeat"

    @property
    def form(self) -> JsonObject | None:
        """The schema of its output, if that is the answer to a form."""
        body = self.step.body
        return body.form if isinstance(body, Ask) and self.role is Role.BODY else None

    def child(self, key: str | int) -> "Node":
        """A new node for one of its steps, items or passes."""
        if isinstance(key, int):
            repeats = self.role is Role.EACH and self.step.repeat
            return Node(f"{self.path}[{key}]", self.step, self, key, Role.LOOP if repeats else Role.BODY)
        assert self.branch and self.branch.group
        step = self.branch.group.by_id[key]
        role = Role.EACH if step.for_each else Role.LOOP if step.repeat else Role.BODY
        return Node(f"{self.path}.{key}" if self.path else key, step, self, key, role)

    def compensation(self, snapshot: JsonObject) -> "Node":
        assert self.step.compensate
        path = self.path + COMPENSATION_SUFFIX
        return Node(path, self.step.compensate, self, self.key, Role.BODY, snapshot=snapshot)

    def subtree(self) -> list["Node"]:
        nodes = [self]
        for node in nodes:
            if node.branch:
                nodes.extend(node.branch.children.values())
        return nodes

    def open_requests(self) -> list[RequestState]:
        return [request for request in self.requests.values() if request.is_open]


def split_path(path: str) -> tuple[str, str | int]:
    """The path of the node's parent, and its key there."""
    if path.endswith("]"):
        above, _, index = path[:-1].rpartition("[")
        return above, int(index)
    above, _, step_id = path.rpartition(".")
    return above, step_id
