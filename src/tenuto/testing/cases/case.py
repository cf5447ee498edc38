"""A test case that is ready to be played, and its result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from tenuto.domain.config.settings import Settings
from tenuto.domain.data.values import JsonObject
from tenuto.domain.files import File
from tenuto.domain.views.runs import Run
from tenuto.flows.plan import Plan
from tenuto.flows.reading.locations import Location
from tenuto.testing.cases.reading.records import CaseRecord, StubRecord
from tenuto.testing.cases.reading.starts import Start
from tenuto.tools.base import Tool
from tenuto.wrapping.agent import WrappedAgent

# A stub's lines, a function of the arguments, or the project's own tool.
Stub: TypeAlias = Sequence[StubRecord] | Callable[..., object] | Tool


@dataclass(frozen=True, slots=True)
class Case:
    record: CaseRecord
    location: Location
    plan: Plan
    starts: Sequence[Start]
    settings: Settings  # The project's.
    tools: Mapping[str, Tool]  # The real tools. The stubs take their schemas, keys and approvals.
    stubs: Mapping[str, Stub]
    replies: JsonObject
    repeatable: frozenset[str]
    agents: Sequence[WrappedAgent]
    files: Sequence[File] = ()  # Those that its input, its actions or its stubs name.


@dataclass(frozen=True, slots=True)
class Problem:
    spot: Location = field(compare=False)
    message: str
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        at = self.spot.source.fault(self.spot.path, "", "", key=True)
        place = "" if at.line is None else f"{at.file}:{at.line}:{at.column}: "
        return "\n".join([place + self.message, *(f"  {line}" for line in self.details)])

    def to_json(self) -> JsonObject:
        at = self.spot.source.fault(self.spot.path, "", "", key=True)
        place = {"file": at.file, "line": at.line, "column": at.column}
        return {**place, "message": self.message, "details": list(self.details)}


@dataclass(frozen=True, slots=True)
class CaseResult:
    name: str
    run: Run | None  # The last one, at the end of the play with no crash. A schedule may start none.
    calls: list[JsonObject]  # Each is {tool, with}.
    problems: list[Problem]
    crashes: int = 0
    # The `once` tools about which a person would be asked after some crash.
    in_doubt: tuple[str, ...] = ()

    def __str__(self) -> str:
        crashes = f" ({self.crashes} crash{'es' * (self.crashes > 1)})" if self.crashes else ""
        notes = [
            f"note: after a crash, a person is asked whether {tool} took effect" for tool in self.in_doubt
        ]
        lines = "\n".join([*map(str, self.problems), *notes]).splitlines()
        head = f"{'FAIL' if self.problems else 'ok  '}  {self.name}{crashes}"
        return "\n".join([head, *(f"      {line}" for line in lines)])

    def to_json(self) -> JsonObject:
        return {
            "name": self.name,
            "ok": not self.problems,
            "problems": [problem.to_json() for problem in self.problems],
            "crashes": self.crashes,
            "inDoubt": list(self.in_doubt),
            "calls": self.calls,
            "run": self.run and self.run.to_json(),
        }
