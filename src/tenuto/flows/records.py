"""The flow file as typed records. Rules that span several keys are in `checking`."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidatorFunctionWrapHandler,
    WrapSerializer,
    WrapValidator,
)
from pydantic.alias_generators import to_camel

from tenuto.domain.conversations import OnBusy
from tenuto.domain.data.values import Json
from tenuto.domain.limits import MAX_APPROVALS, MAX_PLACES, MAX_PRIORITY
from tenuto.domain.schedules import MAX_TRIGGERS, Overlap
from tenuto.flows.fields import (
    Addressees,
    AgentName,
    CatchUp,
    Condition,
    Count,
    CronText,
    Duration,
    FixedNames,
    FlowName,
    Identifier,
    Interval,
    Items,
    Omittable,
    Schema,
    SomeAddressees,
    TimeLimit,
    Wait,
    Word,
    one_line,
    refuse,
)

# Each kind of step, and the further keys that it takes.
STEP_KINDS: dict[str, tuple[str, ...]] = {
    "agent": ("prompt", "attach", "conversation"),
    "orchestration": ("prompt", "attach"),
    "tool": ("with",),
    "flow": ("with",),
    "value": (),
    "say": (),
    "ask": (),
    "sleep": (),
    "signal": (),
    "steps": ("output",),
    "switch": (),
    "end": (),
    "fail": (),
}
TOOL_KINDS = ("tool", "agent", "flow")
STRATEGIES = ("sequential", "concurrent", "handoff", "groupChat", "magentic")


class Record(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, defer_build=True, alias_generator=to_camel, allow_inf_nan=False
    )


class ToolRecord(Record):
    """A tool, an agent or a flow that an agent may call. The model cannot choose the arguments in `with`."""

    tool: Omittable[Word] = None
    agent: Omittable[str] = None
    flow: Omittable[str] = None
    with_: dict[str, Any] = Field({}, alias="with")


def _tool_entry(value: Json, validate: ValidatorFunctionWrapHandler) -> Json:
    if isinstance(value, str):
        return ToolRecord.model_construct(tool=one_line(value))
    if not isinstance(value, dict):
        raise refuse("must be a name or an object", "write NAME, or {tool: NAME, with: {...}}")
    record = validate(value)
    if sum(kind in value for kind in TOOL_KINDS) != 1:
        raise refuse("needs exactly one of tool, agent and flow", "write one entry for each")
    return record


def _as_short_as_possible(record: ToolRecord, dump: SerializerFunctionWrapHandler) -> Json:
    """A bare name stays one, so that its release keeps its digest."""
    return record.tool if record.tool and not record.with_ else dump(record)


ToolEntryRecord = Annotated[
    ToolRecord,
    WrapValidator(_tool_entry, json_schema_input_type=str | ToolRecord),
    WrapSerializer(_as_short_as_possible),
]


class AgentRecord(Record):
    """An agent: its instructions, model profile and tools."""

    description: str = ""
    instructions: str = ""
    instructions_file: Omittable[str] = None
    model: Word = "default"
    tools: list[ToolEntryRecord] = []
    output_schema: Omittable[Schema] = None
    temperature: Omittable[Annotated[float, Field(ge=0, le=2)]] = None
    max_output_tokens: Omittable[Count] = None
    max_tool_rounds: int = Field(20, ge=1, le=1000)
    adapter: Word = "maf"


class SequentialRecord(Record):
    """Each participant speaks once, in order."""

    strategy: Literal["sequential"]
    history: Literal["full", "last"] = "full"


class ConcurrentRecord(Record):
    """All participants answer the same prompt at once."""

    strategy: Literal["concurrent"]


class HandoffRecord(Record):
    """One participant speaks at a time, and may hand over to another."""

    strategy: Literal["handoff"]
    start: Omittable[str] = None
    routes: Omittable[dict[str, list[str]]] = None
    max_turns: int = Field(20, ge=1, le=100)
    stop_phrase: Omittable[Word] = None
    interactive: bool = False


class GroupChatRecord(Record):
    """The participants take turns, in a ring or as a selector decides."""

    strategy: Literal["groupChat"]
    max_turns: int = Field(10, ge=1, le=100)
    selector: Omittable[str] = None
    stop_phrase: Omittable[Word] = None


class MagenticRecord(Record):
    """A manager plans, gives out the work and writes the answer."""

    strategy: Literal["magentic"]
    manager: str
    max_rounds: int = Field(10, ge=1, le=50)
    max_stalls: int = Field(3, ge=0, le=10)
    max_resets: int = Field(2, ge=0, le=5)
    plan_review: bool = False


PatternRecord: TypeAlias = (
    SequentialRecord | ConcurrentRecord | HandoffRecord | GroupChatRecord | MagenticRecord
)


class OrchestrationRecord(Record):
    """Several agents, working by one of the five patterns."""

    participants: list[str] = Field(min_length=2, max_length=16)
    pattern: PatternRecord = Field(discriminator="strategy")


class EscalateRecord(Record):
    """Who else may answer, once nobody has for a while."""

    after: TimeLimit
    to: SomeAddressees


class AskRecord(Record):
    """A request to a person. With none of choices, confirm and form, the answer is text."""

    prompt: str
    choices: Omittable[Items] = None
    confirm: bool = False
    form: Omittable[Schema] = None
    to: Addressees = []
    escalate: Omittable[EscalateRecord] = None
    on_deadline: Omittable[Any] = None
    approvals: int = Field(1, ge=1, le=MAX_APPROVALS)
    exclude: Addressees = []


class RetryRecord(Record):
    """How often to try in all. The delay doubles each time."""

    attempts: int = Field(ge=1, le=10_000)
    delay: Omittable[Duration] = None
    max_delay: Omittable[Duration] = None


class RepeatRecord(Record):
    """Runs the step again until a condition holds."""

    max: Count
    until: Omittable[Condition] = None
    initial: Any = None
    as_: Identifier = Field("previous", alias="as")
    on_max: Literal["fail", "continue"] = "fail"


class CaseRecord(Record):
    """One case of a switch. The last may have no condition."""

    if_: Omittable[Condition] = Field(None, alias="if")
    steps: list["StepRecord"] = Field(min_length=1)
    output: Any = None


class Tries(Record):
    retry: Omittable[RetryRecord] = None
    timeout: Omittable[TimeLimit] = None


class ActionRecord(Tries):
    """A step's body alone, as `compensate` takes it."""

    agent: Omittable[str] = None
    orchestration: Omittable[OrchestrationRecord] = None
    tool: Omittable[Word] = None
    flow: Omittable[str] = None
    value: Any = None
    say: Omittable[str] = None
    ask: Omittable[AskRecord] = None
    sleep: Omittable[Wait] = None
    signal: Omittable[Word] = None
    steps: Omittable[Annotated[list["StepRecord"], Field(min_length=1)]] = None
    switch: Omittable[Annotated[list[CaseRecord], Field(min_length=1)]] = None
    prompt: Omittable[str] = None
    attach: Any = None
    conversation: Omittable[Word] = None
    with_: Any = Field(None, alias="with")
    output: Any = None
    queue: Word = "default"


