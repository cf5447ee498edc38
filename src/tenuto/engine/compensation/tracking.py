"""Updates a run's pending undos as work is done, done again or set aside. Only the fold may update them.

A step *owns* an effect that it made, or that it adopted from its own earlier try. It *borrows* one that it
only reused or inherited. Only the owner undoes an effect without asking.

An effect is *set aside* when a retry or a restore resets the step that owned it. If no pending undo covers it
then, it is *stranded*: the nearest `compensate` gets a pending undo for it, which asks a person first. An
ordinary call is stranded likewise, but its undo becomes pending only when the run winds down.
"""

from collections.abc import Collection, Iterable

from tenuto.domain.data.values import Json
from tenuto.domain.events.steps import ChildRunEnded
from tenuto.domain.statuses import Status
from tenuto.engine import scope
from tenuto.engine.compensation.ordinary_calls import uncovered_calls
from tenuto.engine.compensation.pending import Doubt, PendingUndo, WorkId
from tenuto.engine.nodes import COMPENSATION_SUFFIX, ChildRun, Effect, Node, Role
from tenuto.engine.state import RunState
from tenuto.flows.plan import ToolUse


def effects_within(node: Node) -> tuple[set[str], set[str]]:
    """The effects of this step and the steps inside it: those that they own, and those that they borrow."""
    own: set[str] = set()
    borrowed: set[str] = set()
    for each in node.subtree():
        if each.job:
            own.update(effect.id for effect in each.job.effects.values() if effect.outcome == "done")
            borrowed.update(each.job.borrowed)
        elif each.inherited:
            borrowed.update(each.inherited.effects)
        if children := each.child_runs:
            own.update(child_effects(children))
            borrowed.update(
                effect for child in children if child.ending for effect in child.ending.reused_effects
            )
    return own, borrowed - own


def child_effects(children: Iterable[ChildRun]) -> set[str]:
    """The effects that these child runs left standing. One may have adopted another's, and undone it."""
    endings = [child.ending for child in children if child.ending]
    own = {effect for ending in endings for effect in ending.own_effects}
    return own.difference(*(ending.voided_effects for ending in endings))


def note_success(state: RunState, node: Node) -> None:
    if isinstance(node.step.body, ToolUse) and effects_within(node)[0]:
        return  # Its undo was added when the effect landed, which fixed its place in the order.
    inherited = [
        each.inherited for each in node.subtree() if not each.branch and each.status is not Status.SKIPPED
    ]
    if not inherited or not all(inherited):
        _add_undo(state, node, node.output, holds_inherited=any(inherited))


def note_landing(state: RunState, node: Node, effect: Effect) -> None:
    """A tool step's effect is undone even if the step goes on to fail, as it does when `accept` is false."""
    state.compensations.landed[effect.id] = effect
    take_up(state, [effect.id])
    if node.step.compensate and isinstance(node.step.body, ToolUse):
        _add_undo(state, node, effect.result)


def note_child_ending(state: RunState, node: Node, ending: ChildRunEnded) -> None:
    # The child may have adopted an effect of the child run that it replaces, and then undone it.
    state.compensations.voided.update(voided := ending.voided_effects)
    for undo in state.compensations.pending_for(voided):
        state.compensations.release(undo, voided)
    take_up(state, ending.own_effects)
    if earlier := state.compensations.stranded_children.pop(ending.run, None):
        take_up_calls(state, [earlier])  # It was taken up again, and has now told of all its calls.
    _strand(state, {node: ending.stranded_effects})
    # The child's effects stand even if `accept` refuses its output, and a child that has succeeded undoes
    # nothing. So the undo is added now, as for a tool step.
    if node.child_run and node.step.compensate and ending.status == Status.SUCCEEDED and ending.own_effects:
        _add_undo(state, node, ending.output)


def note_unfinished(state: RunState, path: str, work: list[WorkId]) -> None:
    if stranded := state.compensations.stranded_calls.get(work[0]):
        take_up_calls(state, work)
        stranded.work_ids = set(work)
        state.compensations.add(stranded)
        return
    node = state.nodes[path]
    doubt = Doubt.UNANSWERED if isinstance(node.step.body, ToolUse) else Doubt.HALFWAY
    children = [child.id for each in node.subtree() for child in each.child_runs]
    state.compensations.add(PendingUndo(node, scope.snapshot(node, None), set(work), children, doubt))


def note_undone(state: RunState, undo: PendingUndo) -> None:
    undo.node.status, undo.node.artifact = Status.COMPENSATED, None
    state.compensations.voided.update(undo.effects)
    state.compensations.voided_runs.update(undo.child_runs)


def set_aside(state: RunState, nodes: Iterable[Node]) -> None:
    """Sets aside the work of steps that are about to be discarded, or to lose their child runs."""
    leaves = [node for node in nodes if not node.branch]
    _strand(state, {node: effects_within(node)[0] for node in leaves})
    _strand_calls(state, leaves)


