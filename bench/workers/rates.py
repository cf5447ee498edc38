"""How near four workers come to a shared rate, as its receiver sees it."""

import asyncio
import time
from bisect import bisect_left

from bench.harness import stores
from bench.harness.projects import client, project, start_all, workers, workflow

_RATE, _WINDOWS = 25, 16
_TOOL = f"""
@tenuto.tool(rate="{_RATE}/s")
async def limited(seconds: float) -> float:
    received = time.time()
    await asyncio.sleep(seconds)
    return received
"""


def shared_rate(database, scratch, repeat):
    print(f"\nfour workers under {_RATE}/s on {database}")
    with stores.fresh(scratch, database) as store:
        settings = f'store = "{store}"'
        with project(scratch, settings) as folder:
            with (folder / "tools.py").open("a") as tools:
                tools.write(_TOOL)
            with workers(folder, 4):
                for seconds in (0, 0.5):
                    times = asyncio.run(_saturate(folder, seconds))
                    fullest = max(bisect_left(times, at + 1) - place for place, at in enumerate(times))
                    # From the fourth window on, since in the first ones the workers are starting.
                    share = (_WINDOWS - 4) / (times[-_RATE] - times[3 * _RATE])
                    print(f"  calls of {seconds} s: {share:.1%} of the rate, at most {fullest} in any second")
                    time.sleep(1)


async def _saturate(folder, seconds):
    flow = workflow({"id": "call", "tool": "limited", "with": {"seconds": seconds}})
    async with client(folder) as app:
        return sorted([(await each.result()).output for each in await start_all(app, flow, _RATE * _WINDOWS)])
