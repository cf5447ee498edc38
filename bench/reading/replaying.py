"""Replaying a month of a refund desk that has every pattern, child runs, loops and approvals."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.harness.projects import client
from tests.support import refunds

_RUNS = 200


def unchanged(scratch, repeat):
    with TemporaryDirectory(dir=scratch) as name:
        refunds.write_project(Path(name))
        seconds, cpu = zip(*asyncio.run(_samples(Path(name), repeat)), strict=True)
    print(f"\nReplaying {_RUNS} refunds unchanged: {median(seconds):.1f} s, with {median(cpu):.1f} s of CPU")


async def _samples(folder, repeat):
    async with client(folder) as app:
        await refunds.fill(app, folder, _RUNS)
    samples = []
    for _ in range(repeat):
        began, cpu = time.perf_counter(), time.process_time()
        async with client(folder) as app:
            total = (await app.replay(folder / "flow.json", last=_RUNS)).summary
        assert (total.same, total.paid_calls) == (_RUNS, 0)
        samples.append((time.perf_counter() - began, time.process_time() - cpu))
    return samples
