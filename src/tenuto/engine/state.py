"""All that is known of a run: the fold of its journal."""

import heapq
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field

from tenuto.domain.contracts import NO_CONTRACTS, Contracts
from tenuto.domain.conversations import Summary
from tenuto.domain.data.empty import EMPTY
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events.attempts import Outage
from tenuto.domain.events.payload import Bound
from tenuto.domain.events.runs import RunRestoring, SpendReserved
from tenuto.domain.events.steps import StepInherited
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.usage import NO_USAGE, Usage
from tenuto.engine.compensation.pending import Compensations, PendingUndo
from tenuto.engine.nodes import ChildRun, Node, RequestState, Role
from tenuto.engine.run_places import RunPlace
from tenuto.flows.plan import Plan, Step

# By path: the child run that a `flow` step's next try resumes, with its input.
EarlierChildren = dict[str, tuple[ChildRun, Json]]
# In a child run that is retried, by path: the agent steps of earlier tries, with their model calls.
SpareLedgers = dict[str, tuple[Node, dict[int, str]]]


class Timers:
    """A heap of the times at which nodes need a look. An entry is dropped lazily once `holds` is false."""

    def __init__(self, holds: Callable[[Node, int], bool]) -> None:
        self._holds = holds
        self._heap: list[tuple[int, int, Node]] = []
        self._added = 0

    def add(self, node: Node, due_at: int) -> None:
        self._added += 1
        heapq.heappush(self._heap, (due_at, self._added, node))

    def earliest(self) -> int | None:
        while self._heap:
            due_at, _, node = self._heap[0]
            if not node.ended and self._holds(node, due_at):
                return due_at
            heapq.heappop(self._heap)
        return None

    def take_due(self, now: int) -> list[Node]:
        due = []
        while self._heap and self._heap[0][0] <= now:
            if not (node := heapq.heappop(self._heap)[2]).ended:
                due.append(node)
        return due


def _pause_holds(node: Node, due_at: int) -> bool:
    return node.resume_at == due_at


def _alarm_holds(node: Node, due_at: int) -> bool:
    of_requests = [at for each in node.open_requests() for at in (each.escalate_at, each.deadline_at)]
    return not node.stop and (node.deadline_at == due_at or due_at in of_requests)


@dataclass(slots=True)
class Ending:
    """How the run will end, once its steps are settled and compensated."""

    status: Status
    output: Json
    error: ErrorInfo | None
    through: set[Node]  # The steps that enclose the `end` or `fail` that caused it.


@dataclass(slots=True)
class Budget:
    """Amounts are keyed by `tokens` and `costUsd`."""

    limits: JsonObject
    spent: JsonObject = field(default_factory=lambda: {"tokens": 0, "costUsd": 0.0})
    reservations: dict[str, SpendReserved] = field(default_factory=dict)


