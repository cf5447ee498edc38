"""One sample of a crowd: `python -m bench.workers.crowd_sample FOLDER WAY RUNS STEPS`. It prints JSON.

It uses only what the last release has too. As a `library` this process does the work. With the `command`
it only starts the runs, and a `tenuto worker` does.
"""

import asyncio
import json
import sys
import time
from contextlib import nullcontext
from pathlib import Path

from bench.harness.projects import client, talk, worker, workflow
from bench.runtimes.agent import REPLY

_WARM_UP_RUNS = 20
# As a tool, this measures whichever process does the work, and the command can stay as it is.
_USAGE = """
import gc, resource

collector_seconds = 0

def time_the_collector(phase, _):
    global collector_seconds
    collector_seconds += time.thread_time() * (-1 if phase == "start" else 1)

gc.callbacks.append(time_the_collector)

@tenuto.tool
async def usage() -> list[float]:
    return [time.process_time(), collector_seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]
"""


async def measure(app, detach, runs, steps):
    async def finished(flow, count=1):
        handles = await asyncio.gather(*(app.start(flow, detach=detach) for _ in range(count)))
        # One question for all the runs, so that waiting takes next to nothing from the worker.
        while await app.runs("pending", limit=1) or await app.runs("running", limit=1):
            await asyncio.sleep(0.1)
        return handles

    async def usage():
        [handle] = await finished(workflow({"id": "usage", "tool": "usage"}))
        return (await handle.result()).output

    flow = talk(steps)
    await finished(talk(1), _WARM_UP_RUNS)
    cpu_before, collector_before, _ = await usage()
    began = time.time()
    handles = await finished(flow, runs)
    cpu, collector, megabytes = await usage()

    outputs = {(await handle.result()).output for handle in handles}
    assert outputs == {f"{REPLY}done"}, outputs
    events = [event for handle in handles async for event in handle.events()]
    return {
        "seconds": max(event.at_ms for event in events if event.type == "RunSucceeded") / 1000 - began,
        "cpu_seconds": cpu - cpu_before,
        "collector_seconds": collector - collector_before,
        "megabytes": megabytes,
        "leases_lost": sum(event.type == "AttemptResumed" for event in events),
        "warm_up_calls": _WARM_UP_RUNS,
    }


async def main(folder, way, runs, steps):
    folder, detach = Path(folder), way == "command"
    with (folder / "tools.py").open("a") as tools:
        tools.write(_USAGE)
    async with client(folder) as app:
        with worker(folder) if detach else nullcontext():
            print(json.dumps(await measure(app, detach, int(runs), int(steps))))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
