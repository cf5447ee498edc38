"""One sample, in a process of its own: `python -m bench.sample RUNTIME STYLE STORE SHAPE RUNS STEPS`."""

import asyncio
import os
import sys
import time
from importlib import import_module


async def main(runtime, style, store, shape, runs, steps):
    runs, steps = int(runs), int(steps)
    async with import_module(f"bench.runtimes.{runtime}").opened(store, style) as run:
        await run(shape, min(runs, 10), 5)
        began = time.perf_counter()
        results = await run(shape, runs, steps)
        seconds = time.perf_counter() - began
        if list(results) != [steps] * runs:
            raise SystemExit(f"wrong results: {results}")
        print(seconds, flush=True)
        os._exit(0)  # Some runtimes take seconds to shut down, and that is not measured.


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
