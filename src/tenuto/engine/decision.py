"""The engine's only way to act: adding events to a run."""

import math

from tenuto.domain.data.values import Json
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events import AnyPayload, Event
from tenuto.domain.events.runs import RunRestored
from tenuto.engine.evaluating import Allowance, Evaluator
from tenuto.engine.fold import apply
from tenuto.engine.nodes import Effect, Node
from tenuto.engine.scope import Names
from tenuto.engine.state import RunState
from tenuto.engine.steps.concurrency import unplaced_item
from tenuto.flows.plan import Expression


class Decision:
    """The events decided for one run at one instant. Each changes the state as it is added."""

    __slots__ = ("evaluator", "events", "now", "state", "verdict")

    def __init__(self, state: RunState, now: int, evaluator: Evaluator | None = None) -> None:
        self.state = state
        self.now = now
        self.events: list[Event] = []
        self.evaluator = evaluator or Evaluator(state.id, Allowance(math.inf, math.inf), {})
        # What `judge_ahead` found: the node, its output, and that output's digest or the reason to refuse it.
        self.verdict: tuple[Node, Json, str | ErrorInfo] | None = None

    def evaluate(self, expression: Expression, node: Node, **extra: Json) -> Json:
        """Raises TenutoError, or Deferred."""
        # A later try must get the same input as the first, or it could not reuse that one's calls.
        now = self.now if node.last_failure is None else node.opened_at
        return self.evaluator.evaluate(expression, node.path, Names(self.state, node, now, **extra))

    def may_work(self, node: Node) -> bool:
        """Whether `concurrency` lets the node start more work. If not, it is looked at again once it does."""
        state, holder = self.state, None
        if not (state.has_items or state.is_bounded):
            return True
        if not (node.stop and node.parent):  # A stopping step needs no place in a forEach.
            holder = unplaced_item(node) or (state.root if self.lacks_place_above() else None)
        # Places are taken from the outside in, so no two runs wait for each other's.
        if not holder and state.is_bounded and self.is_below_unplaced_run():
            holder = state.root
        if holder:
            holder.held = holder.held or {}
            holder.held[node] = None
            return False
        if state.run_place and state.lacks_place:
            state.run_place.waiting[node] = None
            return False
        return True

    def is_below_unplaced_run(self) -> bool:
        """Whether a run above this one lacks its place. Run Control overrides this."""
        return False

    def lacks_place_above(self) -> bool:
        """Whether this is a child run inside an item that has no place. Run Control overrides this."""
        return False

    def addressees(self, kind: str) -> tuple[str, ...]:
        """Whom the flow names for that kind of request. Run Control overrides this, to look above too."""
        return self.state.plan.requests_to.get(kind, ())

    def effect(self, effect_id: str) -> Effect | None:
        """An effect that this run made. Run Control overrides this, to find those of child runs too."""
        return self.state.compensations.landed.get(effect_id)

    def emit(self, step: str | None, payload: AnyPayload) -> Event:
        state = self.state
        restores = isinstance(payload, RunRestored)
        assert restores or not state.ended, "only a restore follows a terminal event"
        generation = state.generation + restores
        event = Event(state.id, generation, state.seq + 1, payload.TYPE, self.now, step or None, payload.json)
        self.events.append(event)
        apply(state, event, payload)
        return event
