"""One sample, in a process of its own: `python -m bench.sample RUNTIME STYLE STORE SHAPE RUNS [STEPS]`.

It prints the seconds and the CPU seconds, of all threads, that the runs took after a small warm-up.
A single step has none.
"""

import asyncio
import gc
import os
import sys
import time
from importlib import import_module

from bench.runtimes import agent


async def main(runtime, style, store, shape, runs, steps=0):
    async with import_module(f"bench.runtimes.{runtime}").opened(store, style) as run:
        if shape == "agent":
            await agent.ask_in_turn(run, agent.WARM_UP_RUNS)
            work = agent.ask_in_turn(run, int(runs))
        else:
            if int(steps) > 1:
                await _count(run, shape, min(int(runs), 10), 5)
            work = _count(run, shape, int(runs), int(steps))
        if int(steps) != 1:
            gc.collect()  # Or a pass over all that was imported falls into some samples and not others.
        began, cpu = time.perf_counter(), time.process_time()
        await work
        print(time.perf_counter() - began, time.process_time() - cpu, flush=True)
        os._exit(0)  # Some runtimes take seconds to shut down, and that is not measured.


async def _count(run, shape, runs, steps):
    if (results := list(await run(shape, runs, steps))) != [steps] * runs:
        raise SystemExit(f"wrong results: {results}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
