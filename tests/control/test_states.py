import asyncio
from collections import Counter

import pytest

from tenuto.control import run_control, states
from tests.support.flows import call, workflow

CHAIN = workflow(call("look", text="x") | {"repeat": {"max": 20}})


@pytest.fixture
def reads(monkeypatch):
    """How often each run's journal is read from its start, by a worker that keeps two idle runs."""
    counted, load_state = Counter(), states.load_state

    def counting(tx, plans, run, *more):
        counted[run] += 1
        return load_state(tx, plans, run, *more)

    monkeypatch.setattr(states, "load_state", counting)
    monkeypatch.setattr(run_control, "_IDLE_RUNS_KEPT", 2)
    return counted


async def run_twelve_on_one_slot(open_app, value=None):
    app = open_app(worker={"slots": 1})
    runs = await asyncio.gather(*(app.run(CHAIN, value) for _ in range(12)))
    assert {run.status for run in runs} == {"succeeded"}


async def test_a_run_in_a_long_queue_is_not_read_again_for_each_step(open_app, reads):
    await run_twelve_on_one_slot(open_app)
    assert max(reads.values()) < 8


async def test_runs_that_wait_too_long_are_read_again(open_app, reads, monkeypatch):
    monkeypatch.setattr(states, "_BUSY_KEPT_MS", -1)
    await run_twelve_on_one_slot(open_app)
    assert max(reads.values()) > 12


async def test_large_values_count_against_the_room(open_app, reads, monkeypatch):
    monkeypatch.setattr(states, "_MOST_BUSY_BYTES", 500_000)
    await run_twelve_on_one_slot(open_app, "x" * 100_000)
    assert max(reads.values()) > 12
