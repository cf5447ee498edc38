"""A real `tenuto serve`: what watchers cost a run, and how fast a full store is listed."""

import asyncio
import re
import subprocess
import sys
import time
import zlib
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx2

from bench.harness import stores
from bench.harness.projects import client, process, project, start_all, workflow

_WATCHERS = 500
_STORED_RUNS = 100_000
# The milliseconds that each step's tool takes, and the number of steps.
_PACES = {20: 200, 0: 1500}
_PAUSE_TOOL = "\n@tenuto.tool\nasync def pause(ms: int) -> None:\n    await asyncio.sleep(ms / 1000)\n"


def watchers(scratch, repeat):
    print(f"\n{_WATCHERS} watchers of one run, in the server that works on it")
    with project(scratch) as folder:
        with (folder / "tools.py").open("a") as tools:
            tools.write(_PAUSE_TOOL)
        with served(folder) as http:
            for ms, steps in _PACES.items():
                pairs = [
                    [asyncio.run(_watched(folder, http, ms, steps, count)) for count in (0, _WATCHERS)]
                    for _ in range(repeat)
                ]
                alone, watched = map(median, zip(*pairs, strict=True))
                figures = f"{alone:.2f} s alone, {watched:.2f} s watched ({watched / alone - 1:+.0%})"
                print(f"  {steps:5,} steps of {ms:2} ms: {figures}; all got every event in order", flush=True)


def run_list(database, scratch, repeat):
    print(f"\nthe list of runs on {database}, with {_STORED_RUNS:,} stored")
    with stores.fresh(scratch, database) as store, project(scratch, f'store = "{store}"') as folder:
        middle = asyncio.run(_fill(folder))
        with served(folder) as http:
            for label, path, query in (
                ("newest", "runs", {}),
                ("halfway down", "runs", {"cursor": middle}),
                ("a rare status", "runs", {"status": "waiting"}),
                ("a rare flow", "runs", {"flow": "asking"}),
                ("flow and status", "runs", {"flow": "bench", "status": "succeeded"}),
                ("with no match", "runs", {"flow": "asking", "status": "succeeded"}),
                ("needs attention", "stuck", {}),
            ):
                took = [milliseconds(http, path, query) for _ in range(10 * repeat)]
                print(f"  {label:16} median {median(took):5.1f} ms, most {max(took):5.1f} ms")


@contextmanager
def served(folder):
    tenuto = Path(sys.executable).with_name("tenuto")
    making = [tenuto, "token", "create", f"bench-{time.time_ns()}", "--role", "viewer"]
    token = subprocess.check_output(making, cwd=folder, stderr=subprocess.DEVNULL, text=True).strip()
    with process(tenuto, "serve", "--port", "0", cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://[\d.]+:\d+", server.stderr.readline())[0]
        headers = {"Authorization": f"Bearer {token}"}
        with httpx2.Client(base_url=f"{address}/api/v1/", headers=headers, trust_env=False) as http:
            yield http


async def _watched(folder, http, ms, steps, count):
    """The seconds from the run's signal to its end, by its journal."""
    passes = {"until": f"iteration == {steps}", "max": steps}
    flow = workflow(
        {"id": "go", "signal": "go"}, {"id": "work", "tool": "pause", "with": {"ms": ms}, "repeat": passes}
    )
    async with client(folder) as app:
        handle = await app.start(flow, detach=True)
        path = f"runs/{handle.id}/events"
        streams = [await _open_stream(http, path) for _ in range(count)]
        await handle.signal("go")
        sums = await asyncio.gather(*(_checksum(*stream) for stream in streams))
        await handle.result()
        events = [event async for event in handle.events()]
    whole = http.get(path).content
    numbers = [int(each) for each in re.findall(rb"^id: (\d+)$", whole, re.MULTILINE)]
    if events[-1].type != "RunSucceeded" or numbers != list(range(1, len(events) + 1)):
        raise SystemExit("the run failed, or its stream is not its journal")
    if wrong := sum(each != zlib.crc32(whole) for each in sums):
        raise SystemExit(f"{wrong} watchers got something else than the journal")
    began = next(event for event in events if event.type == "SignalReceived")
    return (events[-1].at_ms - began.at_ms) / 1000


async def _open_stream(http, path):
    # Bare sockets and checksums, so that the watchers themselves take little from the server's machine.
    url = http.base_url.join(path)
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(
        f"GET {url.path} HTTP/1.0\r\nAuthorization: {http.headers['authorization']}\r\n\r\n".encode()
    )
    await reader.readuntil(b"\r\n\r\n")
    return reader, writer


async def _checksum(reader, writer):
    crc = 0
    while chunk := await reader.read(2**18):
        # A pulse is a write of its own, between two events.
        crc = zlib.crc32(chunk.removeprefix(b":\n\n").replace(b"\n:\n\n", b"\n"), crc)
    writer.close()
    return crc


async def _fill(folder):
    """One run in a hundred waits for a person. Gives a cursor in the middle."""
    ended, asking = (
        workflow({"id": "a", "value": 1}),
        workflow({"id": "a", "ask": {"prompt": "?"}}, name="asking"),
    )
    async with client(folder) as app:
        cursors = []
        for _ in range(_STORED_RUNS // 1000):
            await start_all(app, ended, 990)
            await start_all(app, asking, 10)
            cursors.append((await app.runs(limit=1))[0].cursor)
        return cursors[len(cursors) // 2]


def milliseconds(http, path, query):
    began = time.perf_counter()
    http.get(path, params=query).raise_for_status()
    return (time.perf_counter() - began) * 1000
