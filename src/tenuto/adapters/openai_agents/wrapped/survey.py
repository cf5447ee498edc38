"""What an agent and the targets of its handoffs consist of, as far as that is known before a run."""

from collections.abc import Iterator, Sequence
from typing import Any

import agents as sdk
from agents.sandbox import SandboxAgent

from tenuto.adapters.openai_agents.wrapped.tools import function_tools, local_executors
from tenuto.wrapping.port import ToolInfo

_AS_ONE_CALL = "give that agent to another with as_tool(), which records its whole run as one call"
SANDBOX_CURE = f"a resumed turn would find a new sandbox, without the recorded work; {_AS_ONE_CALL}"
_COMPUTER_CURE = f"a resumed turn would act on a screen that the model has not seen; {_AS_ONE_CALL}"


def target_of(route: sdk.Agent[Any] | sdk.Handoff[Any, Any]) -> sdk.Agent[Any] | None:
    """None for a `Handoff` that chooses its target when it is called."""
    target = route._agent_ref and route._agent_ref() if isinstance(route, sdk.Handoff) else route
    return target if isinstance(target, sdk.Agent) else None


def reachable(agent: sdk.Agent[Any]) -> list[sdk.Agent[Any]]:
    """The agent itself comes first."""
    found = [agent]
    for member in found:
        for target in map(target_of, member.handoffs):
            if target and not any(target is each for each in found):
                found.append(target)
    return found


def local_tools(team: Sequence[sdk.Agent[Any]]) -> dict[str, ToolInfo]:
    """Those that run in this process. Of two with one name, the nearer agent's stands for both."""
    found: dict[str, ToolInfo] = {}
    for tool in (tool for member in team for tool in member.tools):
        if info := info_of(tool):
            found.setdefault(info.spec.name, info)
    return found


def inner_tools(team: Sequence[sdk.Agent[Any]]) -> dict[str, str]:
    """For each tool of an `as_tool` agent, the tool that it runs inside."""
    outer = (tool for member in team for tool in member.tools if isinstance(tool, sdk.FunctionTool))
    inside = ((info_of(inner), tool) for tool in outer for inner in _inside(tool, []))
    return {info.spec.name: tool.qualified_name for info, tool in inside if info}


def info_of(tool: sdk.Tool) -> ToolInfo | None:
    """None for a tool that runs at the provider."""
    if isinstance(tool, sdk.FunctionTool):
        return function_tools.info_of(tool)
    return local_executors.info_of(tool)


def has_more_tools(agent: sdk.Agent[Any]) -> bool:
    kind = type(agent)
    lists_its_own = (kind.get_all_tools, kind.get_mcp_tools) != (
        sdk.Agent.get_all_tools,
        sdk.Agent.get_mcp_tools,
    )
    return bool(agent.mcp_servers) or lists_its_own


def refuse_unrecordable(agent: sdk.Agent[Any]) -> None:
    if problem := next(_problems(agent), None):
        raise ValueError(f'agent "{agent.name}" cannot be recorded: {problem}')


def _problems(agent: sdk.Agent[Any]) -> Iterator[str]:
    if isinstance(agent, SandboxAgent):
        yield f"it is a SandboxAgent, and {SANDBOX_CURE}"
    for tool in agent.tools:
        if isinstance(tool, sdk.ComputerTool):
            yield f"it has a ComputerTool, and {_COMPUTER_CURE}"
        if isinstance(tool, sdk.HostedMCPTool) and _pauses(tool):
            cure = 'give it on_approval_request, or set require_approval to "never"'
            yield f'its HostedMCPTool "{tool.tool_config["server_label"]}" asks for approvals; {cure}'
        for inner in _inside(tool, []):
            if _pauses(inner):
                yield function_tools.inner_approval(tool.name, inner.name)


def _inside(tool: sdk.Tool, seen: list[int]) -> Iterator[sdk.Tool]:
    """The tools of the agent that `as_tool` made this one from, at any depth."""
    inner = getattr(tool, "_agent_instance", None)
    if isinstance(inner, sdk.Agent) and id(inner) not in seen:
        seen.append(id(inner))
        for each in (each for member in reachable(inner) for each in member.tools):
            yield each
            yield from _inside(each, seen)


def _pauses(tool: sdk.Tool) -> bool:
    """Whether it may stop the SDK's run for an approval that no callback gives."""
    if isinstance(tool, sdk.HostedMCPTool):
        return tool.tool_config.get("require_approval") != "never" and not tool.on_approval_request
    return bool(getattr(tool, "needs_approval", False)) and not getattr(tool, "on_approval", None)