class RunState:
    def __init__(self, run_id: str, plan: Plan, contracts: Contracts = NO_CONTRACTS) -> None:
        self.id = run_id
        self.plan = plan
        self.contracts = contracts
        self.model: str | None = None  # What `--model` put in place of the default profile.
        self.seq = 0
        self.data_bytes = 0  # The size of its events' data, by which the cache weighs it.
        self.generation = 1
        self.release = 0
        self.created_at = 0
        self.restored_at: int | None = None
        self.input: Json = None
        self.bound: Bound | None = None
        self.attach: list[JsonObject] | None = None
        self.caller: JsonObject | None = None
        self.parent_run: str | None = None
        self.parent_step: str | None = None
        self.root_run = run_id
        self.root_flow = plan.name
        self.priority = plan.priority
        self.run_place = RunPlace(plan.concurrency) if plan.concurrency else None
        self.is_bounded = plan.concurrency is not None  # By its own `concurrency`, or that of a run above.
        # With a step's path, this is the key of a `once` call that has no business key. A fork shares its
        # origin's, and a child run that replaces another shares that one's.
        self.place = run_id
        self.fork_of: str | None = None
        # The thread whose history it sees, up to `position`. A fork has its origin's, and is not on it.
        self.recalls: str | None = None
        self.position = 0
        self.queued = False  # Whether it waits for the earlier runs of its thread.
        self.summaries: dict[str, Summary] = {}  # Those that it has made, by conversation.

        self.root = Node("", Step("", plan.root, deadline_ms=plan.limits.deadline_ms), None, "", Role.BODY)
        self.nodes: dict[str, Node] = {}
        self.steps_opened = 0
        self.begun = False
        self.has_items = False  # Whether it has a `forEach`, or is a child run and so may be inside one.
        self.ending: Ending | None = None
        self.compensations = Compensations()
        self.undo: PendingUndo | None = None  # The compensation that is running, and its node.
        self.compensation: Node | None = None
        self.restoring: RunRestoring | None = None  # The restore that waits for steps to settle.
        # By path: the results that a fork has yet to inherit.
        self.inheritance: dict[str, StepInherited] = {}

        self.earlier_children: EarlierChildren = {}
        self.spare_ledgers: SpareLedgers = {}
        self.requests: dict[str, RequestState] = {}
        self.signals: dict[str, deque[Json]] = {}
        self.listeners: dict[str, OrderedDict[Node, None]] = {}
        self.conversations: dict[str, dict[Node, None]] = {}
        self.usage = self.generation_usage = NO_USAGE  # `generation_usage` is kept only for a child run.
        self.own_usage = self.usage  # Without that of its child runs.
        self.key: str | None = None  # Masked, if it is made from a secret.
        self.scripted = False
        self.calls_by_agent: dict[str, int] = {}
        limits = {"tokens": plan.limits.tokens, "costUsd": plan.limits.cost_usd}
        self.budget = Budget(limits) if any(limit is not None for limit in limits.values()) else None

        # Nodes that may have something to do. Looking at one that has nothing is harmless.
        self.agenda: OrderedDict[Node, None] = OrderedDict()
        self.pauses = Timers(_pause_holds)
        self.alarms = Timers(_alarm_holds)
        # Jobs that are queued or leased, and steps whose child run is not waiting.
        self.active: set[Node] = set()
        self.parked: dict[Node, None] = {}
        # The parked jobs that wait only for their turn. They count as queued.
        self.in_line: set[Node] = set()
        # The steps that a pause holds, here or in a child run, and meanwhile what is left of each deadline.
        self.held: dict[Node, None] = {}
        self.time_left: dict[Node, int] = {}
        # Jobs that wait out an outage, with its latest fault.
        self.outages: dict[Node, Outage] = {}
        # Jobs whose row in the queue Run Control has yet to update.
        self.moved: dict[str, Node] = {}

    def __del__(self) -> None:
        """Breaks the cycles among its nodes, so their values are freed without a full garbage collection."""
        for node in (self.root, *self.nodes.values()):
            node.branch = node.held = None
            node.requests = EMPTY

    @property
    def thread(self) -> str | None:
        return None if self.fork_of else self.recalls

    @property
    def lacks_place(self) -> bool:
        """Under its own flow's `concurrency`."""
        return self.run_place is not None and self.run_place.status != "placed"

    @property
    def ended(self) -> bool:
        return self.root.status not in UNFINISHED

    @property
    def status(self) -> Status:
        if self.root.ended:
            return self.root.status
        if not self.active and not self.agenda and not self.in_line:
            return Status.WAITING
        if self.compensation:
            return Status.COMPENSATING
        return Status.RUNNING if self.begun else Status.PENDING

    def wake_at(self, now: int) -> int | None:
        return now if self.agenda else self.next_timer()

    def next_timer(self) -> int | None:
        pause, alarm = self.pauses.earliest(), self.alarms.earliest()
        return min(pause, alarm) if pause and alarm else pause or alarm or None

    def touch(self, node: Node) -> None:
        self.agenda[node] = None

    def add_usage(self, node: Node, usage: Usage) -> None:
        node.usage += usage
        self.usage += usage
        if self.parent_run:
            self.generation_usage += usage

    def set_status(self, node: Node, status: Status) -> None:
        node.status = status
        if node.job:
            node.job.worker = node.job.token = node.job.parked = None
            self.parked.pop(node, None)
            self.in_line.discard(node)
            self.moved[node.path] = node
        self.note_activity(node)

    def note_activity(self, node: Node) -> None:
        job = node.job
        works = (job or node.child_run) and node.status in (Status.PENDING, Status.RUNNING)
        if works or (job and job.children and not all(each.is_waiting for each in job.unfinished_children())):
            self.active.add(node)
        else:
            self.active.discard(node)

    def pause(self, node: Node, until: int | None) -> None:
        self.set_status(node, Status.WAITING)
        node.resume_at = until
        if until is not None:
            self.pauses.add(node, until)
        self.touch(node)
