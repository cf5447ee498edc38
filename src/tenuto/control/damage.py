"""Working on a store in which some journal may be damaged."""

from collections.abc import Iterable

from tenuto.control.batch import Batch
from tenuto.domain.errors import InvalidError

# What folding raises when an event, an artifact or a release is missing or was edited.
UNREADABLE = (LookupError, ValueError, TypeError, AttributeError, AssertionError, InvalidError)


def lock_runs(batch: Batch, runs: Iterable[str]) -> None:
    """For a command that changes only their rows, and so has no reason to fail on a damaged journal."""
    for run in sorted(set(runs)):
        try:
            batch.find(run)
        except UNREADABLE:
            batch.forget(run)
