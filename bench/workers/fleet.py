"""Four workers against one, with a model that takes a second."""

import asyncio
import time

from bench.harness.model import model_project
from bench.harness.projects import client, start_all, talk, until_event, workers

_SLOTS, _STEPS = 8, 3


def four_against_one(profile, scratch, repeat):
    rates = []
    for count in (1, 4):
        with model_project(scratch, profile, _SLOTS) as folder, workers(folder, count):
            rates.append(asyncio.run(_steps_a_second(folder, count * _SLOTS)))
    one, four = rates
    print(
        f"\n{_SLOTS} slots each, {profile}: one worker {one:.1f} steps/s, four {four:.1f} ({four / one:.2f}x)"
    )


async def _steps_a_second(folder, slots):
    async with client(folder) as app:
        for _ in range(2):  # Until every worker has started, and imported the framework.
            await asyncio.gather(*(each.result() for each in await start_all(app, talk(4), slots)))
        began = time.time()
        handles = await start_all(app, talk(_STEPS), 5 * slots)
        ends = [(await until_event(handle, "RunSucceeded")).at_ms for handle in handles]
    return _STEPS * len(handles) / (max(ends) / 1000 - began)
