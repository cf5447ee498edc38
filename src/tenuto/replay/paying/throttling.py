"""Keeps a replay's own calls within the limits of their profiles and tools.

The fleet's gates are in the real store, which is only read, and a scratch store's clock stands still.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from tenuto.domain.config.rates import Limit, parse_rate


class Throttle:
    def __init__(self) -> None:
        self._places: dict[Limit, asyncio.Semaphore] = {}
        self._next_at: dict[Limit, float] = defaultdict(float)

    @asynccontextmanager
    async def turn(self, limit: Limit | None, tokens: int = 0) -> AsyncIterator[None]:
        if not limit:
            yield
            return
        most = limit.max_concurrent
        async with self._places.setdefault(limit, asyncio.Semaphore(most)) if most else nullcontext():
            now = time.monotonic()
            begins_at = max(now, self._next_at[limit])
            self._next_at[limit] = begins_at + max(
                _seconds(limit.rate, 1), _seconds(limit.token_rate, tokens)
            )
            await asyncio.sleep(begins_at - now)
            yield


def _seconds(rate: str | None, amount: int) -> float:
    """Calls are spread evenly. One that is larger than a whole window's share takes just that window."""
    if not rate:
        return 0
    allowed, window_ms, _ = parse_rate(rate)
    return min(amount / allowed, 1) * window_ms / 1000
