"""Restoring and forking: where a run can go back to, and the commands that do it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tenuto.control import history
from tenuto.control.batch import Batch
from tenuto.domain.errors import Code, InvalidError, NotFoundError, RefusedError, suggest
from tenuto.domain.events import EventType as E
from tenuto.domain.values import JsonObject
from tenuto.engine import inheriting, restoring, rewind
from tenuto.engine.nodes import Node
from tenuto.engine.rewind import Rewind
from tenuto.engine.state import RunState
from tenuto.flows.plan import Plan
from tenuto.store.database import Transaction

_MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class Point:
    """Where to go back to, as the caller said it: steps by path or id, or else a checkpoint."""

    steps: Sequence[str] = ()
    checkpoint: str | None = None

    def __post_init__(self) -> None:
        if bool(self.steps) == (self.checkpoint is not None):
            raise InvalidError(Code.INVALID_INPUT, "name either a step to start from, or a checkpoint")


def restore(batch: Batch, run: str, point: Point) -> None:
    change = batch.run(run)
    batch.flush_calls()
    restoring.restore(change, restore_wish(batch.tx, change.state, point))


def fork(batch: Batch, origin: str, run: str, point: Point, plan: Plan, value: object) -> None:
    state = batch.run(origin).state
    inherited = bequests(state, point, plan)
    # The same place, so that a `once` tool with no business key asks before it repeats the origin's effect.
    change = batch.create(run, plan, value, {"key": None, "forkOf": origin, "place": state.place})
    for path, bequest in inherited.items():
        change.emit(E.STEP_INHERITED, path, bequest)


def restore_wish(tx: Transaction, state: RunState, point: Point) -> JsonObject:
    if state.parent_run:
        raise _refusal(
            f"run {state.id} is a child run; restore run {state.root_run} from the step that started it"
        )
    if state.restoring:
        raise _refusal(f"run {state.id} is being restored, and waits for its steps to settle")
    if point.checkpoint is None:
        wish = {"steps": [node.path for name in point.steps for node in _named(state, name)], "turn": None}
    else:
        wish = _at_checkpoint(tx, state, point.checkpoint)
    _checked(state, wish)
    return wish


def bequests(state: RunState, point: Point, plan: Plan) -> dict[str, JsonObject]:
    """The new flow may start from a step of its own, or make more steps wait for the one to start from."""
    defined, nodes, whole_steps = inheriting.steps_by_id(plan.root), [], set()
    for name in point.steps:
        found = _named(state, name, must_have_run=name not in defined)
        step_id = found[0].step.id if found else name
        after = inheriting.downstream(plan.root, step_id)
        whole_steps |= after - inheriting.downstream(state.plan.root, step_id) if found else {step_id, *after}
        nodes += found
    nodes += [node for node in rewind.steps_of(state) if node.key in whole_steps]
    going = _checked(state, {"steps": [node.path for node in nodes], "turn": None})
    return inheriting.bequests(state, going, plan, whole_steps)


def _checked(state: RunState, wish: JsonObject) -> Rewind:
    if state.ending and not state.ended:
        raise _refusal(f"run {state.id} is ending as {state.ending.status}; let it end first")
    going = rewind.going_back(state, wish)
    if undone := rewind.undone_but_kept(state, going):
        names = [node.path for node in rewind.earliest(undone)][:_MOST_NAMED]
        listed = " and ".join(f'"{name}"' for name in names)
        raise _refusal(f"{listed} was compensated, so its result no longer holds; start from {listed}")
    return going


def _named(state: RunState, name: str, *, must_have_run: bool = True) -> list[Node]:
    steps = list(rewind.steps_of(state))
    found = [node for node in steps if node.path == name] or [node for node in steps if node.key == name]
    if len(found) > 1:
        listed = ", ".join(node.path for node in found[:_MOST_NAMED])
        raise InvalidError(Code.AMBIGUOUS, f'step "{name}" ran {len(found)} times; name one: {listed}')
    if not found and must_have_run:
        advice = suggest(name, [node.path for node in steps])
        raise NotFoundError(f'run {state.id} has not come to a step "{name[:200]}"; {advice}')
    return found


def _at_checkpoint(tx: Transaction, state: RunState, checkpoint: str) -> JsonObject:
    for node in rewind.steps_of(state):
        if str(node.scope) == checkpoint:
            return {"steps": [node.path], "turn": None}
        if node.job and checkpoint in map(str, node.job.model_calls):
            for row, _ in history.turns(tx, state, node):
                if str(row.seq) == checkpoint:
                    return {"steps": [node.path], "turn": row.seq}
    raise NotFoundError(f"run {state.id} has no checkpoint {checkpoint[:80]!r}")


def _refusal(message: str) -> RefusedError:
    return RefusedError(Code.CANNOT_GO_BACK, message)
