"""Agent steps through the real OpenAI client, against a model that takes a second."""

import asyncio
import time
from itertools import accumulate

from bench.harness.model import model_project
from bench.harness.projects import client, start_all, workers, workflow

_AGENTS = {"helper": {"instructions": "Help."}}


def crowd(scratch, repeat):
    with model_project(scratch, "sqlite", slots=1000) as folder, workers(folder, 1) as [worker]:
        seconds, events, peak = asyncio.run(_work(folder, 1, 1000, 5, worker))
    moves = {"AttemptStarted": 1, "StepSucceeded": -1}
    passes = sorted((each.at_ms, moves.get(each.type, 0)) for each in events if "[" in (each.step or ""))
    at_once = max(accumulate(move for _, move in passes))
    lost = sum(each.type == "AttemptResumed" for each in events)
    print(f"\n1,000 runs of 5 agent steps on one worker: {at_once} at once, {5000 / seconds:.0f} calls/s")
    print(f"  {peak / 2**20:.0f} MB at most, {lost} leases lost")


def fleet(profile, scratch, repeat):
    slots, rates = 8, []
    for count in (1, 4):
        with model_project(scratch, profile, slots) as folder, workers(folder, count) as started:
            runs = 5 * slots * count
            rates.append(3 * runs / asyncio.run(_work(folder, count * slots, runs, 3, started[0]))[0])
    one, four = rates
    print(
        f"\n{slots} slots each, {profile}: one worker {one:.1f} steps/s, four {four:.1f} ({four / one:.2f}x)"
    )


def _talk(steps):
    return workflow(
        {"id": "talk", "agent": "helper", "prompt": "Go.", "repeat": {"max": steps}}, agents=_AGENTS
    )


async def _work(folder, slots, runs, steps, worker):
    """The seconds that the runs took, their events, and the most memory that this worker had."""
    async with client(folder) as app:
        for _ in range(2):  # Until every worker has started, and imported the framework.
            await asyncio.gather(*(each.result() for each in await start_all(app, _talk(4), slots)))
        began, peak = time.time(), 0
        handles = await start_all(app, _talk(steps), runs)
        while await app.runs("running", limit=1) or await app.runs("pending", limit=1):
            peak = max(peak, worker.memory_info().rss)
            await asyncio.sleep(0.1)
        events = [event for handle in handles async for event in handle.events()]
    ends = [event.at_ms for event in events if event.type == "RunSucceeded"]
    assert len(ends) == runs
    return max(ends) / 1000 - began, events, peak
