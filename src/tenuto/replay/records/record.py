"""A past run with its child runs, as what was asked and what was answered. It holds secrets unmasked."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field

from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events import AnyPayload
from tenuto.domain.events.attempts import ModelCallCompleted
from tenuto.domain.events.requests import InputRequested
from tenuto.domain.events.runs import RunCreated
from tenuto.domain.events.steps import ChildRunStarted, StepInherited
from tenuto.domain.people.requests import Answer
from tenuto.engine.state import RunState
from tenuto.replay.records.standings import Standing
from tenuto.replay.records.tries import Timeline, Try
from tenuto.store.tables.intents import Intent
from tenuto.store.tables.stored_files.file_holders import FileEntry
from tenuto.store.tables.threads import Entry
from tenuto.worker.ledger import Exchange


@dataclass(slots=True, eq=False, kw_only=True)
class Recorded:
    run: str
    step: str
    at: int
    during: Try | None
    lane: str = ""  # The agent that asked, as the ledger files it.
    is_superseded: bool = False  # The run itself dropped it, so a replay need not ask for it.


@dataclass(slots=True, eq=False, kw_only=True)
class ModelRecord(Recorded):
    exchange: Exchange
    completed: ModelCallCompleted
    conversation: str | None  # That of its thread, whose history the request's fingerprint leaves out.
    budget_answers: int  # How many the family had been given by then.


@dataclass(slots=True, eq=False, kw_only=True)
class ToolRecord(Recorded):
    tool: str
    given: JsonObject | None  # As the caller wrote them, with any edit. Format 1 has none for an effect.
    shown: JsonObject  # With secrets masked. For an effect, they are converted too.
    result: Json = None
    error: ErrorInfo | None = None
    once: bool = False
    outcome: str | None = "done"  # An effect's. It is None while the call is in flight or in doubt.
    told_in: Try | None = None  # The try in which its agent got the result.
    # For a wrapped agent: what the call changed in its dependencies, and what it was told of an exception.
    deps: list[JsonObject] = field(default_factory=list)
    told: Json = None


@dataclass(frozen=True, slots=True)
class Response:
    """One person's vote or answer."""

    at: int
    seq: int
    answer: Answer
    asked: InputRequested  # As it stood then, after any escalation.


@dataclass(slots=True, eq=False, kw_only=True)
class RequestRecord(Recorded):
    asked: InputRequested
    responses: list[Response] = field(default_factory=list)
    closed_at: int | None = None


@dataclass(frozen=True, slots=True)
class Act:
    """What happened to a run unasked: a signal, a cancel, a restore, or the end of a wait in line."""

    run: str
    at: int
    seq: int
    payload: AnyPayload
    ended_as: str | None = None  # For a restore: the run's status, if it had ended.


@dataclass(frozen=True, slots=True, eq=False)
class Child:
    step: str
    started: ChildRunStarted
    input: Json  # The step's.


@dataclass(slots=True)
class RunRecord:
    created: RunCreated
    state: RunState  # At the end of its journal.
    input: Json  # Masked.
    timeline: Timeline = field(default_factory=Timeline)
    inherited: list[tuple[str, StepInherited]] = field(default_factory=list)
    children: list[Child] = field(default_factory=list)
    models: set[str | None] = field(default_factory=set)  # Each `--model` that it ran with.
    turns: dict[int, tuple[str, int]] = field(default_factory=dict)  # By seq: each reply's agent and `nth`.
    # When it began to wait for a place under its flow's `concurrency`, and when that wait ended.
    place_waits: list[tuple[int, int | None]] = field(default_factory=list)
    commits: list[int] = field(default_factory=list)  # Their times.
    timers: set[int] = field(default_factory=set)

    def waited_for_place(self, at: int) -> bool:
        return any(since <= at and (until is None or at < until) for since, until in self.place_waits)

    def fired_at(self, due_at: int) -> int:
        """A timer fires only once a worker looks at its run, which may be days late."""
        place = bisect_left(self.commits, due_at)
        return self.commits[place] if due_at in self.timers and place < len(self.commits) else due_at


@dataclass(slots=True)
class Record:
    id: str
    runs: dict[str, RunRecord] = field(default_factory=dict)  # A parent comes before its child runs.
    models: list[ModelRecord] = field(default_factory=list)
    tools: list[ToolRecord] = field(default_factory=list)
    requests: list[RequestRecord] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    # What it found in the store: other runs' effects, its thread's history, and files.
    intents: list[Intent] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)  # What became of those effects meanwhile.
    history: list[Entry] = field(default_factory=list)
    files: list[FileEntry] = field(default_factory=list)

    @property
    def root(self) -> RunRecord:
        return self.runs[self.id]

    @property
    def last_at(self) -> int:
        return max(run.commits[-1] for run in self.runs.values())

    @property
    def has_progress(self) -> bool:
        """Whether there is anything to compare."""
        has_ended_steps = any(node.ended for run in self.runs.values() for node in run.state.nodes.values())
        return has_ended_steps or bool(
            self.models or self.tools or self.requests or self.root.state.listeners
        )

    def rename_tools(self, present_names: Mapping[str, str]) -> None:
        for call in self.tools:
            call.tool = present_names.get(call.tool, call.tool)
        for request in self.requests:
            if name := present_names.get(request.asked.tool or ""):
                request.asked = InputRequested.from_json(request.asked.json | {"tool": name})

    @property
    def once_tools(self) -> set[str]:
        contracts = self.root.state.contracts.tools
        flagged = {name for name, contract in contracts.items() if contract.once}
        return flagged | {each.tool for each in self.tools if each.once}
