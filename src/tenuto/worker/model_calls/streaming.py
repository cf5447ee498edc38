"""The public events of one agent's turns."""

import asyncio

from tenuto.control.dispatch import reports
from tenuto.domain.events import AnyPayload
from tenuto.domain.events.attempts import TextDelta, TurnStarted
from tenuto.worker.attempt_lease import AttemptLease

# Often enough to read along, and seldom enough that a fast model does not flood the journal.
_COALESCE_SECONDS = 0.1


class TurnStream:
    """Turn 0 is that of a manager or selector, of which nothing is told."""

    def __init__(self, attempt: AttemptLease, agent: str) -> None:
        self._attempt = attempt
        self._agent = agent
        self._turn = 0
        self._unsent: list[str] = []
        self._timer: asyncio.TimerHandle | None = None

    def opening(self, turn: int) -> list[AnyPayload]:
        """What announces the turn, unless that has been done."""
        return [] if turn == self._turn else [TurnStarted(agent=self._agent, turn=turn)]

    def is_open(self, turn: int) -> bool:
        """Whether this attempt has begun a call of that turn, and none has failed since."""
        return turn != 0 and turn == self._turn

    def opened(self, turn: int) -> None:
        self._turn = turn

    def hear(self, text: str) -> None:
        if self._turn and text:
            self._unsent.append(text)
            self._timer = self._timer or asyncio.get_running_loop().call_later(_COALESCE_SECONDS, self._send)

    def rest(self) -> list[AnyPayload]:
        """The text that has not gone out yet."""
        if self._timer:
            self._timer.cancel()
        text, self._unsent, self._timer = "".join(self._unsent), [], None
        return [TextDelta(agent=self._agent, turn=self._turn, text=text)] if text else []

    def take_back(self) -> None:
        """The turn will be announced again, which supersedes its text so far."""
        self.rest()
        self._turn = 0

    def _send(self) -> None:
        # Nobody waits for this write. If it is refused, the call's own record is refused too.
        lease = self._attempt.lease
        self._attempt.services.writer.submit_for(
            lease.run, reports.record_stream, lease, self.rest()
        ).cancel()
