"""What the console asks for to open a run of 100,000 events, from a server that has never read it."""

import asyncio
import time
from statistics import median

import psutil

from bench.harness import stores
from bench.harness.projects import client, project, workflow
from bench.reading.serving import served

_ITEMS = 10_000
_STEPS = [{"id": "first", "tool": "now"}, {"id": "second", "tool": "now"}]
_FLOW = workflow({"id": "items", "forEach": "${{ input }}", "steps": _STEPS}, {"id": "hold", "signal": "go"},
                 {"id": "end", "signal": "end"})  # fmt: skip
_FIRST_VIEW = ("overview", "effects", "conversation")
_LABELS = (
    "its head and newest page",
    "with its graph",
    "a refresh after an event",
    "its failed steps",
    "the first page of its timeline",
)


def open_large_run(database, scratch, repeat):
    with stores.fresh(scratch, database) as store, project(scratch, f'store = "{store}"') as folder:
        run = asyncio.run(_fill(folder))
        print(f"\nopening a run of {run.last_seq:,} events on {database}")
        samples = [_visit(folder, run.id) for _ in range(repeat)]
        for label, each in zip(_LABELS, zip(*samples, strict=True), strict=True):
            seconds, cpu, size = map(median, zip(*each, strict=True))
            print(f"  {label:32}{seconds:6.2f} s, {cpu:5.2f} s of the server's CPU, {size / 1000:5.0f} KB")


async def _fill(folder):
    async with client(folder) as app:
        return await app.run(_FLOW, list(range(_ITEMS)))


async def _signal(folder, run):
    async with client(folder) as app:
        await (await app.handle(run)).signal("end")  # It is kept, so the run stays as it is.


def _visit(folder, run):
    with served(folder) as http:
        http.timeout = 120
        [server] = [each for each in psutil.Process().children() if "serve" in each.cmdline()]

        def fetched(*parts):
            began, used = time.perf_counter(), sum(server.cpu_times()[:2])
            size = sum(len(http.get(f"runs/{run}/{part}").raise_for_status().content) for part in parts)
            return time.perf_counter() - began, sum(server.cpu_times()[:2]) - used, size

        first, graph = fetched(*_FIRST_VIEW), fetched("progress")
        seen = http.get(f"runs/{run}/overview").json()["lastSeq"]
        asyncio.run(_signal(folder, run))
        refresh = fetched("overview", "effects", f"conversation?since={seen}", "progress")
        whole = tuple(map(sum, zip(first, graph, strict=True)))
        return first, whole, refresh, fetched("steps?status=failed"), fetched("timeline?after=0")
