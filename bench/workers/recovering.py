"""How long 5,000 retries take, and how much they slow another flow on the same worker."""

import asyncio
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from bench.harness.projects import client, project, start_all, worker, workflow
from bench.harness.stores import fresh

_RUNS = 5000
_TOOL = """
@tenuto.tool
async def ship() -> None:
    if os.path.exists(os.path.join(os.path.dirname(__file__), "down")):
        raise ConnectionError
    await asyncio.sleep(0.05)
"""


def bulk_retry(place, scratch, repeat):
    with fresh(scratch, place) as url, project(scratch, f'store = "{url}"\nworker.slots = 8') as folder:
        with (folder / "tools.py").open("a") as tools:
            tools.write(_TOOL)
        recorded, ended, quiet, busy = asyncio.run(_retry(folder))
    print(
        f"\n{_RUNS:,} retries, {place}: planned and recorded in {recorded:.0f} s, ended after {ended:.0f} s"
    )
    for name, seconds in (("before", quiet), ("meanwhile", busy)):
        times = f"{median(seconds) * 1000:.0f} ms, and {max(seconds) * 1000:.0f} ms at worst"
        print(f"  Another flow's run, {name}: {times}, of {len(seconds)}")


async def _retry(folder):
    other = workflow({"id": "a", "tool": "now"}, {"id": "b", "tool": "now"}, name="other")
    async with client(folder) as app:

        async def probe():
            began = time.monotonic()
            await (await app.start(other, detach=True)).result()
            seconds = time.monotonic() - began
            await asyncio.sleep(0.1)
            return seconds

        (folder / "down").touch()
        await start_all(app, workflow({"id": "ship", "tool": "ship"}), _RUNS)
        async with client(folder) as failing:
            await failing.work(until_idle=True)
        (folder / "down").unlink()
        with worker(folder):
            quiet, busy = [await probe() for _ in range(21)][1:], []
            command = Path(sys.executable).with_name("tenuto"), "retry", "--flow", "bench", "--yes"
            began = time.monotonic()
            with subprocess.Popen(
                command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            ) as retry:
                while retry.poll() is None:
                    busy.append(await probe())
            recorded = time.monotonic() - began
            assert retry.returncode == 0
            while await app.runs("running", limit=1):
                busy.append(await probe())
            assert not await app.runs("failed", limit=1)
    return recorded, time.monotonic() - began, quiet, busy
