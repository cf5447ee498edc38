"""What a fork takes over from its origin, and where the two flows define those steps differently."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from tenuto.domain.statuses import Status
from tenuto.domain.values import JsonObject
from tenuto.engine.names import visible
from tenuto.engine.nodes import Node, Role
from tenuto.engine.rewind import Rewind
from tenuto.engine.state import RunState
from tenuto.engine.tree import came_through
from tenuto.flows.plan import Group, Plan, Step, Switch


def heirlooms(state: RunState, going: Rewind, plan: Plan) -> list[Node]:
    """The finished steps that the fork will not run. Those around them are worked out again from these."""
    defined, found = steps_by_id(plan.root), []
    pending = [state.root]
    for parent in pending:
        for node in parent.branch.children.values() if parent.branch else ():
            step = defined.get(node.step.id)
            if (
                not step
                or not going.keeps(node)
                or node.status is Status.SKIPPED
                or not _same_frame(node, step)
            ):
                continue
            finished = node.ended and came_through(node) and node not in going.reopened
            if finished and (node.error or not node.branch):
                found.append(node)
            else:
                pending.append(node)
    return sorted(found, key=lambda node: node.scope)


def bequest(node: Node) -> JsonObject:
    calls = Counter(node.job.model_calls.values() if node.job else ())
    return node.inherited or {**visible(node), "input": node.input, "modelCalls": dict(calls)}


def changed_definitions(inherited: list[Node], plan: Plan) -> list[str]:
    """The ids of the inherited steps, and of the steps around them, that `plan` defines otherwise."""
    defined, involved = steps_by_id(plan.root), {}
    for node in inherited:
        while node.parent:
            involved[node.step.id], node = node.step, node.parent
    return [
        name for name, step in defined.items() if name in involved and _shape(step) != _shape(involved[name])
    ]


def steps_by_id(group: Group) -> dict[str, Step]:
    return {step.id: step for step in _walk(group)}


def downstream(group: Group, step_id: str) -> set[str]:
    """The ids of the steps that wait for that one, or for a step around it."""
    for step in group.steps:
        if step.id == step_id:
            return group.waiting_for(step_id)
        for inner in _groups(step):
            if step_id in steps_by_id(inner):
                return downstream(inner, step_id) | group.waiting_for(step.id)
    return set()


def _walk(group: Group) -> Iterator[Step]:
    for step in group.steps:
        yield step
        for inner in _groups(step):
            yield from _walk(inner)


def _groups(step: Step) -> list[Group]:
    body = step.body
    if isinstance(body, Switch):
        return [case.group for case in body.cases]
    return [body] if isinstance(body, Group) else []


def _same_frame(node: Node, step: Step) -> bool:
    """Whether its path means the same in the new flow: the same items, and as many loops around it."""
    old = node.step
    same_items = _shape(old.for_each and old.for_each.items) == _shape(step.for_each and step.for_each.items)
    same_nesting = node.role is not Role.BODY or bool(_groups(old)) == bool(_groups(step))
    return same_items and bool(old.repeat) == bool(step.repeat) and same_nesting


def _shape(part: object) -> object:
    """A definition as plain data, without the steps inside it."""
    if isinstance(part, Plan):
        return part.digest
    if isinstance(part, Group):
        return _shape(part.output)
    if hasattr(part, "evaluate"):
        return getattr(part, "source", None)
    if is_dataclass(part):
        return [type(part).__name__, *(_shape(getattr(part, each.name)) for each in fields(part))]
    return [_shape(each) for each in part] if isinstance(part, tuple) else part
