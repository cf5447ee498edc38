"""One sample, in a process of its own: `python -m bench.sample RUNTIME STYLE STORE SHAPE RUNS STEPS`.

It prints the seconds and the CPU seconds that the runs took, after a small warm-up. A single step has none.
"""

import asyncio
import gc
import os
import sys
import time
from importlib import import_module


async def main(runtime, style, store, shape, runs, steps):
    runs, steps = int(runs), int(steps)
    async with import_module(f"bench.runtimes.{runtime}").opened(store, style) as run:
        if steps > 1:
            await run(shape, min(runs, 10), 5)
            gc.collect()  # Or a pass over all that was imported falls into some samples and not others.
        began, cpu = time.perf_counter(), time.process_time()
        results = await run(shape, runs, steps)
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
        if list(results) != [steps] * runs:
            raise SystemExit(f"wrong results: {results}")
        print(seconds, cpu, flush=True)
        os._exit(0)  # Some runtimes take seconds to shut down, and that is not measured.


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
