"""From a stored release to its plan.

A release is the flow as JSON, with its agents inline. The releases of its child flows
stand under `flows`, by digest.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from tenuto.domain.data.values import Json, JsonObject, as_text, decode, digest, encode
from tenuto.domain.schedules import MAX_WAITING_TIMES, Cron, Every
from tenuto.domain.times import parse_duration
from tenuto.flows import plan as p
from tenuto.flows import records as r
from tenuto.flows.agent_tools import AGENT_PARAMETERS, flow_parameters, reachable_agents, tool_entries
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.expressions import (
    bare,
    condition,
    is_constant,
    key_template,
    names_template,
    run_key_template,
    template,
    text_template,
)
from tenuto.flows.reading.locations import Location
from tenuto.flows.reading.source import Source

CHILDREN_KEY = "flows"
# Marks a release whose `to` has expressions. Version 0.1.0 took them for plain names and never checked them,
# so in a release without this mark they stay names: evaluating them could fail a run that is under way.
EVALUATED_TO_KEY = "evaluatedTo"
WRAPPED_KEY = "wrappedAgents"
_WRAPPED_TOOL_ROUNDS = 1000  # A last resort: such an agent has its framework's own limit.
# Marks the flow that runs an agent as a tool. The compiler makes that one, from the flow of its caller.
AGENT_TOOL_KEY = "agentTool"
MAIN_STEP = "main"
_DEFAULTS = p.Step("", p.End())
_COMPENSATION_RETRY = p.Retry(attempts=3)
_Given = TypeVar("_Given")
_Made = TypeVar("_Made")


def compile_plan(document: str) -> p.Plan:
    """The plan of a release, which was checked when it was made."""
    return _compile(document, {})


def _compile(document: str, compiled: dict[str, p.Plan]) -> p.Plan:
    data = decode(document)
    children = data.pop(CHILDREN_KEY, {})
    for key, child in children.items():
        if key not in compiled:
            compiled[key] = _compile(encode(child), compiled)
    evaluates_to = data.pop(EVALUATED_TO_KEY, False)
    specs, is_agent_tool = data.pop(WRAPPED_KEY, {}), data.pop(AGENT_TOOL_KEY, False)
    flow = r.FlowRecord.model_validate(data)
    compiler = _Compiler(flow, compiled, evaluates_to, data | {CHILDREN_KEY: children, WRAPPED_KEY: specs})
    compiler.used |= {name: _wrapped(name, spec) for name, spec in specs.items()}
    root = compiler.root()
    return p.Plan(
        name=flow.name,
        document=document,
        digest=digest(document),
        root=root,
        description=flow.description,
        input_schema=flow.input_schema,
        run_key=_optional(run_key_template, flow.run_key),
        limits=_optional(_limits, flow.limits) or p.Limits(),
        agents=tuple(compiler.used.values()),
        children=tuple(compiler.started.values()),
        is_agent_tool=is_agent_tool,
        thread_key=_optional(key_template, flow.thread_key),
        on_busy=flow.on_busy,
        concurrency=_optional(_concurrency, flow.concurrency),
        priority=flow.priority,
        compaction=p.Compaction(**flow.compaction.model_dump()) if flow.compaction else p.Compaction(),
        is_one_step=not isinstance(flow.definition, r.WorkflowRecord),
        requests_to=_optional(_requests_to, flow.requests_to) or {},
        triggers=tuple(map(_trigger, flow.triggers)),
        expose=frozenset(flow.expose or ()),
    )


def _trigger(record: r.TriggerRecord) -> p.Trigger:
    is_window = isinstance(record.catch_up, str)
    return p.Trigger(
        record.name,
        Cron(record.schedule, record.timezone) if record.schedule else _optional(Every, record.every),
        record.hook,
        input=_optional(template, record.input),
        condition=_optional(condition, record.if_),
        overlap=record.overlap,
        catch_up=MAX_WAITING_TIMES if is_window else record.catch_up,
        catch_up_ms=parse_duration(record.catch_up) if is_window else None,
        signal=record.signal,
        key=_optional(key_template, record.key),
    )


def _concurrency(record: r.ConcurrencyRecord) -> p.Concurrency:
    return p.Concurrency(record.max, _optional(template, record.key), record.while_waiting == "keep")


def _requests_to(record: r.RequestsToRecord) -> dict[str, tuple[str, ...]]:
    named = {kind: tuple(to) for kind, to in record.model_dump(by_alias=True, exclude_none=True).items()}
    # Whoever can tell if a payment was made can also tell if it should be made again.
    return {"repeatEffect": named.get("unknownOutcome", ())} | named


def _wrapped(name: str, spec: JsonObject) -> p.Agent:
    return p.Agent(
        name,
        description=spec["description"],
        model=p.wrapped_profile_name(name),
        tools=(p.wrapped_tool_name(name, "*"),),
        output_schema=spec.get("outputSchema"),
        max_tool_rounds=_WRAPPED_TOOL_ROUNDS,
        adapter=spec["adapter"],
        wrapped=True,
    )


def _optional(make: Callable[[_Given], _Made], given: _Given | None) -> _Made | None:
    return None if given is None else make(given)


def _limits(limits: r.LimitsRecord) -> p.Limits:
    return p.Limits(limits.deadline, limits.steps, limits.tokens, limits.cost_usd, limits.on_exceeded)


def _retry(retry: r.RetryRecord) -> p.Retry:
    delay = _DEFAULTS.retry.delay_ms if retry.delay is None else retry.delay
    # The default cap of 1h must not shorten a longer `delay`.
    longest = max(_DEFAULTS.retry.max_delay_ms, delay) if retry.max_delay is None else retry.max_delay
    return p.Retry(retry.attempts, delay, longest)


def _repeat(repeat: r.RepeatRecord) -> p.Repeat:
    until, initial = _optional(condition, repeat.until), _optional(template, repeat.initial)
    return p.Repeat(repeat.max, until, initial, repeat.as_, repeat.on_max)


def _ask(ask: r.AskRecord, evaluates_to: bool) -> p.Ask:
    def addressees(to: Json) -> p.Addressees:
        return names_template(to) if evaluates_to and not is_constant(to) else tuple(to)

    plain = "confirm" if ask.confirm else "text"
    kind: Json = "choice" if ask.choices is not None else "form" if ask.form is not None else plain
    return p.Ask(
        request_kind=kind,
        prompt=text_template(ask.prompt),
        choices=_optional(bare, ask.choices),
        form=ask.form,
        to=addressees(ask.to),
        escalate=p.Escalation(ask.escalate.after, addressees(ask.escalate.to)) if ask.escalate else None,
        on_deadline=_optional(template, ask.on_deadline),
        approvals=ask.approvals,
        exclude=tuple(ask.exclude) if is_constant(ask.exclude) else names_template(ask.exclude),
    )


def _attach(step: r.ActionRecord | r.OneStep) -> p.Expression | None:
    """Null is not the same as leaving it out, which may send the files of the input."""
    return template(step.attach) if "attach" in step.model_fields_set else None


def _tried(
    step_id: str, body: p.Body, tries: r.Tries, retry: p.Retry = _DEFAULTS.retry, **rest: Json
) -> p.Step:
    timeout = tries.timeout or _DEFAULTS.timeout_ms
    return p.Step(step_id, body, retry=_optional(_retry, tries.retry) or retry, timeout_ms=timeout, **rest)


class _Compiler:
    def __init__(
        self, flow: r.FlowRecord, children: dict[str, p.Plan], evaluates_to: bool, data: JsonObject
    ) -> None:
        self._data = data
        self._evaluates_to = evaluates_to
        self._flow = flow
        self._children = children
        self.used: dict[str, p.Agent] = {}
        self.started: dict[str, p.Plan] = {}
        self._bound_text = as_text([each.with_ for agent in flow.agents.values() for each in agent.tools])

    def root(self) -> p.Group:
        definition = self._flow.definition
        if isinstance(definition, r.WorkflowRecord):
            return self._group(definition)
        prompt = _optional(text_template, definition.prompt)
        body: p.Body
        if isinstance(definition, r.DirectRecord):
            body = p.AgentTurn(self._agent(definition.agent, definition), prompt, attach=_attach(definition))
        else:
            body = self._orchestration(definition, prompt, definition)
        return p.Group((_tried(MAIN_STEP, body, definition, accept=_optional(condition, definition.accept)),))

    def _group(self, group: r.WorkflowRecord | r.CaseRecord | r.ActionRecord) -> p.Group:
        steps: list[p.Step] = []
        for step in group.steps or ():
            steps.append(self._step(step, above=(steps[-1].id,) if steps else ()))
        return p.Group(tuple(steps), template(group.output) if "output" in group.model_fields_set else None)

    def _step(self, step: r.StepRecord, above: tuple[str, ...]) -> p.Step:
        items, undo = _optional(bare, step.for_each), step.compensate
        return _tried(
            step.id,
            self._ending(step) or self._body(step),
            step,
            needs=above if step.needs is None else tuple(dict.fromkeys(step.needs)),
            condition=_optional(condition, step.if_),
            deadline_ms=step.deadline,
            for_each=p.ForEach(items, step.as_, step.concurrency) if items else None,
            repeat=_optional(_repeat, step.repeat),
            accept=_optional(condition, step.accept),
            continue_on_error=step.on_error == "continue",
            undo_reads=_steps_read(undo, self._bound_text) if undo else None,
            compensate=undo
            and _tried(step.id, self._body(undo), undo, _COMPENSATION_RETRY, queue=undo.queue),
            queue=step.queue,
        )

    def _ending(self, step: r.StepRecord) -> p.Body | None:
        if step.fail is not None:
            return p.Fail(text_template(step.fail))
        return p.End(_optional(template, step.end)) if "end" in step.model_fields_set else None

    def _body(self, action: r.ActionRecord) -> p.Body:
        prompt, given = _optional(text_template, action.prompt), _optional(template, action.with_)
        if action.agent is not None:
            return p.AgentTurn(
                self._agent(action.agent, action), prompt, action.conversation, _attach(action)
            )
        if action.orchestration:
            return self._orchestration(action.orchestration, prompt, action)
        if action.tool:
            return p.ToolUse(action.tool, given)
        if action.flow:
            return p.ChildFlow(self._child(action.flow), given)
        if action.say is not None:
            return p.Say(text_template(action.say))
        if action.ask:
            return _ask(action.ask, self._evaluates_to)
        if action.sleep is not None:
            return p.Sleep(template(action.sleep))
        if action.signal:
            return p.Signal(text_template(action.signal))
        if action.steps:
            return self._group(action)
        if action.switch:
            return p.Switch(tuple(p.Case(_optional(condition, c.if_), self._group(c)) for c in action.switch))
        return p.Value(template(action.value))

    def _orchestration(
        self, record: r.OrchestrationRecord, prompt: p.Expression | None, step: r.ActionRecord | r.OneStep
    ) -> p.Orchestration:
        participants = tuple(self._agent(name, step) for name in record.participants)
        pattern = self._pattern(record.pattern, record.participants, step)
        return p.Orchestration(participants, pattern, prompt, _attach(step))

    def _pattern(self, pattern: r.PatternRecord, names: list[str], step: r.Tries) -> p.Pattern:
        match pattern:
            case r.SequentialRecord():
                return p.Sequential(pattern.history)
            case r.ConcurrentRecord():
                return p.Concurrent()
            case r.HandoffRecord():
                given = dict.fromkeys(names, names) if pattern.routes is None else pattern.routes
                routes = {name: tuple(to for to in given.get(name, ()) if to != name) for name in names}
                start = pattern.start or names[0]
                return p.Handoff(start, routes, pattern.max_turns, pattern.stop_phrase, pattern.interactive)
            case r.GroupChatRecord():
                selector = None if pattern.selector is None else self._agent(pattern.selector, step)
                return p.GroupChat(pattern.max_turns, selector, pattern.stop_phrase)
        bounds = pattern.max_rounds, pattern.max_stalls, pattern.max_resets
        return p.Magentic(self._agent(pattern.manager, step), *bounds, pattern.plan_review)

    def _agent(self, name: str, step: r.Tries) -> p.Agent:
        if name not in self._flow.agents:
            return self.used[name]  # A wrapped one.
        record = self._flow.agents[name]
        if name not in self.used:
            tools = tuple(dict.fromkeys(each.tool for each in record.tools if each.tool))
            self.used[name] = p.Agent(
                name, tools=tools, **record.model_dump(exclude={"instructions_file", "tools"})
            )
        return self._equipped(self.used[name], record.tools, step)

    def _equipped(self, agent: p.Agent, entries: list[r.ToolRecord], step: r.Tries) -> p.Agent:
        """The agent with its bound arguments, and with the agents and flows among its tools."""
        flow_tools, bindings = [], {}
        for entry in entries:
            tool = None if entry.tool else self._flow_tool(entry, step)
            if tool:
                flow_tools.append(tool)
            if entry.with_:
                name, parameters = (tool.name, tool.spec.parameters) if tool else (entry.tool or "", None)
                bindings[agent.name, name] = p.Binding(agent.name, name, template(entry.with_), parameters)
            if tool and tool.plan.is_agent_tool:
                bindings |= {(each.agent, each.tool): each for each in tool.plan.bindings}
        if not flow_tools and not bindings:
            return agent
        return replace(agent, flow_tools=tuple(flow_tools), bindings=tuple(bindings.values()))

    def _flow_tool(self, entry: r.ToolRecord, step: r.Tries) -> p.FlowTool:
        plan = self._child(entry.flow or self._agent_flow(entry.agent or "", step))
        spec = ToolSpec(entry.agent or plan.name, plan.description, flow_parameters(plan.input_schema))
        return p.FlowTool(spec, plan)

    def _agent_flow(self, name: str, step: r.Tries) -> str:
        """The digest of the flow that runs an agent as a tool, with its caller's queue and timeout."""
        declared = Location(Source(""), (), self._data)["agents"].fields()
        reached = reachable_agents(declared, name)
        agents = {each: declared[each] for each in reached if each in declared}
        flows = [entry.name for agent in agents.values() for entry in tool_entries(agent, "flow")]
        inherited = step.model_dump(include={"queue", "timeout"}, exclude_unset=True)
        main = {"id": MAIN_STEP, "agent": name, "prompt": "${{ input.prompt }}", **inherited}
        document = encode(
            {
                "name": f"agent-{name}",
                "description": (self._flow.agents.get(name) or self.used[name]).description,
                AGENT_TOOL_KEY: True,
                "inputSchema": AGENT_PARAMETERS,
                "agents": {each: agent.value for each, agent in agents.items()},
                "definition": {"flowKind": "workflow", "steps": [main]},
                WRAPPED_KEY: {
                    each: self._data[WRAPPED_KEY][each] for each in reached if each not in declared
                },
                CHILDREN_KEY: {key: self._data[CHILDREN_KEY][key] for key in flows},
            }
        )
        if (key := digest(document)) not in self._children:
            self._children[key] = _compile(document, self._children)
        return key

    def _child(self, key: str) -> p.Plan:
        return self.started.setdefault(key, self._children[key])


def _steps_read(action: r.ActionRecord, bound_text: str) -> frozenset[str] | None:
    """The ids that the action may read, perhaps with extras. None if it has `steps` without `.ID`."""
    ids = frozenset(
        re.findall(r"steps(?:\.(\w+))?", as_text(action.model_dump(exclude_unset=True)) + bound_text)
    )
    return None if "" in ids else ids
