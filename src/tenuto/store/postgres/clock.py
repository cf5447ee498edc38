"""The server's time without a round trip, for a short while after a prompt reading of it."""

import time

_MOST_ERROR_SECONDS = 0.01
_TRUSTED_SECONDS = 0.25


class ServerClock:
    def __init__(self) -> None:
        self._asked_at = 0.0
        self._reading = 0

    def note(self, asked_at: float, reading: int) -> None:
        if time.time() - asked_at < _MOST_ERROR_SECONDS:
            self._asked_at, self._reading = asked_at, reading

    def estimate(self) -> int | None:
        """It errs on the late side, so that no worker takes its lease for longer than it is."""
        since = time.time() - self._asked_at
        return self._reading + int(since * 1000) if 0 <= since < _TRUSTED_SECONDS else None
