"""An attempt's working time, which leaves out the waits for a provider, another caller or the store."""

import asyncio
import math
from contextvars import Context
from types import TracebackType


class Alarm:
    """One timer for all the clocks of a worker, since most attempts end long before their timeout."""

    def __init__(self) -> None:
        self.clocks: set[WorkClock] = set()
        self._at = math.inf
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, at: float) -> None:
        if at < self._at:
            if self._timer:
                self._timer.cancel()
            self._at, self._timer = at, asyncio.get_running_loop().call_at(at, self._ring, context=Context())

    def _ring(self) -> None:
        self._at = math.inf
        for clock in self.clocks:
            clock.check()


class WorkClock:
    """Its `async with` block raises TimeoutError once the working time has reached the limit."""

    __slots__ = (
        "_alarm",
        "_cancels",
        "_limit",
        "_loop",
        "_pauses",
        "_since",
        "_task",
        "_worked",
        "has_run_out",
    )

    def __init__(self, worked_ms: int, limit_ms: int, alarm: Alarm) -> None:
        self.has_run_out = False
        self._alarm = alarm
        self._loop = asyncio.get_running_loop()
        self._worked = worked_ms / 1000
        self._limit = limit_ms / 1000
        self._since = self._loop.time()
        self._pauses = 0
        self._task: asyncio.Task[object] | None = None  # Set while it is inside the block.
        self._cancels = 0

    async def __aenter__(self) -> None:
        self._task = asyncio.current_task(self._loop)
        assert self._task
        self._cancels = self._task.cancelling()
        self._alarm.clocks.add(self)
        self.check()

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        task, self._task = self._task, None
        self._alarm.clocks.discard(self)
        # As in `asyncio.timeout`, a cancel from elsewhere goes on as one.
        if task and self.has_run_out and task.uncancel() <= self._cancels and kind is asyncio.CancelledError:
            raise TimeoutError from error

    @property
    def worked_ms(self) -> int:
        return round(self._worked_seconds() * 1000)

    def paused(self) -> "_Pause":
        return _Pause(self)

    def refund(self, seconds: float) -> None:
        self.adjust(refund=seconds)

    def adjust(self, pauses: int = 0, refund: float = 0) -> None:
        now = self._loop.time()
        self._worked = max(self._worked + (0 if self._pauses else now - self._since) - refund, 0)
        self._since = now
        self._pauses += pauses
        self.check()

    def check(self, *, is_final: bool = False) -> None:
        if not self._task or self._pauses or self.has_run_out:
            return
        if (ends_at := self._since + self._limit - self._worked) > self._loop.time():
            self._alarm.ring_by(ends_at)
        elif is_final:
            self.has_run_out = True
            self._task.cancel()
        else:  # Not at once, so that a result which has just arrived is still recorded.
            self._loop.call_soon(lambda: self.check(is_final=True))

    def _worked_seconds(self) -> float:
        return self._worked + (0 if self._pauses else self._loop.time() - self._since)


class _Pause:
    __slots__ = ("_clock",)

    def __init__(self, clock: WorkClock) -> None:
        self._clock = clock

    def __enter__(self) -> None:
        self._clock.adjust(pauses=1)

    def __exit__(self, *_: object) -> None:
        self._clock.adjust(pauses=-1)
