"""Which of a step's ordinary calls may have had an effect. Unlike `once` calls, they leave no intent."""

from collections.abc import Sequence

from tenuto.domain.statuses import Status
from tenuto.engine.nodes import Node
from tenuto.engine.state import RunState
from tenuto.flows.plan import ToolUse

DONE = (Status.SUCCEEDED, Status.COMPENSATED)


def uncovered_calls(state: RunState, node: Node) -> list[int]:
    """Those that no compensation covers. The seq of one event stands for them all."""
    calls = [
        each for each in (*_child_calls(node), *_calls(state, node)) if not state.compensations.covers(each)
    ]
    around = node if calls else None
    while around and not (around.step.compensate and around.status in DONE):
        around = around.parent
    # The compensation of a step that succeeded covers its ordinary calls without listing them.
    return [] if around else calls


def _child_calls(node: Node) -> list[int]:
    ending = node.child_run and node.child_run.ending
    # Such a `flow` step has its undo already, even if `accept` refused its output.
    if ending and node.step.compensate and ending.status == Status.SUCCEEDED and ending.own_effects:
        return []
    return [child.started_seq for child in node.child_runs if child.ending and child.ending.has_calls]


def _calls(state: RunState, node: Node) -> Sequence[int]:
    job, body = node.job, node.step.body
    if not job or job.once_tools:
        return []
    if isinstance(body, ToolUse):
        return [] if is_once(state, body.tool) else job.standing_calls[-1:]
    # An agent with `once` tools is assumed to act only through them, and to use its other tools to read.
    tools = [name for agent in getattr(body, "agents", ()) for name in agent.tools]
    if not tools or any(is_once(state, name) for name in tools):
        return []
    return job.tool_calls[-1:] or (job.standing_calls[-1:] if job.model_calls else [])


def is_once(state: RunState, name: str) -> bool:
    contracts = state.contracts.tools
    if name.endswith(".*"):
        return any(each.once for tool, each in contracts.items() if tool.startswith(name[:-1]))
    return name in contracts and contracts[name].once
