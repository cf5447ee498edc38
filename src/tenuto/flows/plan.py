"""What every kind of flow compiles to, and all that the engine and the adapters see of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol, TypeAlias

from tenuto.domain.conversations import OnBusy
from tenuto.domain.data.values import Json, JsonObject, digest
from tenuto.domain.remote_tasks import ADAPTER as REMOTE_ADAPTER
from tenuto.domain.schedules import Overlap, Schedule
from tenuto.flows.catalog import ToolSpec


class Meter(Protocol):
    """Counts the work of an evaluation, and can interrupt it."""

    def count(self, work: int) -> None: ...

    def check(self) -> None:
        """Called about once a millisecond. What it raises ends the evaluation."""


class Expression(Protocol):
    """A condition, a text template or a whole value with templates inside."""

    @property
    def source(self) -> str: ...

    @property
    def identity(self) -> str:
        """The same for two expressions only if they give the same results."""

    @property
    def reads(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The names that it may read, and the ids that it may read from `steps`."""

    def evaluate(self, names: Mapping[str, Any], meter: Meter | None = None) -> Json:
        """Plain JSON within the size limits, or a TenutoError. It reads only the names that it uses."""


@dataclass(frozen=True, slots=True)
class FlowTool:
    """A flow or an agent that an agent may call. An agent runs as a flow of one step."""

    spec: ToolSpec
    plan: "Plan"

    @property
    def name(self) -> str:
        return self.spec.name


@dataclass(frozen=True, slots=True)
class Binding:
    """The arguments that the flow sets for one of an agent's tools."""

    agent: str
    tool: str
    arguments: Expression
    parameters: JsonObject | None = None  # Of a flow or an agent. Those of a tool are in the run's contracts.


@dataclass(frozen=True, slots=True)
class Agent:
    name: str
    instructions: str = ""
    description: str = ""
    model: str = "default"
    tools: tuple[str, ...] = ()
    output_schema: JsonObject | None = None
    temperature: float | None = None
    max_output_tokens: int | None = None
    max_tool_rounds: int = 20
    adapter: str = "maf"
    flow_tools: tuple[FlowTool, ...] = ()
    bindings: tuple[Binding, ...] = ()  # Its own, and those of the agents that it can call.
    wrapped: bool = False  # It is the user's own, and `adapter` names its framework.

    @property
    def is_remote(self) -> bool:
        """A release pins an A2A agent as it does a wrapped one."""
        return self.wrapped and self.adapter == REMOTE_ADAPTER


def wrapped_profile_name(agent: str) -> str:
    """Stands for the models of a wrapped agent, where a flow's own agent has a profile."""
    return f"@{agent}"


def wrapped_tool_name(agent: str, tool: str) -> str:
    """What a wrapped agent's tool is called among a run's contracts."""
    return f"@{agent}.{tool}"


HANDED_OFF = "Handed off."  # What a model is told of its call of a handoff tool.


def handoff_tool_names(target: str) -> tuple[str, str]:
    """The tool that hands to that agent, and what it is called where that name is taken or too long."""
    return f"handoff_to_{target}", f"handoff_to_{digest(target)[:12]}"


@dataclass(frozen=True, slots=True)
class Sequential:
    strategy: ClassVar[str] = "sequential"
    history: Literal["full", "last"] = "full"


@dataclass(frozen=True, slots=True)
class Concurrent:
    strategy: ClassVar[str] = "concurrent"


@dataclass(frozen=True, slots=True)
class Handoff:
    strategy: ClassVar[str] = "handoff"
    start: str
    routes: Mapping[str, tuple[str, ...]]  # Every participant has an entry, which may be empty.
    max_turns: int = 20
    stop_phrase: str | None = None
    interactive: bool = False


@dataclass(frozen=True, slots=True)
class GroupChat:
    strategy: ClassVar[str] = "groupChat"
    max_turns: int = 10
    selector: Agent | None = None
    stop_phrase: str | None = None


@dataclass(frozen=True, slots=True)
class Magentic:
    strategy: ClassVar[str] = "magentic"
    manager: Agent
    max_rounds: int = 10
    max_stalls: int = 3
    max_resets: int = 2
    plan_review: bool = False


