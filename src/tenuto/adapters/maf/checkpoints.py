"""A workflow's checkpoint and the members' transcripts, as bytes. It uses the framework's private parts."""

from dataclasses import asdict
from typing import Any

import agent_framework as maf
from agent_framework._workflows._checkpoint_encoding import decode_checkpoint_value, encode_checkpoint_value
from agent_framework._workflows._const import EXECUTOR_STATE_KEY

from tenuto.adapters.maf import transcript
from tenuto.adapters.maf.context import Progress, SessionContext
from tenuto.domain.data.values import decode, encode
from tenuto.worker.agents.port import CheckpointError

# Passing any set turns restricted decoding on. A handoff that waits for a person holds a GenericAlias.
_ALLOWED_TYPES = frozenset({"types:GenericAlias", f"{transcript.__name__}:{transcript.Spoken.__name__}"})

# Whole conversations that executors keep for stop conditions. Ours read none, and each would be copied
# six times on a resume. One message stays, by which a handoff knows that it has begun.
_UNREAD = ("conversation", "full_conversation")


def save_after_turns(workflow: maf.Workflow, context: SessionContext) -> None:
    """Takes the place of a checkpoint storage, with which the framework would copy all its state twice
    for each turn and swallow a failure to save. It calls this between supersteps, when no call is in flight.
    """
    saved_turns = context.progress.turns

    async def save() -> None:
        nonlocal saved_turns
        if context.progress.turns > saved_turns and context.gateways.wants_checkpoint():
            saved_turns = context.progress.turns
            checkpoint = encode_checkpoint_value((await _snapshot(workflow)).to_dict())
            heard = {alias: transcript.to_json(each) for alias, each in context.transcripts.items()}
            state = {"progress": asdict(context.progress), "transcripts": heard, "workflow": checkpoint}
            await context.gateways.save(encode(state).encode())

    workflow._runner.create_checkpoint_if_enabled = save  # type: ignore[method-assign]


async def _snapshot(workflow: maf.Workflow) -> maf.WorkflowCheckpoint:
    """The framework's checkpoint, sharing the executors' live state, so it must be encoded at once.

    Left alone, the framework copies the state of all executors twice for each of them.
    """
    runner, executors = workflow._runner, {}

    async def keep(executor_id: str, state: dict[str, Any]) -> None:
        executors[executor_id] = state | {key: state[key][-1:] for key in _UNREAD if key in state}

    runner._set_executor_state = keep  # type: ignore[method-assign]
    if runner.state.has(EXECUTOR_STATE_KEY):  # From the checkpoint that it was resumed from.
        runner.state.delete(EXECUTOR_STATE_KEY)
    checkpoint = await runner.build_checkpoint()
    checkpoint.state[EXECUTOR_STATE_KEY] = executors
    return checkpoint


async def load(workflow: maf.Workflow, context: SessionContext, state: bytes) -> maf.WorkflowCheckpoint:
    """Fills `context`, and gives the checkpoint once `workflow` has shown that it can go on from there."""
    try:
        saved = decode(state.decode())
        fields = decode_checkpoint_value(saved["workflow"], allowed_types=_ALLOWED_TYPES)
        checkpoint, progress = maf.WorkflowCheckpoint.from_dict(fields), Progress(**saved["progress"])
        heard = {alias: transcript.from_json(each) for alias, each in saved["transcripts"].items()}
    except Exception as error:
        raise CheckpointError("the saved state cannot be read") from error
    try:
        await workflow._runner.restore_checkpoint(checkpoint)
    except Exception as error:
        raise CheckpointError("the saved state does not fit this orchestration") from error
    context.progress, context.transcripts = progress, heard
    return checkpoint