def set_aside_calls(state: RunState, node: Node, after_seq: int) -> None:
    """Sets aside the calls after `after_seq`, for a step that goes back to one of its turns.

    The step owns such an effect again only if it makes the same call again.
    """
    job = node.job
    assert job
    gone = [
        each.id for each in job.effects.values() if each.outcome == "done" and each.started_seq > after_seq
    ]
    _strand(
        state, {node: [*gone, *child_effects(each for each in node.child_runs if each.reply > after_seq)]}
    )
    # A `tool` step that tries again, as one that polls, leaves its calls to the `compensate` around it.
    if node.step.compensate or not isinstance(node.step.body, ToolUse):
        _strand_calls(state, [node], after_seq)
        job.standing_calls = tuple(seq for seq in job.standing_calls if seq <= after_seq)
    job.effects = {key: effect for key, effect in job.effects.items() if key not in gone}
    job.borrowed = {effect: seq for effect, seq in job.borrowed.items() if seq <= after_seq}
    job.children = {call: child for call, child in job.children.items() if child.reply <= after_seq}
    job.tool_calls = tuple(seq for seq in job.tool_calls if seq <= after_seq)


def _add_undo(state: RunState, node: Node, output: Json, *, holds_inherited: bool = False) -> None:
    """Adds a pending undo for the step's work, or keeps the existing one if it covers the same effects."""
    if COMPENSATION_SUFFIX in node.path:
        return  # An undo is never itself undone.
    compensations, inner, is_tool = state.compensations, node.subtree(), isinstance(node.step.body, ToolUse)
    own, borrowed = effects_within(node)
    children = [child for each in inner for child in each.child_runs]
    calls: set[WorkId] = {seq for each in inner if each.job for seq in each.job.tool_calls}
    calls.update(child.started_seq for child in children)
    held = {*own, *borrowed, *calls, node.scope}
    # An earlier try or generation, or this group before it was reopened, may have an undo for this work.
    earlier = [undo for undo in compensations.pending_for(held) if undo.node.path == node.path]
    for undo in earlier if is_tool or borrowed else ():
        if undo.work_ids == own | borrowed and undo.doubt is not Doubt.STRANDED:
            undo.node = node  # The snapshot stays: it dates from when the effects were made.
            compensations.add(undo)
            return
    if is_tool and borrowed:
        return
    taken_over = [work_id for undo in earlier for work_id in undo.work_ids & borrowed]
    for undo in earlier:
        compensations.release(undo, held)
    # If the step has `once` effects, its ordinary calls are assumed to be reads, which need no undo.
    work_ids: set[WorkId] = {*own, *taken_over} or calls or {node.scope}
    doubt = Doubt.SHARED if borrowed or holds_inherited else None
    compensations.add(
        PendingUndo(node, scope.snapshot(node, output), work_ids, [child.id for child in children], doubt)
    )


def _strand(state: RunState, effects: dict[Node, Collection[str]]) -> None:
    """Gives each set-aside effect that no undo covers to the nearest `compensate`, which will ask first."""
    compensations = state.compensations
    left: dict[Node, set[WorkId]] = {}
    for node, ids in effects.items():
        if ids and COMPENSATION_SUFFIX not in node.path:
            compensations.set_aside.update(ids)
            loose = [
                effect
                for effect in ids
                if not compensations.covers(effect) and effect not in compensations.voided
            ]
            if loose and (undoer := nearest_compensate(node)):
                left.setdefault(undoer, set()).update(loose)
    for undoer, work_ids in left.items():
        compensations.add(_stranded_undo(undoer, work_ids))


def _strand_calls(state: RunState, nodes: list[Node], after_seq: int = 0) -> None:
    compensations, undos = state.compensations, dict[Node, PendingUndo | None]()
    for node in (each for each in nodes if COMPENSATION_SUFFIX not in each.path):
        for call in (each for each in uncovered_calls(state, node) if each > after_seq):
            if not (undoer := nearest_compensate(node)):
                compensations.has_stray_calls = True
                continue
            if undoer not in undos:  # With `once` effects, its ordinary calls are assumed to be reads.
                undos[undoer] = None if any(effects_within(undoer)) else _stranded_undo(undoer, set())
            if undo := undos[undoer]:
                compensations.stranded_calls[call] = undo
                if node.child_run:
                    compensations.stranded_children[node.child_run.id] = call
                undo.child_runs += [each.id for each in node.child_runs if each.started_seq == call]


def _stranded_undo(undoer: Node, work_ids: set[WorkId]) -> PendingUndo:
    return PendingUndo(undoer, scope.snapshot(undoer, None), work_ids, [], Doubt.STRANDED)


def nearest_compensate(node: Node | None) -> Node | None:
    """The step itself if it has a `compensate`, or else the nearest around it that has."""
    while node and not (node.role is Role.BODY and node.step.compensate):
        node = node.parent
    return node


def take_up(state: RunState, effects: list[str]) -> None:
    """A step owns these effects again, so they are no longer stranded."""
    for undo in state.compensations.pending_for(effects):
        if undo.doubt is Doubt.STRANDED:
            state.compensations.release(undo, effects)


def take_up_calls(state: RunState, calls: Iterable[WorkId]) -> None:
    for call in calls:
        state.compensations.stranded_calls.pop(call, None)
