"""The substrate port: whatever tells a worker that a step is queued, a timer is due or a lease is gone.

A substrate only hints. It answers a hint with a command of `placement`, which checks the store, so a
hint that is late, repeated or wrong does no harm.
"""

from typing import Protocol

from tenuto.control.placement import Claimant
from tenuto.control.writer import Writer


class Substrate(Protocol):
    def start(self, writer: Writer, claimant: Claimant) -> None: ...

    async def stop(self) -> None: ...
