"""Changes to a built workflow that the framework has no option for. Its version is pinned for their sake."""

from collections.abc import Sequence

import agent_framework as maf

from tenuto.adapters.maf.member import Member

# Above all that the patterns' own bounds allow. The framework's 100 would end a group chat at 50 turns.
_MOST_SUPERSTEPS = 1000


def lift_superstep_limit(workflow: maf.Workflow) -> None:
    workflow._runner._max_iterations = _MOST_SUPERSTEPS


def broadcast_directly(workflow: maf.Workflow, members: Sequence[Member]) -> None:
    """A chat's orchestrator would send each reply to each member, and try each of those on every edge."""
    by_alias = {member.id: member for member in members}

    async def broadcast(
        messages: list[maf.Message], _: object, participants: Sequence[str] | None = None
    ) -> None:
        for alias in by_alias if participants is None else participants:
            by_alias[alias].hear(messages)

    vars(workflow.get_start_executor())["_broadcast_messages_to_participants"] = broadcast


def break_cycles(workflow: maf.Workflow) -> None:
    """Executors refer to themselves, and would keep the conversation in memory until a full collection."""
    for executor in workflow.executors.values():
        vars(executor).clear()
    vars(workflow._runner).pop("create_checkpoint_if_enabled", None)
