"""One turn of a `Workflow`, which the user's function builds anew for each start and each resume."""

import asyncio
import inspect
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any
from weakref import WeakSet

import agent_framework as maf
from agent_framework.exceptions import WorkflowConvergenceException
from agent_framework_orchestrations import MagenticOrchestrator
from pydantic import PydanticUserError, TypeAdapter, ValidationError

from tenuto.adapters.maf.wrapped import agent as agents
from tenuto.adapters.maf.wrapped.client import model_of
from tenuto.adapters.maf.wrapped.hooks import recorded
from tenuto.adapters.maf.wrapped.output import workflow_output, workflow_schema
from tenuto.adapters.maf.wrapped.refusals import refuse_agent, refuse_executor, refuse_options
from tenuto.adapters.maf.wrapped.requests import answer_event
from tenuto.adapters.maf.wrapped.scope import Recording
from tenuto.adapters.maf.wrapped.search import found_in
from tenuto.adapters.maf.wrapped.threads import bare_model, conversation
from tenuto.adapters.maf.wrapped.tools.servers import connected
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, TenutoError, field_problems
from tenuto.wrapping.port import BareModel, ModelInfo, ToolInfo, Turn

_OPTIONS = {"tools", "client_kwargs", agents.KEYWORDS}
_WANTED = (
    "tenuto.agent takes an agent, or a function without arguments that builds an Agent Framework Workflow"
)


class WorkflowDriver:
    """An async function is not called before a run, since it may need the run's event loop."""

    framework = agents.FRAMEWORK
    name: str | None = None

    def __init__(self, build: Callable[[], Any]) -> None:
        self._build = build
        self._called = getattr(build, "__name__", type(build).__name__)
        self._used: WeakSet[object] = WeakSet()
        self.description = ""
        self.output_schema: JsonObject | None = {}
        self.models: tuple[ModelInfo, ...] = ()
        self.tools: Mapping[str, ToolInfo] = {}
        self.inner_tools: Mapping[str, str] = {}
        self.has_more_tools = True
        self.recalls = "text"
        self._refuse_signature()
        if not inspect.isawaitable(sample := build()):
            self._learn_from(self._checked(sample))
            self._checked(build())
        elif inspect.iscoroutine(sample):
            sample.close()

    def take_options(self, options: Mapping[str, Any]) -> None:
        refuse_options(options, _OPTIONS)
        self.has_more_tools |= "tools" in options

    async def bare_models(self, options: Mapping[str, Any]) -> list[BareModel]:
        models = [bare_model(each, {}) for each in _members(await self._built())]
        return [*{each.info: each for each in models}.values()]

    async def run(self, turn: Turn) -> object:
        workflow = await self._built()
        members, options, deps = _members(workflow), turn.options, agents.keywords_of(turn.deps)
        for each in members:
            turn.lists([*agents.known_tools(each), *agents.addable_tools(each)])
        turn.lists(getattr(each, "name", "") for each in maf.normalize_tools(options.get("tools")))
        servers = dict.fromkeys(server for each in members for server in each.mcp_tools)
        keywords = options.get(agents.KEYWORDS)
        async with connected(servers, turn, {**keywords, **deps} if isinstance(keywords, Mapping) else deps):
            try:
                with recorded(recording := Recording(turn, deps=deps)):
                    return await _played(workflow, recording, options)
            except WorkflowConvergenceException:
                message = f"the workflow reached its max_iterations of {workflow.max_iterations} supersteps"
                raise TenutoError(Code.LIMIT_REACHED, message) from None

    async def _built(self) -> maf.Workflow:
        built = self._build()  # Not in a thread: a builder takes a shared agent apart while it copies it.
        return self._checked(await built if inspect.isawaitable(built) else built)

    def _refuse_signature(self) -> None:
        with suppress(ValueError):  # A built-in function may have no signature.
            signature = inspect.signature(self._build)
            try:
                signature.bind()
            except TypeError as error:
                advice = "to give a builder its arguments, use functools.partial"
                raise TypeError(f"{_WANTED}; {self._called} is {error}; {advice}") from None
            promised = signature.return_annotation
            name = promised if isinstance(promised, str) else getattr(promised, "__name__", str(promised))
            is_async = inspect.iscoroutinefunction(self._build)  # Any other is judged by what it gives.
            if is_async and promised is not signature.empty and not re.search("Workflow|Any", name):
                raise TypeError(f"{_WANTED}; {self._called} returns {name}")

    def _checked(self, built: object) -> maf.Workflow:
        built = built.workflow if isinstance(built, maf.WorkflowAgent) else built
        if not isinstance(built, maf.Workflow):
            advice = "; pass that agent itself" if isinstance(built, maf.BaseAgent) else ""
            advice = "; return its build()" if type(built).__name__.endswith("Builder") else advice
            raise TypeError(f"{_WANTED}; {self._called} returned {type(built).__name__}{advice}")
        executors = _executors(built)
        inner = [each.workflow for each in executors if isinstance(each, maf.WorkflowExecutor)]
        for part in [built, *inner, *(each for each in executors if isinstance(each, maf.AgentExecutor))]:
            if part in self._used:
                what = f"{self._called} gives the same {type(part).__name__} twice, so runs would mix"
                raise ValueError(f"{what}; make it inside the function")
        self._used |= [built, *inner, *executors]
        for executor in executors:
            refuse_executor(executor)
        for member in _members(built):
            refuse_agent(member)
        return built

    def _learn_from(self, workflow: maf.Workflow) -> None:
        members = _members(workflow)
        self.description = workflow.description or ""
        self.output_schema = workflow_schema(workflow)
        self.recalls = "text" if _takes_text(_kinds(workflow)) else "nothing"
        self.models = tuple(dict.fromkeys(model_of(each.client, each.default_options) for each in members))
        self.has_more_tools = any(map(agents.may_gain_tools, members))
        tools: dict[str, ToolInfo] = {}
        for member in members:
            for name, info in agents.known_tools(member).items():
                # A run keeps a flag by the tool's name, so one member's flag would hold for all.
                if name not in tools or tools[name].needs_approval:
                    tools[name] = info
        self.tools = tools
        self.inner_tools = {
            name: outer for each in members for name, outer in agents.inner_tools(each).items()
        }


