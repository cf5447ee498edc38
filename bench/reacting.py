"""How soon a worker notices what another process did, or left undone."""

import asyncio
import random
import time
from statistics import median, quantiles

from bench.harness import stores
from bench.harness.projects import client, project, start_all, until_event, worker, workflow

_LEASE_SECONDS = 2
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
    async def delays(folder):
        flow = workflow({"id": "now", "tool": "now"})
        async with client(folder) as app:
            for _ in range(301):
                await asyncio.sleep(random.uniform(0, 0.1))  # So as not to keep time with a poll.
                asked_at = time.time()
                yield ((await (await app.start(flow, detach=True)).result()).output - asked_at) * 1000

    async def after_the_first(folder):
        return [delay async for delay in delays(folder)][1:]

    with (
        stores.fresh(scratch, database) as store,
        project(scratch, f'store = "{store}"') as folder,
        worker(folder),
    ):
        cuts = quantiles(asyncio.run(after_the_first(folder)), n=100)
    figures = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"
    print(f"\nfrom a start to its tool in another process, on {database}: {figures}")
