"""What one check found."""

from typing import NamedTuple

from tenuto.domain.errors import TenutoError
from tenuto.domain.views.reports.diagnosis import CheckStatus


class Outcome(NamedTuple):
    status: CheckStatus
    message: str
    cure: str | None = None


def fault_from(error: TenutoError, usual_cure: str) -> Outcome:
    """For an error in Tenuto's own words, which puts its cure, if it has one, after the last semicolon."""
    cause, separator, cure = error.message.rpartition("; ")
    return Outcome("fault", cause, cure) if separator else Outcome("fault", error.message, usual_cure)