class StepRecord(ActionRecord):
    """A step: an id, exactly one key that says what it does, and any of the common keys."""

    id: Identifier
    end: Any = None
    fail: Omittable[str] = None
    needs: Omittable[list[str]] = None
    if_: Omittable[Condition] = Field(None, alias="if")
    deadline: Omittable[TimeLimit] = None
    for_each: Omittable[Items] = None
    as_: Identifier = Field("item", alias="as")
    concurrency: Count = 16
    repeat: Omittable[RepeatRecord] = None
    accept: Omittable[Condition] = None
    on_error: Literal["fail", "continue"] = "fail"
    compensate: Omittable[ActionRecord] = None


class OneStep(Tries):
    prompt: Omittable[str] = None
    attach: Any = None
    accept: Omittable[Condition] = None


class DirectRecord(OneStep):
    """One agent answers."""

    flow_kind: Literal["direct"]
    agent: str


class OrchestratedRecord(OneStep, OrchestrationRecord):
    """Several agents answer, by one of the five patterns."""

    flow_kind: Literal["orchestration"]


class WorkflowRecord(Record):
    """A graph of steps."""

    flow_kind: Literal["workflow"]
    steps: list[StepRecord] = Field(min_length=1)
    output: Any = None


class LimitsRecord(Record):
    """Bounds on a whole run, with its child runs."""

    deadline: Omittable[TimeLimit] = None
    steps: Count = 100_000
    tokens: Omittable[Count] = None
    cost_usd: Omittable[Annotated[float, Field(gt=0)]] = None
    on_exceeded: Literal["pause", "fail"] = "pause"


class RequestsToRecord(Record):
    """Who gets the requests that no step or tool addresses, here and in child runs."""

    budget: Omittable[FixedNames] = None
    unknown_outcome: Omittable[FixedNames] = None
    repeat_effect: Omittable[FixedNames] = None
    compensation: Omittable[FixedNames] = None


class CompactionRecord(Record):
    """When the older part of a thread's conversation is replaced by a summary."""

    max_runs: Count = 64
    max_tokens: Omittable[Count] = None


class TriggerRecord(Record):
    """What starts a run of the active release: one of schedule, every and hook."""

    name: FlowName
    schedule: Omittable[CronText] = None
    every: Omittable[Interval] = None
    hook: Omittable[FlowName] = None
    timezone: Word = "UTC"
    input: Any = None
    if_: Omittable[Condition] = Field(None, alias="if")
    overlap: Overlap = "skip"
    catch_up: CatchUp = 1
    signal: Omittable[Word] = None
    key: Omittable[str] = None


class ConcurrencyRecord(Record):
    """How many runs of this flow may be at work for each key."""

    key: Omittable[str] = None
    max: int = Field(ge=1, le=MAX_PLACES)
    while_waiting: Literal["release", "keep"] = "release"


def _or_path(value: Json, validate: ValidatorFunctionWrapHandler) -> Json:
    return value if isinstance(value, str) else validate(value)


# An agent given as a path stays text until that file is read. A release has every agent inline.
AgentOrPath = Annotated[AgentRecord, WrapValidator(_or_path, json_schema_input_type=AgentRecord | str)]


class FlowRecord(Record):
    """A Tenuto flow."""

    schema_: str = Field("", alias="$schema", exclude=True)  # For editors.
    name: FlowName
    description: str = ""
    input_schema: Omittable[Schema] = None
    run_key: Omittable[str] = None
    thread_key: Omittable[str] = None
    on_busy: OnBusy = "queue"
    concurrency: Omittable[ConcurrencyRecord] = None
    priority: int = Field(0, ge=-MAX_PRIORITY, le=MAX_PRIORITY)
    compaction: Omittable[CompactionRecord] = None
    limits: Omittable[LimitsRecord] = None
    requests_to: Omittable[RequestsToRecord] = None
    expose: Omittable[list[Literal["mcp", "a2a", "ag-ui"]]] = None
    triggers: list[TriggerRecord] = Field([], max_length=MAX_TRIGGERS)
    agents: dict[AgentName, AgentOrPath] = {}
    definition: DirectRecord | OrchestratedRecord | WorkflowRecord = Field(discriminator="flow_kind")
