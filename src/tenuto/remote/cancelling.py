"""No try of a step ends while one of its remote tasks may be at work. Each is cancelled first."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from tenuto.control.dispatch import remote_tasks, reports
from tenuto.control.dispatch.reports import Declined, Failed, HandedBack, Outcome, Parked
from tenuto.domain import remote_tasks as states
from tenuto.domain.config.section import DEFAULT_RETRY_FOR_MS
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.events.attempts import RemoteAgentUnreachable, RemoteTaskEnded
from tenuto.remote.faults import NoSuchTask, RemoteFault
from tenuto.tools.base import ServerAway
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.backoff import backoff_ms

if TYPE_CHECKING:
    from tenuto.remote.client.connection import Connection

_REQUEST_SECONDS = 60


async def after_cancelling(
    attempt: AttemptLease,
    outcome: Outcome,
    connect: Callable[[str], "Connection | None"],
    patience_ms: dict[str, int],
) -> Outcome:
    """`outcome` once every task is over, or else a wait, after which the attempt ends the same way again."""
    tasks = await attempt.write(remote_tasks.tasks_to_cancel, outcome)
    found = await asyncio.gather(*(_cancel(connect, agent, task) for agent, task in tasks))
    is_timeout = isinstance(outcome, Failed) and outcome.error.code == Code.TIMEOUT
    if is_timeout and {*found} == {states.COMPLETED} and not attempt.lease.stopping:
        outcome = HandedBack(0)  # It finished since the last look, and the next lease reads its reply.
    waits: list[Parked | Declined] = []
    ended: list[RemoteTaskEnded] = []
    for (agent, task), state in zip(tasks, found, strict=True):
        if isinstance(state, Exception):
            message = f'cannot cancel its task at remote agent "{agent}": {state}'[:1000]
            fault = RemoteAgentUnreachable(server=agent, message=message)
            away_ms, faults = await attempt.write(reports.miss_server, fault)
            if (left_ms := patience_ms.get(agent, DEFAULT_RETRY_FOR_MS) - away_ms) > 0:
                pause_ms, worked_ms = round(min(backoff_ms(faults), left_ms)), attempt.clock.worked_ms
                if isinstance(state, InvalidError):
                    waits.append(Declined(state.message, pause_ms, worked_ms))
                else:
                    waits.append(Parked(states.CANCELLING, (), pause_ms, worked_ms))
                continue
        ending = state if isinstance(state, str) else states.ABANDONED
        ended.append(RemoteTaskEnded(agent=agent, task=task, state=ending))
    if waits:
        return waits[0]  # No end is recorded yet, since a timeout is judged by all the tasks together.
    attempt.events += ended
    return outcome


async def _cancel(connect: Callable[[str], "Connection | None"], agent: str, task: str) -> str | Exception:
    try:
        if not (connection := connect(agent)):
            return states.CANCELED
        async with asyncio.timeout(_REQUEST_SECONDS):
            state = await connection.cancel(task)
    except NoSuchTask:
        return states.FORGOTTEN
    except TimeoutError:
        return RemoteFault("it did not answer")
    except (RemoteFault, ServerAway, InvalidError) as error:
        return error
    return state if state in states.ENDED else RemoteFault("the task has not stopped yet")
