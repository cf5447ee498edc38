"""Tools whose bodies are stubs. Their schemas, keys and approvals are the real ones."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from pathlib import Path

from tenuto.domain.data.values import Json, JsonObject, as_text, plain
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.schemas.validation import mismatches
from tenuto.flows.expressions import condition, literal, template
from tenuto.testing.cases.case import Case, Problem
from tenuto.testing.cases.reading.records import REAL, StubRecord
from tenuto.testing.cases.sandbox.stalls import Stalls
from tenuto.testing.cases.sandbox.world import Call, Recorder, World
from tenuto.tools.base import Arguments, NotPerformed, Tool, ToolContext, Unavailable
from tenuto.tools.toolbox import Toolbox
from tenuto.wrapping.tool import WrappedTool

_NO_LINE: tuple[tuple[int, ...], int] = ((), 0)


class StubbedToolbox(Toolbox):
    def __init__(self, case: Case, world: World, recorder: Recorder | None) -> None:
        self.case, self.world, self.recorder = case, world, recorder
        self.problems: list[Problem] = []
        self.stalls = Stalls()
        # A call that is repeated after a crash gets the same line of its stub as before.
        self.before_crash = {(call.tool, call.key, call.attempt): call for call in world.calls}
        real = dict.fromkeys(tool for name, tool in case.tools.items() if not name.endswith(".*"))
        tools = [_Stubbed(tool, self) for tool in real if not isinstance(tool, WrappedTool)]
        super().__init__(tools, {}, Path())

    def lend(self, tool: Tool) -> Tool:
        stubbed = _Stubbed(tool, self)
        if stubbed.stub is self.case.tools.get(tool.spec.name) is not None:  # The case says to call it.
            stubbed.stub = tool
        return stubbed

    async def select(self, names: Iterable[str]) -> dict[str, Tool]:
        wanted: list[str] = []
        for name in names:
            of_server = (tool for tool in sorted(self._tools) if tool.startswith(name[:-1]))
            wanted += of_server if name.endswith(".*") else [name]
        return await super().select(wanted)


class _Stubbed(Tool):
    def __init__(self, real: Tool, box: StubbedToolbox) -> None:
        self.spec, self.once, self.approval = real.spec, real.once, real.approval
        self._real, self._box, self.rule = real, box, real.rule
        self.key, self.former_names, self.reconciles = real.key, real.former_names, real.reconciles
        stubs, names = box.case.stubs, (real.spec.name, *real.former_names)
        self.stub = next((stubs[name] for name in names if name in stubs), None)

    def for_agents(self) -> Tool:
        tool = _Stubbed(self._real.for_agents(), self._box)
        if self.stub is self._real:
            tool.stub = tool._real
        return tool

    def _convert(self, given: JsonObject) -> Arguments:
        return self._real.prepare(given)

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        shown = arguments.shown
        stub, line, took_effect, result = self.stub, _NO_LINE, True, None
        failure: Exception | None = None
        hangs = False
        if stub is None:
            raise self._misfit(shown, "has no stub", f"give it one under `tools`, or write {REAL} there")
        if isinstance(stub, Sequence):
            line, chosen, result = self._choose(stub, shown, context)
            took_effect, failure, hangs = chosen.takes_effect, _failure(chosen), bool(chosen.hangs)
            if self.once and (hangs or chosen.times_out):
                advice = "a `once` call is waited for; write raises, which leaves it in doubt"
                raise self._misfit(shown, "has a stub that never returns", advice)
            if chosen.times_out:
                self._box.stalls.timed_out.add((context.run_id, context.step))
                failure = RuntimeError("it timed out")
        else:
            try:
                result = await _called(stub, arguments, context)
            except Exception as error:
                took_effect, failure = False, error
        is_refusal = isinstance(failure, Unavailable) and not failure.maybe_performed
        in_doubt = failure is not None and not isinstance(failure, NotPerformed) and not is_refusal
        made = (self.spec.name, shown, context.idempotency_key, context.attempt)
        away_at = self._box.world.now if isinstance(failure, Unavailable) else None
        self._box.world.calls.append(call := Call(*made, line, took_effect, result, in_doubt, away_at))
        if self._box.recorder:
            self._box.recorder.after_call(call)
        if hangs:
            await self._box.stalls.hang(context.run_id, context.step)
        if failure:
            raise failure
        return result

    async def find_outcome(self, arguments: Arguments, context: ToolContext) -> Json:
        """The stub's `reconcile`, which reports what really happened. Used only if the real tool has one."""
        made = [call for call in self._box.world.calls if call.key == context.idempotency_key]
        # A real tool's effects also include those of the play with no crash. So ask its `reconcile` only
        # about calls that were made before this crash.
        if made and self.stub is self._real:
            return await self._real.find_outcome(arguments, context)
        if made and made[-1].took_effect:
            return made[-1].result
        raise NotPerformed

    def _choose(
        self, lines: Sequence[StubRecord], arguments: JsonObject, context: ToolContext
    ) -> tuple[tuple[tuple[int, ...], int], StubRecord, Json]:
        name, box = self.spec.name, self._box
        names = {"arguments": arguments, "step": context.step, "runId": context.run_id}
        try:
            group = tuple(
                place
                for place, line in enumerate(lines)
                if line.condition is not None and condition(line.condition).evaluate(names)
            ) or tuple(place for place, line in enumerate(lines) if line.condition is None)
            if not group:
                raise TenutoError(Code.INVALID_INPUT, "no `if` is true, and no line is without one")
            had = {call.line for call in box.world.calls if call.tool == name and call.line[0] == group}
            again = not self.once and box.before_crash.get((name, context.idempotency_key, context.attempt))
            # The next try after an outage has the same key and attempt too, but comes later.
            line = (
                again.line if again and again.unavailable_at in (None, box.world.now) else (group, len(had))
            )
            chosen = lines[group[min(line[1], len(group) - 1)]]
            returns = (literal if chosen.literal else template)(chosen.returns)
            result = plain(returns.evaluate(names), "its result")
        except TenutoError as error:
            raise self._misfit(arguments, "has a stub that cannot answer", error.message) from None
        if (
            chosen.takes_effect
            and self.spec.returns
            and (wrong := mismatches(self.spec.returns, result, of_tool=True))
        ):
            raise self._misfit(arguments, "has a stub that returns what the tool cannot", "; ".join(wrong))
        return line, chosen, result

    def _misfit(self, arguments: JsonObject, what: str, detail: str) -> NotPerformed:
        """Records a problem, so the case fails even if the flow handles the exception."""
        message = f"{self.spec.name} {what}"
        details = (f"it was called with {as_text(arguments)[:500]}", detail)
        self._box.problems.append(Problem(self._box.case.location, message, details))
        return NotPerformed(message)


def _failure(line: StubRecord) -> Exception | None:
    if line.unavailable is not None:
        return Unavailable(retry_after=line.unavailable / 1000, maybe_performed=line.takes_effect)
    if line.not_performed is not None:
        return _named(NotPerformed, line.exception)(line.not_performed)
    if line.raises is None:
        return None
    if line.exception == "":  # Its message has no class before it, as with an MCP server's error.
        return TenutoError(Code.TOOL_FAILED, line.raises)
    return _named(RuntimeError, line.exception)(line.raises)


def _named(base: type[Exception], name: str | None) -> type[Exception]:
    """Only the name reaches a message, so no class is imported."""
    return type(name, (base,), {}) if name and name.isidentifier() else base


async def _called(stub: Tool | Callable[..., object], arguments: Arguments, context: ToolContext) -> object:
    result = stub.invoke(arguments, context) if isinstance(stub, Tool) else stub(**deepcopy(arguments.shown))
    return await result if inspect.isawaitable(result) else result
