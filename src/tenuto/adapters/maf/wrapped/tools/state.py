"""What a tool may change in its agent's run: the session's state, and the list of tools."""

from typing import Any

import agent_framework as maf

from tenuto.adapters.maf.wrapped.search import tools_named
from tenuto.domain.data.values import JsonObject, fingerprint
from tenuto.domain.errors import Code
from tenuto.worker.interruptions import FinalError
from tenuto.wrapping.deps import TrackedDeps


class ToolState:
    """For one call. The calls of one reply share `session` and `tools`."""

    def __init__(
        self, session: TrackedDeps, context: maf.FunctionInvocationContext, tools: list[Any]
    ) -> None:
        self._session = session
        self._context = context
        self._tools = tools
        self._seen = self._by_name()

    def changes(self) -> JsonObject | None:
        before, self._seen = self._seen, self._by_name()
        changes = {
            "session": self._session.changes(),
            "added": {name: _mark(tool) for name, tool in self._seen.items() if name not in before},
            "removed": [each for each in before if each not in self._seen],
        }
        return changes if any(changes.values()) else None

    def replay(self, changes: JsonObject | None) -> None:
        if not changes:
            return
        self._session.replay(changes["session"])
        for name, mark in changes["added"].items():
            if name not in self._by_name():
                self._tools.append(self._find(name, mark))
        self._tools[:] = [each for each in self._tools if getattr(each, "name", "") not in changes["removed"]]
        self._seen = self._by_name()

    def _find(self, name: str, mark: str) -> maf.FunctionTool:
        """A function cannot be recorded, so it is sought among those that the agent's tools refer to."""
        for tool in tools_named(name, [self._context.function, self._context.kwargs, *self._tools]):
            if _mark(tool) == mark:
                return tool
        what = f'the tool "{name}", which "{self._context.function.name}" added, cannot be found on a resume'
        raise FinalError(Code.AGENT_FAILED, f"{what}; define it outside the function that adds it")

    def _by_name(self) -> dict[str, maf.FunctionTool]:
        return {each.name: each for each in self._tools if isinstance(each, maf.FunctionTool)}


def _mark(tool: maf.FunctionTool) -> str:
    """The bare function must not stand in for a tool that was made of it with safeguards."""
    return fingerprint([tool.approval_mode, tool.max_invocations, bool(tool.result_parser)])
