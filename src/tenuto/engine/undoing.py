"""Which steps a run must undo if it does not succeed. Only the fold adds to them."""

from dataclasses import replace

from tenuto.domain.statuses import Status
from tenuto.domain.values import Json
from tenuto.engine.nodes import COMPENSATION_SUFFIX, Effect, Node, Undo
from tenuto.engine.state import RunState
from tenuto.flows.plan import ToolUse


def effects_within(node: Node) -> tuple[set[str], set[str]]:
    """The landed effects that its steps own, and those that they only reused from elsewhere."""
    own: set[str] = set()
    borrowed: set[str] = set()
    for each in node.subtree():
        if each.job:
            own.update(effect.id for effect in each.job.effects.values() if effect.outcome == "done")
            borrowed |= each.job.borrowed
        elif each.child_run and each.child_run.ending:
            own.update(each.child_run.ending.get("ownEffects", ()))
            borrowed.update(each.child_run.ending.get("reusedEffects", ()))
    return own, borrowed - own


def note_success(state: RunState, node: Node) -> None:
    job = node.job
    if isinstance(node.step.body, ToolUse) and job and (job.effects or job.borrowed):
        return  # Noted when its effect landed, or else not its own to undo.
    inherited = [
        each.inherited for each in node.subtree() if not each.branch and each.status is not Status.SKIPPED
    ]
    if not inherited or not all(inherited):
        own, borrowed = effects_within(node)
        _add(state, node, node.output, own, shared=bool(borrowed) or any(inherited))


def note_landing(state: RunState, node: Node, effect: Effect) -> None:
    """A tool step's effect is undone even if the step goes on to fail, as it does when `accept` is false."""
    if node.step.compensate and isinstance(node.step.body, ToolUse):
        _add(state, node, effect.result, {effect.id}, shared=False)


def _add(state: RunState, node: Node, output: Json, own: set[str], shared: bool) -> None:
    if COMPENSATION_SUFFIX in node.path:
        return  # An undo is never itself undone.
    as_it_was = replace(node, status=Status.SUCCEEDED, output=output, error=None, visible=None)
    undo, before = Undo(node, as_it_was, own, shared), state.latest_undo.get(node.path)
    # The same work can succeed twice: in a later try or generation that adopts it, or in a reopened group.
    if before and ((before.effects and before.effects <= own) or (before.node is node and node.branch)):
        state.compensable.pop(before, None)
    state.compensable[undo] = None
    state.latest_undo[node.path] = undo
