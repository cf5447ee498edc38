"""How soon a worker notices what another process did, or left undone."""

import asyncio
import random
import time
from statistics import median, quantiles

from bench.harness import stores
from bench.harness.projects import client, project, start_all, until_event, worker, workflow
from bench.harness.sampling import sample

_LEASE_SECONDS = 2
_STARTS = 100
_NAP = {"id": "nap", "tool": "nap"}


def takeover(scratch, repeat):
    async def resumed_after(folder):
        async with client(folder) as app:
            handle = await app.start(workflow(_NAP), detach=True)
            with worker(folder):
                await until_event(handle, "AttemptStarted")
                await app.handle(handle.id, work=True)
            killed_at = time.time()
            return (await until_event(handle, "AttemptResumed")).at_ms / 1000 - killed_at

    delays = []
    for _ in range(repeat):
        with project(scratch, f'[worker]\nlease = "{_LEASE_SECONDS}s"\ngrace = "10ms"') as folder:
            delays.append(asyncio.run(resumed_after(folder)))
    spread = f"median {median(delays):.2f} s, most {max(delays):.2f} s"
    print(f"\ntakeover with a lease of {_LEASE_SECONDS} s: {spread}")


def recovery(database, scratch, repeat):
    async def finished_after(folder):
        async with client(folder) as app:
            handles = await start_all(app, workflow(_NAP), 1000)
            with worker(folder):
                for handle in handles:
                    await until_event(handle, "AttemptStarted")
            killed_at = time.time()
            (folder / "naps are long").unlink()
            with worker(folder):
                while await app.runs("running", limit=1) or await app.runs("pending", limit=1):
                    await asyncio.sleep(0.02)
                seconds = time.time() - killed_at
            assert len(await app.runs("succeeded", limit=1000)) == 1000
            return seconds

    with stores.fresh(scratch, database) as store:
        settings = f'store = "{store}"\n[worker]\nlease = "{_LEASE_SECONDS}s"\nslots = 1000'
        with project(scratch, settings) as folder:
            seconds = asyncio.run(finished_after(folder))
    print(f"\n1,000 orphaned runs on {database} end {seconds:.2f} s after the kill, with a lease of 2 s")


def wake_up(database, scratch, repeat):
    """It takes turns with samples of a chain, whose step is the yardstick."""

    async def delays_in(folder):
        flow, delays = workflow({"id": "now", "tool": "now"}), []
        async with client(folder) as app:
            for _ in range(1 + _STARTS):
                await asyncio.sleep(random.uniform(0, 0.1))  # So as not to keep time with a poll.
                asked_at = time.time()
                delays.append((await (await app.start(flow, detach=True)).result()).output - asked_at)
        return delays[1:]  # The first waits for the worker to come up.

    delays, steps = [], []
    for _ in range(repeat):
        with stores.fresh(scratch, database) as store:
            steps.append(sample(store, "tenuto", "async", "chain", 1, 200).seconds / 200)
        with (
            stores.fresh(scratch, database) as store,
            project(scratch, f'store = "{store}"') as folder,
            worker(folder),
        ):
            delays += asyncio.run(delays_in(folder))
    p50, p99, step = median(delays), quantiles(delays, n=100, method="inclusive")[98], median(steps)
    print(f"\nfrom a start to its tool in another process, on {database}, {len(delays)} times")
    print(f"  p50 {p50 * 1000:.1f} ms, p99 {p99 * 1000:.1f} ms")
    print(f"  the p50 is {p50 / step:.1f} times a chain's step of {step * 1000:.2f} ms")
