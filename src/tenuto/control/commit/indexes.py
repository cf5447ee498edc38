"""Files runs under their keys, and sums what they spend, in the commit of the events that tell of it."""

from collections.abc import Sequence

from tenuto.domain.events import Event
from tenuto.engine.state import RunState
from tenuto.store.database import Transaction
from tenuto.store.search import terms
from tenuto.store.tables.reading import spend

INDEXED_TYPES = frozenset((*terms.EVENT_TYPES, *spend.EVENT_TYPES))


def index_events(tx: Transaction, news: Sequence[tuple[Event, RunState]]) -> None:
    """For new events of those types, once the rows of their runs are saved."""
    if keyed := [(event, state.root_run) for event, state in news if event.type in terms.EVENT_TYPES]:
        terms.note(tx, keyed)
    for event, state in news:
        if event.type in spend.EVENT_TYPES:
            spend.add(tx, spend.summed([event]), state.root_run, state.plan.name)
