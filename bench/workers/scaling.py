"""Costs that must not grow faster than the work."""

import asyncio
import time
from functools import partial

from bench.harness import stores
from bench.harness.projects import client, project, start_all, worker, workflow
from bench.harness.sampling import medians, sample

_IDLE_SECONDS = 10
_WAITING_RUNS = 100_000


def _on_a_fresh_store(scratch, database, *workload, style="async"):
    with stores.fresh(scratch, database) as store:
        return sample(store, "tenuto", style, *workload).seconds


def wide_loop(scratch, repeat):
    loops = [(scratch, "sqlite", "fanout", 1, items) for items in (1000, 10_000)]
    print("\nforEach")
    for style, collector in {"command": "the command's", "async": "Python's"}.items():
        small, large = medians(loops, repeat, partial(_on_a_fresh_store, style=style)).values()
        figures = f"1,000 items {small:.3f} s, 10,000 {large:.3f} s ({large / small:.1f}x)"
        print(f"  {figures}, with {collector} thresholds for garbage collection")


def backlog(scratch, repeat):
    """More runs than slots, so each step waits in the queue for all the other runs."""
    short, long = (_on_a_fresh_store(scratch, "sqlite", "chain", 1000, steps) / steps for steps in (20, 200))
    print(f"\na step of 1,000 runs at once: {short:.3f} ms if each has 20, {long:.3f} ms if 200")


def long_chain(database, scratch, repeat):
    with stores.fresh(scratch, database) as full:
        for _ in range(10):
            sample(full, "tenuto", "async", "fanout", 100, 1000)

        def per_step(steps, store):
            chain = "chain", 1, steps
            if store:
                return sample(store, "tenuto", "async", *chain).seconds / steps * 1000
            return _on_a_fresh_store(scratch, database, *chain) / steps * 1000

        short, long, crowded = medians([(200, None), (2000, None), (200, full)], repeat, per_step).values()
    print(f"\na step on {database}: {short:.3f} ms in a chain of 200")
    print(f"  {long:.3f} ms in one of 2,000 ({long / short:.2f}x)")
    print(f"  {crowded:.3f} ms beside a million finished steps ({crowded / short:.2f}x)")


def memory(scratch, repeat):
    async def work(folder, process):
        flow = workflow({"id": "now", "tool": "now", "repeat": {"max": 10}})
        async with client(folder) as app:
            for steps in range(2000, 100_001, 2000):
                for handle in await start_all(app, flow, 200):
                    assert (await handle.result()).status == "succeeded"
                if steps in (10_000, 50_000, 100_000):
                    print(f"  after {steps:7,} steps {process.memory_info().rss / 2**20:6.1f} MB")

    print("\na worker's memory")
    with project(scratch) as folder, worker(folder) as process:
        asyncio.run(work(folder, process))


def idle_worker(scratch, repeat):
    print(f"\nan idle worker, over {_IDLE_SECONDS} s")
    for waiting in (0, _WAITING_RUNS):
        with project(scratch) as folder:
            asyncio.run(_start_waiting_runs(folder, waiting))
            with worker(folder) as process:
                time.sleep(3)
                before = _cpu_seconds(process)
                time.sleep(_IDLE_SECONDS)
                share = (_cpu_seconds(process) - before) / _IDLE_SECONDS
                megabytes = process.memory_info().rss / 2**20
                print(f"  {waiting:7,} waiting runs {megabytes:6.1f} MB {share:7.2%} of a core")


def _cpu_seconds(process):
    return sum(process.cpu_times()[:2])


async def _start_waiting_runs(folder, count):
    flow = workflow({"id": "ask", "ask": {"prompt": "Well?"}}, {"id": "nap", "sleep": "7d", "needs": []})
    async with client(folder) as app:
        for _ in range(count // 1000):
            await start_all(app, flow, 1000)
