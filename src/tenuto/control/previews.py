"""What a restore or a fork would do, told before anything is changed."""

from collections.abc import Iterator

from tenuto.control import restores, views
from tenuto.control.states import Plans
from tenuto.domain.operating import RestorePlan, TouchedEffect
from tenuto.domain.statuses import Status
from tenuto.domain.values import decode
from tenuto.engine import inheriting, rewind
from tenuto.engine.nodes import Node
from tenuto.engine.tree import came_through
from tenuto.flows.plan import Plan, ToolUse
from tenuto.store import intents
from tenuto.store.database import Transaction


def of_restore(tx: Transaction, plans: Plans, run: str, point: restores.Point) -> RestorePlan:
    state = views.state_of(tx, plans, run)
    wish = restores.restore_wish(tx, state, point)
    going = rewind.going_back(state, wish)
    kept: list[Node] = []
    again: list[Node] = []
    finished: set[Node] = set()  # What is inside a finished step stays as it is, even a cancelled step.
    for node in rewind.steps_of(state):
        if going.keeps(node) and node not in going.reopened:
            if node.parent in finished or (node.ended and came_through(node)):
                finished.add(node)
            (kept if node in finished or not (node.ended or node.stop) else again).append(node)
        elif node not in going.reopened:
            again.append(node)
    touched = [
        effect
        for node in again
        if not going.keeps(node)
        for effect in _effects(tx, plans, node, node.path, wish["turn"] if node is going.rewound else 0)
    ]
    withdrawn = [question.id for node in again for question in node.open_questions()]
    return RestorePlan(_paths(kept), _paths(again), touched, withdrawn, [])


def of_fork(tx: Transaction, plans: Plans, run: str, point: restores.Point, plan: Plan) -> RestorePlan:
    state = views.state_of(tx, plans, run)
    kept, defined = list(restores.bequests(state, point, plan)), inheriting.steps_by_id(plan.root)
    settled = {inner for path in kept if path in state.nodes for inner in state.nodes[path].subtree()}
    others = (node for node in rewind.steps_of(state) if node not in settled and not node.branch)
    again = [node for node in others if node.step.id in defined]
    touched = [effect for node in again for effect in _effects(tx, plans, node, node.path, 0)]
    changed = inheriting.changed_definitions(kept, state.plan, plan)
    return RestorePlan(kept, _paths(again), touched, [], changed)


def _paths(nodes: list[Node]) -> list[str]:
    return [node.path for node in nodes if node.status is not Status.SKIPPED]


def _effects(tx: Transaction, plans: Plans, node: Node, path: str, after_seq: int) -> Iterator[TouchedEffect]:
    if node.child_run:
        for inner in rewind.steps_of(views.state_of(tx, plans, node.child_run.id)):
            yield from _effects(tx, plans, inner, f"{path}/{inner.path}", 0)
    if not (job := node.job):
        return
    own = [effect.id for effect in job.effects.values() if effect.started_seq > after_seq]
    for intent in (intents.get(tx, each) for each in (*own, *sorted(job.borrowed))):
        done = "reusedIfSame" if intent.has_business_key else "asks"
        if then := {"open": "settledFirst", "done": done, "void": "calledAgain"}.get(intent.status):
            yield TouchedEffect(path, intent.tool, decode(intent.arguments), then)
    if isinstance(node.step.body, ToolUse) and job.tool_calls and not (job.effects or job.borrowed):
        yield TouchedEffect(path, node.step.body.tool, node.input, "calledAgain")
