"""Costs that must not grow faster than the work, and the time that a takeover needs."""

import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from bench.compare import sample
from tenuto import Tenuto, load_flow

_NAP_TOOL = "import asyncio, tenuto\n@tenuto.tool\nasync def nap() -> None:\n    await asyncio.sleep(3600)\n"
_IDLE_SECONDS = 10
_WAITING_RUNS = 100_000
_LEASE_SECONDS = 2


def wide_loop(scratch, repeat):
    pairs = [
        [sample(scratch, "tenuto", "async", "fanout", 1, items) for items in (1000, 10_000)]
        for _ in range(repeat)
    ]
    small, large = map(median, zip(*pairs, strict=True))
    print(f"\nforEach: 1,000 items {small:.3f} s, 10,000 {large:.3f} s ({large / small:.1f}x)")


def idle_worker(scratch, repeat):
    print(f"\nan idle worker, over {_IDLE_SECONDS} s")
    for waiting in (0, _WAITING_RUNS):
        with project(scratch) as folder:
            asyncio.run(_start_waiting_runs(folder, waiting))
            with worker(folder) as process:
                time.sleep(3)
                before = sum(process.cpu_times()[:2])
                time.sleep(_IDLE_SECONDS)
                share = (sum(process.cpu_times()[:2]) - before) / _IDLE_SECONDS
                megabytes = process.memory_info().rss / 2**20
                print(f"  {waiting:7,} waiting runs {megabytes:6.1f} MB {share:7.2%} of a core")


def takeover(scratch, repeat):
    delays = []
    for _ in range(repeat):
        with project(scratch, f'[worker]\nlease = "{_LEASE_SECONDS}s"') as folder:
            delays.append(asyncio.run(_take_over(folder)))
    spread = f"median {median(delays):.2f} s, most {max(delays):.2f} s"
    print(f"\ntakeover with a lease of {_LEASE_SECONDS} s: {spread}")


@contextmanager
def project(scratch, settings=""):
    with TemporaryDirectory(dir=scratch) as name:
        (Path(name) / "tools.py").write_text(_NAP_TOOL)
        (Path(name) / "tenuto.toml").write_text(f'tools = ["tools.py"]\n{settings}\n')
        yield Path(name)


@contextmanager
def worker(folder):
    command = [Path(sys.executable).with_name("tenuto"), "-C", folder, "worker"]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def workflow(*steps):
    return load_flow({"name": "bench", "definition": {"flowKind": "workflow", "steps": list(steps)}})


async def _start_waiting_runs(folder, count):
    flow = workflow({"id": "ask", "ask": {"prompt": "Well?"}}, {"id": "nap", "sleep": "7d", "needs": []})
    async with Tenuto.from_config(folder / "tenuto.toml") as app:
        for _ in range(count // 1000):
            await asyncio.gather(*(app.start(flow, detach=True) for _ in range(1000)))


async def _take_over(folder):
    """From the kill until this process's worker holds the lease."""
    async with Tenuto.from_config(folder / "tenuto.toml") as app:
        handle = await app.start(workflow({"id": "nap", "tool": "nap"}), detach=True)
        events = handle.events()
        with worker(folder):
            while (await anext(events)).type != "AttemptStarted":
                pass
            await app.handle(handle.id, work=True)
        killed_at = time.time()
        while (event := await anext(events)).type != "AttemptResumed":
            pass
        await handle.cancel()
        return event.at_ms / 1000 - killed_at