async def _played(workflow: maf.Workflow, recording: Recording, options: Mapping[str, Any]) -> object:
    turn, outputs, is_new_step = recording.turn, list[maf.WorkflowEvent[Any]](), False
    result = await workflow.run(_input(workflow, turn), **options)
    while True:
        for event in result:
            if event.type == "output":
                outputs, is_new_step = [event] if is_new_step else [*outputs, event], False
            is_new_step = is_new_step or event.type == "superstep_started"
        asked = {each.request_id: each for each in result.get_request_info_events()}
        if not asked:
            return workflow_output([each.data for each in sorted(outputs, key=lambda e: e.executor_id or "")])
        keys = dict(sorted((recording.request_keys.pop(each), each) for each in asked))
        answers = await asyncio.gather(*(answer_event(turn, key, asked[each]) for key, each in keys.items()))
        result = await workflow.run(responses=dict(zip(keys.values(), answers, strict=True)), **options)


def _kinds(workflow: maf.Workflow) -> list[Any]:
    return [each for each in workflow.input_types if each is not maf.SubWorkflowResponseMessage]


def _takes_text(kinds: list[Any]) -> bool:
    said = {str, maf.Message, list[maf.Message], list[str | maf.Message]}
    return bool(said & set(kinds)) or all(each in (Any, object) for each in kinds)


def _input(workflow: maf.Workflow, turn: Turn) -> object:
    kinds, said = _kinds(workflow), conversation(turn.history, turn.prompt)
    is_magentic = isinstance(workflow.get_start_executor(), MagenticOrchestrator)  # It takes one message.
    if turn.history and not is_magentic and {list[maf.Message], list[str | maf.Message]} & set(kinds):
        return said
    text = "\n\n".join(f"{each.role}: {each.text}" for each in said) if turn.history else turn.prompt
    whole = maf.Message("user", [text])
    for kind, value in ((str, text), (maf.Message, whole), (list[maf.Message], [whole])):
        if kind in kinds:
            return value
    if all(each in (Any, object) for each in kinds):
        return text
    try:
        return TypeAdapter(reduce(or_, kinds)).validate_json(turn.prompt)
    except (ValidationError, PydanticUserError) as error:
        why = "; ".join(field_problems(error)) if isinstance(error, ValidationError) else ""
        wanted = " or ".join(getattr(each, "__name__", str(each)) for each in kinds)
        message = (
            f"the workflow starts from a {wanted}, and its input is none: {why or 'JSON cannot give one'}"
        )
        raise TenutoError(Code.INVALID_VALUE, message) from None


def _executors(workflow: maf.Workflow) -> list[maf.Executor]:
    found = workflow.get_executors_list()
    for each in found:
        if isinstance(each, maf.WorkflowExecutor):
            found += each.workflow.get_executors_list()
    return found


def _members(workflow: maf.Workflow) -> list[Any]:
    """As far as they can be found before it runs. The others are recorded all the same."""
    return found_in(_executors(workflow), maf.RawAgent)
