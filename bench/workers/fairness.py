"""How long a batch of 10,000 steps delays another flow's first step, and what a `concurrency` costs."""

import asyncio
import time
from statistics import median

from bench.harness.model import model_project
from bench.harness.projects import client, start_all, worker, workflow

_STEPS = 10_000
_SLOTS = 256
_PROBES = 30
_BOUNDED_RUNS = 1000
_TOOL = """
@tenuto.tool
async def brief() -> None:
    await asyncio.sleep(0.5)
"""
_WIDE = {"forEach": list(range(_STEPS)), "concurrency": _STEPS}
_BATCHES = {
    "one forEach, steps of 0.5 s": ({"tool": "brief", **_WIDE}, 1),
    "10,000 runs, steps of 0.5 s": ({"tool": "brief"}, _STEPS),
    "one forEach, steps of an hour": ({"tool": "nap", **_WIDE}, 1),
}


def beside_a_batch(profile, scratch, repeat):
    print(
        f"\nfrom the start of a run to its first step, beside {_STEPS:,} steps on {_SLOTS} slots, {profile}"
    )
    for name, (step, runs) in _BATCHES.items():
        with model_project(scratch, profile, _SLOTS) as folder:
            with (folder / "tools.py").open("a") as tools:
                tools.write(_TOOL)
            delays = asyncio.run(_delays(folder, workflow({"id": "step", **step}), runs))
        print(f"  {name}: {median(delays) * 1000:.0f} ms, and {max(delays) * 1000:.0f} ms at worst")


async def _delays(folder, batch, runs):
    other = workflow({"id": "first", "tool": "now"}, name="other")
    async with client(folder) as app:

        async def probe():
            began = time.time()
            run = await (await app.start(other, detach=True)).result()
            await asyncio.sleep(0.1)
            return run.output - began

        with worker(folder):
            await probe()  # The worker is up.
            await start_all(app, batch, runs)
            delays = [await probe() for _ in range(_PROBES)]
            assert await app.runs("pending", limit=1) or await app.runs("running", limit=1)
    return delays


def bounded(profile, scratch, repeat):
    async def work(folder, flow):
        async with client(folder) as app:
            began = time.monotonic()
            for handle in await asyncio.gather(*(app.start(flow, n % 100) for n in range(_BOUNDED_RUNS))):
                await handle.result()
            return (time.monotonic() - began) / _BOUNDED_RUNS * 1000

    print(f"\na run of one step among {_BOUNDED_RUNS:,}, {profile}")
    for name, top in {
        "with no bound": {},
        "one at a time for each of 100 keys": {"concurrency": {"key": "${{ input }}", "max": 1}},
        "one at a time": {"concurrency": {"max": 1}},
    }.items():
        with model_project(scratch, profile, _SLOTS) as folder:
            print(
                f"  {name}: {asyncio.run(work(folder, workflow({'id': 'a', 'tool': 'now'}, **top))):.2f} ms"
            )
