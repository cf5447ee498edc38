"""Checks a flow and every flow below it."""

import re
from dataclasses import dataclass, field

from tenuto.domain.data.values import decode
from tenuto.flows.agent_tools import tool_entries
from tenuto.flows.catalog import Catalog, ReleaseLookup
from tenuto.flows.checking import shapes as s
from tenuto.flows.checking.agent_tools import AgentTools
from tenuto.flows.checking.agents import Agents, model_of
from tenuto.flows.checking.arguments import Receiver
from tenuto.flows.checking.bodies import Bodies, Callee
from tenuto.flows.checking.references import References
from tenuto.flows.checking.scopes import Scope
from tenuto.flows.checking.shapes import ANY, Shape
from tenuto.flows.checking.steps import Steps
from tenuto.flows.checking.triggers import check_triggers
from tenuto.flows.checking.warnings import warn_of_optional_attachments, warn_of_unknown_hooks
from tenuto.flows.compiling import AGENT_TOOL_KEY
from tenuto.flows.fields import FLOW_NAME
from tenuto.flows.files import MAX_CHILD_DEPTH, FlowFile, from_release, too_deep
from tenuto.flows.plan import wrapped_profile_name
from tenuto.flows.reading.locations import Location, Report, actions
from tenuto.flows.reading.source import quoted

MAX_STEPS = 20_000
_REFERENCE = re.compile(rf"({FLOW_NAME})(?:@([1-9][0-9]{{0,8}}))?")
_OF_A_RUN = {"run": s.object_of({"id": s.TEXT, "startedAt": s.TIME}), "now": s.TIME}


@dataclass(slots=True)
class _Summary:
    """What a parent needs to know of a flow and of those below it."""

    output: Shape = ANY
    models: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    height: int = 0


def check_family(file: FlowFile, catalog: Catalog | None, report: Report) -> dict[str, FlowFile]:
    """Adds every fault to the report, and gives the stored releases that steps name."""
    family = _Family(catalog)
    family.summary(file, report)
    return {reference: found for reference, found in family.named.items() if found}


def stored_flow(reference: str, release: ReleaseLookup) -> FlowFile | None:
    """The release that `NAME` or `NAME@RELEASE` stands for."""
    match = _REFERENCE.fullmatch(reference)
    document = match and release(match[1], int(match[2]) if match[2] else None)
    return from_release(decode(document), document) if document else None