Pattern: TypeAlias = Sequential | Concurrent | Handoff | GroupChat | Magentic


@dataclass(frozen=True, slots=True)
class AgentTurn:
    kind: ClassVar[str] = "agent"
    agent: Agent
    prompt: Expression | None = None  # None is the run's input.
    conversation: str | None = None
    attach: Expression | None = None

    @property
    def agents(self) -> tuple[Agent, ...]:
        return (self.agent,)


@dataclass(frozen=True, slots=True)
class Orchestration:
    kind: ClassVar[str] = "orchestration"
    participants: tuple[Agent, ...]
    pattern: Pattern
    prompt: Expression | None = None
    attach: Expression | None = None

    @property
    def director(self) -> Agent | None:
        """The manager or selector. Its prompts and replies are not shown as turns."""
        if isinstance(self.pattern, Magentic):
            return self.pattern.manager
        return self.pattern.selector if isinstance(self.pattern, GroupChat) else None

    @property
    def agents(self) -> tuple[Agent, ...]:
        return (*self.participants, self.director) if self.director else self.participants


@dataclass(frozen=True, slots=True)
class ToolUse:
    kind: ClassVar[str] = "tool"
    tool: str
    arguments: Expression | None = None


@dataclass(frozen=True, slots=True)
class ChildFlow:
    kind: ClassVar[str] = "flow"
    plan: "Plan"
    input: Expression | None = None


@dataclass(frozen=True, slots=True)
class Value:
    kind: ClassVar[str] = "value"
    value: Expression


@dataclass(frozen=True, slots=True)
class Say:
    kind: ClassVar[str] = "say"
    text: Expression


# Who may answer: fixed names, or an expression that gives a name or nested lists of names.
Addressees: TypeAlias = tuple[str, ...] | Expression


@dataclass(frozen=True, slots=True)
class Escalation:
    after_ms: int
    to: Addressees


@dataclass(frozen=True, slots=True)
class Ask:
    kind: ClassVar[str] = "ask"
    request_kind: Literal["text", "choice", "confirm", "form"]
    prompt: Expression
    choices: Expression | None = None
    form: JsonObject | None = None
    to: Addressees = ()
    escalate: Escalation | None = None
    on_deadline: Expression | None = None
    approvals: int = 1
    exclude: Addressees = ()


@dataclass(frozen=True, slots=True)
class Sleep:
    kind: ClassVar[str] = "sleep"
    until: Expression  # Gives a duration or an RFC 3339 time.


@dataclass(frozen=True, slots=True)
class Signal:
    kind: ClassVar[str] = "signal"
    name: Expression


@dataclass(frozen=True, slots=True)
class Group:
    kind: ClassVar[str] = "steps"
    steps: tuple["Step", ...]
    output: Expression | None = None
    by_id: dict[str, "Step"] = field(init=False, repr=False, compare=False)
    dependents: dict[str, list["Step"]] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_id", {step.id: step for step in self.steps})
        object.__setattr__(self, "dependents", {step.id: [] for step in self.steps})
        for step in self.steps:
            for need in step.needs:
                self.dependents[need].append(step)

    def walk(self, *, compensations: bool = False) -> Iterator["Step"]:
        """Its steps at any depth, parents first."""
        for listed in self.steps:
            for step in (listed, listed.compensate) if compensations and listed.compensate else (listed,):
                yield step
                for case in step.cases:
                    yield from case.group.walk(compensations=compensations)

    def waiting_for(self, step_id: str) -> set[str]:
        """The ids of its steps that wait for that one, however indirectly."""
        found: set[str] = set()
        fresh = [step_id]
        while fresh:
            more = {step.id for step in self.dependents[fresh.pop()]} - found
            found |= more
            fresh += more
        return found


@dataclass(frozen=True, slots=True)
class Case:
    condition: Expression | None
    group: Group


@dataclass(frozen=True, slots=True)
class Switch:
    kind: ClassVar[str] = "switch"
    cases: tuple[Case, ...]


@dataclass(frozen=True, slots=True)
class End:
    kind: ClassVar[str] = "end"
    output: Expression | None = None  # None is the flow's own output.


@dataclass(frozen=True, slots=True)
class Fail:
    kind: ClassVar[str] = "fail"
    message: Expression


