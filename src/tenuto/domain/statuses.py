"""The status of a run, a step or an attempt."""

from enum import StrEnum


class Status(StrEnum):
    PENDING = "pending"
    RUNNING = "running"
    WAITING = "waiting"
    COMPENSATING = "compensating"  # Runs only.
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"
    TIMED_OUT = "timedOut"
    SKIPPED = "skipped"  # Steps only.
    COMPENSATED = "compensated"  # Steps only.
    SUPERSEDED = "superseded"  # Attempts only.


RUN_STATUSES = [
    str(each) for each in Status if each not in (Status.SKIPPED, Status.COMPENSATED, Status.SUPERSEDED)
]
UNFINISHED = frozenset({Status.PENDING, Status.RUNNING, Status.WAITING, Status.COMPENSATING})
