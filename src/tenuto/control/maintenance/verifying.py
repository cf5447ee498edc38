"""Checking a store, in many short snapshots so that it can stay in use."""

from typing import NamedTuple

from tenuto.control.commit.state_cache import Plans, load_state
from tenuto.control.maintenance import rebuilding
from tenuto.domain.errors import UNREADABLE, DamagedRunError
from tenuto.domain.views.reports.upkeep import Problem
from tenuto.engine.fold import STREAM_EVENTS
from tenuto.store.database import Transaction
from tenuto.store.maintenance import derived, integrity
from tenuto.store.tables import journal


class Checked(NamedTuple):
    run: str
    problems: list[Problem]
    readable: bool = True
    parent: str | None = None

    @property
    def is_damaged(self) -> bool:
        """Whether it has a problem that no rebuild cures."""
        return not all(each.rebuildable for each in self.problems)


def check_runs(tx: Transaction, plans: Plans, after: str, limit: int) -> list[Checked]:
    return [check_run(tx, plans, run) for run in integrity.journals(tx, after, limit)]


def check_references(tx: Transaction) -> list[Problem]:
    strays = [Problem(run, "it has state rows and no journal", True) for run in derived.without_journal(tx)]
    return [*(Problem(None, message) for message in integrity.dangling(tx)), *strays]


def check_run(tx: Transaction, plans: Plans, run: str) -> Checked:
    problems = [Problem(run, message) for message in integrity.journal_faults(tx, run)]
    if problems:
        return Checked(run, problems, readable=False)
    try:
        state = load_state(tx, plans, run)
        assert state
        problems += [Problem(run, message) for message in integrity.missing_records(tx, run)]
        problems += [Problem(run, message) for message in journal.faults(tx, run, STREAM_EVENTS)]
        if state.parent_run and not journal.last_seq(tx, state.parent_run):
            return Checked(run, [Problem(run, f"its parent {state.parent_run} is missing")], readable=False)
        parts = rebuilding.differences(tx, state)
    except DamagedRunError as error:
        return Checked(run, [*problems, Problem(run, error.cause)], readable=False)
    except UNREADABLE as error:
        message = f"its journal, or a record that this refers to, cannot be read ({type(error).__name__})"
        return Checked(run, [*problems, Problem(run, message)], readable=False)
    if parts:
        problems.append(Problem(run, f"its journal does not agree with its {' and '.join(parts)}", True))
    return Checked(run, problems, parent=state.parent_run)
