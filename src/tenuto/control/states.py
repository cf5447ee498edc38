"""Run states, read from their journals and kept between transitions."""

from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass

from tenuto.engine.fold import NARRATION, apply
from tenuto.engine.state import RunState
from tenuto.flows.compiling import compile_plan
from tenuto.flows.plan import Plan
from tenuto.store import journal, releases, runs
from tenuto.store.database import Row, Transaction
from tenuto.store.runs import RunRow

_PAGE = 5000
_PLANS_KEPT = 128


class Plans:
    """Compiled releases. A digest names its content for good, so an entry is never stale."""

    def __init__(self) -> None:
        self._by_digest: dict[str, Plan] = {}

    def get(self, tx: Transaction, digest: str) -> Plan:
        return self._by_digest.get(digest) or self.keep(compile_plan(releases.document_by_digest(tx, digest)))

    def keep(self, plan: Plan) -> Plan:
        if len(self._by_digest) >= _PLANS_KEPT:
            self._by_digest = {}
        self._by_digest[plan.digest] = plan
        return plan


def load_state(tx: Transaction, plans: Plans, run: str, last_seq: int | None = None) -> RunState | None:
    events = journal.read(tx, run, 0, _PAGE, without=NARRATION)
    if not events:
        return None
    state = RunState(run, plans.get(tx, events[0].data["digest"]))
    for event in events:
        apply(state, event)
    _catch_up(tx, state, journal.last_seq(tx, run) if last_seq is None else last_seq)
    return state


def _catch_up(tx: Transaction, state: RunState, last: int) -> None:
    """Applies what other processes have written."""
    while state.seq < last and (events := journal.read(tx, state.id, state.seq, _PAGE, without=NARRATION)):
        for event in events:
            apply(state, event)
    state.seq = last
    state.moved.clear()


@dataclass(slots=True)
class Cached:
    state: RunState
    row: RunRow | None  # As it stands in the store.
    epoch: int


class StateCache:
    """For the writer's thread alone."""

    def __init__(self, plans: Plans) -> None:
        self.plans = plans
        self._entries: OrderedDict[str, Cached] = OrderedDict()

    def current(self, tx: Transaction, run: str) -> Cached | None:
        # Out of the cache while it changes, so that a failed transition leaves nothing stale behind.
        entry = self._entries.pop(run, None)
        if entry and entry.epoch == tx.epoch:
            return entry
        seq, row = runs.head(tx, run)
        if entry and entry.state.seq <= seq:  # Otherwise it was pruned, or the store was put back.
            _catch_up(tx, entry.state, seq)
            return Cached(entry.state, row, tx.epoch)
        state = load_state(tx, self.plans, run, seq) if seq else None
        return Cached(state, row, tx.epoch) if state else None

    def likely_head(self, runs: Collection[str]) -> Row:
        """For one run with one step at work, which is seldom written to by anyone but that step's worker."""
        entry = self._entries.get(next(iter(runs))) if len(runs) == 1 else None
        if not entry or not entry.row or len(entry.state.active) != 1:
            return ()
        [node] = entry.state.active
        return (entry.state.seq, *entry.row) if node.job and node.job.token else ()

    def forget(self, run: str) -> None:
        self._entries.pop(run, None)

    def keep(self, entries: list[Cached], capacity: int) -> None:
        for entry in entries:
            self._entries[entry.state.id] = entry
        while len(self._entries) > capacity:
            self._entries.popitem(last=False)
