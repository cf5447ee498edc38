"""Waiting for a remote task to ask or to end, and fetching its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from tenuto.control.dispatch.leases import Lease
from tenuto.control.dispatch.reports import Parked
from tenuto.domain.config.remote_agents import RemoteAgent
from tenuto.domain.errors import InvalidError
from tenuto.domain.remote_tasks import AT_WORK, FORGOTTEN, WORKING
from tenuto.remote.client.credentials import is_own
from tenuto.remote.faults import NoSuchTask, Refused, RemoteFault, TooLarge
from tenuto.remote.report import Report
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.declining import RETRY_MS
from tenuto.worker.interruptions import CannotServe, Wait

if TYPE_CHECKING:
    from tenuto.remote.client.connection import Connection

_QUICK_LOOKS_SECONDS = (0.02, 0.08, 0.2)  # A task that ends at once is not worth a park.
_SHORTEST_PAUSE_MS = 250
_LEAST_CAP_MS = 5000
# Each look adds three events to the journal. So pauses grow to this part of the step's timeout.
_LOOKS_A_TIMEOUT = 200
# Over a minute, so that a run in the foreground comes to rest and shows the request.
_PAUSE_BESIDE_A_REQUEST_MS = 90_000


def pause_ms(worked_ms: int, timeout_ms: int) -> int:
    """A fifth of the time so far, and never past the timeout."""
    cap = max(timeout_ms // _LOOKS_A_TIMEOUT, _LEAST_CAP_MS)
    return max(min(max(worked_ms // 5, _SHORTEST_PAUSE_MS), cap, timeout_ms - worked_ms), 1)


def spaced(lease: Lease, parked: Parked) -> Parked:
    """Bounds the looks. A task's time counts against the timeout, and a person's lengthens the pauses."""
    if parked.pause_ms is None:
        return parked
    if parked.requests:
        return replace(parked, pause_ms=max(parked.pause_ms, lease.age_ms // 2, _PAUSE_BESIDE_A_REQUEST_MS))
    return (
        replace(parked, worked_ms=parked.worked_ms + parked.pause_ms) if parked.reason == AT_WORK else parked
    )


async def look(connection: "Connection", known: Report) -> Report:
    assert known.task
    try:
        return await connection.get(known.task)
    except NoSuchTask:
        return Report(FORGOTTEN, known.task, known.context)
    except TooLarge as error:
        return Report(WORKING, known.task, known.context, fault=str(error))


async def at_rest(
    attempt: AttemptLease, connection: "Connection", report: Report, answered: Report | None, is_fresh: bool
) -> Report:
    """The task once it has ended or asks something new. Raises Wait while it works.

    `report` is what the send gave: just now if `is_fresh`, and otherwise under an earlier lease.
    """
    delays = [*_QUICK_LOOKS_SECONDS] if is_fresh else [0.0]
    while not report.fault and (report.state == WORKING or (answered and report.asks_the_same_as(answered))):
        if not delays:
            raise Wait(AT_WORK, pause_ms=pause_ms(attempt.clock.worked_ms, attempt.lease.timeout_ms))
        await attempt.rest(delays.pop(0))
        report = await look(connection, report)
    return report


async def with_downloads(connection: "Connection", settings: RemoteAgent, report: Report) -> Report:
    """Fetches the files that the agent serves itself. A link to anywhere else stays a link."""
    own = [each for each in report.links if is_own(settings, each["url"])]
    files = [*report.files]
    for link in own:
        try:
            files.append((await connection.download(link)).to_json())
        except Refused as refusal:
            return replace(report, fault=f'its file "{link["name"]}" cannot be fetched: {refusal}')
        except InvalidError as error:
            return replace(report, fault=error.message)
    return replace(report, files=files, links=[each for each in report.links if each not in own])


@contextmanager
def declining_if_refused(agent: str) -> Iterator[None]:
    """Another worker may have the right credentials, and a card may be mended."""
    try:
        yield
    except RemoteFault as fault:
        raise CannotServe(f'remote agent "{agent}" cannot be used: {fault}', RETRY_MS) from None