class _Family:
    def __init__(self, catalog: Catalog | None) -> None:
        self._catalog = catalog
        self._summaries: dict[FlowFile, _Summary] = {}
        self.named: dict[str, FlowFile | None] = {}

    def summary(self, file: FlowFile, report: Report) -> _Summary:
        if file not in self._summaries:
            self._summaries[file] = self._check(file, report)
        return self._summaries[file]

    def _check(self, file: FlowFile, report: Report) -> _Summary:
        root, definition = file.root, file.root["definition"]
        summary = _Summary(names={root["name"].text or ""})
        everything = list(actions(definition))
        if len(everything) > MAX_STEPS:
            message = f"the flow has {len(everything):,} steps, and the limit for one file is {MAX_STEPS:,}"
            report.add(definition["steps"], message, "use forEach, or child flows", key=True)
            return summary
        children = {
            action["flow"].value: self._callee(file, action["flow"], summary, report)
            for action in everything
            if "flow" in action and action["flow"].text is not None
        }
        references = References(report, _ids(everything, report))
        flow_tools = {
            (name, entry.name): (found[0], found[1].height + 1)
            for name, agent in file.agents.items()
            for entry in tool_entries(agent, "flow")
            if (found := self._child(file, entry.location, summary, report, name))
        }
        tools = AgentTools(file.agents, flow_tools, self._catalog, references)
        agents = Agents(file.agents, self._catalog, report, tools)
        bodies = Bodies(references, agents, self._catalog, children)
        names = {"input": s.from_schema(root["inputSchema"].value), "null": s.NULL}
        references.text(root["runKey"], Scope(names))
        references.text(root["threadKey"], Scope(names))
        references.text(root["concurrency"]["key"], Scope(names))
        check_triggers(root, references)
        if self._catalog and self._catalog.hooks is not None:
            warn_of_unknown_hooks(root, self._catalog.hooks, report)
        summary.output = _definition(definition, Scope(names | _OF_A_RUN), references, agents, bodies)
        if not report.failed:  # What is no file at all has its fault already.
            warn_of_optional_attachments(root, report)
        agents.check_declared()
        summary.height = max(summary.height, tools.check_declared())
        summary.models.update(map(model_of, agents.used.values()), map(wrapped_profile_name, agents.wrapped))
        file.wrapped = agents.wrapped
        self._check_prices(root["limits"]["costUsd"], summary, report)
        return summary

    def _callee(self, parent: FlowFile, location: Location, into: _Summary, report: Report) -> Callee | None:
        if not (found := self._child(parent, location, into, report)):
            return None
        schema = found[0].root["inputSchema"].value
        return Callee(Receiver(f"the flow {quoted(location.value)}", schema), found[1].output)

    def _child(
        self, parent: FlowFile, location: Location, into: _Summary, report: Report, agent: str | None = None
    ) -> tuple[FlowFile, _Summary] | None:
        key = parent.child_key(location.value, agent)
        child = parent.children[key] if key in parent.children else self._release(location, report)
        if not child:
            return None
        summary = self._stored(child, location, report) if child.stored else self.summary(child, report)
        own_name = parent.root["name"].text
        if own_name in summary.names:
            message = (
                f"child flows form a cycle: {quoted(location.value)} is or starts the flow {quoted(own_name)}"
            )
            report.add(
                location, message, "a flow cannot start itself; loop with repeat, or rename one of them"
            )
        if "runKey" in child.root:
            message = f"{quoted(location.value)} has a runKey, which a child run does not keep"
            advice = "move runKey to the flow that is started first, and give each once tool a key"
            report.mistake(location, message, advice)
        if "threadKey" in child.root:
            message = f"{quoted(location.value)} has a threadKey, and a child run is on no thread"
            report.mistake(
                location, message, "move threadKey and its agents to the flow that is started first"
            )
        into.models |= summary.models
        into.names |= summary.names
        into.height = max(into.height, summary.height + 1)
        if into.height > MAX_CHILD_DEPTH:
            raise too_deep(location)
        return child, summary

    def _stored(self, child: FlowFile, location: Location, report: Report) -> _Summary:
        """Checks a stored release again, since tools and models may have changed since it was published.

        It has no file, so its faults are reported at `location`, the step that names it.
        """
        own = Report(of_release=True)
        summary = self.summary(child, own)
        for fault in own.faults:
            message = f"in the stored flow {quoted(fault.file)}, {fault.message}"
            report.extend(
                [location.source.fault(location.path, message, fault.advice, warning=fault.warning)]
            )
        return summary

    def _release(self, location: Location, report: Report) -> FlowFile | None:
        match = _REFERENCE.fullmatch(location.value)
        if not match:
            report.add(
                location, f"{quoted(location.value)} names no flow", "write NAME, NAME@RELEASE or ./file.yaml"
            )
        if not match or not self._catalog:
            return None
        if location.value not in self.named:
            self.named[location.value] = stored_flow(location.value, self._catalog.release)
        if (found := self.named[location.value]) and AGENT_TOOL_KEY in found.root:
            message = f"{quoted(location.value)} runs only as the tool of another agent"
            report.add(location, message, "declare that agent in this flow")
        elif not found:
            what = f"release {match[2]} of the flow" if match[2] else "published flow"
            report.add(
                location,
                f'there is no {what} "{match[1]}"',
                "publish it first, or give its path: ./file.yaml",
            )
        return self.named[location.value]

    def _check_prices(self, limit: Location, summary: _Summary, report: Report) -> None:
        if limit.value is None or not self._catalog:
            return
        for model in sorted(summary.models & self._catalog.models.keys()):
            if not self._catalog.models[model]():
                problem, advice = unpriced(model)
                report.add(limit, problem, f"{advice}, or limit tokens instead", key=True)


def unpriced(profile: str) -> tuple[str, str]:
    """Why `costUsd` cannot be kept with this model profile, and the cure."""
    if (agent := profile.removeprefix(wrapped_profile_name(""))) != profile:
        cure = "give a profile prices in tenuto.toml, and name it in tenuto.agent(profile=...)"
        return f"costUsd cannot be kept, since the model of agent {quoted(agent)} has no price", cure
    problem = f"costUsd cannot be kept, since the model profile {quoted(profile)} has no price"
    return problem, "give it prices in tenuto.toml"


def _definition(
    location: Location, scope: Scope, references: References, agents: Agents, bodies: Bodies
) -> Shape:
    kind = location["flowKind"].text
    if kind == "direct":
        output = agents.turn(location["agent"], scope)
    elif kind == "orchestration":
        output = agents.orchestration(location, scope)
    else:
        steps = Steps(references, bodies)
        return s.union([steps.group(location, scope).output, *steps.endings])
    bodies.prompt(location, scope)
    references.bare(location["accept"], scope.having({"output": output}))
    return output


def _ids(everything: list[Location], report: Report) -> dict[str, Location]:
    first: dict[str, Location] = {}
    for action in everything:
        location = action["id"]
        if location.text is not None and first.setdefault(location.text, location) is not location:
            line = location.source.fault(first[location.text].path, "", "").line
            where = f", first on line {line}" if line else ""
            report.add(
                location, f"the id {quoted(location.text)} is used twice{where}", "give each step its own"
            )
    return first
