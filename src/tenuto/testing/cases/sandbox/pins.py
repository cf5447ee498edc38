"""What a case fixes that the engine would choose itself: child runs' ids, `now`, and who holds a thread."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import cast

from tenuto.control.commit.batch import Change
from tenuto.control.commit.state_cache import Cached, Plans
from tenuto.control.run_control import RunControl
from tenuto.domain.data.values import Json, encode
from tenuto.domain.events import AnyPayload, Event
from tenuto.domain.events.runs import RunCreated
from tenuto.domain.events.steps import ChildRunStarted
from tenuto.engine.evaluating import Evaluator
from tenuto.engine.nodes import Node
from tenuto.engine.scope import Names
from tenuto.flows.plan import Ask, Expression, Step
from tenuto.store.database import Database, Transaction
from tenuto.store.tables import threads
from tenuto.testing.cases.reading.records import CaseRecord

WHOLE_RUN = "."  # As a step's path.


def child_key(step: str, nth: int) -> str:
    """For the nth child run of a step, from 1."""
    return step if nth == 1 else f"{step}#{nth}"


def at_the_end(step: Step) -> list[Expression | None]:
    """The expressions that are evaluated once a step's work is done."""
    outputs = [case.group.output for case in step.cases]
    late = step.body.on_deadline if isinstance(step.body, Ask) else None
    return [step.accept, step.repeat.until if step.repeat else None, late, *outputs]


def hand_over(tx: Transaction, thread: str, flow: str, holders: Mapping[str, str]) -> None:
    """As if an earlier run had left each conversation with that agent."""
    if holders:
        position = threads.append_run(tx, thread, "", flow)
        said = encode([])
        threads.add_entries(
            tx, [threads.Entry(thread, name, position, said, by) for name, by in holders.items()]
        )


class PinnedControl(RunControl):
    def __init__(self, database: Database, plans: Plans, case: CaseRecord) -> None:
        super().__init__(database, plans, {})
        if case.child_ids or case.now:
            prefixes = {run: f"{key}/" for key, run in case.child_ids.items()}
            self._new_change = cast(type[Change], partial(_Change, case, prefixes, set()))


class _Change(Change):
    __slots__ = ("_case", "_given", "_prefixes")

    def __init__(
        self,
        case: CaseRecord,
        prefixes: Mapping[str, str],
        given: set[str],
        cached: Cached,
        now: int,
        evaluator: Evaluator,
    ) -> None:
        super().__init__(cached, now, evaluator)
        self._case, self._prefixes, self._given = case, prefixes, given

    def evaluate(self, expression: Expression, node: Node, **extra: Json) -> Json:
        if not (times := self._times(node.path)):
            return super().evaluate(expression, node, **extra)
        pinned = times[-1 if any(expression is each for each in at_the_end(node.step)) else 0]
        # A change that delays the step, such as a longer sleep, must show.
        now = max(pinned, self.now if node.last_failure is None else node.opened_at)
        return self.evaluator.evaluate(expression, node.path, Names(self.state, node, now, **extra))

    def emit(self, step: str | None, payload: AnyPayload) -> Event:
        clock = self.now
        if isinstance(payload, ChildRunStarted) and not payload.generation:
            payload = ChildRunStarted.from_json(
                payload.json | {"run": self._child_id(step or "") or payload.run}
            )
        elif isinstance(payload, RunCreated) and payload.parent and (times := self._times("")):
            self.now = max(clock, times[0])
        event = super().emit(step, payload)
        self.now = clock
        return event

    def _times(self, path: str) -> list[int] | None:
        return self._case.now.get(self._prefixes.get(self.state.id, "") + (path or WHOLE_RUN))

    def _child_id(self, path: str) -> str | None:
        node, step = self.state.nodes[path], self._prefixes.get(self.state.id, "") + path
        # After a crash, only the state knows which have been given.
        self._given.update(
            each.id for each in (*node.child_runs, *(node.job.children.values() if node.job else ()))
        )
        pinned = (self._case.child_ids.get(child_key(step, nth)) for nth in count(1))
        if found := next(run for run in pinned if run not in self._given):
            self._given.add(found)
        return found
