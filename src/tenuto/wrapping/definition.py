"""What `tenuto.agent` was told of an agent, checked against what its framework says of it."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, TypeVar

from tenuto.domain.contracts import ToolContract
from tenuto.domain.data.business_keys import KeyFormat
from tenuto.domain.data.values import JsonObject, decode
from tenuto.domain.errors import suggest
from tenuto.flows.catalog import AgentSpec, ToolSpec
from tenuto.flows.compiling import WRAPPED_KEY
from tenuto.flows.fields import AGENT_NAME, FLOW_NAME
from tenuto.flows.flow import Flow, load_flow
from tenuto.flows.plan import wrapped_tool_name
from tenuto.tools.approval.options import Approval
from tenuto.tools.approval.rule import guard
from tenuto.tools.base import Tool
from tenuto.tools.key_checks import checked_format
from tenuto.tools.python.calling import Caller
from tenuto.wrapping.port import Driver, ToolInfo

F = TypeVar("F", bound=Callable[..., object])

# By the package that an agent's class comes from. A framework is imported only if the user has done so.
_DRIVERS = {
    "agent_framework": "tenuto.adapters.maf.wrapped:driver_for",
    "pydantic_ai": "tenuto.adapters.pydantic_ai.wrapped:driver_for",
    "agents": "tenuto.adapters.openai_agents.wrapped:driver_for",
}
_KINDS = (
    "an Agent of the Agent Framework, Pydantic AI or the OpenAI Agents SDK, "
    "or a function that builds an Agent Framework Workflow"
)


class Definition:
    def __init__(
        self,
        existing: object,
        *,
        name: str | None,
        once: Collection[str] | Mapping[str, str | None],
        approval: Collection[str] | Mapping[str, bool | Approval],
        deps: object,
        options: Mapping[str, Any],
        profile: str | None,
        description: str | None,
    ) -> None:
        self.driver = _driver_for(existing)
        self.driver.take_options(options)
        self.name = name or self.driver.name or ""
        if not (re.fullmatch(AGENT_NAME, self.name) and re.fullmatch(FLOW_NAME, self.name)):
            advice = "give name=... up to 48 letters, digits, _ and -"
            raise ValueError(f'"{self.name}" cannot name an agent; {advice}')
        if isinstance(deps, type):
            raise TypeError(f"deps takes an object or a function, such as lambda input: {deps.__name__}(...)")
        self.description = self.driver.description if description is None else description
        self.deps, self.options, self.profile = deps, dict(options), profile
        wanted = approval if isinstance(approval, Mapping) else dict.fromkeys(_names(approval), True)
        self.approval = frozenset(tool for tool in _names(wanted) if wanted[tool] is not False)
        keys = once if isinstance(once, Mapping) else dict.fromkeys(_names(once))
        self.reconcilers: dict[str, Caller] = {}
        self._refuse_out_of_reach(keys.keys())
        self._refuse_out_of_reach(self.approval)
        if not self.driver.has_more_tools and (problem := self.lacking({*keys, *self.approval})):
            raise ValueError(problem)
        self.once = {tool: self._key(tool, text) for tool, text in keys.items()}
        self.rules = {
            tool: rule
            for tool in sorted(self.approval)
            if (rule := guard(wanted[tool], self.tool(tool).spec)[1])
        }
        for tool, info in self.driver.tools.items():
            self._refuse_unheeded_marks(tool, info.function)

    def reconcile(self, tool: str) -> Callable[[F], F]:
        if tool not in self.once:
            advice = suggest(str(tool), self.once)
            raise ValueError(f'agent "{self.name}" has no `once` tool "{tool}" to reconcile; {advice}')

        def register(function: F) -> F:
            caller, known = Caller(function), self.tool(tool).spec.parameters.get("properties")
            if known is not None and (unknown := sorted(caller.required - known.keys())):
                raise TypeError(f'{function.__name__} takes "{unknown[0]}", which tool "{tool}" does not')
            self.reconcilers[tool] = caller
            return function

        return register

    @cached_property
    def flow(self) -> Flow:
        return load_flow(self.lone_flow)

    def is_flow_of(self, document: str) -> bool:
        """Whether that release is just this agent, as an earlier deploy may have had it."""
        return {key: value for key, value in decode(document).items() if key != WRAPPED_KEY} == self.lone_flow

    @property
    def lone_flow(self) -> JsonObject:
        return {"name": self.name, "definition": {"flowKind": "direct", "agent": self.name}}

    @property
    def spec(self) -> AgentSpec:
        return AgentSpec(self.driver.framework, self.description, self.driver.output_schema)

    @property
    def guarded(self) -> frozenset[str]:
        return self.approval.union(self.once)

    @property
    def contracts(self) -> dict[str, ToolContract]:
        return {
            wrapped_tool_name(self.name, tool): ToolContract(
                self.tool(tool).spec.parameters,
                tool in self.once,
                key.text if (key := self.once.get(tool)) else None,
                self.asks_always(tool) or self.tool(tool).needs_approval,
                rule.stated if (rule := self.rules.get(tool)) else None,
            )
            for tool in (*self.driver.tools, *self.guarded)
        }

    def asks_always(self, tool: str) -> bool:
        return tool in self.approval and not (tool in self.rules and self.rules[tool].is_conditional)

    def tool(self, name: str) -> ToolInfo:
        """Of a tool that is listed only in a run, nothing but the name is known here."""
        return self.driver.tools.get(name) or ToolInfo(ToolSpec(name, "", {"type": "object"}))

    def lacking(self, names: Collection[str], offered: Collection[str] = ()) -> str | None:
        known = {*self.driver.tools, *offered}
        if not (lacking := sorted(set(names) - known)):
            return None
        return f'agent "{self.name}" has no tool "{lacking[0]}"; {suggest(lacking[0], known)}'

    def _key(self, tool: str, text: str | None) -> KeyFormat | None:
        if text is not None and not isinstance(text, str):
            raise TypeError(f'once maps "{tool}" to a key format such as "{{ticket}}", or to None')
        return None if text is None else checked_format(text, self.tool(tool).spec)

    def _refuse_out_of_reach(self, guarded: Collection[str]) -> None:
        for tool, outer in self.driver.inner_tools.items():
            if tool in guarded and (outer not in guarded or tool not in self.driver.tools):
                what = f'"{tool}" runs inside the tool "{outer}", whose call is recorded as a whole'
                raise ValueError(f'{what}; name "{outer}" under `once` or `approval` to guard it')

    def _refuse_unheeded_marks(self, name: str, function: object) -> None:
        """The framework calls a `@tool` as a plain function, which would drop its safeguards in silence."""
        if isinstance(function, Tool) and (
            (function.once and name not in self.once)
            or (function.key and not self.once.get(name))
            or (function.approval and not self.asks_always(name))
            or (function.rule and not (name in self.rules and self.rules[name].given == function.rule.given))
        ):
            advice = "repeat them in tenuto.agent(once=..., approval=...)"
            raise ValueError(f'the options of @tool on "{name}" do not reach a wrapped agent; {advice}')


def _names(given: Collection[str]) -> list[str]:
    if not isinstance(given, Collection):
        raise TypeError(
            f'`once` and `approval` take the names of tools, as in ["issue_refund"], and not {given!r:.60}'
        )
    names = [given] if isinstance(given, str) else list(given)
    if wrong := [each for each in names if not isinstance(each, str)]:
        raise TypeError(
            f"name a tool by the text that the model calls it, and not as a {type(wrong[0]).__name__}"
        )
    return names


def is_framework_agent(given: object) -> bool:
    return any(base.__module__.partition(".")[0] in _DRIVERS for base in type(given).__mro__)


def _driver_for(existing: object) -> Driver:
    # Base classes first: a subclass may come from the user's own agents.py.
    packages = (base.__module__.partition(".")[0] for base in reversed(type(existing).__mro__))
    package = next(filter(_DRIVERS.__contains__, packages), "agent_framework" if callable(existing) else "")
    driver: Driver | None = resolve_name(_DRIVERS[package])(existing) if package else None
    if driver is None:
        raise TypeError(f"tenuto.agent takes {_KINDS}, and got {type(existing).__name__}")
    return driver