# The bodies that need a worker. The engine carries out all others itself.
Work: TypeAlias = AgentTurn | Orchestration | ToolUse
Body: TypeAlias = Work | ChildFlow | Value | Say | Ask | Sleep | Signal | Group | Switch | End | Fail


@dataclass(frozen=True, slots=True)
class Retry:
    attempts: int = 1
    delay_ms: int = 1000
    max_delay_ms: int = 3_600_000


@dataclass(frozen=True, slots=True)
class ForEach:
    items: Expression
    name: str = "item"
    concurrency: int = 16


@dataclass(frozen=True, slots=True)
class Repeat:
    max: int
    until: Expression | None = None  # None runs exactly `max` passes.
    initial: Expression | None = None
    name: str = "previous"
    on_max: Literal["fail", "continue"] = "fail"


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    body: Body
    needs: tuple[str, ...] = ()  # Distinct sibling ids, with "follows the one above" made explicit.
    condition: Expression | None = None
    deadline_ms: int | None = None
    for_each: ForEach | None = None
    repeat: Repeat | None = None
    accept: Expression | None = None
    retry: Retry = Retry()
    timeout_ms: int = 1_800_000
    continue_on_error: bool = False
    compensate: "Step | None" = None
    undo_reads: frozenset[str] | None = None  # The steps that `compensate` may read; None for any.
    queue: str = "default"

    @property
    def cases(self) -> tuple[Case, ...]:
        """The groups inside the step. A plain group is one case with no condition."""
        if isinstance(self.body, Group):
            return (Case(None, self.body),)
        return self.body.cases if isinstance(self.body, Switch) else ()


@dataclass(frozen=True, slots=True)
class Limits:
    deadline_ms: int | None = None
    steps: int = 100_000
    tokens: int | None = None
    cost_usd: float | None = None
    on_exceeded: Literal["pause", "fail"] = "pause"


@dataclass(frozen=True, slots=True)
class Compaction:
    max_runs: int = 64
    max_tokens: int | None = None


@dataclass(frozen=True, slots=True)
class Trigger:
    """It has a `schedule` or a `hook`. Its expressions read `trigger`."""

    name: str
    schedule: Schedule | None = None
    hook: str | None = None
    input: Expression | None = None  # With `signal`, the signal's data.
    condition: Expression | None = None
    overlap: Overlap = "skip"
    catch_up: int = 1  # How many of the latest missed times run,
    catch_up_ms: int | None = None  # and how old they may be.
    signal: str | None = None
    key: Expression | None = None  # The run key of the run that gets the signal.


@dataclass(frozen=True, slots=True)
class Concurrency:
    max: int
    key: Expression | None
    keeps_place: bool  # Also while the run waits.


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    document: str  # The release as it is stored: JSON, with agents, prompts and child flows inlined.
    digest: str  # Of the document.
    root: Group
    description: str = ""
    input_schema: JsonObject | None = None
    run_key: Expression | None = None
    limits: Limits = Limits()
    agents: tuple[Agent, ...] = ()  # Those that this flow's own steps use.
    children: tuple["Plan", ...] = ()  # The distinct flows that its own steps and their agents start.
    is_agent_tool: bool = False  # It runs an agent that another one calls.
    thread_key: Expression | None = None
    on_busy: OnBusy = "queue"
    concurrency: Concurrency | None = None
    priority: int = 0
    compaction: Compaction = Compaction()
    is_one_step: bool = False  # Its `flowKind` is `direct` or `orchestration`.
    requests_to: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By the kind of request.
    triggers: tuple[Trigger, ...] = ()
    expose: frozenset[str] = frozenset()  # The protocols that serve it.

    @property
    def bindings(self) -> tuple[Binding, ...]:
        """For the flow of an agent that is a tool: those whose values its caller passes on."""
        body = self.root.steps[0].body
        return body.agent.bindings if isinstance(body, AgentTurn) else ()

    def family(self) -> list["Plan"]:
        """This plan and each one below it, once."""
        plans, seen = [self], {self.digest}
        for plan in plans:
            plans += [child for child in plan.children if child.digest not in seen]
            seen.update(child.digest for child in plan.children)
        return plans
