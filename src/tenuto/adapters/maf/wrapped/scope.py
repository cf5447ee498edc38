"""Where in a wrapped agent's turn the current code runs, and so under which name its calls are recorded."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import groupby

import agent_framework as maf

from tenuto.domain.data.values import fingerprint
from tenuto.domain.plumbing.variables import setting
from tenuto.wrapping.port import SIDE_RUN, Turn


@dataclass(slots=True)
class Recording:
    """What all the code of one turn shares."""

    turn: Turn
    lead: object = None  # The wrapped agent, if it is no workflow.
    deps: Mapping[str, object] = field(default_factory=dict)  # For the tools of all its agents.
    is_over: bool = False
    request_keys: dict[str, str] = field(default_factory=dict)  # By the framework's random id.
    _counts: Counter[str] = field(default_factory=Counter)

    def numbered(self, name: str) -> str:
        self._counts[name] += 1
        return f"{name}-{self._counts[name]}"


@dataclass(frozen=True, slots=True)
class AgentRun:
    agent: object
    member: str
    task: object = field(default_factory=asyncio.current_task)


@dataclass(frozen=True, slots=True)
class Scope:
    recording: Recording
    executors: tuple[maf.Executor, ...] = ()  # From the outermost workflow inwards.
    task: object = field(default_factory=asyncio.current_task)
    run: AgentRun | None = None  # The one whose chat client is at work here.

    @property
    def path(self) -> list[str]:
        return [each.id for each in self.executors]

    def member(self, agent: maf.BaseAgent | None, given: Sequence[maf.Message]) -> str:
        """Calls are matched by their order within a member, so runs that may overlap must not share one."""
        if agent and agent is self.recording.lead:
            return ""
        path = [*self.path, agent.name] if agent and agent.name else self.path or ["agent"]
        name = ".".join(part for part, _ in groupby(path)).replace(SIDE_RUN, "-")
        name += "_" * (name == "hooks")  # Calls that no agent makes are recorded under that name.
        hosted = (id(each.agent) for each in self.executors[-1:] if isinstance(each, maf.AgentExecutor))
        if asyncio.current_task() is self.task or id(agent) in hosted:
            return name
        return self.recording.numbered(f"{name}{SIDE_RUN}{fingerprint([each.text for each in given])[:8]}")


_scope: ContextVar[Scope | None] = ContextVar("maf_scope", default=None)


def current_scope() -> Scope | None:
    """None outside a turn, and inside a call that is recorded as a whole."""
    scope = _scope.get()
    return scope if scope and not scope.recording.is_over else None


def within(scope: Scope | None) -> AbstractContextManager[None]:
    return setting(_scope, scope)
