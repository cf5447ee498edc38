import time

import pytest

from tenuto.store.sqlite import database
from tenuto.worker.work_clock import WorkClock
from tests.support.limited import limited_tools


@pytest.fixture
def limited_app(open_app, outside):
    return lambda worker=None, **limits: open_app(*limited_tools(outside, **limits), worker=worker or {})


@pytest.fixture
def clock(monkeypatch):
    """SQLite's clock, which stands still unless the test moves it."""

    class Clock:
        now = time.time_ns() // 10**6

    monkeypatch.setattr(database.time, "time_ns", lambda: Clock.now * 10**6)
    return Clock


@pytest.fixture
def time_out(monkeypatch):
    """Uses up the first attempt's timeout. A short real one could pass too early, and bounds `reconcile`."""
    clocks, enter = [], WorkClock.__aenter__
    monkeypatch.setattr(WorkClock, "__aenter__", lambda clock: clocks.append(clock) or enter(clock))

    def use_up():
        clocks[0]._worked = clocks[0]._limit
        clocks[0].check()

    return use_up
