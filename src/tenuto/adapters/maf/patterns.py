"""Each pattern as a workflow from the framework's own builder.

Participants are known to the framework by position, so no name can clash with an id that it generates.
"""

import re
from collections.abc import Iterator

import agent_framework as maf
from agent_framework_orchestrations import (
    ConcurrentBuilder,
    GroupChatBuilder,
    HandoffBuilder,
    SequentialBuilder,
)

from tenuto.adapters.maf.client import as_framework_agent
from tenuto.adapters.maf.context import Progress, SessionContext
from tenuto.adapters.maf.internals import broadcast_directly
from tenuto.adapters.maf.member import Duty, Member, Route
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import Agent, GroupChat, Handoff, Orchestration, Sequential, handoff_tool_names
from tenuto.worker.agents.port import Finish

_TOOL_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")


def aliases(body: Orchestration) -> dict[str, str]:
    return {agent.name: f"p{index}" for index, agent in enumerate(body.participants)}


def team(context: SessionContext, body: Orchestration) -> list[Member]:
    alias = aliases(body)
    return [Member(context, agent, alias[agent.name]) for agent in body.participants]


def stop(pattern: Handoff | GroupChat, progress: Progress) -> Finish | None:
    """Why the conversation is over after the turns so far, if it is."""
    if not progress.turns:
        return None
    if pattern.stop_phrase and pattern.stop_phrase in progress.last_text:
        return Finish("stopPhrase")
    if isinstance(pattern, Handoff) and not (
        progress.handed_off or pattern.stop_phrase or pattern.interactive
    ):
        return Finish()
    return Finish("maxTurns") if progress.turns >= pattern.max_turns else None


def sequential(context: SessionContext, body: Orchestration, pattern: Sequential) -> maf.Workflow:
    only_last = pattern.history == "last"
    return SequentialBuilder(participants=team(context, body), chain_only_agent_responses=only_last).build()


def concurrent(context: SessionContext, body: Orchestration) -> maf.Workflow:
    return ConcurrentBuilder(participants=team(context, body)).build()


def handoff(context: SessionContext, body: Orchestration, pattern: Handoff) -> maf.Workflow:
    alias = aliases(body)
    specs = {agent.name: agent for agent in body.participants}
    agents = {}
    for name, spec in specs.items():
        taken = {tool.name for tool in context.task.tools.get(name, ())}
        routes = [_route(specs[target], alias[target], taken) for target in pattern.routes[name]]
        agents[name] = as_framework_agent(Member(context, spec, alias[name], routes))
    builder = HandoffBuilder(
        participants=list(agents.values()),
        termination_condition=lambda _: stop(pattern, context.progress) is not None,
    ).with_start_agent(agents[pattern.start])
    for name, agent in agents.items():
        builder.add_handoff(agent, [agents[target] for target in pattern.routes[name]])
    if pattern.stop_phrase and not pattern.interactive:
        builder.with_autonomous_mode(turn_limits=dict.fromkeys(alias.values(), pattern.max_turns))
    return builder.build()


def _route(target: Agent, alias: str, taken: set[str]) -> Route:
    name, substitute = handoff_tool_names(target.name)
    if name in taken or not _TOOL_NAME.fullmatch(name):
        name = substitute
    description = f"Hand the conversation to {target.name}. {target.description}".strip()
    offered = ToolSpec(name, description, {"type": "object", "properties": {}})
    return Route(target.name, offered, f"handoff_to_{alias}")


def group_chat(context: SessionContext, body: Orchestration, pattern: GroupChat) -> maf.Workflow:
    if pattern.selector is None:
        members = team(context, body)
        builder = GroupChatBuilder(
            participants=members, selection_func=lambda state: members[state.current_round % len(members)].id
        )
    else:
        selector = Member(context, pattern.selector, "(selector)")
        selector.duties = _selections(context)
        # The selector is shown the participants' ids, so here they are their names, and its own is no name.
        members = [Member(context, agent, agent.name) for agent in body.participants]
        builder = GroupChatBuilder(participants=members, orchestrator_agent=as_framework_agent(selector))
    workflow = builder.with_termination_condition(
        lambda _: stop(pattern, context.progress) is not None
    ).build()
    broadcast_directly(workflow, members)
    return workflow


def _selections(context: SessionContext) -> Iterator[Duty]:
    """As a schema, so that the gateway sends an unusable choice back with the reason."""
    names = list(context.participants)
    while True:
        may_end = context.progress.turns > 0
        properties = {
            "terminate": {"type": "boolean"} if may_end else {"type": "boolean", "enum": [False]},
            "reason": {"type": "string"},
            "next_speaker": {"enum": [*names, None] if may_end else names},
            "final_message": {"type": ["string", "null"]},
        }
        required = ["terminate", "reason", "next_speaker"]
        yield Duty(
            "select",
            {"type": "object", "properties": properties, "required": required, "additionalProperties": False},
        )
